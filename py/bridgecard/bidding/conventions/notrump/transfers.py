"""Jacoby and Texas transfers to the majors."""

from functools import partial

from bridgecard.game import BIDS

from ..understood import off_the_card, understood
from ..slam.asking import four_notrump
from ..slam.five_level import safe_at_the_five_level
from ..interrupted import penalty_double
from ...values import LONG_TRUMP_GAME
from ...vocabulary import (
    ANYTHING, CLUBS, COUNT, DIAMONDS, DOUBLE, HEARTS, MAJORS, MINORS, NOTHING, NT, PASS, REDOUBLE, SPADES,
    SUITS, Call, Condition, Convention, Either, Force, Part, Position, Purpose, Rule, Rules, Strain, after,
    as_long, balanced, controls, game_values, good_suit, grand_values, hearts, invite_values, key_cards,
    length, longer, maximum, other, pattern, shortest_suit, slam_interest, slam_values, spades, switch,
    values,
)  # fmt: skip
from .continuations import (
    accepts_in,
    completes,
    notrump_games,
    notrump_level,
    open_majors,
    sign_off,
    supports_minor,
)
from .slam_tries import gerber_with, slam_tries

JACOBY = Convention("bidding_conventions/jacoby_transfers", "notrump.transfers.jacoby", after=("1NT P",))
JACOBY_OVER_2NT = Part(JACOBY, "notrump.two_nt.transfers_3level", after=("2NT P",))
TEXAS = Part(JACOBY, "notrump.transfers.texas", after=("1NT P",))
TEXAS_OVER_2NT = Part(JACOBY, "notrump.two_nt.transfers_4level", after=("2NT P",))
SUPER_ACCEPT = Convention(
    "bidding_conventions/super_accept",
    "notrump.transfers.super_accept",
    after=("1NT P 2D P", "1NT P 2H P"),
)
FOUR_SPADES = switch("notrump.transfers.texas_4s")
SHOWS_DOUBLETON = switch("notrump.transfers.super_accept_doubleton")
FOUR_CLUBS, FOUR_DIAMONDS, FOUR_HEARTS, TWO_UNDER = (
    switch(f"notrump.transfers.texas_{box}") for box in ("4c", "4d", "4h", "2_under")
)


def in_use(at: Position, over_1nt: Convention, over_2nt: Convention) -> Convention | None:
    """A card that says nothing about 2NT plays there as it does over 1NT."""
    own = notrump_level(at) > 1 and at.card.sets(over_2nt.switches[0])
    convention = over_2nt if own else over_1nt
    return convention if at.plays(convention) else None


def jacoby_in_use(at: Position) -> Convention | None:
    return in_use(at, JACOBY, JACOBY_OVER_2NT)


def texas_to_a_minor(at: Position) -> Rules:
    if at.card[FOUR_SPADES]:
        shows = Either(
            *(
                length(minor, 8) & game_values(at, minor, by=COUNT) & ~slam_interest(at, by=COUNT)
                for minor in MINORS
            )
        )
        then = partial(completes, Call(5, CLUBS), _names_the_minor)
        yield Rule("4S", "Transfer to game in a minor", shows, artificial=True, convention=TEXAS, then=then)


def _names_the_minor(at: Position) -> Rules:
    yield sign_off("5D", longer(DIAMONDS, CLUBS))
    yield Rule(PASS, "Long clubs")


def texas_calls(at: Position) -> dict[Strain, Call]:
    card, convention = at.card, in_use(at, TEXAS, TEXAS_OVER_2NT)
    if convention is None or notrump_level(at) > 2:
        return {}
    if card[FOUR_CLUBS] or card[TWO_UNDER]:
        return {HEARTS: Call(4, CLUBS), SPADES: Call(4, DIAMONDS)}
    boxes = {HEARTS: FOUR_DIAMONDS, SPADES: FOUR_HEARTS}
    every = convention is TEXAS_OVER_2NT or not any(card[box] for box in boxes.values())
    return {major: Call(4, Strain(major - 1)) for major, box in boxes.items() if every or card[box]}


def games_in_a_major(at: Position) -> Rules:
    """Six cards and enough for game: by Texas, or directly."""
    calls = texas_calls(at)
    for major in open_majors(at):
        suit = length(major, 6) & length(other(major), 0, 3)
        game = game_values(at, major, by=COUNT) & ~slam_interest(at, major, by=COUNT)
        if major in calls:
            yield Rule(
                calls[major],
                f"Texas transfer to {major.word}",
                suit & (game | slam_values(at, major, by=COUNT)),
                artificial=True,
                convention=in_use(at, TEXAS, TEXAS_OVER_2NT),
                agrees=major,
                then=partial(_completes_texas, major),
                contested=partial(_over_texas, major),
            )
        elif at.rho.last.is_bid or not jacoby_in_use(at):
            yield sign_off(Call(4, major), suit & game)
        else:
            yield from gerber_with(at, major, suit & slam_values(at, major, by=COUNT))


