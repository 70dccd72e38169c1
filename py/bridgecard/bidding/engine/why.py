"""Why a hand makes one call and not another. Only the conditions that decide it are named."""

import re
from collections.abc import Iterable, Iterator

from bridgecard.game import PASS, SUITS, Call

from .book import book_rules
from .choosing import Choice, miss
from .inference.odds import share_of
from .inference.picture import Picture
from .inference.position import Position
from .language.cells import EVERY_HAND
from .language.offer import Offer
from .language.conditions import NOTHING, All, Condition, Either, Judged, Measure, Not, Within
from .language.holding import Holding
from .language.measures import cards_in, hcp
from .language.rule import Rule
from .ranges import points, promised_lengths, promised_points
from .reading import read
from .wording import as_meant, explanation

MOST_REASONS = 4
NEARLY_ALL = 0.92
_PLAIN = (*map(cards_in, SUITS), hcp)


def why(choice: Choice, hand: Holding) -> str:
    if not choice.fits:
        return f"No call describes this hand, and this is the nearest. {lacks(choice.rule.shows, hand)}"
    if isinstance(choice.rule, Offer):
        if choice.reason:
            return f"A matter of judgement. {choice.reason()}"
        return (
            "No bid or double fits this hand."
            if choice.rule.call == PASS
            else "No other call fits this hand."
        )
    parts = [part for part in _merged(_met(choice.rule.shows, hand)) if not _goes_without_saying(part)]
    # The call's meaning stands beside this and has the range, which one of its rules may draw otherwise.
    met = [f"{hand.hcp} HCP" if _is_points(part) else _noun(part) for part in parts[:MOST_REASONS]]
    return f"The hand has what it needs: {_listed(met)}." if met else "The hand fits none of the other calls."


def why_not(at: Position, hand: Holding, chosen: Call, call: Call) -> str:
    rules: list[Rule] = [
        rule for rule in (*at.derived(book_rules), *at.derived(at.book.natural)) if rule.call == call
    ]
    if not rules:
        return "Partner's call asks for a bid." if call == PASS else "The card gives it no meaning here."
    if plainest := outside_its_ranges(at, hand, call):
        return plainest
    fitting = next((rule for rule in rules if rule.shows.holds(hand)), None)
    if fitting is None:
        return lacks_for(at, call, Either(*(rule.shows for rule in rules)), hand)
    better = chosen.symbol if chosen.is_bid else f"a {chosen.symbol.lower()}"
    if isinstance(fitting, Offer):
        return f"It is possible, but {better} should do better."
    return f"With this hand the card prefers {better}."


def outside_its_ranges(at: Position, hand: Holding, call: Call) -> str:
    """How the hand breaks the ranges that the explanation states, unless earlier calls already broke them."""
    stated = _stated(at, as_meant(at, *read(at, call)))
    is_outside = not stated.holds(hand) and _stated(at, at.me.picture).holds(hand)
    return lacks_for(at, call, stated, hand) if is_outside else ""


def _stated(at: Position, picture: Picture) -> Condition:
    return All(*promised_lengths(picture).values(), promised_points(at, picture))


def lacks_for(at: Position, call: Call, needs: Condition, hand: Holding) -> str:
    """As `lacks`, to stand beside the call's explanation. It gives no rival to the points stated there."""
    want = _wants(needs, hand)[0]
    if not (isinstance(want, Within) and want.measure is hcp):
        return lacks(needs, hand)
    step, picture = read(at, call)
    said, meant = explanation(at, step, picture), as_meant(at, step, picture)
    if promised_points(at, meant).holds(hand):
        return f"With this hand's shape and cards it needs {want.words()}, and the hand has {hand.hcp}."
    for stated in points(at, step.rule, meant):
        is_said = re.search(rf"(?<![\d–]){re.escape(stated.words)}(?! \()", said, re.IGNORECASE)
        if stated.promised and is_said and "Less often" not in said:
            return f"It needs {stated.words}, and this hand has {hand.hcp or 'none'}."
    return f"With {hand.hcp} HCP, this hand is too {'weak' if hand.hcp < want.low else 'strong'} for it."


