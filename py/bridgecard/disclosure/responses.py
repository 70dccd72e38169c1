"""Responses to each opening, what follows them, and what changes for a passed hand."""

from collections.abc import Callable, Sequence

from ..bidding.engine.inference.position import is_game
from ..bidding.engine.language.conditions import ANYTHING
from ..bidding.engine.language.measures import balanced
from ..bidding.engine.language.rule import Force
from ..game import BIDS, SUITS, Call, Strain
from .answer import Answer
from .calls import STRONG, Told
from .conventions import Place, convention, conventions_at
from .gists import gist_of, says
from .hands import is_mostly_flat, points_of
from .openings import ONE_NOTRUMP, OPENINGS, at_level, opening, variations
from .own_calls import has_long_notes
from .pair import Pair, labels
from .roles import by_role, new_suit_force, role, unnamed
from .topics import TOPICS, topic
from .voice import joined, labelled

NT = Strain.NOTRUMP
_WITH_A_GRID = BIDS[:10]
_HIGHEST = Call(4, Strain.SPADES)
_MOST_LETTERS = 240
"""Of one opening's responses. The rarest of a big system's are left to its notes."""


def responses(pair: Pair, call: Call, passed: bool = False) -> list[Told]:
    """Slam conventions have their own box, and are all there is to say over a natural four-bid."""
    opened = opening(pair, call)
    if opened is None or (call.level > 3 and not (opened.is_unusual or opened.lines)):
        return []
    at = pair.at(f"P P {call} P" if passed else f"{call} P")
    highest = "4S" if call < Call(3, NT) else "6C" if call == Call(4, NT) else "5D"
    return [each for each in pair.calls(at, highest) if each.lines or not says("slam", each.convention)]


def _is_special(pair: Pair, told: Told) -> bool:
    is_a_raise = told.named_suit in told.at.partner.suits and told.at.opening.level == 1
    if is_a_raise and told.call.level < 4 and told.rule.force in (Force.ROUND, Force.GAME):
        return True
    return told.is_unusual or (bool(told.lines) and not has_long_notes(pair))


def commonest(pair: Pair, calls: Sequence[Told], words: Callable[[Told], str]) -> tuple[list[str], list[str]]:
    """As many as make a card, in bidding order, and then the rest."""
    kept = list(calls)
    if any(told.lines for told in calls) and has_long_notes(pair):
        by_rarity = sorted(calls, key=lambda told: (told.rule.artificial, -told.call.rank))
        while len(kept) > 1 and sum(map(len, pair.listed(kept, words))) > _MOST_LETTERS:
            kept.remove(by_rarity.pop(0))
    return pair.listed(kept, words), pair.listed((told for told in calls if told not in kept), words)


def _natural_style(pair: Pair, calls: list[Told]) -> list[str]:
    """What opponents ask about first, of the responses that are natural."""
    if not calls:
        return []
    at, terse = calls[0].at, pair.voice.style["terse"]
    if at.opening.strain is NT:
        return pair.listed(
            (told for told in calls if told.named_suit is not None and not is_game(told.call)), pair.briefly
        )
    if at.opening.level == 1 and at.partner.steps[-1].rule.artificial:
        return pair.listed(told for told in calls if told.call < Call(2, Strain.HEARTS))
    if at.opening.level == 1:
        first = {role(told): told for told in reversed(calls)}
        wanted = (
            ("jump raise", "jump shift") if terse else ("raise", "jump raise", "jump shift", "1NT", "2NT")
        )
        return by_role(pair, (first[each] for each in wanted if each in first), briefly=terse)
    new_suits = [told for told in calls if role(told) == "new suit" and not is_game(told.call)]
    if any(told.lines or told.senses[0].gist for told in new_suits[:1]):
        return by_role(pair, new_suits, briefly=False)
    return new_suit_force(new_suits)


@topic("open.{}.responses", OPENINGS)
def _responses(pair: Pair, call: Call) -> Answer:
    def words(told: Told) -> str:
        is_brief = pair.voice.style["terse"] or says("well_known", told.convention)
        if is_brief and told.gist():
            return pair.briefly(told)
        return pair.meaning(told, named="raise" not in told.purpose)

    calls = responses(pair, call)
    special = [told for told in calls if _is_special(pair, told)]
    if call.level > 1 and call.strain in SUITS:  # a jump that shows shortness is no news here
        special = [
            told for told in special if told.lines or not says("incidental", gist_of(told.rule.text).words)
        ]
    said, rest = commonest(pair, special, words)
    natural = _natural_style(pair, [told for told in calls if not _is_special(pair, told)])
    return pair.say(said or natural[:1], [*rest, *natural])


