"""Opener's rebid once the opponents have come in."""

from ..constructive.natural_style import ladder
from ...values import for_3nt, for_four_of_a_major, to_force_to_game
from ...vocabulary import (
    DOUBLE, MAJORS, NT, PASS, REDOUBLE, All, Call, Convention, Force, Position, Purpose, Rule, Rules, Strain,
    balanced, game_in, game_values, good_suit, hcp, honours, length, longest_suit, playing_tricks, points,
    second_suit, semi_balanced, short, shortest_suit, slam_interest, slam_values, support, switch, usually,
)  # fmt: skip
from .seats_and_suits import best_of, cue_bid, shown_suit, stopped, their_suits, trump_stack, unbid
from .card_lines import through

SUPPORT_DOUBLES = Convention(
    "competitive_bidding/support_doubles", "doubles.support.play", after=("1C P 1H 1S", "1D P 1S 2C")
)
SUPPORT_REDOUBLES = switch("doubles.support.rdbl")
SUPPORT_THROUGH = through("doubles.support.through", "7NT")


def after_new_suit(at: Position) -> Rules:
    suit, level = shown_suit(at), at.partner.last.level
    if at.last_bid.level > 3 or at.game_forced or suit in their_suits(at):
        return
    if at.partner.force is Force.NONE and level > 1 and at.partner.hcp[0] < 9:
        yield from _out_of_a_misfit(at, suit)
        return
    yield from _support_double(at, suit)
    trumps = max(3, 8 - at.partner.length(suit))
    if suit in MAJORS:
        yield from _raises(at, suit, trumps, 3 if level > 1 else 0)
    # A passed hand's new suit is dropped only by a minimum that can stand it.
    obliged = at.forced or (at.partner.passed_hand and at.rho.last == PASS)
    if obliged and not at.forced:
        content = hcp(0, 13) & length(suit, 3) | hcp(0, 12 + (level > 1)) & length(suit, 2) & semi_balanced
        if at.partner.length(suit) < 5:
            content &= length(suit, 3)
        yield Rule(PASS, "A minimum, opposite a passed hand", content & length(at.opening.strain, 0, 5))
    yield from _natural(at, obliged, extra=3 if level > 1 else 0)
    if suit not in MAJORS:
        yield from _raises(at, suit, trumps, 3 if level > 1 else 0)
        if level > 1 and at.forced:
            shows = length(suit, 3) & hcp(0, 14)
            yield Rule(at.cheapest(suit), f"Support for {suit.word}", shows, agrees=suit)
    yield from _last_resorts(at, obliged)


def after_negative_double(at: Position) -> Rules:
    last, obliged = at.last_bid, at.rho.last == PASS
    if last.level > 3:
        return
    if obliged:
        yield Rule(
            PASS,
            "Leaves the double in, for penalties",
            trump_stack(last.strain, last.level),
            purpose=Purpose.PENALTIES,
        )
    extra = 2 * (last.level - 1) if obliged else 2 * (at.lho.last.level - 1)
    for suit in MAJORS:
        if suit not in their_suits(at) and suit is not at.opening.strain:
            yield from _raises(at, suit, 4, extra)
    yield from _natural(at, obliged, extra)
    for suit in at.partner.suits:
        if suit not in MAJORS and suit is not at.opening.strain:
            yield from _raises(at, suit, 4, extra)
    yield from _last_resorts(at, obliged)


def _out_of_a_misfit(at: Position, partners: Strain) -> Rules:
    """Partner's suit was weak, and is left alone unless this hand is short in it and long elsewhere."""
    opened, minimum = at.opening.strain, hcp(0, 16)
    if at.rho.last != PASS or at.last_bid.level > 2:
        return
    cards = length(opened, 4 + at.cheapest(opened).level)
    yield Rule(at.cheapest(opened), "A long suit, and no fit", cards & short(partners) & minimum)
    for suit in unbid(at):
        shows = length(suit, 5) & length(partners, 0, 3 - at.cheapest(suit).level) & minimum
        yield Rule(at.cheapest(suit), "A second long suit, and no fit", shows)


