"""What we do when they open one of a suit."""

from collections.abc import Sequence

from ..game import SUITS, Call, Strain
from .answer import Answer
from .calls import Told
from .gists import says
from .pair import Pair
from .roles import by_role, new_suit_force, role, unnamed
from .topics import topic
from .voice import joined, labelled

NT = Strain.NOTRUMP
_PROTECTIVE = " P P"
_MINORS, _MAJORS = SUITS[:2], SUITS[2:]
_SIMPLE = (
    ((Strain.DIAMONDS, "1S"), (Strain.CLUBS, "1H")),
    ((Strain.DIAMONDS, "2C"), (Strain.SPADES, "2D"), (Strain.SPADES, "2H")),
)
"""Their suit and our overcall, at the one level and at the two."""


def _over(pair: Pair, suit: Strain, call: Call | str, seat: str = "") -> Told | None:
    return pair.agreed(pair.at(f"1{suit}{seat}"), call)


def _words(pair: Pair, told: Told | None) -> str:
    return unnamed(told, pair.meaning(told, named=told.is_unusual)) if told else ""


def _by_rank(words: str, theirs: Strain) -> str:
    low, middle, high = (suit.word for suit in SUITS if suit is not theirs)
    for two, name in (
        ((middle, low), "lowest two"),
        ((high, middle), "highest two"),
        ((high, low), "highest and lowest"),
    ):
        words = words.replace(" and ".join(two), f"in the {name} unbid suits")
    return words


def _by_kind(words: str, theirs: Strain) -> str:
    other = SUITS[theirs ^ 1]
    return words.replace(other.word, "other major" if other.is_major else "other minor")


def over_each(pair: Pair, suits: Sequence[Strain], call: Call | None, seat: str = "") -> list[str]:
    """One phrase, if the suits can be named so that it is true of all these openings. None is the cue bid."""
    told = {suit: each for suit in suits if (each := _over(pair, suit, call or Call(2, suit), seat))}
    for without in ((), ("points",)):  # the least strength shifts by a point or two with the level
        said = {
            suit: labelled(each.name, each.words(without=without)) or "natural" for suit, each in told.items()
        }
        for rename in (lambda words, _: words, _by_kind, _by_rank):
            if (
                len(said) == len(suits)
                and len(same := {rename(words, suit) for suit, words in said.items()}) == 1
            ):
                return list(same)
    if (
        len(said) == len(suits)
        and len(same := {labelled(each.name, each.purpose) for each in told.values()}) == 1
    ):
        return list(same)
    return [f"(1{suit.symbol}){told[suit].call.symbol} = {words}" for suit, words in said.items()]


def _called(label: str, phrases: list[str]) -> list[str]:
    """A phrase for one opening has its own label."""
    return [each if each.startswith("(1") else f"{label} = {each}" for each in phrases]


def artificial_notrump(pair: Pair, level: int) -> list[str]:
    told = _over(pair, Strain.HEARTS, Call(level, NT))
    return _called(f"(1x){level}NT", _notrump(pair, level)) if told and told.rule.artificial else []


def artificial_jumps(pair: Pair) -> list[str]:
    """In a new suit, such as Ghestem's 3♣."""
    jumps = (
        told
        for told in pair.calls(pair.at("1H"), "3S")
        if role(told).endswith("shift") and told.rule.artificial
    )
    return [
        each
        for told in jumps
        for each in _called(f"(1x){told.call.symbol}", over_each(pair, SUITS[1:], told.call))
    ]


def _natural_overcall(pair: Pair, examples: Sequence[tuple[Strain, str]], seat: str) -> Told | None:
    """One that is a convention must not stand for its level, unless they all are."""
    found = None
    for suit, call in examples:
        told = _over(pair, suit, call, seat)
        if told and not told.rule.artificial:
            return told
        found = found or told
    return found


