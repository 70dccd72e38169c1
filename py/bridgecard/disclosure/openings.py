"""The opening bids: what each shows, and how that changes with the seat and the vulnerability."""

from collections.abc import Sequence

from ..bidding.engine.language.conditions import Condition
from ..bidding.engine.language.measures import hearts, longest_suit, pattern, shortest_suit, spades
from ..game import BIDS, SUITS, Call, Strain
from . import hands
from .answer import Answer
from .calls import Told
from .pair import Pair
from .topics import topic
from .voice import joined, labelled

Situation = tuple[int, bool]
"""The seat, and whether we are vulnerable."""
OPENINGS = BIDS[: BIDS.index(Call(5, Strain.SPADES)) + 1]
ONE_NOTRUMP = Call(1, Strain.NOTRUMP)
_SEATS = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th"}
_USUAL_SITUATIONS: tuple[Situation, ...] = ((1, True), (3, False), (4, False))
_EVERY_SITUATION = tuple((seat, vulnerable) for seat in _SEATS for vulnerable in (False, True))


def opening(pair: Pair, call: Call, seat: int = 1, vulnerable: bool = False) -> Told | None:
    return pair.agreed(pair.at("P " * (seat - 1), vulnerable=vulnerable), call)


def openings(pair: Pair) -> list[Told]:
    return [told for told in pair.calls(pair.at()) if told.call.is_bid]


def described(told: Told, *without: str, unit: str = " HCP") -> str:
    is_named = told.is_unusual and told.call.level > 1 and not told.written
    return labelled(told.name if is_named else "", told.words(unit, without=without))


def least_length(told: Told) -> int | None:
    """Of the suit that is named. An artificial one-bid gives it too, since opponents ask."""
    if told.call.strain not in SUITS or (told.rule.artificial and told.call.level > 1):
        return None
    least = told.hands.lengths[told.call.strain][0]
    return least if least or not told.lines or told.call.level == 1 else None


def _changes(usual: Told, other: Told | None) -> str:
    if other is None:
        return ""
    if other.rule.artificial != usual.rule.artificial:
        return other.words()
    if (usual.lines or other.lines) and usual.call != ONE_NOTRUMP:
        return other.words() if other.own_words != usual.own_words else ""
    length = least_length(other)
    return joined(
        str(other.points) if other.points[:2] != usual.points[:2] else "",
        f"{length}+ cards" if length != least_length(usual) and not other.rule.artificial else "",
    )


def _when(situations: Sequence[Situation], among: Sequence[Situation]) -> str:
    """Such as "vulnerable or 3rd/4th seat"."""
    left, said = set(situations), []
    for vulnerable, word in ((True, "vulnerable"), (False, "not vulnerable")):
        if (alike := {each for each in among if each[1] is vulnerable}) <= left and len(alike) != 2:
            said, left = [word], left - alike
            break
    seats = {seat for seat, _ in left}
    whole = {seat for seat in seats if all(each in situations for each in among if each[0] == seat)}
    if whole:
        said.append(_seats(whole))
    for vulnerable, word in ((True, "vulnerable"), (False, "not vulnerable")):
        if some := {seat for seat in seats - whole if (seat, vulnerable) in left}:
            said.append(f"{_seats(some)} {word}")
    return " or ".join(said)


def _seats(seats: set[int]) -> str:
    return "/".join(_SEATS[seat] for seat in sorted(seats)) + " seat"


def variations(pair: Pair, call: Call) -> list[str]:
    """How it differs from an opening in first seat, not vulnerable."""
    usual = opening(pair, call)
    if usual is None or call.level > 3 or (call.level == 3 and not usual.lines):
        return []
    among = _USUAL_SITUATIONS
    if call == ONE_NOTRUMP and any(_changes(usual, opening(pair, call, *each)) for each in among):
        among = _EVERY_SITUATION
    found: dict[str, list[Situation]] = {}
    light: dict[int, int] = {}
    for seat, vulnerable in among:
        other = opening(pair, call, seat, vulnerable)
        if other and (change := _changes(usual, other)):
            is_light = change == str(other.points) and other.points.high == usual.points.high
            if (
                is_light
                and seat > 2
                and call.level == 1
                and call != ONE_NOTRUMP
                and other.points < usual.points
            ):
                light[seat] = other.points.low
            else:
                found.setdefault(change, []).append((seat, vulnerable))
    said = [f"{_when(situations, among)}: {change}" for change, situations in found.items()]
    return [*said, f"from {min(light.values())} in {_seats(set(light))}"] if light else said


def _with_variations(pair: Pair, call: Call, *without: str) -> Answer:
    told = opening(pair, call)
    if told is None:
        return Answer()
    varies = variations(pair, call)
    # Everybody opens lighter opposite a passed hand, and has a sounder weak two in fourth seat.
    usual = ("4th", "from") if not without else ("4th",)
    told_of = [each for each in varies if call == ONE_NOTRUMP or not each.startswith(usual)]
    shapes = _notrump_shapes(told) if call == ONE_NOTRUMP and not told.lines else []
    return pair.say([described(told, *without) or "natural", *told_of], [*shapes, *varies])