def after_one_notrump(at: Position) -> Rules:
    """Partner has seven to ten points, and no fit."""
    if at.rho.last != PASS:
        return
    opened, game = at.opening.strain, for_3nt(at.partner.hcp[0] + 1)
    six = length(opened, 6)
    if opened in MAJORS:
        yield Rule(
            game_in(opened), Purpose.TO_PLAY, six & (points(game + 1) | playing_tricks(8)) & hcp(0, 20)
        )
    else:
        yield Rule("3NT", "To play, with a long suit to run", six & honours(opened, 3)(3) & hcp(14, 20))
    yield Rule(
        "3NT",
        Purpose.TO_PLAY,
        hcp(game, 21) & (semi_balanced | hcp(game + 1) & second_suit(0, 4) & shortest_suit(1)),
    )
    yield Rule(Call(3, opened), "A good suit, with extra values", six & hcp(game - 2, game), Force.INVITE)
    for suit in unbid(at):
        two_suits = length(suit, 4) & length(opened, 4) & ~semi_balanced
        if suit < opened:
            yield Rule(
                Call(3, suit),
                "A second suit, and the values for game",
                two_suits & hcp(game + 1) | length(suit, 5) & hcp(game),
                Force.GAME,
            )
            yield Rule(Call(2, suit), "A second suit", two_suits & hcp(0, game) & (~six | length(suit, 5)))
        else:
            yield Rule(
                Call(2, suit), "A second suit, with extra values", two_suits & hcp(game - 1), Force.ROUND
            )
    yield Rule(Call(2, opened), "A long suit", six & hcp(0, game - 3))
    yield Rule("2NT", Purpose.NATURAL, hcp(game - 1, game), Force.INVITE)
    yield Rule(PASS, "No game, and no better part-score", hcp(0, game - 2))


def _support_double(at: Position, suit: Strain) -> Rules:
    if at.partner.last.level > 1 or suit not in MAJORS or at.partner.length(suit) > 4:
        return
    highest = at.card[SUPPORT_THROUGH]
    if highest.level == 7:
        highest = Call(2, suit)
    three = length(suit, 3, 3)
    if at.rho.last == DOUBLE and at.card[SUPPORT_REDOUBLES]:
        words = "Support redouble: exactly three-card support"
        yield Rule(REDOUBLE, words, three, convention=SUPPORT_DOUBLES, then=_after_support_double)
    elif at.plays(SUPPORT_DOUBLES) and at.last_bid <= highest and at.last_bid.strain is not NT:
        words = "Support double: exactly three-card support"
        yield Rule(
            DOUBLE, words, three, Force.TAKEOUT, convention=SUPPORT_DOUBLES, then=_after_support_double
        )


def _after_support_double(at: Position) -> Rules:
    suit, opened = at.me.suits[0] if at.me.suits else at.opening.strain, at.opening.strain
    weak = hcp(0, 10)
    yield Rule(
        game_in(suit), Purpose.TO_PLAY, length(suit, 5) & game_values(at, suit) & ~slam_interest(at, suit)
    )
    if at.cheapest(suit).level == 2:
        yield Rule(Call(3, suit), "Invites game", length(suit, 5) & points(11, 13), Force.INVITE, agrees=suit)
    yield Rule(at.cheapest(suit), Purpose.TO_PLAY, length(suit, 5) & weak)
    yield Rule("1NT", Purpose.NATURAL, weak & stopped(at))
    back = at.cheapest(opened)
    yield Rule(back, Purpose.TO_PLAY, length(opened, 4 if back.level == 2 else 5) & weak)
    yield Rule(at.cheapest(suit), "To play, perhaps in a seven-card fit", weak)
    yield Rule("3NT", Purpose.TO_PLAY, stopped(at) & length(suit, 0, 4) & hcp(13, 17))
    if (cue := cue_bid(at)) and cue < Call(3, NT):
        words = "Cue bid: the values for game"
        yield Rule(cue, words, hcp(13), Force.GAME, purpose=Purpose.CUE_BID, artificial=True)
    inviting = hcp(11, 12) & length(suit, 0, 4)
    yield Rule("2NT", Purpose.NATURAL, stopped(at) & inviting, Force.INVITE)
    if back.level == 2:
        yield Rule(Call(3, opened), "Invites game", length(opened, 4) & inviting, Force.INVITE, agrees=opened)
    yield Rule(at.cheapest(suit), "To play, perhaps in a seven-card fit", inviting)


