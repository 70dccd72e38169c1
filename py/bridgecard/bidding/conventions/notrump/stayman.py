"""Stayman over 1NT and 2NT, with its weak form and Smolen."""

from functools import partial

from ...vocabulary import (
    ANYTHING, CLUBS, COUNT, DIAMONDS, DOUBLE, HEARTS, MAJORS, MINORS, NOTHING, NT, PASS, SPADES, Call,
    Condition, Convention, Either, Force, Position, Purpose, Rule, Rules, Strain, as_long, balanced, clubs,
    diamonds, game_values, hcp_in, hearts, invite_values, length, longer, longest_suit, maximum, only_game,
    only_invites, other, pattern, shortest_suit, slam_interest, slam_values, spades, switch,
)  # fmt: skip
from .continuations import (
    accepts_in,
    chooses_game,
    notrump_games,
    notrump_level,
    open_majors,
    sign_off,
    supports,
    supports_minor,
)
from .slam_tries import slam_tries
from ..sign_offs import passes
from ..understood import off_the_card

STAYMAN = Convention(
    "bidding_conventions/stayman", "notrump.stayman.play", after=("1NT P", "2NT P"), unset=True
)
SMOLEN = Convention("bidding_conventions/smolen", "notrump.smolen.play", after=("1NT P 2C P 2D P",))
GARBAGE = switch("notrump.stayman.garbage")
FORCING = switch("notrump.stayman.forcing")
FOUR_REPLIES = switch("notrump.stayman.four_replies")
NOTRUMP_SHOWS_BOTH = switch("notrump.two_nt.three_c_3nt_both_majors")

BOTH_MAJORS = hearts(4) & spades(4)
FIVE_FOUR = hearts(5, 6) & spades(4, 4) | spades(5, 6) & hearts(4, 4)
SHORT_CLUBS = clubs(0, 1) & diamonds(4, 6) & hearts(3, 4) & spades(3, 4)


def stayman(
    at: Position,
    call: Call,
    invites_through: bool = False,
    strong_minor: Condition = NOTHING,
    transfers: bool = True,
) -> Rules:
    """`invites_through`: there is no natural 2NT, so every invitation starts here."""
    majors, low = open_majors(at), notrump_level(at) == 1 and call < Call(3, CLUBS)
    enough = invite_values(at, by=COUNT) if low else game_values(at, by=COUNT)
    four = Either(*(length(major, 4, 4) & length(other(major), 0, 4) for major in majors)) & ~pattern(
        4, 3, 3, 3
    )

    def asks(text: str, shows: Condition) -> Rule:
        return Rule(
            call,
            text,
            shows,
            Force.ROUND,
            artificial=True,
            convention=STAYMAN,
            then=answers,
            contested=_over_a_bid,
        )

    if len(majors) == 2:
        # Where 2♥ over the denial is weak, an invitation with five hearts starts with a transfer.
        by_transfer = low and transfers and _garbage(at)
        four |= FIVE_FOUR & (spades(5) | game_values(at, by=COUNT)) if by_transfer else FIVE_FOUR
    yield asks("Stayman: asks for a four-card major", enough & four)
    if low and invites_through:
        shows = only_invites(at, by=COUNT) & hearts(0, 4) & spades(0, 4) & longest_suit(0, 5)
        yield asks("Stayman: the way to invite game, with or without a major", shows)
    if low and not transfers:
        shows = only_invites(at, by=COUNT) & Either(*(length(major, 5, 5) for major in majors))
        yield asks("Stayman: the way to invite game with a five-card major", shows)
    if strong_minor.cells():
        yield asks("Stayman: the way to show a long minor with slam in mind", strong_minor)
    if low and _garbage(at) and len(majors) == 2 and call.is_bid:
        weak = SHORT_CLUBS | BOTH_MAJORS & hearts(4, 5) & spades(4, 4) & ~balanced
        yield asks(
            "Garbage Stayman: weak, looking for a better part-score", ~invite_values(at, by=COUNT) & weak
        )


def _garbage(at: Position) -> bool:
    return at.card[GARBAGE] and not at.card[FORCING]


