"""The natural responses to 1♣ and 1♦, in up-the-line or Walsh style."""

from typing import NamedTuple

from ..systems import is_acol
from ..understood import understood
from ...vocabulary import (
    CLUBS, COUNT, DIAMONDS, HEARTS, MAJORS, NOTHING, NT, PASS, SPADES, Agreements, Call, Condition,
    Convention, Either, Force, Position, Purpose, Rule, Rules, Setting, Strain, as_long, balanced, clubs,
    diamonds, grand_values, hcp, hearts, length, longer, longest, number, pattern, shortest_suit, slam_values,
    spades, stopper, stoppers, switch, topic,
)  # fmt: skip
from .inverted_minors import INVERTED_MINORS, inverted_raise
from .major_responses import new_suit_force, two_level_values, two_over_one, two_over_one_forces_game
from .natural_style import ladder, natural_openings, naturally, responding_hcp, responding_values

WALSH = Convention("bidding_conventions/walsh", "minor_openings.walsh.play", after=("1C P",))
CLUB_RESPONSES = topic("walsh")
TWO_NOTRUMP = topic("two_notrump_over_a_minor")
SAME_AS_CLUB = switch("minor_openings.one_diamond.same_as_1c")
_THREE_NOTRUMP = [number(f"minor_openings.one_club.three_nt_range_{end}") for end in ("min", "max")]
_OPENINGS = ("minor_openings.one_club", "minor_openings.one_diamond")
_RANGES = [
    [[number(f"{opening}.{bid}_range_{end}") for end in ("min", "max")] for bid in ("one_nt", "two_nt")]
    for opening in _OPENINGS
]
_SINGLE = [topic("single_raise_of_1c"), topic("single_raise_of_1d")]
_INVERTED = [switch(f"{each}.single_raise.inv") for each in _OPENINGS]
_JUMP = [
    {kind: switch(f"{each}.jump_raise.{kind}") for kind in ("weak", "mixed", "inv")} for each in _OPENINGS
]


class Raises(NamedTuple):
    single: str
    """`nf`, `inv` (or better) or `gf`."""
    jump: str
    """`weak`, `mixed` or `inv`."""


def _columns(card: Agreements, minor: Strain) -> tuple[Strain, ...]:
    """Where on the card to look for the responses to this opening. Many cards have one column for both."""
    if minor is CLUBS or CLUBS not in natural_openings(card):
        return (minor,)
    return (CLUBS, DIAMONDS) if card[SAME_AS_CLUB] else (DIAMONDS, CLUBS)


def _own_columns(card: Agreements, minor: Strain) -> tuple[Strain, ...]:
    """Those that speak of this opening, and are not just borrowed from."""
    return _columns(card, minor)[: None if card[SAME_AS_CLUB] else 1]


def minor_raises(card: Agreements, minor: Strain) -> Raises:
    columns = _columns(card, minor)
    # A column whose box is unticked has spoken too.
    said = (card[_SINGLE[each]] or ("nf" if card.sets(_INVERTED[each]) else "") for each in columns)
    named_only = card.plays(INVERTED_MINORS) and not card.sets(INVERTED_MINORS.switches[0])
    single = next(filter(None, said), "inv" if named_only else "nf")
    jumps = (kind for each in columns for kind, box in _JUMP[each].items() if card[box])
    return Raises(single, next(jumps, "weak" if single == "inv" else "inv"))


def _range(card: Agreements, written: list[list[Setting[int]]], usual: tuple[int, int]) -> tuple[int, int]:
    for low, high in written:
        if card[low] or card[high]:
            least = card[low] or min(usual[0], card[high])
            return least, max(least, card[high] or least + usual[1] - usual[0])
    return usual


def notrump_ranges(card: Agreements, minor: Strain) -> list[tuple[int, int]]:
    """For 1NT, 2NT and 3NT."""
    columns = _columns(card, minor)
    forcing = card[TWO_NOTRUMP] == "forcing"
    one = _range(card, [_RANGES[each][0] for each in _own_columns(card, minor)], (responding_hcp(card), 10))
    usual = (13, 15) if forcing or one[1] > 11 else (max(11, one[1] + 1), 12)
    two = _range(card, [_RANGES[each][1] for each in columns], usual)
    three = (two[1] + 1, two[1] + (2 if two[0] > 11 else 3))
    written = _range(card, [_THREE_NOTRUMP], three)
    return [one, two, three if written == two else written]


def written_ranges(card: Agreements, minor: Strain) -> dict[Call, tuple[tuple[str, str], tuple[int, int]]]:
    """The notrump responses that have both ends in this opening's column: their paths, and the range."""
    boxes = [*_RANGES[minor], _THREE_NOTRUMP] if minor is CLUBS else _RANGES[minor]
    return {
        Call(level, NT): ((low.path, high.path), (card[low], card[high]))
        for level, (low, high) in enumerate(boxes, 1)
        if card[low] and card[high]
    }