def _raises(at: Position, suit: Strain, trumps: int, extra: int) -> Rules:
    """`extra` is what partner has promised beyond six points."""
    call, game = at.cheapest(suit), game_in(suit)
    enough = for_four_of_a_major(6 + extra) - (1 if call.level > 2 else 0) - (1 if extra > 2 else 0)
    if suit in MAJORS:
        enough -= 2 if call == game else 0
        shows = support(suit, trumps, enough) & hcp(enough - 4)
        yield Rule(
            game, "Raises to game: a fit, and the values", shows & ~slam_interest(at, suit), agrees=suit
        )
        if (cue := cue_bid(at)) and cue < game:
            words = "Cue bid: the values for game"
            yield Rule(cue, words, shows, Force.GAME, purpose=Purpose.CUE_BID, artificial=True)
        yield Rule(game, "Raises to game: a fit, and the values", shows & ~slam_values(at, suit), agrees=suit)
    top = enough - 1 if suit in MAJORS else 18 if extra < 3 or cue_bid(at) is None else 16
    if at.jump(suit).level <= 3 and extra < 3:
        if call.level == 1:
            yield Rule(
                Call(3, suit),
                "Support, and nearly enough for game",
                support(suit, trumps, 17, top),
                Force.INVITE,
                agrees=suit,
            )
            top = 16
        low = (15 if call.level == 1 else 16) + (0 if suit in MAJORS else 1)
        yield Rule(
            at.jump(suit),
            "Support, with extra values",
            support(suit, trumps, low, top) & hcp(low - 2),
            Force.INVITE,
            agrees=suit,
        )
        top = low + 1  # a minimum does not jump for its singleton
    if call.level <= 3:
        low = 14 - extra if call.level == 3 and at.rho.last.is_bid else 0
        yield Rule(call, f"Support for {suit.word}", support(suit, trumps, low, top), agrees=suit)