@topic("open.{}.responses", (3, 4))
def _to_preempts(pair: Pair, level: int) -> Answer:
    natural = [told for told in at_level(pair, level) if told.named_suit is not None]
    said = list(_responses(pair, natural[0].call).items) if natural else []
    others = [
        f"{told.call.symbol}–{item}"
        for told in at_level(pair, level)
        if told not in natural
        for item in _responses(pair, told.call).items[:1]
    ]
    return Answer(tuple(said), tuple(others))


def _response(pair: Pair, opened: Call, call: Call) -> Answer:
    if opening(pair, opened) is None:
        return Answer()
    told = pair.agreed(pair.at(f"{opened} P"), call)
    always = _only_response(pair, opened)
    if told is None:
        return pair.say(["not used" if always else "to play" if is_game(call) else ""])
    words = pair.meaning(told, named=opened == ONE_NOTRUMP and call.level == 2)
    return pair.say([joined(words, "any hand" if told is always else "")])


def _only_response(pair: Pair, opened: Call) -> Told | None:
    """A relay that every hand makes."""
    calls = responses(pair, opened)
    return calls[0] if len(calls) == 1 and calls[0].rule.shows is ANYTHING else None


for _opened in _WITH_A_GRID:
    topic("response.{}.{}", [_opened], [call for call in BIDS if _opened < call <= _HIGHEST])(_response)

_LAST_IN_THE_GRID = dict(
    zip(
        _WITH_A_GRID,
        map(Call.parse, ["4C", "4D", "3NT", "4C", "4S", "3NT", "4C", "4H", "4S", "4S"]),
        strict=True,
    )
)


@topic("response.{}.other", _WITH_A_GRID)
def _beyond_the_grid(pair: Pair, call: Call) -> Answer:
    skipped = Call(4, Strain.DIAMONDS) if call.level == 2 and call.strain.is_major else None
    beyond = [
        each for each in responses(pair, call) if each.call > _LAST_IN_THE_GRID[call] or each.call == skipped
    ]
    special = pair.listed((told for told in beyond if told.is_unusual or told.lines), pair.briefly)
    raises = pair.listed(
        told for told in beyond if told.named_suit is call.strain and call.level == 1 and not told.lines
    )
    return pair.say([*special, *raises, labelled("passed hand", joined(*by_a_passed_hand(pair, call)))])


@topic("response.notes")
def _under_the_grid(pair: Pair) -> Answer:
    return pair.say(extras=rebids(pair, Call(1, Strain.DIAMONDS)))


@topic("open.1NT.others")
def _above_two_notrump(pair: Pair) -> Answer:
    higher = [told for told in responses(pair, ONE_NOTRUMP) if told.call.level > 2]
    told_of = [told for told in higher if told.is_unusual or told.lines or not is_game(told.call)]
    return pair.say(*commonest(pair, told_of, pair.briefly))


def _over_each(pair: Pair, suits: Sequence[Strain], wanted: str) -> Answer:
    """The responses in one role. They are told once if both openings have the same."""
    found = {}
    for suit in suits:
        calls = [told for told in responses(pair, Call(1, suit)) if role(told) == wanted]
        if calls and not calls[0].at.partner.steps[-1].rule.artificial:
            found[suit] = calls
    every = [told for calls in found.values() for told in calls]
    label = "" if len(found) == len(suits) else labels([Call(1, suit) for suit in found])
    for words in (pair.meaning, lambda told: told.words(without=("points",))):
        if len(same := {unnamed(told, words(told)) for told in every}) == 1:
            said = same.pop()
            return pair.say([said if said.startswith(label) else labelled(label, said)])
    return pair.say(
        f"1{suit.symbol}–{joined(*pair.listed(calls, pair.briefly), by='; ')}"
        for suit, calls in found.items()
    )


_KINDS = {"minor": SUITS[:2], "major": SUITS[2:]}


@topic("jump_raise.{}", _KINDS)
def _jump_raises(pair: Pair, kind: str) -> Answer:
    return _over_each(pair, _KINDS[kind], "jump raise")


@topic("jump_shift.{}", _KINDS)
def _jump_shifts(pair: Pair, kind: str) -> Answer:
    return _over_each(pair, _KINDS[kind], "jump shift")


@topic("strong_two.responses")
def _to_strong_twos(pair: Pair) -> Answer:
    twos = (told for told in at_level(pair, 2) if told.call.strain in SUITS)
    strong = [told.call for told in twos if told.points.low >= STRONG]
    if len(strong) == 1:
        return _responses(pair, strong[0])
    alike: dict[str, list[Call]] = {}
    for call in strong:
        alike.setdefault(_responses(pair, call).brief, []).append(call)
    return Answer(tuple(f"{labels(calls)}–{words}" for words, calls in alike.items() if words))


# Later rounds


