"""Lines that say one thing where the card, which the opponents read, says another."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from ...bidding.engine.book import built_in_rules
from ...bidding.engine.inference.odds import share_of
from ...bidding.engine.language.cells import MOST_POINTS, length_ranges, point_range, shapes_in, stack
from ...bidding.engine.language.conditions import All, Condition, Either, range_words
from ...bidding.engine.language.holding import Holding
from ...bidding.engine.language.measures import hcp, length
from ...bidding.engine.language.rule import Rule
from ...card import CONVENTIONS
from ...game import Call, Strain
from .claims import Claim, claims_at
from .findings import SystemFinding, after, example, finding, named, quoted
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
            if replaced := list(_convention(spot, claims)):
                yield _finding(spot, claims, f"the notes replace {replaced[0][0]}", replaced)
            elif figures:
                yield _finding(spot, claims, f"the card disagrees about {named(claims[0].line)}", figures)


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
    rules = [rule for rule in at.derived(built_in_rules) if rule.call == claims[0].call]
    convention = rules[0].convention if rules else None
    if not convention or convention.id not in CONVENTIONS or at.partner.used(convention):
        return
    is_ticked = convention.id in card.stated or any(
        card.agreed.get(each.path) for each in convention.switches
    )
    theirs: Condition = Either(*(rule.shows for rule in rules))
    if is_ticked and all(_means_otherwise(claim, rules[0], theirs.cells(likely=True)) for claim in claims):
        yield CONVENTIONS[convention.id].name, theirs


def _means_otherwise(claim: Claim, usual: Rule, theirs: int) -> bool:
    sense = claim.sense
    if not claim.is_certain or any(rule.convention is usual.convention for rule in claim.rules):
        return False
    if claim.call.is_bid and claim.call >= Call(4, Strain.NOTRUMP):
        return False  # a pair that asks for key cards still has auctions in which 4NT is natural
    if usual.artificial and sense.artificial is False:
        return True
    if sense.stated is None and not sense.conventions:
        return False
    ours = (claim.as_read if sense.stated else Either(*(rule.shows for rule in claim.rules))).cells(
        likely=True
    )
    views = [_shapes, _points] if sense.states_points or not sense.stated else [_shapes]
    return bool(ours and theirs) and any(
        max(share_of(view(ours), view(theirs)), share_of(view(theirs), view(ours))) < ALIKE for view in views
    )


def _shapes(cells: int) -> int:
    """The same shapes, at any strength."""
    return stack([shapes_in(cells)] * (MOST_POINTS + 1))


def _points(cells: int) -> int:
    return hcp(*point_range(cells)).cells()


def _telling_hand(spot: Spot, claims: list[Claim], allowed: Condition) -> Holding | None:
    """One that the robots make the call with against the card, or else one that only the card allows."""
    call = claims[0].call
    made, on_the_card = spot.picture(call).likely, allowed.cells(likely=True)
    only_the_notes = spot.sample(
        made & ~allowed.cells(surely=True), lambda hand: not allowed.holds(hand) and spot.makes(hand, call)
    )
    only_the_card = (
        spot.sample(on_the_card & view(made) & ~other(made), allowed.holds)
        for view, other in ((_shapes, _points), (_points, _shapes))
    )
    hands = only_the_notes or next(filter(None, only_the_card), spot.makers(call))
    return next(iter(spot.likeliest(hands)), None)


def _finding(spot: Spot, claims: list[Claim], title: str, differences: list[Difference]) -> SystemFinding:
    line, hand = claims[0].line, _telling_hand(spot, claims, All(*(hands for _, hands in differences)))
    return finding(
        "card",
        title,
        f"The notes have {' or '.join(quoted(claim.line) for claim in claims)} {after(spot)}. "
        f"The card says {' and '.join(words for words, _ in differences)}.",
        _ADVICE,
        spot.how_often(spot.makers(line.call)),
        example(spot, hand) if hand else None,
        [claim.line for claim in claims],
    )