def _natural(at: Position, obliged: bool, extra: int) -> Rules:
    opened = at.opening.strain
    again, notrump = at.cheapest(opened), at.cheapest(NT)
    six = length(opened, 6)
    if opened in MAJORS:
        shows = six & good_suit(opened) & points(for_four_of_a_major(6 + extra)) & ~slam_values(at, opened)
        yield Rule(game_in(opened), Purpose.TO_PLAY, shows)
    for suit in reversed(unbid(at)):
        if at.cheapest(suit).level == 1:
            yield Rule(at.cheapest(suit), "A second suit", length(suit, 4) & hcp(0, 18))
    flat = stopped(at) & semi_balanced
    strong = to_force_to_game(6 + extra) - (1 if notrump.level == 3 and obliged else 0)
    if notrump.level == 1:
        steps = at.derived(ladder)
        top, strong = max(16, steps.one_notrump[1]), steps.least_for_3nt
        yield Rule(notrump, Purpose.NATURAL, stopped(at) & balanced & hcp(0 if obliged else 13, top))
        yield Rule("2NT", Purpose.NATURAL, flat & hcp(top + 1, strong - 1), Force.INVITE)
    elif notrump.level == 2 and not obliged and not extra:
        yield Rule(notrump, Purpose.NATURAL, stopped(at) & longest_suit(0, 5) & hcp(17, 19), Force.INVITE)
        strong = 20
    if opened in MAJORS:
        tricks = hcp(strong, 21) & (length(opened, 0, 5) | hcp(18))
    else:
        tricks = hcp(strong, 21) | six & good_suit(opened) & hcp(strong - 2, 21)
    yield Rule("3NT", Purpose.TO_PLAY, stopped(at) & tricks & shortest_suit(1) & ~slam_values(at))
    if again.level == 2:
        shows = six & hcp(15 - extra // 3, 18) & good_suit(opened)
        yield Rule(
            Call(3, opened),
            "A good suit, with extra values",
            shows,
            Force.GAME if extra > 2 else Force.INVITE,
        )
    for suit in unbid(at):
        call = at.cheapest(suit)
        asked = obliged and at.partner.last == DOUBLE and suit < opened
        cheap = asked or (call.level == 2 and call < again and (suit < opened or at.partner.last == DOUBLE))
        if call.level <= 3:
            cards = (
                length(suit, 4)
                & length(opened, 4 if cheap else 5)
                & (length(opened, 0, 5) | length(suit, 5) | hcp(15))
            )
            if cheap:
                yield Rule(
                    call, "A second suit", cards & ~balanced & hcp(0, 18) & points(0 if obliged else 13)
                )
            elif not obliged and suit < opened:
                five = length(suit, 5) & (length(opened, 5) & hcp(10, 15) | length(opened, 4) & hcp(13, 15))
                yield Rule(call, "A second long suit", five | cards & hcp(14, 17))
            else:
                words, shows = "A second suit, with extra values", cards & hcp(16 - extra // 2)
                yield Rule(call, words, shows, Force.ROUND, purpose=Purpose.LAST_RESORT)
        elif asked:
            yield Rule(call, "A second long suit", length(suit, 5) & hcp(0, 16))
    if again.level <= 3:
        low = 0 if obliged else 11 if again.level == 2 else 13
        yield Rule(again, "A long suit", six & points(low + 1) & hcp(0, 17 - extra // 2))
    if notrump.level == 2 and obliged:
        flat = balanced | semi_balanced & length(opened, 0, 5) if again.level > 2 else balanced
        yield Rule(notrump, Purpose.NATURAL, stopped(at) & flat & hcp(0, strong - 1))


def _last_resorts(at: Position, obliged: bool) -> Rules:
    opened, cue = at.opening.strain, cue_bid(at)
    if cue and cue.level <= 3:
        low = max(15, to_force_to_game(at.partner.hcp[0]))
        yield Rule(
            cue,
            "Cue bid: the values for game",
            hcp(low),
            Force.GAME,
            purpose=Purpose.CUE_BID,
            artificial=True,
        )
    if not obliged:
        if (at.last_bid.level < 3 and not at.we_hold_contract) or at.rho.last == DOUBLE:
            yield Rule(PASS, "A minimum, with nothing to add", hcp(0, 15))
        return
    modest = hcp(0, 18)
    for suit in unbid(at):
        if at.cheapest(suit).level == at.cheapest(opened).level == 3 and suit < opened:
            words = "A second suit, for want of anything better"
            yield Rule(at.cheapest(suit), words, length(suit, 4) & modest, purpose=Purpose.LAST_RESORT)
    if at.cheapest(opened).level <= 3:
        yield Rule(
            at.cheapest(opened),
            "Nothing better than the first suit",
            length(opened, 5) & modest,
            purpose=Purpose.LAST_RESORT,
        )
    others = [
        suit
        for suit in (*unbid(at), *at.partner.suits)
        if at.cheapest(suit).level <= 3 and suit is not opened
    ]
    for suit in sorted(others, key=at.cheapest):
        cards = 3 if suit in at.partner.suits else 4
        if at.cheapest(suit) < at.cheapest(opened) or suit in at.partner.suits or at.partner.last == DOUBLE:
            yield Rule(
                at.cheapest(suit),
                "The cheapest suit that can be bid, for want of anything better",
                length(suit, cards) & usually(length(suit, 4)) & modest,
                purpose=Purpose.LAST_RESORT,
            )
    if at.cheapest(NT).level <= 2:
        yield Rule(
            at.cheapest(NT),
            "Balanced, perhaps without a stopper",
            balanced & hcp(0, 15),
            purpose=Purpose.LAST_RESORT,
        )


def reopening(at: Position) -> Rules:
    """Partner has passed, and may be weak or may be waiting to defend."""
    opened, last, theirs = at.opening.strain, at.last_bid, their_suits(at)
    if at.rho.last == DOUBLE:
        yield from _over_a_balancing_double(at)
    if last == Call(1, NT) and not at.we_hold_contract:
        yield Rule(
            DOUBLE,
            "A very good hand: partner passes unless he is long and weak",
            hcp(18),
            purpose=Purpose.PENALTIES,
        )
    if last.level > 3 or last.strain is NT or not theirs or at.we_hold_contract:
        return
    # With both opponents bidding, partner is more likely to be weak than waiting.
    extra = last.level - 1 if at.balancing else 2 + last.level
    suits, again = unbid(at), at.cheapest(opened)
    tolerance = All(*(length(suit, 3 if suit in MAJORS else 2) for suit in suits))
    notrump = at.cheapest(NT)
    if notrump.level <= 2:
        yield Rule(
            notrump,
            "Natural, and too strong to open 1NT",
            hcp(17 + notrump.level, 19) & balanced & stopped(at),
        )
    if opened not in MAJORS and last.level > 1:
        shows = length(opened, 6) & honours(opened, 3)(3) & playing_tricks(8) & stopped(at) & hcp(16)
        shows &= shortest_suit(1)
        yield Rule("3NT", "To play, with a long suit to run", shows)
    if opened in MAJORS:
        yield Rule(
            game_in(opened),
            Purpose.TO_PLAY,
            length(opened, 7) & good_suit(opened) & (points(20) | playing_tricks(9)),
        )
    if again.level == 2:
        yield Rule(
            Call(3, opened),
            "A long suit, with extra values",
            length(opened, 6) & good_suit(opened) & hcp(17, 20),
            Force.INVITE,
        )
    for suit in suits:
        call = at.cheapest(suit)
        if call.level <= 3:
            low = 10 + extra + (3 if call > again else 0) + (1 if call.level > 2 else 0)
            yield Rule(call, "A second long suit", length(suit, 5) & hcp(low, 19))
    shape = length(last.strain, 0, 2) & tolerance & longest_suit(0, 6)
    if not at.balancing:
        shape &= ~balanced | hcp(17)  # partner may have nothing, and nobody is trapping
    shows = shape & (
        hcp(11 + extra + (1 if last.level > 2 or not at.balancing else 0))
        | short(last.strain) & hcp(10 + extra)
    ) | hcp(18) & length(last.strain, 0, 3)
    shows |= shape & length(last.strain, 0, 0) & hcp(max(12, 8 + extra))
    if at.balancing:
        majors = All(*(length(suit, 4) for suit in suits if suit in MAJORS))
        shows |= hcp(16) & length(last.strain, 0, 3) & ~balanced & majors & longest_suit(0, 5)
    words = "Reopening double, for takeout" if at.balancing else "Takeout double"
    yield Rule(DOUBLE, words, shows, Force.TAKEOUT, then=_after_reopening_double)
    if again.level <= 3:
        low = 9 + extra + (2 if again.level > 2 else 0)
        tricks = length(opened, 4 + again.level) & playing_tricks(4 + again.level)
        yield Rule(
            again, "A long suit", (length(opened, 6) & hcp(low - 1) & points(low + 2) | tricks) & hcp(0, 19)
        )
    for suit in suits:
        call = at.cheapest(suit)
        if call < again and call.level <= 2:
            cards = length(suit, 4) & length(opened, 3 + call.level)
            yield Rule(call, "A second suit", cards & hcp(12 + extra, 18))
    if again.level == 4:
        yield Rule(
            again, "A long suit", length(opened, 6) & playing_tricks(7.5) & hcp(13, 19) & ~semi_balanced
        )
    if at.balancing:
        # Too good to sell out, though there is a suit that this hand would rather not hear.
        shows = hcp(15 + last.level // 2) & length(last.strain, 0, 2)
        yield Rule(
            DOUBLE, words, shows, Force.TAKEOUT, purpose=Purpose.LAST_RESORT, then=_after_reopening_double
        )
    long_in_theirs = length(last.strain, 4)
    if notrump.level < 3:
        shows = long_in_theirs & stopped(at) & shortest_suit(1) & hcp(19, 21)
        yield Rule(Call(2, NT), "Natural, and too strong to open 1NT", shows)
    yield Rule(PASS, "Nothing to add opposite a partner who passed", hcp(0, 18) | long_in_theirs)


def _after_reopening_double(at: Position) -> Rules:
    last, opened = at.last_bid, at.opening.strain
    if at.rho.last != PASS:
        return
    yield Rule(
        PASS,
        "Leaves the double in, for penalties",
        trump_stack(last.strain, last.level) & hcp(6),
        purpose=Purpose.PENALTIES,
    )
    yield Rule(
        PASS,
        "Leaves the double in, for penalties",
        length(last.strain, 4) & hcp(10),
        purpose=Purpose.PENALTIES,
    )
    suits, weak = unbid(at), hcp(0, 8)
    for suit in suits:
        if suit in MAJORS and at.cheapest(suit).level < 4:
            words = "A long suit, and the most that a pass can hold"
            if at.cheapest(suit).level == 3:
                yield Rule(game_in(suit), words, length(suit, 6) & hcp(7) | length(suit, 5) & hcp(9))
            else:
                yield Rule(at.jump(suit), words, length(suit, 5) & hcp(7) & points(9), Force.INVITE)
    if opened in MAJORS:
        yield Rule(at.cheapest(opened), "Back to partner's suit", length(opened, 3) & weak)
    for suit in suits:
        cards = length(suit, 4 if suit in MAJORS or at.cheapest(suit) < at.cheapest(opened) else 5)
        yield Rule(
            at.cheapest(suit), "The best suit, as partner asked", cards & best_of(suit, suits) & hcp(0, 10)
        )
    if at.cheapest(NT).level == 1:
        yield Rule("1NT", Purpose.NATURAL, stopped(at) & hcp(5, 10))
    shows = length(opened, 2) & usually(length(opened, 7 - max(4, at.partner.length(opened)))) & hcp(0, 10)
    yield Rule(at.cheapest(opened), "Back to partner's suit", shows)
    for suit in sorted(suits, key=at.cheapest):
        shows = length(suit, 3) & best_of(suit, suits) & hcp(0, 10)
        yield Rule(at.cheapest(suit), "The best suit, as partner asked", shows)


def _over_a_balancing_double(at: Position) -> Rules:
    opened = at.opening.strain
    yield Rule(REDOUBLE, "A very good hand", hcp(18))
    for suit in unbid(at):
        call = at.cheapest(suit)
        if call < Call(2, opened):
            shows = length(suit, 5) | length(suit, 4) & length(opened, 5) & hcp(14)
            yield Rule(call, "A second suit", shows & hcp(0, 17))
    yield Rule(Call(2, opened), "A long suit", length(opened, 6) & hcp(0, 17))
    yield Rule(PASS, "Nothing to add", hcp(0, 17))