def plays_walsh(card: Agreements) -> bool:
    if card[CLUB_RESPONSES]:
        return card[CLUB_RESPONSES] != "up_the_line"
    return card.plays(WALSH) and not card.sets(WALSH.switches[0])


NO_MAJOR = hearts(0, 3) & spades(0, 3)


def minor_support(minor: Strain) -> Condition:
    return length(minor, 5 if minor is CLUBS else 4) & longest(minor)


def _four_trumps(at: Position, minor: Strain) -> Condition:
    """Opposite a real suit, Acol raises on four cards with a major that is short and open."""
    if not is_acol(at.card) or at.partner.length(minor) < 4:
        return NOTHING
    return length(minor, 4) & Either(*(length(major, 0, 2) & ~stopper(major) for major in MAJORS))


def _limit_raise(minor: Strain, shows: Condition) -> Rule:
    shows &= hcp(10, 12) & (hcp(11) | ~balanced)
    return Rule(Call(3, minor), "Limit raise", shows, Force.INVITE, agrees=minor)


def _one_level(at: Position, minor: Strain) -> Rules:
    enough, force = responding_values(at), new_suit_force(at)
    if minor is DIAMONDS:
        strong = two_level_values(at) & hcp(12)
        yield two_over_one(at, CLUBS, strong & clubs(5) & longest(CLUBS) & hearts(0, 4) & spades(0, 4))
    else:
        shows = enough & diamonds(4) & longest(DIAMONDS) & longer(DIAMONDS, HEARTS) & longer(DIAMONDS, SPADES)
        if plays_walsh(at.card):
            words = "Walsh: diamonds, with no four-card major unless worth a game force"
            shows &= diamonds(5) & (NO_MAJOR | hcp(12))
            yield Rule("1D", words, shows, force, convention=WALSH)
        else:
            up_the_line = enough & diamonds(4) & hearts(0, 4) & spades(0, 4) & ~NO_MAJOR
            yield Rule("1D", Purpose.NATURAL, shows & diamonds(5) | up_the_line, force)
    yield Rule(
        "1S",
        Purpose.NATURAL,
        enough & spades(4) & (longer(SPADES, HEARTS) | spades(5) & as_long(SPADES, HEARTS)),
        force,
    )
    yield Rule("1H", Purpose.NATURAL, enough & hearts(4), force)


def _raises(at: Position, minor: Strain) -> Rules:
    agreed, fit = minor_raises(at.card, minor), minor_support(minor)
    jump = Call(3, minor)
    if agreed.jump == "weak":
        shows = length(minor, 5) & (hcp(4, 8) & ~balanced | hcp(9, 9) & shortest_suit(0, 1))
        if at.derived(ladder).limited and at.partner.length(minor) < 3:
            shows &= length(minor, 6) | shortest_suit(0, 1)  # the opening may be a doubleton
        yield Rule(jump, "Weak jump raise", shows, agrees=minor, unexpected=True)
    elif agreed.jump == "mixed":
        yield Rule(
            jump,
            "Mixed raise: a single raise with an extra trump",
            length(minor, 5) & hcp(7, 9),
            agrees=minor,
            unexpected=True,
        )
    else:
        yield _limit_raise(minor, fit)
    if agreed.single == "nf":
        shows = fit & hcp(responding_hcp(at.card), 10) & (length(minor, 5) | ~balanced)
        shows |= _four_trumps(at, minor) & hcp(responding_hcp(at.card), 9)
        if at.matchpoints:
            shows &= ~(balanced & hcp(*notrump_ranges(at.card, minor)[0]))
        yield Rule(Call(2, minor), "Single raise", shows, agrees=minor)


