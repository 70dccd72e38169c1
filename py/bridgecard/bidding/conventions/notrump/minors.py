"""Minor suits opposite 1NT: the relay, transfers, Minor Suit Stayman and the range ask."""

from functools import partial

from ..interrupted import penalty_double, waits
from ...values import for_3nt, too_few_for_game, worth_a_minor
from ...vocabulary import (
    ANYTHING, CLUBS, COUNT, DIAMONDS, DOUBLE, HEARTS, MAJORS, MINORS, NOTHING, NT, PASS, SPADES, Agreements,
    All, Call, Condition, Convention, Either, Force, Position, Rule, Rules, Strain, ace, as_long, clubs,
    diamonds, game_values, good_suit, hcp, hcp_in, hearts, honours, invite_values, length, longest, maximum,
    only_invites, option, other, semi_balanced, short, shortest_suit, slam_interest, slam_values, spades,
    stopper, together,
)  # fmt: skip
from .continuations import NO_MAJOR, completes, content, sign_off
from .uses import Use

MINOR_STAYMAN = Convention(
    "bidding_conventions/minor_suit_stayman", "notrump.minor_suit_stayman.play", after=("1NT P",)
)
RANGE_ASK = Convention("bidding_conventions/range_stayman", after=("1NT P",))
MINOR_TRANSFERS = Convention("bidding_conventions/minor_suit_transfers", after=("1NT P",), unset=True)
MINOR_SCHEME = option("notrump.minor_transfers")
BOTH_MINORS = clubs(4) & diamonds(4) & together(CLUBS, DIAMONDS)(9) & NO_MAJOR


def wants_more_than_3nt(at: Position, minor: Strain) -> Condition:
    """A long minor, with slam in mind or a singleton that may sink notrump."""
    return (
        length(minor, 6)
        & longest(minor)
        & NO_MAJOR
        & (slam_interest(at, by=COUNT) | slam_interest(at, minor, by=COUNT) & ~semi_balanced)
    )


def seven_to_run(at: Position) -> Condition:
    """A seven-card minor that will probably run makes 3NT on four points fewer."""
    suits = (length(minor, 7) & ace(minor) & honours(minor, 3)(2) for minor in MINORS)
    return Either(*suits) & hcp(for_3nt(at.partner.hcp[0]) - 4) & shortest_suit(1) & NO_MAJOR


def _escapes(at: Position) -> Condition:
    """At matchpoints a hand that may help to make 1NT stays there."""
    helpless = hcp(0, too_few_for_game(at.partner.hcp[1]) - 3)
    no_better = ANYTHING if at.rho.last == DOUBLE else NO_MAJOR
    return no_better & ~invite_values(at, by=COUNT) & ~seven_to_run(at) & (worth_a_minor(at) | helpless)


def relay(at: Position, call: Call) -> Rules:
    shows = (clubs(6) | diamonds(6)) & _escapes(at)
    then = partial(completes, Call(3, CLUBS), _passes_or_corrects)
    text = "Relay to 3♣: a weak hand with a long minor"
    yield Rule(
        call, text, shows, artificial=True, convention=MINOR_TRANSFERS, then=then, contested=_over_a_bid
    )


def _passes_or_corrects(at: Position) -> Rules:
    yield Rule(PASS, "Long clubs", clubs(6))
    yield sign_off("3D", diamonds(6))


def transfer(at: Position, call: Call, minor: Strain) -> Rules:
    six = length(minor, 6) & longest(minor)
    shapely = six & NO_MAJOR & game_values(at, by=COUNT) & shortest_suit(0, 1)
    shows = six & _escapes(at) | wants_more_than_3nt(at, minor) | shapely
    if _can_show_fit(at.card, call, minor):
        shows |= six & NO_MAJOR & ~game_values(at, by=COUNT) & invite_values(at, by=COUNT)
    else:
        shows |= (
            six
            & NO_MAJOR
            & ~game_values(at, by=COUNT)
            & invite_values(at, by=COUNT)
            & ~good_suit(minor)
            & hcp(0, too_few_for_game(at.partner.hcp[1]))
        )
    text, then = f"Transfer to {minor.word}", partial(_answers_transfer, minor)
    yield Rule(
        call, text, shows, artificial=True, convention=MINOR_TRANSFERS, then=then, contested=_over_a_bid
    )


def _over_a_bid(at: Position) -> Rules:
    """Partner may be very weak, so opener bids only with a fit that is known."""
    for minor in MINORS:
        if at.partner.length(minor) >= 6 and at.cheapest(minor).level <= 4:
            fit = length(minor, at.cheapest(minor).level)
            yield Rule(at.cheapest(minor), f"A fit in {minor.word}", fit & honours(minor, 3)(1), agrees=minor)
    yield from penalty_double(at)
    yield Rule(PASS, "Leaves it to partner, who may be weak", then=_names_the_minor)


def _names_the_minor(at: Position) -> Rules:
    for minor in MINORS:
        if minor not in at.their_suits and at.cheapest(minor).level == 3:
            yield sign_off(Call(3, minor), length(minor, 6) & hcp(1) & ~game_values(at, by=COUNT))


def _can_show_fit(card: Agreements, call: Call, minor: Strain) -> bool:
    return Call(3, minor).rank - call.rank == 2 and card[MINOR_SCHEME] not in ("bba", "two_nt_three_c")