def _simple(pair: Pair, seat: str = "") -> list[str]:
    one, two = (_words(pair, _natural_overcall(pair, examples, seat)) for examples in _SIMPLE)
    return [one] if one == two else [labelled("1-level", one), labelled("2-level", two)]


def _jump(pair: Pair, seat: str = "") -> str:
    return _words(pair, _over(pair, Strain.DIAMONDS, "2S", seat))


def _notrump(pair: Pair, level: int, seat: str = "") -> list[str]:
    told = _over(pair, Strain.HEARTS, Call(level, NT), seat)
    if told and told.rule.artificial:
        return over_each(pair, SUITS, Call(level, NT), seat)
    return [_words(pair, told)]


def _advances(pair: Pair, auction: str) -> list[Told]:
    *before, last = auction.split()
    if pair.agreed(pair.at(" ".join(before)), last) is None:
        return []
    return [told for told in pair.calls(pair.at(f"{auction} P"), "3S") if not says("slam", told.convention)]


def _after_a_simple_overcall(pair: Pair) -> tuple[list[str], list[str]]:
    calls = _advances(pair, "1D 1S")
    special = (told for told in calls if told.is_unusual and not role(told).endswith("raise"))
    raises = (told for told in calls if role(told) == "jump raise")
    return by_role(pair, special), [*new_suit_force(calls), *by_role(pair, raises)]


def _after_notrump(pair: Pair) -> list[str]:
    calls = [told for told in _advances(pair, "1D 1NT") if told.call.level == 2 and told.is_unusual]
    over_an_opening = [told for told in pair.calls(pair.at("1NT P"), "2NT") if told.is_unusual]
    ours, usual = ([(told.call, told.rule.text) for told in each] for each in (calls, over_an_opening))
    if ours and ours == usual:
        return ["as over our 1NT"]
    return pair.listed(calls, pair.briefly) or ["natural"]


def _after_two_suits(pair: Pair, auction: str) -> list[str]:
    return pair.listed((told for told in _advances(pair, auction) if told.rule.artificial), pair.briefly)[:2]


@topic("overcall.simple")
def _simple_overcall(pair: Pair) -> Answer:
    return pair.say(
        _simple(pair), [labelled("balancing", _simple(pair, _PROTECTIVE)[0].removeprefix("1-level: "))]
    )


@topic("overcall.simple.responses")
def _simple_responses(pair: Pair) -> Answer:
    special, natural = _after_a_simple_overcall(pair)
    return pair.say(special or natural[:1], natural)


@topic("overcall.simple.all")
def _simple_in_full(pair: Pair) -> Answer:
    special, natural = _after_a_simple_overcall(pair)
    balancing = _simple(pair, _PROTECTIVE)[0].removeprefix("1-level: ")
    return pair.say(
        [
            *_simple(pair),
            labelled("balancing", balancing),
            labelled("responses", joined(*special, *natural, by="; ")),
        ]
    )


@topic("overcall.jump")
def _jump_overcall(pair: Pair) -> Answer:
    direct, balancing = _jump(pair), _jump(pair, _PROTECTIVE)
    return pair.say(
        [direct, *artificial_jumps(pair)], [labelled("balancing", balancing)] * (balancing != direct)
    )


@topic("overcall.jump.protective")
def _protective_jump(pair: Pair) -> Answer:
    return pair.say(
        [_jump(pair, _PROTECTIVE)], (f"2NT = {each}" for each in _notrump(pair, 2, _PROTECTIVE) if each)
    )


@topic("overcall.jump.responses")
def _jump_responses(pair: Pair) -> Answer:
    calls = _advances(pair, "1D 2S")
    special = by_role(pair, (told for told in calls if told.rule.artificial))
    return pair.say(special, new_suit_force(calls) or ["natural"])


@topic("overcall.jump.all")
def _jumps_in_full(pair: Pair) -> Answer:
    return pair.say(
        [_jump(pair), *artificial_jumps(pair), *_called("2NT", list(filter(None, _notrump(pair, 2))))]
    )


