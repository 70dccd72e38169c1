"""Lines that say one thing where the card, which the opponents read, says another."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from ...bidding.engine.book import built_in_rules
from ...bidding.engine.inference.odds import share_of
from ...bidding.engine.language.cells import MOST_POINTS, length_ranges, point_range
from ...bidding.engine.language.conditions import Condition, range_words
from ...bidding.engine.language.measures import hcp, length
from ...bidding.noted.place import noted
from ...card import CONVENTIONS
from .claims import Claim, claims_at
from .findings import SystemFinding, example, finding, named, quoted
from .spots import Spot

_RANGES = {
    "1NT": "notrump.one_nt.range_{}",
    "2NT": "notrump.two_nt.range_{}",
    "3NT": "notrump.three_nt.range_{}",
    "2C": "two_level.two_clubs.{}_hcp",
    "2D": "two_level.two_diamonds.{}_hcp",
    "2H": "two_level.two_hearts.{}_hcp",
    "2S": "two_level.two_spades.{}_hcp",
    "1C 1NT": "minor_openings.one_club.one_nt_range_{}",
    "1C 2NT": "minor_openings.one_club.two_nt_range_{}",
    "1C 3NT": "minor_openings.one_club.three_nt_range_{}",
    "1D 1NT": "minor_openings.one_diamond.one_nt_range_{}",
    "1D 2NT": "minor_openings.one_diamond.two_nt_range_{}",
    **{f"(1{suit}) 1NT": "nt_overcalls.direct.range_{}" for suit in "CDHS"},
    **{f"(1{suit}) P 1NT": "nt_overcalls.balance.range_{}" for suit in "CDHS"},
}
_OTHER_NOTRUMP = "notrump.one_nt_alt.range_{}"
_LENGTHS = {
    "1C": "minor_openings.one_club.min_length",
    "1D": "minor_openings.one_diamond.min_length",
    "1H": "major_openings.min_length_{}",
    "1S": "major_openings.min_length_{}",
    "2D": "two_level.two_diamonds.min_length",
    "2H": "two_level.two_hearts.min_length",
    "2S": "two_level.two_spades.min_length",
}
_ADVICE = (
    "The robots follow the notes. Change the card or the line, so that the opponents are told the truth."
)
ALIKE = 0.5
"""Below this share of hands in common, a line is not the card's convention in other words."""


def against_the_card(spot: Spot) -> Iterator[SystemFinding]:
    calls: dict[str, list[Claim]] = {}
    for claim in spot.at.derived(claims_at).values():
        if claim.rules:
            calls.setdefault(f"{spot.at.sequence}{claim.call}", []).append(claim)
    for key, claims in calls.items():
        if all(claim.is_played for claim in claims):
            cells = reduce(or_, (claim.stated.cells() for claim in claims))
            figures = [*_range(spot, key, claims, cells), *_length(spot, key, claims, cells)] if cells else []
            if differences := list(_convention(spot, claims)) or figures:
                yield _finding(spot, claims, differences)


Difference = tuple[str, Condition]
"""What the card says, in words and as the hands that it allows."""


def _range(spot: Spot, key: str, claims: list[Claim], cells: int) -> Iterator[Difference]:
    if key not in _RANGES or not all(claim.sense.states_points for claim in claims):
        return
    agreed, written = spot.system.card.agreed, point_range(cells)
    paths = [_RANGES[key], *([_OTHER_NOTRUMP] if key == "1NT" else [])]
    ranges = [[agreed.get(path.format(end)) for end in ("min", "max")] for path in paths]
    given = [ends for ends in ranges if ends != [None, None]]
    if given and not any(_is_the_range(ends, written, claims) for ends in given):
        low, high = (int(end or blank) for end, blank in zip(given[0], (0, 99), strict=True))
        yield f"{range_words(low, high)} HCP", hcp(low, high)


def _is_the_range(ends: list[bool | int | str | None], written: tuple[int, int], claims: list[Claim]) -> bool:
    """A card has room for one range, so any one meaning of the call may be the one that it gives."""
    meanings = [written, *(point_range(cells) for each in claims if (cells := each.stated.cells()))]
    return any(
        all(said in (None, end) or end in (0, MOST_POINTS) for said, end in zip(ends, each, strict=True))
        for each in meanings
    )


def _length(spot: Spot, key: str, claims: list[Claim], cells: int) -> Iterator[Difference]:
    seats = "1st_2nd" if spot.at.opening_seat < 3 else "3rd_4th"
    said = str(spot.system.card.agreed.get(_LENGTHS.get(key, "").format(seats)))
    suit = claims[0].call.strain
    if said.isdigit() and all(claim.is_certain for claim in claims):
        least = length_ranges(cells)[suit][0]
        if least != int(said) and (least or any(claim.sense.artificial for claim in claims)):
            yield f"{said}+ {suit.word}", length(suit, int(said))


def _convention(spot: Spot, claims: list[Claim]) -> Iterator[Difference]:
    """One that is ticked, and whose call the lines take for other hands."""
    at, card = spot.at, spot.system.card
    origins = (noted(rule) for claim in claims for rule in claim.rules)
    if not all(each and each.leaves_the_book for each in origins) or not all(c.is_certain for c in claims):
        return
    rules = [rule for rule in at.derived(built_in_rules) if rule.call == claims[0].call and rule.convention]
    ours = reduce(or_, (claim.as_read.cells(likely=True) for claim in claims)) & at.me.picture.likely
    convention = rules[0].convention if rules else None
    if not convention or convention.id not in CONVENTIONS:
        return
    is_ticked = convention.id in card.stated or any(card.agreed.get(s.path) for s in convention.switches)
    theirs = reduce(or_, (rule.shows.cells(likely=True) for rule in rules)) & at.me.picture.likely
    is_named = any(claim.sense.conventions for claim in claims)
    is_natural = rules[0].artificial and all(claim.sense.artificial is False for claim in claims)
    differs = (
        all(claim.sense.stated for claim in claims)
        and max(share_of(ours, theirs), share_of(theirs, ours)) < ALIKE
    )
    if is_ticked and not at.partner.used(convention) and (differs or is_natural or is_named):
        yield CONVENTIONS[convention.id].name, reduce(or_, (rule.shows for rule in rules))


def _finding(spot: Spot, claims: list[Claim], differences: list[Difference]) -> SystemFinding:
    line, allowed = claims[0].line, differences[0][1]
    hands = spot.makers(line.call)
    against = spot.sample(
        spot.picture(line.call).likely & ~allowed.cells(surely=True),
        lambda hand: not allowed.holds(hand) and spot.makes(hand, line.call),
        enough=1,
    ) or spot.sample(
        allowed.cells(likely=True),
        lambda hand: allowed.holds(hand) and not any(claim.stated.holds(hand) for claim in claims),
        enough=1,
    )
    shown = against or hands
    return finding(
        "card",
        f"the card disagrees about {named(line)}",
        f"The notes have {' or '.join(quoted(claim.line) for claim in claims)}. "
        f"The card says {' and '.join(words for words, _ in differences)}.",
        _ADVICE,
        spot.how_often(hands),
        example(spot, shown[0].hand) if shown else None,
        [claim.line for claim in claims],
    )