def rebids(pair: Pair, call: Call) -> list[str]:
    """Opener's natural notrump rebids, after a response at the one level."""
    told = opening(pair, call)
    if told is None or told.named_suit is None or call > Call(1, Strain.HEARTS):
        return []
    if variations(pair, ONE_NOTRUMP):  # the rebids would vary with it
        return []
    if (answer := pair.agreed(pair.at(f"{call} P"), "1S")) is None or answer.rule.artificial:
        return []
    calls = (each for each in pair.calls(pair.at(f"{call} P 1S P"), "3NT") if each.is_notrump)
    ranges = (labelled(each.call.symbol, _balanced_range(each), " ") for each in calls)
    return [labelled("balanced rebids", joined(*ranges))]


def _balanced_range(told: Told) -> str:
    """Of a natural bid in notrump, if it is narrow. An awkward hand may make the bid a point lighter."""
    flat = told.hands.possible & balanced.cells()
    if not (told.is_notrump and flat and is_mostly_flat(told.hands)) or told.rule.artificial:
        return ""
    points = points_of(flat)
    return str(points) if points.high - points.low < 4 else ""


def _answers(pair: Pair, call: Call) -> str:
    """To the cheapest response that asks a question, or that waits for opener."""
    for told in responses(pair, call):
        if not (told.rule.artificial and (told.rule.then or told.lines)):
            continue
        is_unusual = told.lines or pair.card.agreed.get("notrump.stayman.four_replies")
        if says("unanswered", pair.briefly(told)) or (told.convention == "stayman" and not is_unusual):
            continue
        calls = pair.calls(pair.at(f"{call} P {told.call} P"), "4S" if call.level == 1 else "3NT")
        answers = [each for each in calls if each.call.is_bid and not says("slam", each.convention)]
        if says("waits", pair.briefly(told)):
            news = (each for each in answers if not convention(pair, each.convention))
            said = pair.listed(
                (each for each in news if each.rule.artificial or _balanced_range(each)), pair.briefly
            )
        else:
            said = commonest(pair, answers, lambda each: each.purpose)[0]
        return labelled(f"{call.symbol}–{told.call.symbol}", joined(*said, by="; "))
    return ""


@topic("open.{}.later", OPENINGS)
def _subsequent(pair: Pair, call: Call) -> Answer:
    if opening(pair, call) is None or call.level > 2:
        return Answer()
    said = conventions_at(pair, Place.LATER, call)
    if below := _like(pair, call):
        is_alike = said == conventions_at(pair, Place.LATER, below) and _subsequent(pair, below).full
        return pair.say([f"as {below.symbol}"] if is_alike else said)
    return pair.say(said, [*rebids(pair, call), _answers(pair, call)])


def _like(pair: Pair, call: Call) -> Call | None:
    """The opening below, if it is of the same kind and its responses follow the same conventions."""
    if call.strain not in (SUITS[1::2] if call.level == 1 else SUITS[2:]):
        return None
    below = Call(call.level, SUITS[call.strain - 1])
    both = [opening(pair, each) for each in (below, call)]
    if any(told is None or told.lines or told.named_suit is None for told in both):
        return None
    asks = [
        {
            (told.own_words, told.rule.text)
            for told in responses(pair, each)
            if told.is_notrump and told.rule.artificial
        }
        for each in (below, call)
    ]
    return below if asks[0] == asks[1] else None


def by_a_passed_hand(pair: Pair, call: Call) -> list[str]:
    """The responses that gain a meaning. On a card without notes, only those to a major do."""
    opened = opening(pair, call)
    if opened is None or call.level > 1 or not (call.strain.is_major or opened.lines):
        return []
    usual = {told.call: told.own_words or told.convention for told in responses(pair, call)}
    changed = [
        told
        for told in responses(pair, call, passed=True)
        if (told.own_words or told.convention) not in ("", usual.get(told.call))
    ]
    return commonest(pair, changed, lambda told: labelled(told.name, pair.briefly(told)))[0]


@topic("open.{}.passed", OPENINGS)
def _passed(pair: Pair, call: Call) -> Answer:
    if call == ONE_NOTRUMP:
        answers = {"X": TOPICS["open.1NT.doubled"](pair), "2x": TOPICS["open.1NT.overcalled"](pair)}
        return Answer(
            tuple(
                answer.brief if answer.brief.startswith("(2♥)") else f"({theirs}): {answer.brief}"
                for theirs, answer in answers.items()
                if answer.items
            )
        )
    lost = []
    if call.level == 1 and call.strain.is_major and opening(pair, call):
        now = {told.call: told for told in responses(pair, call, passed=True)}
        special = (told.call for told in responses(pair, call) if told.is_unusual and told.call.level < 3)
        lost = [
            now[each] for each in special if each in now and not (now[each].is_unusual or now[each].lines)
        ]
    natural = pair.listed(
        lost, lambda told: "natural" if told.rule.force is Force.ROUND else "natural, non-forcing"
    )
    return pair.say(
        [*by_a_passed_hand(pair, call), *conventions_at(pair, Place.CONTESTED_OPENING, call)], natural
    )