def cues(pair: Pair) -> list[str]:
    if len(every := over_each(pair, SUITS, None)) == 1:
        return every
    said: list[str] = []
    for suits, label in ((_MINORS, "(1m)2m"), (_MAJORS, "(1M)2M")):
        for words in over_each(pair, suits, None):
            name, _, meaning = ("", "", words) if words.startswith("(1") else words.rpartition(": ")
            said += [name, *_called(label, [meaning])]
    first, *rest = dict.fromkeys(said) or [""]
    return [labelled(first, joined(*rest, by="; "))] if rest else []


@topic("overcall.cue")
def _cue_bid(pair: Pair) -> Answer:
    return pair.say(cues(pair))


@topic("overcall.cue.{}", ("minor", "major"))
def _cue_bid_over(pair: Pair, kind: str) -> Answer:
    said = over_each(pair, _MINORS if kind == "minor" else _MAJORS, None)
    return pair.say(each if each.startswith("(1") else each.partition(": ")[2] or each for each in said)


@topic("overcall.cue.responses")
def _cue_responses(pair: Pair) -> Answer:
    return pair.say(extras=_after_two_suits(pair, "1S 2S"))


@topic("overcall.cue.all")
def _cues_in_full(pair: Pair) -> Answer:
    over = {
        kind: unnamed(told, pair.meaning(told))
        for kind, suit in (("minor", Strain.DIAMONDS), ("major", Strain.HEARTS))
        if (told := _over(pair, suit, Call(3, suit)))
    }
    jumps = [f"jump cue of a {kind}: {words}" for kind, words in over.items()]
    if len(over) == 2 and over["minor"] == over["major"]:
        jumps = [f"jump cue: {over['minor']}"]
    asks = (f"(1♠)2♠: {each}" for each in _after_two_suits(pair, "1S 2S")[:1])
    return pair.say([*cues(pair), *jumps], asks)


_LEVELS = {"1NT": 1, "2NT": 2}


@topic("overcall.{}", _LEVELS)
@topic("overcall.{}.direct", _LEVELS)
def _direct_notrump(pair: Pair, call: str) -> Answer:
    return pair.say(each.removeprefix("Unusual 2NT: ") for each in _notrump(pair, _LEVELS[call]))


@topic("overcall.{}.protective", _LEVELS)
def _protective_notrump(pair: Pair, call: str) -> Answer:
    return pair.say(_notrump(pair, _LEVELS[call], _PROTECTIVE))


@topic("overcall.1NT.responses")
def _notrump_responses(pair: Pair) -> Answer:
    return pair.say(_after_notrump(pair))


@topic("overcall.2NT.responses")
def _two_notrump_responses(pair: Pair) -> Answer:
    return pair.say(extras=_after_two_suits(pair, "1S 2NT"))


@topic("overcall.1NT.all")
def _notrump_in_full(pair: Pair) -> Answer:
    live = pair.agreed(pair.at("1C P 1H"), "1NT")
    return pair.say(
        [
            *(labelled("2nd", each) for each in _notrump(pair, 1)),
            labelled("4th live", _words(pair, live)),
            *(labelled("balancing", each) for each in _notrump(pair, 1, _PROTECTIVE)),
            labelled("responses", "; ".join(_after_notrump(pair))),
        ]
    )


@topic("unusual_notrump")
def _unusual(pair: Pair) -> Answer:
    direct = _direct_notrump(pair, "2NT")
    others = [("1C P 1H", "1NT", "1NT between two suits"), ("1S", "4NT", "(1♠)4NT")]
    more = (
        f"{label} = {unnamed(told, pair.briefly(told))}"
        for auction, call, label in others
        if (told := pair.agreed(pair.at(auction), call)) and told.rule.artificial
    )
    return Answer(direct.items, pair.say(more).items)