def answers(at: Position) -> Rules:
    level = at.cheapest(DIAMONDS).level
    if level == 3 and at.card[NOTRUMP_SHOWS_BOTH]:
        yield Rule("3NT", "Both majors", BOTH_MAJORS, Force.NONE, artificial=True, then=picks_a_major)
    if level == 2 and at.card[FOUR_REPLIES] and len(open_majors(at)) == 2:
        yield Rule(
            "2NT", "Stayman answer: both majors", BOTH_MAJORS, artificial=True, then=_after_both_majors
        )
    for major in open_majors(at):
        shows = length(major, 4) & as_long(major, other(major)) if major is HEARTS else length(major, 4)
        yield Rule(
            at.cheapest(major), f"Stayman answer: has {major.word}", shows, then=partial(after_a_major, major)
        )
        if level == 2 and not at.contested:
            words, shows = f"Stayman answer: has {major.word}, and a maximum", length(major, 4) & maximum(at)
            yield off_the_card(Rule(Call(3, major), words, shows, then=partial(_after_a_jump, major)))
    if at.rho.last == DOUBLE and level == 2:
        yield Rule(
            PASS, "No four-card major, but good clubs", clubs(4) & hcp_in(CLUBS)(3), then=_after_denial
        )
    force = Force.NONE if level == 2 and not at.card[FORCING] else Force.ROUND
    yield Rule(
        Call(level, DIAMONDS), "No four-card major", ANYTHING, force, artificial=True, then=_after_denial
    )


def _after_both_majors(at: Position) -> Rules:
    for major in MAJORS:
        fit = length(major, 4) & as_long(major, other(major))
        words, shows = f"A slam try in {major.word}", fit & slam_interest(at, major)
        yield Rule(Call(4, Strain(major - 2)), words, shows, Force.GAME, artificial=True, agrees=major)
        yield sign_off(Call(4, major), fit & game_values(at, major, by=COUNT))
        yield Rule(Call(3, major), "Invites game", fit, Force.INVITE, agrees=major)
    yield sign_off("3NT", ~slam_interest(at, by=COUNT))


def _after_a_jump(major: Strain, at: Position) -> Rules:
    yield Rule(PASS, "Weak: content with the part-score", ~invite_values(at, by=COUNT))
    yield from after_a_major(major, at)


def _over_a_bid(at: Position) -> Rules:
    for major in open_majors(at):
        if at.cheapest(major).level <= notrump_level(at) + 1:
            yield Rule(
                at.cheapest(major),
                f"Stayman answer: has {major.word}",
                length(major, 4),
                then=partial(after_a_major, major),
            )
    suit = at.last_bid.strain
    if suit is not NT:
        yield Rule(DOUBLE, Purpose.PENALTIES, length(suit, 4) & hcp_in(suit)(3))
    yield Rule(PASS, "No major that can be shown cheaply")


def picks_a_major(at: Position) -> Rules:
    """Opposite four cards in each."""
    for major in MAJORS:
        fit = length(major, 4)
        if at.me.hcp[1] - at.me.hcp[0] > 4:
            yield sign_off(Call(6, major), fit & slam_values(at, major, by=COUNT))
        yield Rule(Call(4, major), f"Chooses {major.word}", fit, agrees=major)
    yield sign_off(PASS if at.last_bid.strain is NT else "4NT", text="No fit")


def forcing_stayman(at: Position) -> Rules:
    shows = game_values(at, by=COUNT) & (
        hearts(4, 4) | spades(4, 4) | slam_interest(at, by=COUNT) & ~balanced
    )
    text = "Forcing Stayman: asks for a four-card major"
    yield Rule("2D", text, shows, Force.GAME, artificial=True, convention=STAYMAN, then=_answers_forcing)


def _answers_forcing(at: Position) -> Rules:
    for major in MAJORS:
        yield Rule(Call(2, major), f"Stayman answer: has {major.word}", length(major, 4))
    yield Rule("2NT", "No four-card major")


def after_a_major(major: Strain, at: Position) -> Rules:
    fit, low = length(major, 8 - max(4, at.partner.length(major))), at.last_bid.level == 2
    yield Rule(
        Call(4 if at.last_bid == Call(3, SPADES) else 3, other(major)),
        f"A slam try in {major.word}",
        fit & slam_interest(at, major, by=COUNT),
        Force.GAME,
        artificial=True,
        agrees=major,
        then=partial(_answers_slam_try, major),
    )
    yield Rule(
        Call(4, major),
        Purpose.TO_PLAY,
        fit & (game_values(at, major, by=COUNT) if low else ANYTHING),
        agrees=major,
        then=passes,
    )
    if low:
        shows = fit & invite_values(at, major, by=COUNT)
        yield Rule(
            Call(3, major), "Invites game", shows, Force.INVITE, agrees=major, then=partial(accepts_in, major)
        )
        if not at.card[FORCING]:
            yield Rule(PASS, "Weak: content with the part-score", ~invite_values(at, by=COUNT))
        if major is HEARTS and not at.me.denies(spades(5) & hearts(0, 3)):
            shows = spades(5) & only_invites(at, by=COUNT)
            yield Rule(
                "2S",
                "Five spades, inviting game",
                shows,
                Force.INVITE,
                then=partial(_five_card_invitation, SPADES),
            )
    promised = at.me.has(hearts(4) | spades(4)) or _garbage(at)
    spade_fit = ((SPADES, 4),) if major is HEARTS and promised and SPADES in open_majors(at) else ()
    if major is HEARTS and low and not promised:
        yield Rule(
            "2S",
            "Four spades, inviting game",
            spades(4, 4) & only_invites(at, by=COUNT),
            Force.INVITE,
            then=partial(_four_spades),
        )
    yield from _without_a_fit(
        at, spade_fit or (((SPADES, 4),) if major is HEARTS and not low else ()), major is HEARTS
    )


