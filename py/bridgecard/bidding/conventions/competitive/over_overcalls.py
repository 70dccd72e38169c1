"""Responding to one of a suit after an overcall."""

from ...vocabulary import (
    ANYTHING, CLUBS, DIAMONDS, DOUBLE, HEARTS, MAJORS, NT, PASS, All, Call, Condition, Convention, Either,
    Force, Part, Position, Priority, Purpose, Rule, Rules, Strain, balanced, game_in, good_suit, hcp, hearts,
    length, longest, longest_suit, other, points, second_suit, semi_balanced, short, shortest_suit,
    slam_interest, slam_values, spades, support, switch, topic, usually,
)  # fmt: skip
from ...written import shelf as written
from .seats_and_suits import (
    best_of,
    cue_bid,
    fair_suit,
    shown_suit,
    stopped,
    their_suits,
    trump_stack,
    unbid,
    we_opened_a_suit,
)
from .after_a_raise import after_a_simple_raise
from .finding_the_suit import entry
from .opener_rebids import after_negative_double, after_new_suit, after_one_notrump
from .raises import FIT_JUMPS, cue_raise, fit_jumps, game_raise, good_raise, jump_raise, simple_raise
from .shapes import shapes
from .card_lines import through
from .advances import SUPPORT_CUE

NEGATIVE = Convention(
    "competitive_bidding/negative_doubles",
    "doubles.negative.play",
    after=("1C 1S", "1D 1H", "1H 2C", "1S 2D"),
    unset=True,
)
CUE_RAISE = Part(
    SUPPORT_CUE,
    "competitive.cue_bid_raise.play",
    after=("1H 1S", "1S 2C"),
    unset=True,
)
UNUSUAL_VS_UNUSUAL = Convention(
    "competitive_bidding/unusual_vs_unusual",
    "competitive.unusual_vs_unusual.play",
    after=("1H 2NT", "1S 2NT"),
)
THRUMP = Convention("competitive_bidding/thrump_double", after=("1D 3H", "1C 3S"))
MITCHELL = Convention("competitive_bidding/mitchell_stayman", after=("1C 1NT", "1D 1NT"))
COLLANTE = Convention("competitive_bidding/collante", after=("1C 1D", "1D 1H"))
NEGATIVE_THROUGH = through("doubles.negative.through", "4D")
DOUBLES = topic("double_of_an_overcall")
NEW_SUIT_FORCES = switch("competitive.new_suit_after_overcall_forcing", unset=True)
JUMP_SHIFT = topic("jump_shift_in_competition")
WEAK_JUMP_SHIFTS = switch("other_conventions.weak_jump_shifts_in_comp", unset=True)
_JUMP_RAISES = {
    suit: {style: switch(f"{path}.jump_raise_after_overcall.{style}") for style in ("weak", "mixed", "inv")}
    for suit, path in (
        (CLUBS, "minor_openings.one_club"),
        (DIAMONDS, "minor_openings.one_diamond"),
        (HEARTS, "major_openings"),
    )
}
_NO_CALL = "Too weak to bid, or long in their suit and waiting for a penalty"


def jump_raise_style(at: Position) -> str:
    styles = _JUMP_RAISES[min(at.opening.strain, HEARTS)]
    return next(
        (style for style, on in styles.items() if at.card[on]), "weak" if at.plays(CUE_RAISE) else "inv"
    )


def trumps_needed(at: Position) -> int:
    """For a raise: an eight-card fit in a major, and four cards at least in a minor."""
    suit = at.opening.strain
    if suit in MAJORS:
        return 3 if at.partner.length(suit) >= 5 else 4
    return 4 if suit is DIAMONDS and at.partner.length(suit) >= 3 else 5


def plays_negative(at: Position, overcall: Call) -> bool:
    penalty = at.card[DOUBLES] == "penalty"
    return at.plays(NEGATIVE) and not penalty and overcall <= at.card[NEGATIVE_THROUGH]


