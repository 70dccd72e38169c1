"""The first mark of an opening lead: whether it is the right card of its suit."""

from typing import Literal, NamedTuple

from ...game import Card, Hand, Strain
from ...game.card import TEN
from ...play.leads import LeadRule, agreed_lead, lead_rule
from ...play.methods import Length, Methods

_PLACES = (
    "the top card",
    "the second highest",
    "the third highest",
    "the fourth highest",
    "the fifth highest",
)
_STYLES = {
    Length.FOURTH_BEST: "fourth best",
    Length.THIRD_FIFTH: "third and fifth best",
    Length.THIRD_LOW: "third from an even number, and low from an odd number",
    Length.ATTITUDE: "attitude leads: low from an honour, and higher from small cards",
}


class CardMark(NamedTuple):
    mark: Literal["right", "departs", "usual", "unusual", "free"]
    """The first two are by the card. The next two are by custom, where it is silent."""
    heading: str
    reason: str


def card_mark(hand: Hand, lead: Card, trumps: Strain, methods: Methods) -> CardMark:
    ranks, notrump = hand.ranks(lead.suit), trumps is Strain.NOTRUMP
    if len(ranks) == 1:
        return CardMark("free", f"The {lead.symbol} is a singleton.", "There is no other card to choose.")
    if lead.suit is trumps:
        advice = "Most players lead a low one, or the top of touching honours."
        return CardMark("free", "Your agreed leads do not cover trumps.", advice)
    holding = hand.holdings[lead.suit]
    rule, right = (
        lead_rule(holding, methods, notrump),
        Card(lead.suit, agreed_lead(holding, methods, notrump)),
    )
    held = lead.suit.symbol + "".join(Card(lead.suit, rank).symbol[1:] for rank in ranks)
    if said := _on_the_card(rule, len(ranks), methods):
        reason = f"Against {'notrump' if notrump else 'suits'}, your card has {said}."
        if lead == right:
            return CardMark("right", f"The {lead.symbol} is the right card from {held}.", reason)
        return CardMark("departs", f"The card says the {right.symbol} from {held}.", reason)
    reason = f"Your card does not say. {_custom(rule, ranks)}"
    if lead == right:
        return CardMark("usual", f"The {lead.symbol} is the usual card from {held}.", reason)
    return CardMark("unusual", f"The usual card from {held} is the {right.symbol}.", reason)


def _on_the_card(rule: LeadRule, length: int, methods: Methods) -> str:
    """The agreement in the card's words. Nothing, if it has none for this holding."""
    if rule.circled:
        holding = rule.circled.upper().replace("X", "x").replace("T", "10")
        place = "the lowest" if rule.place == len(rule.circled) else _PLACES[rule.place - 1]
        return f"{place} from {holding}{', where H is an honour' * holding.startswith('H')}"
    if rule.ground == "signal":
        return "the ace for attitude and the king for count"
    # Fourth best says nothing of three cards.
    is_covered = methods.states_length and (length > 3 or methods.length is not Length.FOURTH_BEST)
    return _STYLES[methods.length] if rule.ground == "length" and is_covered else ""


def _custom(rule: LeadRule, ranks: tuple[int, ...]) -> str:
    match rule.ground:
        case "doubleton":
            return "Most players lead the top of a doubleton."
        case "bare ace-king":
            return "From ace and king alone, the reverse of your usual order shows the doubleton."
        case "ace":
            return "Against a suit contract, do not lead away from an ace."
        case "sequence" if rule.place == 1:
            return "Most players lead the top of touching high cards."
        case "sequence" if ranks[0] - ranks[1] == 1 and rule.place == 2:
            return "Against notrump, most players lead the king from ace and king."
        case "sequence":
            return "Most players lead the top of an interior sequence."
    if len(ranks) > 3:
        return "Most players lead fourth best from a long suit."
    if rule.place == 1:
        return "Against notrump, most players lead the top of three small cards."
    three = "to an honour" if ranks[0] >= TEN else "small cards against a suit"
    return f"Most players lead low from three {three}."
