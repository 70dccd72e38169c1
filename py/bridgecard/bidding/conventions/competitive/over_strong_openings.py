"""Disturbing a strong 1♣ or 2♣: natural bids, Mathe, CRASH or Suction."""

from functools import partial

from bridgecard.card.meaning.lines import read
from bridgecard.card.meaning.relations import topics
from bridgecard.notation.tokens import words

from ...vocabulary import (
    CLUBS, DIAMONDS, DOUBLE, HEARTS, MAJORS, MINORS, NT, PASS, SPADES, SUITS, Agreements, Call, Convention,
    Either, Part, Position, Priority, Rule, Rules, Strain, game_in, good_suit, hcp, length, longest,
    playing_tricks, switch, text, topic,
)  # fmt: skip
from ..preempts.raises import raises
from .seats_and_suits import entering, fair_suit, strong_opening, unbid
from .finding_the_suit import entry
from .shapes import Shapes, shapes
from .two_suiters import MICHAELS, five_five, michaels_suits
from .notrump_defences import SUCTION

_DEFENCES = {
    "Mathe": Convention("competitive_bidding/mathe", after=("1C",)),
    "CRASH": Convention("competitive_bidding/crash", after=("1C",)),
    "Suction": Part(SUCTION, after=("1C",)),
}
_NAMES = {name.lower(): name for name in (*_DEFENCES, "Natural")}
_TOPIC = "defence_to_a_strong_club"


def _defence_in_a_note(written: str) -> str | None:
    """The note on cue bids names one only if it says that it speaks of strong openings."""
    return next(iter(read(topics()[_TOPIC], written).by_name), None) if "strong" in words(written) else None


MICHAELS_OVER_IT = switch("direct_cuebids.art_michaels")
DEFENCE = topic(_TOPIC)
_NOTED = text(
    "direct_cuebids.description",
    _defence_in_a_note,
    "",
    lambda id: topics()[_TOPIC].answers[id].name,
    unless=(DEFENCE,),
)


def _name(card: Agreements) -> str:
    return _NAMES.get(card[DEFENCE] or card[_NOTED], "")


def defence_to_a_strong_club(card: Agreements) -> Convention | None:
    return _DEFENCES.get(_name(card))


def over_strong_openings(at: Position) -> Rules:
    if not entering(at) or at.last_bid.level > 2 or not strong_opening(at):
        return
    name = _name(at.card)
    low = 4 + 2 * at.last_bid.level + (1 if at.vulnerable else 0)
    if len(at.calls) == 1 and at.opening.strain is CLUBS:
        for call, shown in _calls(at, name).items():
            hands = [
                five_five(shapes(hand)) if len(hand) == 2 else length(hand[0], 6) & fair_suit(hand[0])
                for hand in sorted(shown.hands)
            ]
            if call.level <= 1:
                hands += [shown.cards(hand) & hcp(low + 2) for hand in sorted(shown.hands) if len(hand) == 2]
            yield entry(call, name, shown, Either(*hands) & hcp(low, 16), _DEFENCES[name])
        if at.opening.level == 1 and name in ("", "Natural") and at.card[MICHAELS_OVER_IT]:
            majors = michaels_suits(CLUBS)
            yield entry(Call(2, CLUBS), "Michaels cue bid", majors, five_five(majors) & hcp(low), MICHAELS)
    for suit in unbid(at):
        call, own = at.cheapest(suit), longest(suit) & fair_suit(suit)
        if suit in MAJORS:
            yield Rule(
                game_in(suit),
                "Pre-emptive: a long suit, to take away their room",
                own & length(suit, 7) & playing_tricks(7.5 if at.vulnerable else 6.5),
            )
        for level in (3, 2):
            if level > call.level:
                yield Rule(
                    Call(level, suit),
                    "Pre-emptive: a long suit, to take away their room",
                    own & length(suit, 4 + level) & hcp(low - 2, 10),
                    then=partial(raises, suit),
                    contested=partial(raises, suit),
                )
        five = length(suit, 5) & (hcp(low + 1) if call.level == 1 else good_suit(suit) & hcp(low + 3))
        six = length(suit, 6) & hcp(low + (2 if call.level > 2 else 0))
        yield Rule(call, "Overcall", own & (six | five if call.level < 3 else six))
    yield Rule(PASS, "No suitable way in", priority=Priority.LAST)


def _calls(at: Position, name: str) -> dict[Call, Shapes]:
    notrump = at.cheapest(NT)
    majors, minors = tuple(MAJORS), tuple(MINORS)
    odd = shapes((CLUBS, HEARTS), (DIAMONDS, SPADES))
    if name == "Mathe":
        return {DOUBLE: shapes(majors), notrump: shapes(minors)}
    if name == "CRASH":
        colour = shapes((CLUBS, SPADES), (DIAMONDS, HEARTS))
        return {DOUBLE: colour, at.step(): shapes(majors, minors), notrump: odd}
    if name != "Suction":
        return {}
    calls = {notrump: odd}
    for suit in SUITS:
        one, two, three = (Strain((suit + up) % 4) for up in (1, 2, 3))
        calls[DOUBLE if suit is CLUBS else at.cheapest(suit)] = shapes((one,), (two, three))
    return calls
