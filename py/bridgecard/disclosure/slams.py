"""Slam conventions, with their answers."""

import re
from typing import NamedTuple

from ..bidding.conventions.slam.answers import DEPO, DOPI, ROPI
from ..bidding.conventions.slam.asking_style import CONTROL_BIDS, first_round_only
from ..game import Call, Strain
from .answer import Answer
from .calls import Told, label
from .conventions import Agreed, Place, agreed, convention, in_words
from .gists import gist_of, says
from .pair import Pair
from .topics import topic
from .voice import joined, labelled

_FOUR_NOTRUMP = "1S P 3S P"
_OVERCALLED = "1S 2D 3D P 4NT 5D"
_ASKS = ("blackwood", "roman_keycard", "gerber", "control_bids", "dopi_ropi", "depo")
_ROWS = (1, 2, 3)


class Method(NamedTuple):
    name: str
    answers: list[str]
    later: list[str]
    interference: list[str]


def _steps(pair: Pair, auction: str, most: int = 4) -> list[str]:
    answers = [told for told in pair.calls(pair.at(auction)) if told.rule.artificial or told.lines][:most]
    return [
        f"{label(told.call)} = {told.purpose if told.lines else gist_of(told.rule.text).words}"
        for told in answers
    ]


def _ask(pair: Pair) -> Told | None:
    told = pair.agreed(pair.at(_FOUR_NOTRUMP), "4NT")
    return told if told and told.rule.artificial else None


def _four_notrump(pair: Pair) -> Method | None:
    ask = _ask(pair)
    if ask is None:
        return None
    later = (
        told for told in pair.calls(pair.at(f"{_FOUR_NOTRUMP} 4NT P 5C P"), "5NT") if told.rule.artificial
    )
    asks: list[str] = []
    for told in later:
        if says("asks_on", gist := gist_of(told.rule.text).words):
            step = "5NT" if told.is_notrump else "the step after" if asks else "next step"
            asks.append(f"{step} {gist.removeprefix('asks ') if asks else gist}")
    asks = [labelled("after the reply", joined(*asks))] if asks else []
    name = joined(ask.name, "4NT", by=" ")
    if ask.convention not in _ASKS and not ask.lines:
        name = f"4NT {ask.purpose}"
    return Method(name, _steps(pair, f"{_FOUR_NOTRUMP} 4NT P"), asks, _over_interference(pair))


def _over_interference(pair: Pair) -> list[str]:
    played = {"DOPI": DOPI, "ROPI": ROPI}
    name = joined(*(name for name, each in played.items() if pair.played.plays(each)), by="/")
    auction = _OVERCALLED if pair.played.plays(DOPI) else f"{_FOUR_NOTRUMP} 4NT X"
    said = [f"{name}: {joined(*reversed(_steps(pair, auction, 2)))}"] if name else []
    if pair.played.plays(DEPO):
        said.append(f"DEPO{' if higher' * pair.played.plays(DOPI)}: X = even, pass = odd")
    return said


def _gerber(pair: Pair) -> Method | None:
    # The notes may name it, though the card has no tick.
    direct = pair.agreed(pair.at("1NT P"), "4C")
    asks = [direct] if direct and direct.convention == "gerber" else []
    for told in asks or (each.calls[0] for each in convention(pair, "gerber")):
        auction = " ".join(map(str, told.at.auction.calls))
        return Method("Gerber 4♣ over notrump", _steps(pair, f"{auction} 4C P"), [], [])
    return None


def _after_the_aces(pair: Pair) -> Method | None:
    opened = pair.agreed(pair.at(), "2D")
    if opened is None or opened.convention != "french_2d":
        return None
    told = pair.agreed(pair.at("2D P 2H P 2S P 3S P"), "4NT")
    is_for_kings = told is not None and told.purpose == "asks for kings"
    return Method("4NT after our 2♦", ["opener asks for kings, in steps"], [], []) if is_for_kings else None


def _asks(pair: Pair) -> list[Method]:
    return [each for each in (pair.derived(_four_notrump), _gerber(pair), _after_the_aces(pair)) if each]