def lacks(shows: Condition, hand: Holding) -> str:
    wants = _wants(shows, hand)
    first = wants[0]
    if first is NOTHING:
        return "The robots judge that it does not suit this hand."
    if isinstance(first, Not):
        had = [_noun(part) for part in _merged(_met(first.denied, hand))][:2]
        return f"It is not for a hand with {_listed(had)}." if had else "It is not for a hand like this."
    wanted = [want for want in wants if want is not NOTHING and not isinstance(want, Not)][:2]
    if first.words().startswith("no "):
        wanted = wanted[:1]  # an alternative to a denial reads as part of it
    if len(wanted) == 1 and isinstance(first, Judged) and (usual := _usual_count(first, hand)):
        about = f"about {usual.low:g} {usual.measure.name}"
        return f"It needs {first.words()}: {about}, and this hand has {usual.measure.of(hand):g}."
    if len(wanted) == 1 and isinstance(first, Within) and not (first.measure.yes_no or first.measure.phrase):
        count = first.measure.of(hand)
        has = f"{count:g}" if count else "none"
        return f"It {'needs' if first.high else 'shows'} {first.words()}, and this hand has {has}."
    words = " or ".join(map(_noun, wanted))
    return f"It is for a hand with {words}." if words.startswith("no ") else f"It needs {words}."


def _usual_count(judged: Judged, hand: Holding) -> Within | None:
    """The count at which judgement tends to draw its line, if the hand is short of it."""
    usual = judged.usually
    return (
        usual
        if isinstance(usual, Within) and usual.measure.adds_hcp and usual.measure.of(hand) < usual.low
        else None
    )


def _wants(condition: Condition, hand: Holding) -> list[Condition]:
    """What a hand that fails a condition lacks: one thing for each way to meet it, the nearest first."""
    if isinstance(condition, All):
        failing = [_wants(part, hand) for part in condition.parts() if not part.holds(hand)]
        return min(failing, key=lambda wants: (not _is_plain(wants[0]), isinstance(wants[0], Not)))
    if isinstance(condition, Either) and condition.each:
        ways = sorted(condition.each, key=lambda way: miss(way, hand))
        found: dict[object, Condition] = {}
        for way in ways:
            if miss(way, hand) <= 2 * miss(ways[0], hand):
                for want in _wants(way, hand):
                    found.setdefault(want.measure if isinstance(want, Within) else want.words(), want)
        return list(found.values())
    if isinstance(condition, Judged) and not condition.name and not condition.only.holds(hand):
        return _wants(condition.only, hand)
    return [condition if condition.words() else NOTHING]


def _met(condition: Condition, hand: Holding) -> Iterator[Condition]:
    """What a hand that meets a condition has, along the first way that it meets it."""
    if isinstance(condition, All):
        for part in condition.each:
            yield from _met(part, hand)
    elif isinstance(condition, Either):
        yield from _met(next(way for way in condition.each if way.holds(hand)), hand)
    elif isinstance(condition, Within | Judged) and condition.words():
        yield condition


def _merged(parts: Iterable[Condition]) -> list[Condition]:
    """One range for each measure, points first. Mere ceilings are left out if there is more to say."""
    found: dict[Measure | str, Condition] = {}
    for part in parts:
        if not isinstance(part, Within):
            found[part.words()] = part
        elif isinstance(known := found.setdefault(part.measure, part), Within):
            found[part.measure] = part.measure(max(known.low, part.low), min(known.high, part.high))
    telling = [part for part in found.values() if not _is_ceiling(part)]
    return sorted(telling or found.values(), key=lambda part: not _is_points(part))


def _is_ceiling(part: Condition) -> bool:
    return isinstance(part, Within) and part.low <= 0 and part.high > 2 and not _is_points(part)


def _goes_without_saying(part: Condition) -> bool:
    """Nearly every hand has it."""
    return (
        isinstance(part, Within)
        and not part.measure.by_cards
        and share_of(part.cells(), EVERY_HAND) > NEARLY_ALL
    )


def _is_points(part: Condition) -> bool:
    return isinstance(part, Within) and part.measure is hcp


def _is_plain(part: Condition) -> bool:
    return isinstance(part, Within) and part.measure in _PLAIN


def _noun(part: Condition) -> str:
    words = part.words()
    return {"balanced": "balanced shape", "balanced or nearly": "nearly balanced shape"}.get(words, words)


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