def responses(at: Position) -> Rules:
    if len(at.calls) != 2 or not at.rho.last.is_bid or not we_opened_a_suit(at):
        return
    if at.rho.steps[-1].is_natural_bid and at.last_bid.strain is NT:
        yield from _over_notrump(at)
        return
    suit, level = at.opening.strain, at.last_bid.level
    if level > 3:
        yield from _double(at)
        return
    yield from _two_suited_cues(at)
    if suit in MAJORS:
        yield from _raises(at)
    if plays_negative(at, at.last_bid) and at.rho.steps[-1].is_natural_bid:
        trap = trump_stack(at.last_bid.strain, level) & length(at.last_bid.strain, 5) & length(suit, 0, 3)
        no_suit = All(*(length(each, 0, 4 if each in MAJORS else 5) for each in unbid(at)))
        yield Rule(
            PASS, _NO_CALL, trap & no_suit & hcp(7, 11 if level > 2 else 15 + level * at.they_are_vulnerable)
        )
    yield from _jump_shifts(at)
    suits = unbid(at)
    yield from _new_suits(at, [each for each in suits if each in MAJORS], suits)
    if suit in MAJORS and trumps_needed(at) > 3:
        yield from _raises_on_three(at, Either(*map(short, their_suits(at))) & length(other(suit), 0, 3))
    yield from _double(at)
    yield from _notrump(at, (3,))
    yield from _new_suits(at, [each for each in suits if each not in MAJORS], suits)
    if suit not in MAJORS:
        yield from _notrump(at, (2,))
        yield from _raises(at)
    yield from _notrump(at, (1, 2))
    if suit in MAJORS and trumps_needed(at) > 3:
        yield from _raises_on_three(at, shortest_suit(0, 2))
    if plays_negative(at, at.last_bid) and at.rho.steps[-1].is_natural_bid:
        shows = length(at.last_bid.strain, 0, 3)
        if level > 1:
            shows = (shows | ~stopped(at)) & usually(shows)
        shows &= hcp(11 + level // 2)
        yield _negative("Negative double: a good hand with no better call", shows, Purpose.LAST_RESORT)
    waiting = Either(*(length(each, 4) for each in their_suits(at)))
    shows = hcp(0, 9 + level) | waiting & hcp(0, 15)
    yield Rule(PASS, _NO_CALL, shows & (usually(hcp(0, 9)) | waiting))


def _raises(at: Position) -> Rules:
    suit, trumps = at.opening.strain, trumps_needed(at)
    raised, cue, style = at.cheapest(suit), cue_bid(at), jump_raise_style(at)
    yield from written.raises(at)
    if at.plays(FIT_JUMPS):
        yield from fit_jumps(at, suit, trumps + 1 if suit in MAJORS else trumps)
    if raised == game_in(suit) and suit in MAJORS:
        yield from _raise_with_no_room(at, trumps)
        return
    yield from game_raise(suit, trumps + 2)
    limit = at.plays(CUE_RAISE) and cue is not None and cue < Call(3, suit)
    if style == "inv":
        yield from jump_raise(at, suit, style, trumps, 10)
    else:
        may_be_short = at.partner.length(suit) < 3
        cards = trumps + 1 if suit in MAJORS or trumps < 5 or may_be_short else trumps
        yield from jump_raise(at, suit, style, cards, 11)
    if limit and not _shows_two_suits(at):
        yield from cue_raise(
            at, suit, support(suit, trumps, 11) & hcp(9 if suit in MAJORS else 10), CUE_RAISE, Force.ROUND
        )
    elif not _shows_two_suits(at):
        if suit in MAJORS and raised.level == 3:
            yield Rule(
                game_in(suit), Purpose.TO_PLAY, support(suit, trumps, 12, 15) & hcp(9, 14), agrees=suit
            )
        game = support(suit, trumps, 13) & hcp(11 if suit in MAJORS else 10)
        yield from cue_raise(at, suit, game, None, Force.GAME)
    if raised.level == 2:
        top = 10 if limit or style == "inv" else 12
        shows = support(suit, trumps, 6) & hcp(4 if suit in MAJORS else 5, top)
        if suit is CLUBS and at.partner.length(suit) >= 3:
            shows |= length(suit, 4) & hcp(7, top)
        yield simple_raise(raised, shows)
    elif raised.level == 3:
        top = 10 if limit else 12
        shows = support(suit, trumps, 8) | support(suit, trumps + 1, 6)
        yield Rule(raised, "Competitive raise", shows & hcp(4, top), agrees=suit)
    elif raised.level == 4:
        yield Rule(raised, "Competitive raise", support(suit, 5, 10) & hcp(7, 12), agrees=suit)


def _raises_on_three(at: Position, shape: Condition) -> Rules:
    """A four-card major is usually five cards long once they have come in, and a ruff is worth a trump."""
    suit = at.opening.strain
    if at.cheapest(suit).level == 2:
        shows = support(suit, 3, 7) & hcp(5, 11) & shape
        yield Rule(
            Call(2, suit),
            "A raise on three trumps",
            shows,
            purpose=Purpose.LAST_RESORT,
            then=after_a_simple_raise,
        )


def _raise_with_no_room(at: Position, trumps: int) -> Rules:
    """Their pre-empt has taken the invitations away, so game is bid on those hands too."""
    suit = at.opening.strain
    words = "Raise to game: under pressure, it may be only an invitation"
    shows = support(suit, trumps, 11) & hcp(9) | support(suit, trumps + 1, 9) | support(suit, trumps + 2, 6)
    yield Rule(game_in(suit), words, shows & ~slam_interest(at, suit), agrees=suit)
    yield Rule(game_in(suit), words, shows & ~slam_values(at, suit), agrees=suit, priority=Priority.LATE)


def _shows_two_suits(at: Position) -> bool:
    return len(their_suits(at)) == 2 and at.plays(UNUSUAL_VS_UNUSUAL)


def _two_suited_cues(at: Position) -> Rules:
    """The lower of their suits stands for the lower of ours, and the higher for the higher."""
    if not _shows_two_suits(at) or len(unbid(at)) != 1:
        return
    opened, fourth = at.opening.strain, unbid(at)[0]
    pairs = dict(zip(sorted((opened, fourth)), map(at.cheapest, sorted(their_suits(at))), strict=True))
    shows = support(opened, trumps_needed(at), 11) & hcp(9)
    yield good_raise(
        pairs[opened], "Unusual vs Unusual: a limit raise or better", shows, opened, UNUSUAL_VS_UNUSUAL
    )
    words = f"Unusual vs Unusual: a good hand with {fourth.word}"
    yield Rule(
        pairs[fourth],
        words,
        length(fourth, 5) & hcp(11),
        artificial=True,
        convention=UNUSUAL_VS_UNUSUAL,
        then=after_new_suit,
        contested=_over_their_raise,
    )
    shows = length(fourth, 6) & hcp(6, 10) & length(opened, 0, 2)
    yield Rule(at.cheapest(fourth), "Natural, and not forcing", shows, convention=UNUSUAL_VS_UNUSUAL)


def _over_their_raise(at: Position) -> Rules:
    suit = shown_suit(at)
    yield from after_new_suit(at)
    if at.last_bid.level == 4 and suit in MAJORS:
        shows = length(suit, 3) & hcp(12) & ~slam_values(at, suit)
        yield Rule(game_in(suit), f"Support for {suit.word}", shows, agrees=suit)


def _jump_shifts(at: Position) -> Rules:
    style = at.card[JUMP_SHIFT] or ("weak" if at.card[WEAK_JUMP_SHIFTS] else "strong")
    for suit in unbid(at):
        call, long = at.jump(suit), length(suit, 6) & fair_suit(suit)
        if suit in MAJORS:
            shows = length(suit, 7) & good_suit(suit) & hcp(8, 11) | length(suit, 8) & hcp(4, 11)
            yield Rule(game_in(suit), Purpose.TO_PLAY, shows)
        if call.level > 3 or at.plays(FIT_JUMPS):
            continue
        if style == "weak":
            yield Rule(
                call, "Weak jump shift", long & hcp(2, 6) & length(suit, 4 + call.level), unexpected=True
            )
        else:
            yield Rule(call, "Strong jump shift", long & good_suit(suit) & hcp(16), Force.GAME)


def _new_suits(at: Position, suits: list[Strain], among: list[Strain]) -> Rules:
    for suit in suits:
        call = at.cheapest(suit)
        force = None if at.me.passed_hand else Force.ROUND
        best = best_of(suit, among)
        if call.level == 1:
            doubles = plays_negative(at, at.last_bid) and suit in MAJORS
            four = length(suit, 4)
            if doubles and (at.last_bid.strain is HEARTS or (at.plays(COLLANTE) and suit is HEARTS)):
                four = length(suit, 5)
            elif doubles:
                four &= ~(
                    hearts(4) & spades(4) & (longest_suit(4, 4) | hcp(0, 9) | hearts(4, 4) & spades(4, 4))
                )
            shows = four & hcp(5) & points(6) & best_of(suit, suits)
        elif call.level == 2 and not at.card[NEW_SUIT_FORCES]:
            shows, force = length(suit, 5) & best & hcp(6, 11) & (length(suit, 6) | fair_suit(suit)), None
        elif call.level == 2:
            cards = length(suit, 5) if suit in MAJORS else length(suit, 5) | length(suit, 4) & hcp(12)
            shows = cards & best & hcp(9) & points(11)
        elif call.level == 3:
            shows, force = length(suit, 5) & best & hcp(10) & points(13), force and Force.GAME
        elif suit not in MAJORS and at.last_bid.level == 3:
            shows = length(suit, 6) & good_suit(suit) & best & hcp(12) & ~stopped(at)
            force = force and Force.GAME
        elif suit in MAJORS:
            shows, force = (
                length(suit, 6) & points(12) & hcp(0, 17)
                | length(suit, 5) & (good_suit(suit) | ~semi_balanced) & hcp(13, 17),
                None,
            )
        else:
            continue
        words = "A new suit, looking for a fit" if force or call.level > 3 else "A new suit, not forcing"
        yield Rule(call, words, shows, force, then=after_new_suit, contested=after_new_suit)


def _negative(words: str, shows: Condition, purpose: Purpose | None = None) -> Rule:
    return Rule(
        DOUBLE,
        words,
        shows,
        Force.TAKEOUT,
        purpose=purpose,
        convention=NEGATIVE,
        then=after_negative_double,
        contested=after_negative_double,
    )


def _double(at: Position) -> Rules:
    overcall, theirs = at.last_bid, their_suits(at)
    if not at.rho.steps[-1].is_natural_bid:
        defence = Either(*(length(suit, 4) for suit in theirs)) | hcp(12) | balanced
        yield Rule(DOUBLE, "A good hand, looking for a penalty", hcp(10) & defence, purpose=Purpose.PENALTIES)
        return
    if not plays_negative(at, overcall):
        if overcall.level < 4:
            shows = hcp(8) & trump_stack(overcall.strain, overcall.level + 1)
            if overcall.level == 3:
                shows |= (hcp(12) & balanced | hcp(14) & longest_suit(0, 5)) & ~stopped(
                    at
                )  # no game to bid, so takes the money
            yield Rule(DOUBLE, Purpose.PENALTIES, shows)
        return
    majors = [suit for suit in unbid(at) if suit in MAJORS]
    least = (0, 6, 8, 10, 11, 12, 12, 12)[overcall.level]
    if overcall.level == 2 and overcall < Call(2, at.opening.strain):
        least -= 1  # opener can still rebid at the two level
    shape: Condition
    if at.plays(COLLANTE) and overcall == Call(1, DIAMONDS):
        shape, words = hearts(4, 4), "exactly four hearts"
    elif len(majors) == 2:
        both = hearts(4) & spades(4)
        one = (hearts(4) | spades(4)) & (
            hearts(3) & spades(3) | length(at.opening.strain, 4) | hcp(least + 3)
        )
        shape, words = both if overcall.level == 1 else both | one, "the majors"
    elif majors:
        shape = length(majors[0], 4, 4) if at.cheapest(majors[0]).level == 1 else length(majors[0], 4)
        words = majors[0].word
    else:
        shape, words = All(*(length(suit, 4) for suit in unbid(at))), "the minors"
        shape &= (hcp(0, 10 if overcall.level == 1 else 12) | longest_suit(4, 4)) & (
            ANYTHING if overcall.level > 1 else ~stopped(at)
        )
        least += 1
    if overcall.level > 1:
        shape &= ~trump_stack(overcall.strain, overcall.level)
    if at.opening.strain in MAJORS:
        shape &= length(at.opening.strain, 0, trumps_needed(at) - 1)
    if at.plays(THRUMP) and overcall.level == 3:
        words = "Thrump double: asks for 3NT with a stopper"
        yield Rule(DOUBLE, words, hcp(11) & ~stopped(at), Force.TAKEOUT, convention=THRUMP, then=_thrump)
        return
    yield _negative(
        f"Negative double: {words}",
        shape & (hcp(least) | hcp(least - 1) & short(overcall.strain) & (hcp(6) | longest_suit(6))),
    )
    if not at.card[NEW_SUIT_FORCES]:
        yield _negative("Negative double: too strong for a free bid", hcp(12) & longest_suit(5))


def _notrump(at: Position, levels: tuple[int, ...]) -> Rules:
    # Four small cards will do at a low level: the suit cannot run far.
    held = stopped(at) | All(*(length(suit, 4) for suit in their_suits(at))) & hcp(9)
    flat = (stopped(at) if 3 in levels else held) & length(
        at.opening.strain, 0, trumps_needed(at) - 1 if at.opening.strain in MAJORS else 4 + at.last_bid.level
    )
    if 3 in levels:
        yield Rule(
            "3NT",
            Purpose.TO_PLAY,
            flat & hcp(13 - at.last_bid.level // 3, 17) & longest_suit(0, 7 if at.last_bid.level > 1 else 5),
        )
    if 2 in levels:
        low = 10 if 1 in levels and at.last_bid.level == 2 else 11  # 1NT is no longer there
        shape = (
            semi_balanced | shortest_suit(1) & length(at.opening.strain, 2) if 1 in levels else semi_balanced
        )
        yield Rule("2NT", Purpose.NATURAL, flat & hcp(low, 12) & shape, Force.INVITE)
    if 1 in levels:
        yield Rule(
            "1NT",
            Purpose.NATURAL,
            flat & hcp(7, 10) & ~All(*(length(suit, 5) for suit in their_suits(at))),
            then=after_one_notrump,
        )


def _over_notrump(at: Position) -> Rules:
    if at.last_bid.level > 1:
        return
    suit = at.opening.strain
    shapely = longest_suit(7) | longest_suit(6) & second_suit(4) | second_suit(5)
    shows = hcp(11) | hcp(9) & ~shapely
    yield Rule(DOUBLE, "For penalties: our side has most of the points", shows, purpose=Purpose.PENALTIES)
    if at.plays(MITCHELL) and suit not in MAJORS:
        majors = shapes(tuple(MAJORS))
        yield entry(
            Call(2, CLUBS), "Mitchell Stayman", majors, majors.cards(tuple(MAJORS)) & hcp(5, 8), MITCHELL
        )
    yield from game_raise(suit, trumps_needed(at) + 2)
    yield Rule(
        Call(2, suit),
        "Simple raise",
        support(suit, trumps_needed(at) if suit in MAJORS else 5, 6) & hcp(4, 8),
        agrees=suit,
    )
    for each in unbid(at):
        shows = (length(each, 6) | length(each, 5) & good_suit(each) & ~semi_balanced) & hcp(5, 10)
        yield Rule(Call(2, each), Purpose.TO_PLAY, shows & longest(each), Force.SIGN_OFF)
    yield Rule(DOUBLE, "For penalties: our side has most of the points", hcp(9), purpose=Purpose.PENALTIES)
    yield Rule(PASS, "Too weak to double", hcp(0, 8))


def _thrump(at: Position) -> Rules:
    if at.rho.last == PASS:
        yield Rule("3NT", "A stopper, as partner asked", stopped(at))