def _control_bids(pair: Pair) -> str:
    if not pair.played.plays(CONTROL_BIDS):
        return ""
    return (
        "first-round controls first" if first_round_only(pair.played) else "first- or second-round controls"
    )


def _others(pair: Pair) -> list[Agreed]:
    return [each for each in pair.derived(agreed) if each.place is Place.SLAM and each.id not in _ASKS]


def _methods(pair: Pair) -> list[Method]:
    """One for each row of a table. The last row takes all that are left."""
    found = _asks(pair)
    found += [Method("Cue bids", [words], [], []) for words in [_control_bids(pair)] if words]
    for each in _others(pair):
        name, _, words = in_words(pair, each).partition(": ")
        found.append(Method(name, [words], [], []))
    *first, last = _ROWS
    if len(found) <= last:
        return found
    rest = [f"{each.name}: {', '.join(each.answers)}".rstrip(": ") for each in found[len(first) :]]
    return [*found[: len(first)], Method("Others", rest, [], [])]


@topic("slam.{}.{}", _ROWS, ("name", "responses", "interference"))
def _row(pair: Pair, row: int, column: str) -> Answer:
    for method in pair.derived(_methods)[row - 1 : row]:
        if column == "responses":
            return pair.say(
                [", ".join(method.answers)] if method.name != "Others" else method.answers, method.later
            )
        return pair.say([method.name] if column == "name" else method.interference)
    return Answer()


@topic("slam")
def _in_full(pair: Pair) -> Answer:
    asks = _asks(pair)
    said = [f"{each.name}: {', '.join(each.answers)}" for each in asks]
    said += [f"Cue bids: {words}" for words in [_control_bids(pair)] if words]
    said += [words for each in asks for words in each.interference]
    return pair.say(
        [*said, *(in_words(pair, each) for each in _others(pair))],
        (f"4NT, {words}" for each in asks for words in each.later),
    )


@topic("slam.gerber")
def _gerber_box(pair: Pair) -> Answer:
    played = _gerber(pair) is not None
    return pair.say(["over notrump"] if played else [], tick=played)


@topic("slam.blackwood")
def _blackwood(pair: Pair) -> Answer:
    ask = _ask(pair)
    return Answer(tick=ask is not None and ask.convention == "blackwood")


@topic("slam.keycard")
def _keycard(pair: Pair) -> Answer:
    ask = _ask(pair)
    if ask is None or ask.convention != "roman_keycard":
        return Answer()
    counts = [
        re.findall(r"\d", each.partition(" = ")[2]) for each in _steps(pair, f"{_FOUR_NOTRUMP} 4NT P", 2)
    ]
    return Answer(({"1": "1430", "0": "3041"}.get(counts[0][0], "") if counts and counts[0] else "",))


@topic("slam.4NT")
def _other_four_notrump(pair: Pair) -> Answer:
    ask, over_notrump = _ask(pair), pair.agreed(pair.at("1NT P"), Call(4, Strain.NOTRUMP))
    is_ticked = ask is None or ask.convention in ("blackwood", "roman_keycard")
    own = [] if ask is None or is_ticked else [pair.meaning(ask)]
    return pair.say(own, [f"{pair.briefly(over_notrump)} over notrump"] if over_notrump else [])


@topic("slam.asking_bids")
def _asking_bids(pair: Pair) -> Answer:
    return Answer()


@topic("slam.cue_bids")
def _cue_bids(pair: Pair) -> Answer:
    return pair.say([_control_bids(pair)], tick=bool(_control_bids(pair)))


@topic("slam.other")
def _other(pair: Pair) -> Answer:
    method = pair.derived(_four_notrump)
    is_plain = _blackwood(pair).tick or _keycard(pair).brief
    answers = [f"4NT: {', '.join(method.answers)}"] if method else []
    said = [
        *([] if is_plain else answers),
        *(method.interference if method else []),
        *(f"{each.name}: {each.answers[0]}" for each in [_after_the_aces(pair)] if each),
        *(in_words(pair, each) for each in _others(pair)),
    ]
    return pair.say(said, [*answers, *(method.later if method else [])])
