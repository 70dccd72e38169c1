"""The reason for a card: the habit or agreement behind it, or its purpose and what the layouts showed."""

from collections.abc import Mapping
from typing import NamedTuple

from bridgecard.game import Card
from bridgecard.game.forms import Form

from . import carding_words, following
from .leaning import AGREED, SLIGHT, Leaning
from .methods import Methods
from .race import Verdict, gap, usual_card
from .stakes import Stakes
from .techniques import finesse, technique
from .view import View


class Advice(NamedTuple):
    card: Card
    reason: str


class Decision(NamedTuple):
    view: View
    methods: Methods
    leanings: Mapping[Card, Leaning]
    stakes: Stakes
    verdict: Verdict


class _Comparison(NamedTuple):
    """The chosen card against a rival, on the layouts on which both were tried."""

    rival: Card
    layouts: int
    better: int
    worse: int
    successes: int
    rivals_successes: int

    @property
    def is_safer(self) -> bool:
        return self.successes > self.rivals_successes

    @property
    def is_a_trade(self) -> bool:
        """Whether one card is plainly better for the contract, and the other more often better for tricks."""
        safer = self.successes - self.rivals_successes
        return safer * (self.better - self.worse) < 0 and abs(safer) > self.layouts / 32

    @property
    def is_obvious(self) -> bool:
        return not self.worse and 2 * self.better > self.layouts


def reason_for(decision: Decision) -> str:
    view, methods, leanings, stakes, (card, _, _) = decision
    if len(view.play.legal_cards(view.hands[view.play.turn])) == 1:
        return "It is the only card that you may play."
    usual = usual_card(leanings)
    if len(leanings) == 1:
        return (
            habit_behind(view, methods, card, leanings[card])
            or "There is nothing to choose between your cards."
        )
    comparisons = [_compare(decision, rival) for rival in leanings if rival != card]
    comparisons.sort(key=lambda one: (not one.better + one.worse, -one.layouts, _gain(decision, one.rival)))
    overrules = leanings[usual].tricks - leanings[card].tricks >= SLIGHT
    trade = next((one for one in comparisons if one.is_a_trade and _follows_the_scoring(one, stakes)), None)
    main = trade or (_compare(decision, usual) if overrules else comparisons[0])
    maxim = leanings[card].words(card.suit) or following.maxim(view, methods, card)
    words = finesse(view, card, main.rival) or _ruff_for_partner(decision, main.rival) or maxim
    if not words and (main.better or not view.now.trick):
        words = technique(view, card, main.rival)
    words = f"{words} {carding_words.message(view, methods, card)}".strip()
    if words and not trade and main.is_obvious:
        return words
    if overrules and not words:
        words = f"Habit would choose the {usual.symbol}."
    by_habit = maxim and (not main.worse or leanings[card].tricks - leanings[main.rival].tricks >= AGREED)
    if words and not trade and not overrules and by_habit:
        return words
    return " ".join(filter(None, (words, _scoring(decision, main, bool(trade)), _evidence(decision, main))))


def habit_behind(view: View, methods: Methods, card: Card, leaning: Leaning) -> str:
    """The maxim and the agreement that name this card, if any do."""
    maxim = leaning.words(card.suit) or following.maxim(view, methods, card)
    return f"{maxim} {carding_words.message(view, methods, card)}".strip()


def _ruff_for_partner(decision: Decision, rival: Card) -> str:
    """When that is what happens on most of the layouts where the lead gains."""
    now, (card, tricks, layouts) = decision.view.now, decision.verdict
    if not now.defending or now.trick or now.notrump or card.suit in (now.trumps, rival.suit):
        return ""
    trials = zip(layouts, tricks[card], tricks[rival], strict=False)
    partners = [layout[now.seat.partner] for layout, own, other in trials if own > other]
    if 2 * sum(bool(hand[now.trumps] and not hand[card.suit]) for hand in partners) <= len(partners):
        return ""
    if card.suit in now.partner_voids:
        return f"Give partner a ruff: partner has no more {card.suit.word}."
    return f"Try to give partner a ruff: partner may have no more {card.suit.word}."


def _gain(decision: Decision, rival: Card) -> float:
    card, tricks, _ = decision.verdict
    return gap(tricks[card], tricks[rival], decision.stakes)[0]


def _compare(decision: Decision, rival: Card) -> _Comparison:
    (card, tricks, _), goal = decision.verdict, decision.stakes.goal
    pairs = list(zip(tricks[card], tricks[rival], strict=False))
    own, other = (sum(total >= goal for total in column) for column in zip(*pairs, strict=True))
    return _Comparison(
        rival, len(pairs), sum(a > b for a, b in pairs), sum(a < b for a, b in pairs), own, other
    )


def _follows_the_scoring(trade: _Comparison, stakes: Stakes) -> bool:
    return trade.is_safer == (stakes.prize > 0)


def _scoring(decision: Decision, one: _Comparison, is_a_trade: bool) -> str:
    """What the form of scoring has to do with it."""
    stakes, defending = decision.stakes, decision.view.now.defending
    if not is_a_trade:
        only_tricks = one.better > one.worse and not one.is_safer
        return "At matchpoints every trick counts." if stakes.matchpoints and only_tricks else ""
    if stakes.matchpoints:
        if stakes.doubled:
            return "At matchpoints a doubled contract is a top or a bottom, so it comes first."
        aim = "hold declarer to as few as you can" if defending else "do not play safe"
        return f"At matchpoints every trick counts, so {aim}."
    form = "rubber bridge" if stakes.scoring.form is Form.RUBBER else "IMPs"
    if defending:
        return f"At {form}, beating the contract comes first, even if that gives away a trick."
    card, tricks, _ = decision.verdict
    losses = [own for own, other in zip(tricks[card], tricks[one.rival], strict=False) if own < other]
    if 2 * sum(own >= stakes.goal for own in losses) > len(losses):
        return f"It is a safety play: at {form} the contract comes before an overtrick."
    return f"At {form} the contract comes first, even at the risk of going further down."


def _evidence(decision: Decision, one: _Comparison) -> str:
    sample, rival = f"Of {one.layouts} deals that fit what you have seen, this", one.rival.symbol
    stakes, safer = decision.stakes, one.successes - one.rivals_successes
    # Tell whichever weighed more: the contract, or the tricks.
    if safer > 0 and safer * (1 + stakes.prize) >= one.better - one.worse:
        aim = "beat" if decision.view.now.defending else "made"
        return f"{sample} {aim} the contract in {one.successes} and the {rival} in {one.rivals_successes}."
    if not one.better and not one.worse:
        return "As far as you can tell, it makes no difference."
    close = "It is close. " * (one.worse >= one.better)
    better, worse = one.better or "none", one.worse or "none"
    return f"{close}{sample} took more tricks than the {rival} in {better}, and fewer in {worse}."