@topic("open.{}", OPENINGS)
def _whole(pair: Pair, call: Call) -> Answer:
    return _with_variations(pair, call)


@topic("open.{}.meaning", OPENINGS)
def _meaning(pair: Pair, call: Call) -> Answer:
    return _with_variations(pair, call, "points", "length")


@topic("open.{}.hcp", OPENINGS)
def _points(pair: Pair, call: Call) -> Answer:
    told = opening(pair, call)
    if told is None:
        return Answer()
    if call != ONE_NOTRUMP:
        return pair.say([told.points.bracketed])
    is_plain = not told.rule.artificial and not told.is_unusual
    return pair.say([told.points.bracketed if is_plain else told.words(), *variations(pair, call)])


@topic("open.{}.length", OPENINGS)
def _length(pair: Pair, call: Call) -> Answer:
    told = opening(pair, call)
    least = least_length(told) if told else None
    return Answer(() if least is None else (str(least),))


def is_artificial(told: Told) -> bool:
    """Whether it may not have the suit that it names, or at notrump a balanced hand."""
    if told.call.strain in SUITS:
        least = least_length(told)
        return told.rule.artificial or (least is not None and least < 3)
    return told.rule.artificial or told.rule.unexpected


@topic("open.{}.artificial", OPENINGS)
def _artificial(pair: Pair, call: Call) -> Answer:
    told = opening(pair, call)
    return Answer(tick=told is not None and is_artificial(told))


@topic("open.{}.varies", OPENINGS)
def _varies(pair: Pair, call: Call) -> Answer:
    return Answer(tick=bool(variations(pair, call)))


# One notrump


def _may_hold(told: Told | None, shape: Condition) -> bool:
    """A line of notes may give a range alone, which allows any shape and means none."""
    return told is not None and hands.is_mostly_flat(told.hands) and bool(told.hands.likely & shape.cells())


_FIVE_CARD_MAJOR = hearts(5) | spades(5)
_OFF_SHAPE = {
    "a five-card major": _FIVE_CARD_MAJOR,
    "5-4-2-2": pattern(5, 4, 2, 2),
    "a six-card minor": longest_suit(6) & ~_FIVE_CARD_MAJOR,
    "a singleton": shortest_suit(0, 1),
}


def _notrump_shapes(told: Told) -> list[str]:
    if told.rule.artificial:
        return []
    held = joined(*(words for words, shape in _OFF_SHAPE.items() if _may_hold(told, shape)))
    return [
        labelled("may have", held, " "),
        "" if _may_hold(told, _FIVE_CARD_MAJOR) else "no five-card major",
    ]


@topic("open.1NT.shape")
def _notrump_shape(pair: Pair) -> Answer:
    told = opening(pair, ONE_NOTRUMP)
    if told is None or told.lines:
        return pair.say([told.words()] if told else [])
    return pair.say(["balanced", *_notrump_shapes(told)])


@topic("open.1NT.singleton")
def _singleton(pair: Pair) -> Answer:
    return Answer(tick=_may_hold(opening(pair, ONE_NOTRUMP), _OFF_SHAPE["a singleton"]))


@topic("open.1NT.five_card_major")
def _five_card_major(pair: Pair) -> Answer:
    return Answer(tick=_may_hold(opening(pair, ONE_NOTRUMP), _FIVE_CARD_MAJOR))


# The pre-empts together


def at_level(pair: Pair, level: int) -> list[Told]:
    return [told for told in openings(pair) if told.call.level == level]


def _preempts(pair: Pair, level: int) -> list[Told]:
    return [told for told in at_level(pair, level) if told.named_suit is not None]


@topic("open.{}.hcp", (3, 4))
def _preempt_points(pair: Pair, level: int) -> Answer:
    each = [told.points for told in _preempts(pair, level)]
    return pair.say([hands.span(min(p.low for p in each), max(p.high for p in each))] if each else [])


@topic("open.{}.length", (3, 4))
def _preempt_length(pair: Pair, level: int) -> Answer:
    lengths = [least for told in _preempts(pair, level) if (least := least_length(told))]
    return Answer((str(min(lengths)),) if lengths else ())


@topic("open.{}.varies", (3, 4))
def _preempts_vary(pair: Pair, level: int) -> Answer:
    return Answer(tick=any(variations(pair, told.call) for told in _preempts(pair, level)))


@topic("open.{}.meaning", (3, 4))
def _preempt_meaning(pair: Pair, level: int) -> Answer:
    natural = _preempts(pair, level)
    others = [told for told in at_level(pair, level) if told not in natural]
    said = pair.listed(natural, lambda told: described(told, "points", "length") or "natural")
    if len(said) == 1 and len(natural) == len(SUITS):
        said = [said[0].partition(" = ")[2]]
    return pair.say([*said, *pair.listed(others, described)])


@topic("open.other")
def _higher(pair: Pair) -> Answer:
    higher = [told for told in openings(pair) if told.call.level > 2 and told.call != Call(3, Strain.NOTRUMP)]
    unusual = [told for told in higher if told.is_unusual]
    plain = [told for told in higher if told not in unusual and told.call.level < 5]
    return pair.say(pair.listed(unusual, described), pair.listed(plain, lambda told: told.words()))