@after("1NT|2NT", "1NT (2z|X|3C)", "1NT 2C 2D")
def leap_to_four_diamonds(at: Position) -> Rules:
    """Nobody goes past 3NT to play there."""
    if HEARTS in open_majors(at) and DIAMONDS not in at.their_suits:
        then = partial(_completes_texas, HEARTS)
        rule = Rule(
            "4D", "Texas transfer to hearts", length(HEARTS, 6), artificial=True, agrees=HEARTS, then=then
        )
        yield off_the_card(rule)


def _completes_texas(major: Strain, at: Position) -> Rules:
    then = partial(_after_texas, major)
    if at.card[TWO_UNDER] and at.step() < Call(4, major):
        shows = length(major, 3) & maximum(at) & controls(6)
        yield Rule(at.step(), "Super-accept: a fit and good cards", shows, artificial=True, then=then)
    yield Rule(Call(4, major), "Completes the transfer", agrees=major, then=then)


def _over_texas(major: Strain, at: Position) -> Rules:
    yield Rule(Call(4, major), "Completes the transfer", agrees=major, then=partial(_after_texas, major))
    yield from penalty_double(at)


def _after_texas(major: Strain, at: Position) -> Rules:
    game = Call(4, major)
    yield Rule(PASS if at.last_bid == game else game, Purpose.TO_PLAY, ~slam_interest(at, major, by=COUNT))


def jacoby(at: Position) -> Rules:
    convention = jacoby_in_use(at)
    if convention is None:
        return
    level = notrump_level(at) + 1
    # With five of each, a hand worth game shows spades first and bids hearts next.
    hearts_first = longer(HEARTS, SPADES) | as_long(HEARTS, SPADES) & ~game_values(at, HEARTS, by=COUNT)
    for major in open_majors(at):
        yield Rule(
            Call(level, Strain(major - 1)),
            f"Jacoby transfer to {major.word}",
            length(major, 5)
            & (hearts_first if major is HEARTS else ANYTHING)
            & (~balanced if level > 3 else ANYTHING),
            artificial=True,
            convention=convention,
            then=partial(completes_transfer, major),
            contested=partial(_over_a_bid, major),
        )


def completes_transfer(major: Strain, at: Position) -> Rules:
    call = at.cheapest(major)
    if at.rho.last == DOUBLE and call.level == 2:
        yield Rule(
            PASS, f"Only two {major.word}", length(major, 0, 2), then=partial(_bids_it_after_all, major)
        )
    if at.plays(SUPER_ACCEPT) and call.level < 4:
        shows, then = length(major, 4) & maximum(at), partial(_after_super_accept, major)

        def accepts(bid: Call, text: str, shape: Condition) -> Rule:
            return Rule(
                bid,
                f"Super-accept: four {major.word} and a maximum{text}",
                shows & shape,
                artificial=bid.strain is not major,
                convention=SUPER_ACCEPT,
                agrees=major,
                then=then,
            )

        if at.card[SHOWS_DOUBLETON] and call.level == 2:
            for suit in SUITS:
                if suit is not major:
                    bid = Call(3 if suit < major else 2, suit)
                    yield accepts(bid, f", with two {suit.word}", length(suit, 2, 2))
            yield accepts(Call(2, NT), ", with no doubleton", ANYTHING)
        else:
            yield accepts(at.jump(major), "", ~pattern(4, 3, 3, 3))
    yield Rule(call, "Completes the transfer", then=partial(_rebids, major))
    if call.level < 4 and not at.contested:
        yield from _breaks_the_transfer(major, at)


def _breaks_the_transfer(major: Strain, at: Position) -> Rules:
    """Whatever the card says, a partner who bids past the transfer likes the suit."""
    call, then = at.cheapest(major), partial(_after_super_accept, major)
    for bid in (bid for bid in BIDS if call < bid <= Call(4, major) and bid != Call(3, NT)):
        words, shows = f"Super-accept: four {major.word} and a maximum", length(major, 4) & maximum(at)
        rule = Rule(bid, words, shows, artificial=bid.strain is not major, agrees=major, then=then)
        yield off_the_card(rule)


def _bids_it_after_all(major: Strain, at: Position) -> Rules:
    yield sign_off(Call(2, major), ~invite_values(at, by=COUNT))
    then = partial(completes, Call(2, major), partial(_rebids, major))
    words = "Asks partner to complete the transfer after all"
    yield understood(Rule(REDOUBLE, words, length(major, 5), Force.ROUND, artificial=True, then=then))
    yield from (rule for rule in _rebids(major, at) if rule.call != PASS)


def _over_a_bid(major: Strain, at: Position) -> Rules:
    call = at.cheapest(major)
    if call.level <= notrump_level(at) + 2:
        fit = length(major, 3 if call.level == at.partner.last.level else 4)
        yield Rule(call, f"A fit in {major.word}", fit, agrees=major)
    if at.last_bid.strain is not NT:
        yield Rule(DOUBLE, Purpose.PENALTIES, length(at.last_bid.strain, 4) & good_suit(at.last_bid.strain))
    yield Rule(PASS, "No good fit")