@naturally("1m")
def minor_responses(at: Position) -> Rules:
    minor, force = at.opening.strain, new_suit_force(at)
    one, two, three = notrump_ranges(at.card, minor)
    if at.me.passed_hand:
        two = (min(one[1] + 1, 11), 12)
    enough = responding_values(at)
    yield from _one_level(at, minor)
    single, jump = minor_raises(at.card, minor)
    if jump == "inv" and single == "inv":  # or the forcing raise would take all its hands
        yield _limit_raise(minor, length(minor, 5) & ~balanced)
    elif jump == "inv" and (four := _four_trumps(at, minor)) is not NOTHING:
        yield _limit_raise(minor, four & longest(minor))
    if single != "nf":
        yield inverted_raise(at, length(minor, 5) & ~(balanced & stoppers(list(MAJORS))), single == "gf")
    yield Rule(
        "2NT",
        "Natural, with no four-card major",
        balanced & hcp(*two),
        Force.INVITE if two[0] < 13 and two[1] < 14 else Force.GAME,
    )
    yield Rule("3NT", "Natural, with no four-card major", balanced & hcp(*three))
    if single != "nf":
        yield inverted_raise(
            at, minor_support(minor) & (hcp(11) | ~balanced) | length(minor, 4) & hcp(13), single == "gf"
        )
    yield from _raises(at, minor)
    if minor is DIAMONDS:
        yield two_over_one(at, CLUBS, two_level_values(at) & clubs(4) & (hcp(11) | clubs(5)))
    elif not plays_walsh(at.card):
        yield Rule("1D", Purpose.NATURAL, enough & diamonds(4) & ~pattern(4, 3, 3, 3), force)
    yield Rule("1NT", "Natural, with no four-card major", hcp(*one))
    yield Rule(PASS, "Too weak to respond", hcp(0, responding_hcp(at.card) - 1))
    yield from _between_the_ranges(at, minor, one, two, three)


def _between_the_ranges(at: Position, minor: Strain, *ranges: tuple[int, int]) -> Rules:
    """The hands that are left. A notrump bid stretches to take them only where the card gives it no range."""
    (one, two, three), card = ranges, at.card
    enough, force, own = responding_values(at), new_suit_force(at), _own_columns(card, minor)
    if minor is CLUBS:
        words, shows = "Three diamonds, when nothing else fits", enough & diamonds(3) & NO_MAJOR
        walsh = WALSH if plays_walsh(at.card) else None
        yield Rule("1D", words, shows, force, purpose=Purpose.LAST_RESORT, convention=walsh)
    else:
        enough = hcp(12 if two_over_one_forces_game(at) else 11) | hcp(11) & clubs(6) & shortest_suit(0, 1)
        yield two_over_one(at, CLUBS, clubs(3) & enough)
    top = three[1] if CLUBS in own and card[_THREE_NOTRUMP[1]] else max(three[1], 18)
    yield Rule("3NT", "Natural, with no four-card major", hcp(three[0], top) & shortest_suit(1))
    if two[0] < 12:
        yield Rule("2NT", "Natural, with no four-card major", hcp(two[0], min(two[1], 12)), Force.INVITE)
    elif two[0] > 12:
        yield Rule("2NT", "Natural, with no four-card major", hcp(*two) & shortest_suit(1), Force.GAME)
    if minor is CLUBS and top < 18 and minor_raises(card, minor).single == "nf":
        yield from _strong_club_raises(top)
    else:
        yield understood(
            Rule(Call(4, minor), "Pre-emptive raise", length(minor, 6) & hcp(0, 8), agrees=minor)
        )
    if any(card[end] for each in own for end in _RANGES[each][0]):
        if one[0] > responding_hcp(card):
            yield Rule(PASS, "Too weak to respond", hcp(0, one[0] - 1))
        return
    top = 12 if two[0] > 11 and two_over_one_forces_game(at) else min(two[0] - 1, 10)
    if top > one[1]:
        yield Rule("1NT", "Natural, with no four-card major", hcp(one[0], top))


def _strong_club_raises(top_of_3nt: int) -> Rules:
    """With no forcing raise lower down and no other suit to bid, these hands have to go past 3NT."""
    fit, void = clubs(5) & NO_MAJOR, shortest_suit(0, 0)
    shows = fit & (hcp(max(top_of_3nt + 1, 16)) | void & hcp(15))
    words = "Strong raise: a slam try, with no other suit to bid"
    yield Rule("4C", words, shows, Force.GAME, agrees=CLUBS, then=_after_strong_raise)
    yield Rule("5C", "Raise to game: too shapely for notrump", fit & void & hcp(13, 14), agrees=CLUBS)


def _after_strong_raise(at: Position) -> Rules:
    """Any other hand has real clubs or extra values, and goes on by the slam rules."""
    steps = at.derived(ladder)
    if not steps.weak_notrump:
        shows = balanced & hcp(0, steps.one_notrump[1])
        yield Rule("4NT", "Natural: a balanced minimum", shows, agrees=NT, then=_opposite_a_flat_minimum)


def _opposite_a_flat_minimum(at: Position) -> Rules:
    yield Rule("7NT", Purpose.TO_PLAY, grand_values(at, by=COUNT))
    yield Rule("6NT", Purpose.TO_PLAY, slam_values(at, by=COUNT) & shortest_suit(1))
    yield Rule("6C", Purpose.TO_PLAY, slam_values(at, CLUBS, by=COUNT))
    yield Rule("5C", Purpose.TO_PLAY, shortest_suit(0, 1))
    yield Rule(PASS, "Not enough for slam opposite a balanced minimum")