def _answers_transfer(minor: Strain, at: Position) -> Rules:
    call = Call(3, minor)
    if not _can_show_fit(at.card, at.last_bid, minor):
        yield Rule(call, "Completes the transfer", then=partial(_after_transfer, minor, False))
        return
    good = length(minor, 3) & honours(minor, 3)(1) | length(minor, 4)
    likes, dislikes = (call, at.step()) if at.card[MINOR_SCHEME] == "four_way_reversed" else (at.step(), call)
    for bid, shows, text in ((likes, good, "Good support for"), (dislikes, ANYTHING, "No good support for")):
        then = partial(_after_transfer, minor, bid == likes)
        yield Rule(bid, f"{text} {minor.word}", shows, artificial=bid != call, then=then)


def _after_transfer(minor: Strain, fitted: bool, at: Position) -> Rules:
    game = game_values(at, by=COUNT) | (
        invite_values(at, by=COUNT) & honours(minor, 3)(1) if fitted else NOTHING
    )
    yield sign_off(PASS if at.last_bid == Call(3, minor) else Call(3, minor), ~game)
    for suit in (HEARTS, SPADES, DIAMONDS):
        if suit > minor:
            shows, then = short(suit) & game_values(at, by=COUNT), partial(opposite_shortness, suit, (minor,))
            yield Rule(Call(3, suit), f"Short in {suit.word}", shows, Force.GAME, artificial=True, then=then)
    yield Rule(Call(4, minor), "A slam try", slam_interest(at, by=COUNT), Force.GAME, agrees=minor)
    yield sign_off("3NT", ~slam_interest(at, by=COUNT))


def opposite_shortness(suit: Strain, minors: tuple[Strain, ...], at: Position) -> Rules:
    """Notrump with the short suit well held; otherwise the best fit."""
    for major in MAJORS:
        if major is not suit and at.partner.length(major) >= 3:
            yield Rule(
                Call(4, major),
                f"A fit in {major.word}",
                length(major, 8 - at.partner.length(major)),
                agrees=major,
            )
    yield Rule(
        "3NT",
        f"The {suit.word} are well held",
        stopper(suit) & (hcp_in(suit)(4) | length(suit, 4)),
        then=content,
    )
    for minor in minors:
        shows = as_long(minor, other(minor)) if len(minors) > 1 else ANYTHING
        yield Rule(Call(4, minor), f"Prefers {minor.word} to notrump", shows, Force.GAME, agrees=minor)


def minor_stayman(at: Position, call: Call) -> Rules:
    shows = BOTH_MINORS & (game_values(at, by=COUNT) & shortest_suit(0, 1) if call.level == 2 else NOTHING)
    shows |= BOTH_MINORS & slam_interest(at, CLUBS, by=COUNT) & slam_interest(
        at, DIAMONDS, by=COUNT
    ) | BOTH_MINORS & slam_interest(at, by=COUNT)
    text = "Minor Suit Stayman: asks for a four-card minor"
    yield Rule(
        call,
        text,
        shows,
        Force.GAME,
        artificial=True,
        convention=MINOR_STAYMAN,
        then=shows_a_minor,
        contested=_minor_over_a_bid,
    )


def _minor_over_a_bid(at: Position) -> Rules:
    yield from penalty_double(at)
    shows = All(*(stopper(suit) & hcp_in(suit)(4) for suit in at.their_suits))
    yield Rule("3NT", "Their suit is well stopped", shows, then=content)
    yield from (rule for rule in shows_a_minor(at) if rule.call.strain is not NT and rule.call.level <= 4)
    yield waits(at, "no four-card minor to show")


def shows_a_minor(at: Position) -> Rules:
    for minor in MINORS:
        shows = length(minor, 4) & as_long(minor, other(minor))
        yield Rule(at.cheapest(minor), f"Four {minor.word}", shows, agrees=minor)
    yield Rule(at.cheapest(NT), "No four-card minor")


def range_ask(at: Position, call: Call, use: Use) -> Rules:
    flat = hearts(0, 4) & spades(0, 4) & semi_balanced
    shows = flat & (only_invites(at, by=COUNT) | slam_interest(at, by=COUNT) & ~slam_values(at, by=COUNT))
    text = "Range ask: minimum or maximum?"
    if use is Use.RANGE_OR_CLUBS:
        shows |= clubs(6) & NO_MAJOR & ~game_values(at, by=COUNT) | wants_more_than_3nt(at, CLUBS)
        text = "Range ask: an invitation, or long clubs"
    yield Rule(
        call, text, shows, artificial=True, convention=RANGE_ASK, then=_shows_range, contested=_over_a_bid
    )


def _shows_range(at: Position) -> Rules:
    yield Rule("3C", "A maximum", maximum(at), Force.NONE, artificial=True, then=_after_range)
    yield Rule("2NT", "A minimum", then=_after_range)


def _after_range(at: Position) -> Rules:
    top = at.last_bid.level == 3
    enough = invite_values(at, by=COUNT) if top else game_values(at, by=COUNT)
    yield sign_off(PASS if top else "3C", clubs(6) & ~enough, "Long clubs, to play")
    yield Rule("4C", "A slam try", clubs(6) & slam_interest(at, by=COUNT), Force.GAME, agrees=CLUBS)
    yield sign_off("6NT", slam_interest(at, by=COUNT) if top else slam_values(at, by=COUNT))
    yield sign_off("3NT", ANYTHING if top else enough)
    yield Rule(PASS, "No game opposite a minimum")