def _after_super_accept(major: Strain, at: Position) -> Rules:
    stop = PASS if at.last_bid.strain is major else at.cheapest(major)
    if at.last_bid.level < 4:
        game = values(at, major, LONG_TRUMP_GAME, "the values for game")
        yield sign_off(Call(4, major), game & ~slam_interest(at, major, by=COUNT))
        yield sign_off(stop, ~game)
    elif stop != PASS:
        yield sign_off(stop, ~slam_interest(at, major, by=COUNT))


def _rebids(major: Strain, at: Position) -> Rules:
    low, six, fit = at.last_bid.level == 2, length(major, 6), ((major, 3),)
    if at.last_bid.level > 3:
        yield Rule(PASS, "No slam in sight", ~slam_values(at, major, by=COUNT))
        yield sign_off(Call(6, major), six & ~grand_values(at, major, by=COUNT))
        return
    game, slam = game_values(at, major, by=COUNT), slam_interest(at, major, by=COUNT)
    if major is SPADES:
        shows = hearts(5) & game
        if low:
            yield Rule("3H", "Five cards in each major", shows, Force.GAME, then=_picks_a_major)
        else:
            yield Rule("4H", "Five cards in each major: pass or correct", shows & ~slam, then=_picks_a_major)
    elif low:
        shows = spades(4) & invite_values(at, major, by=COUNT) & ~game_values(at, by=COUNT)
        yield Rule("2S", "Both majors, inviting game", shows, Force.INVITE, then=_picks_a_major)
    if major in texas_calls(at):
        shows = six & slam & ~slam_values(at, major, by=COUNT)
        yield Rule(Call(4, major), "A mild slam try", shows, agrees=major, then=partial(_mild_try, major))
    yield sign_off(Call(4, major), six & game & ~slam)
    for minor in MINORS:
        shapely = game_values(at, by=COUNT) & shortest_suit(0, 1) if low else NOTHING
        shapely |= length(minor, 5) & slam_interest(at, minor, by=COUNT)
        if low:
            shapely |= length(minor, 5) & game & invite_values(at, by=COUNT)
        shows = length(minor, 4) & as_long(minor, other(minor)) & (shapely | slam_interest(at, by=COUNT))
        yield Rule(
            at.cheapest(minor),
            f"A second suit: {minor.word}",
            shows,
            Force.GAME,
            then=partial(supports_minor, minor),
        )
    yield sign_off(Call(6, major), six & slam_values(at, major, by=COUNT) & key_cards(major)(2))
    shows = six & slam & safe_at_the_five_level(at, major)
    yield Rule(
        Call(5, major), "Invites slam", shows, Force.INVITE, agrees=major, then=partial(_mild_try, major)
    )
    if low:
        shows = six & invite_values(at, major, by=COUNT)
        yield Rule(
            Call(3, major), "Six cards, inviting game", shows, Force.INVITE, then=partial(accepts_in, major)
        )
    yield Rule(PASS, "Too weak for game", ~invite_values(at, by=COUNT) if low else ~game_values(at, by=COUNT))
    yield from notrump_games(at, fit)
    shows = slam_values(at, by=COUNT) & ~grand_values(at, by=COUNT)
    yield Rule("5NT", "Pick a slam", shows, artificial=True, then=partial(_picks_a_slam, major))
    yield from slam_tries(at, fit, gerber=low)


def _mild_try(major: Strain, at: Position) -> Rules:
    good = maximum(at) & (length(major, 3) | controls(6))
    good &= key_cards(major)(2 if at.me.hcp[0] < 19 else 3)
    good |= key_cards(major)(3) & (length(major, 3) | controls(7))
    if at.last_bid.level == 4:
        yield four_notrump(at, good)
    yield sign_off(Call(6, major), good, "Accepts the slam try")
    yield Rule(PASS, "Declines the slam try")


def _picks_a_slam(major: Strain, at: Position) -> Rules:
    yield sign_off(Call(6, major), length(major, 3), f"A fit in {major.word}")
    yield sign_off("6NT", text=f"No fit in {major.word}")


def _picks_a_major(at: Position) -> Rules:
    if at.partner.force is Force.INVITE:
        for major in MAJORS:
            fit = length(major, 8 - at.partner.length(major))
            extra = length(major, 9 - at.partner.length(major)) & ~pattern(4, 3, 3, 3)
            yield sign_off(Call(4, major), fit & maximum(at) | extra, "Accepts, with a fit")
            yield sign_off(PASS if major is SPADES else Call(3, major), fit, "Declines, with a fit")
        yield Rule("3NT", "Accepts, without a fit", maximum(at))
        yield Rule("2NT", "Declines, without a fit")
    else:
        yield Rule("4S", "Prefers spades", longer(SPADES, HEARTS), agrees=SPADES)
        yield Rule(PASS if at.last_bid == Call(4, HEARTS) else "4H", "Prefers hearts", agrees=HEARTS)