def _four_spades(at: Position) -> Rules:
    yield from _five_card_invitation(SPADES, at, 4)


def _answers_slam_try(major: Strain, at: Position) -> Rules:
    yield Rule(Call(4, major), "A minimum: no wish for slam", ~maximum(at), agrees=major)


def _without_a_fit(at: Position, majors: tuple[tuple[Strain, int], ...], spades_open: bool = False) -> Rules:
    for minor in MINORS:
        call = at.cheapest(minor)
        shapely = (
            game_values(at, by=COUNT) & shortest_suit(0, 1) & length(minor, 6) if call.level == 3 else NOTHING
        )
        for_slam = slam_interest(at, by=COUNT) | shortest_suit(0, 1) & slam_interest(at, minor, by=COUNT)
        shows = length(minor, 5) & (for_slam & ~balanced | shapely)
        yield Rule(call, f"Long {minor.word}", shows, Force.GAME, then=partial(supports_minor, minor))
    if spades_open and not majors and SPADES in open_majors(at):
        # Only an invitation can be without a major, so game promises spades.
        yield Rule(
            "3NT",
            "Offers a choice of games",
            only_game(at, by=COUNT),
            then=partial(chooses_game, ((SPADES, 4),)),
        )
    yield from notrump_games(at, majors)
    yield from slam_tries(at, majors, gerber=at.last_bid.level == 2)


def _after_denial(at: Position) -> Rules:
    low = at.last_bid.level == 2
    weak = ~invite_values(at, by=COUNT)
    if low and not at.card[FORCING]:
        yield sign_off(
            PASS if at.last_bid.strain is DIAMONDS else "2D", weak & diamonds(4), "Weak, with diamonds"
        )
    if low and _garbage(at):
        yield Rule("2H", "Weak, with both majors: pass or correct", weak & BOTH_MAJORS, then=_better_major)
    for major in open_majors(at):
        five = length(major, 5) & length(other(major), 4)
        game = game_values(at, major, by=COUNT) if low else ANYTHING
        yield sign_off(Call(4, major), length(major, 6) & game & ~slam_interest(at, major, by=COUNT))
        game, then = game_values(at, by=COUNT) if low else ANYTHING, partial(supports, major, 3)
        if at.plays(SMOLEN):
            text = f"Smolen: five {major.word} and four {other(major).word}"
            yield Rule(
                Call(3, other(major)),
                text,
                five & game,
                Force.GAME,
                artificial=True,
                convention=SMOLEN,
                then=then,
            )
        if low and at.card[FORCING]:
            yield Rule(Call(2, major), f"Five {major.word}", five, Force.ROUND)
            continue
        if not at.plays(SMOLEN):
            yield Rule(
                Call(3, major),
                f"Five {major.word} and four {other(major).word}",
                five & game,
                Force.GAME,
                then=then,
            )
        if low and not (major is HEARTS and _garbage(at)):
            then = partial(_five_card_invitation, major)
            yield Rule(
                Call(2, major),
                f"Five {major.word}, inviting game",
                length(major, 5) & only_invites(at, by=COUNT),
                Force.INVITE,
                then=then,
            )
    yield from _without_a_fit(at, ())


def _five_card_invitation(major: Strain, at: Position, cards: int = 0) -> Rules:
    fit = length(major, cards or 8 - max(4, at.partner.length(major)))
    yield sign_off(Call(4, major), fit & maximum(at, major), "Accepts, with a fit")
    yield Rule(PASS, "Declines, with a fit", fit)
    yield sign_off("3NT", maximum(at), "Accepts, without a fit")
    yield sign_off("2NT", text="Declines, without a fit")


def _better_major(at: Position) -> Rules:
    yield sign_off("2S", longer(SPADES, HEARTS), "Prefers spades")
    yield Rule(PASS, "Content with hearts")
