"""Answering partner's takeout double, and the doubler's next call."""

from itertools import combinations

from ...values import for_3nt, for_game_with_a_fit, too_few_for_game
from ...vocabulary import (
    ANYTHING, CLUBS, DIAMONDS, DOUBLE, HEARTS, MAJORS, NT, PASS, REDOUBLE, SPADES, All, Call, Condition,
    Convention, Either, Force, Position, Purpose, Rule, Rules, Strain, as_long, game_in, good_suit, hcp,
    length, longest, longest_suit, points, semi_balanced, short, slam_interest, slam_values, support,
    together, usually,
)  # fmt: skip
from .after_a_double import (
    over_a_cue_bid,
    over_a_jump,
    over_a_responsive_double,
    over_a_strong_suit,
    over_one_notrump,
)
from .seats_and_suits import best_of, borrowed, cue_bid, stopped, their_suits, trump_stack
from .lebensohl import lebensohl, plays_relay
from .card_lines import through

RESPONSIVE = Convention(
    "competitive_bidding/responsive_doubles",
    "doubles.responsive.play",
    after=("1D X 2D", "1H X 2H", "1H 1S 2H"),
)
SCRAMBLING = Convention(
    "competitive_bidding/scrambling_2nt", "competitive.scrambling_2nt.play", after=("1S P 2S X P",)
)
EQUAL_LEVEL = Convention("competitive_bidding/equal_level_conversion", after=("1S X P 2C P", "1H X P 2C P"))
RESPONSIVE_THROUGH = through("doubles.responsive.through", "3S")


def responsive(at: Position) -> bool:
    raised = at.rho.last.is_bid and at.rho.last.strain is at.opening.strain
    return raised and at.plays(RESPONSIVE) and at.last_bid <= at.card[RESPONSIVE_THROUGH]


def suits_asked_for(at: Position) -> list[Strain]:
    return [
        suit for suit in (*reversed(MAJORS), Strain.DIAMONDS, Strain.CLUBS) if suit not in their_suits(at)
    ]


def advances(at: Position) -> Rules:
    level, more = at.last_bid.level, borrowed(at)
    suits = suits_asked_for(at)
    if level > 3 and suits and responsive(at):
        yield _responsive_double(at, suits)
    if level == 4 and suits and at.rho.last == PASS:
        yield from _at_the_four_level(at, suits)
    elif at.last_bid == at.rho.last == Call(4, HEARTS) and SPADES in suits:
        shows = support(SPADES, 5, 8) | support(SPADES, 4, 11) & length(HEARTS, 0, 2)
        yield Rule("4S", "To play: either game may make", shows & ~slam_values(at, SPADES))
    if level > 3 or not suits:
        return
    free = at.rho.last.is_bid
    majors = [suit for suit in suits if suit in MAJORS]
    cue = cue_bid(at)
    if at.rho.last == PASS and at.last_bid.strain is not NT:
        stack = trump_stack(at.last_bid.strain, level) & hcp(6 if level < 3 else 3)
        yield Rule(PASS, "Leaves the double in, for penalties", stack, purpose=Purpose.PENALTIES)
    if responsive(at):
        yield _responsive_double(at, suits)
    game = {1: 12, 2: 11}.get(level, 9 if at.lho.last.level > 2 else 10) + more
    if len(majors) == 2 and cue and cue.level <= 4:
        both = All(*(length(suit, 4, 4) for suit in majors)) & hcp(game if level == 1 else game - 1)
        yield _cue(cue, "Cue bid: asks for partner's better major", both)
    for suit in majors:
        cards = length(suit, 5 if at.cheapest(suit).level < 3 and level == 1 else 4) & best_of(suit, majors)
        enough = points(game) & hcp(game - 4) | length(suit, 6) & points(game - 2)
        yield Rule(game_in(suit), Purpose.TO_PLAY, cards & enough & hcp(0, (15 if level < 3 else 17) + more))
    no_major = All(*(length(suit, 0, 3) for suit in majors))
    for_3nt = game if at.lho.last.level > 2 else game + 1
    yield Rule("3NT", Purpose.TO_PLAY, hcp(for_3nt, 17 + more) & stopped(at) & no_major)
    if cue and cue.level <= 4:
        yield _cue(cue, "Cue bid: the values for game", hcp(game + {1: 1, 2: 2}.get(level, 5)))
    if level == 3:
        for suit in suits:
            if suit not in MAJORS:
                yield Rule(
                    game_in(suit), Purpose.TO_PLAY, length(suit, 5) & best_of(suit, suits) & hcp(game + 2)
                )
    if plays_relay(at):
        yield from lebensohl(at, suits, doubler_rebids)
        return
    yield from scramble(at)
    yield from _part_scores(at, suits, majors, more)
    if free or at.rho.last == REDOUBLE:
        words = "Nothing to say, now that the double has been taken out"
        yield Rule(
            PASS, words, hcp(0, max(game, 9 + level + more)), then=None if free else _takes_himself_out
        )
    else:
        yield from forced_suits(at, suits, hcp(0, game + (1 if level < 3 else 4)))


def _takes_himself_out(at: Position) -> Rules:
    """Partner's pass of their redouble shows no preference. A strong hand has its usual calls later."""
    suits = suits_asked_for(at)
    for cards in (5, 4, 3):
        for suit in sorted(suits, key=at.cheapest):
            yield Rule(
                at.cheapest(suit), "The best suit, since partner has no preference", length(suit, cards)
            )


def _at_the_four_level(at: Position, suits: list[Strain]) -> Rules:
    """A flat hand takes the penalty. Slam hands are left to judgement."""
    theirs, modest = at.last_bid.strain, hcp(0, 13)
    for suit in suits:
        call = at.cheapest(suit)
        if call.level == 4 and suit in MAJORS:
            cards = length(suit, 5) | length(suit, 4) & ~trump_stack(theirs, 3)
            cards &= best_of(suit, [each for each in suits if each in MAJORS])
        else:
            cards = length(suit, 6) | length(suit, 5) & (short(theirs) if call.level > 4 else ANYTHING)
            cards &= best_of(suit, suits)
        yield Rule(call, "The best suit, as partner asked", cards & modest)
    yield Rule(PASS, "Leaves the double in: no long suit to bid this high", modest, purpose=Purpose.PENALTIES)


def second_advances(at: Position) -> Rules:
    """Partner has doubled twice, and this hand has shown nothing: a few points are now worth a game."""
    last, suits = at.last_bid, suits_asked_for(at)
    if at.rho.last != PASS or not suits:
        return
    stack = trump_stack(last.strain, last.level) & hcp(3)
    yield Rule(PASS, "Leaves the double in, for penalties", stack, purpose=Purpose.PENALTIES)
    majors = [suit for suit in suits if suit in MAJORS]
    for suit in majors:
        cards = best_of(suit, majors)
        if at.cheapest(suit) < game_in(suit):
            yield Rule(game_in(suit), Purpose.TO_PLAY, cards & support(suit, 5, 7) & hcp(4))
        if at.cheapest(suit).level <= 4:
            yield Rule(at.cheapest(suit), "The best suit, as partner asked", cards & length(suit, 4))
    if at.cheapest(NT).level == 3:
        yield Rule("3NT", Purpose.TO_PLAY, stopped(at) & hcp(6))
    for rule in forced_suits(at, suits, ANYTHING):
        yield Rule(rule.call, rule.text, rule.shows)


def _cue(call: Call, words: str, shows: Condition) -> Rule:
    return Rule(call, words, shows, Force.GAME, purpose=Purpose.CUE_BID, artificial=True, then=pick_a_suit)


def _part_scores(at: Position, suits: list[Strain], majors: list[Strain], more: int) -> Rules:
    free = at.rho.last.is_bid

    def in_suits(among: list[Strain]) -> Rules:
        for suit in among:
            cards = length(suit, 4) & best_of(suit, among)
            if at.jump(suit).level <= 3:
                least = (10 if at.jump(suit).level == 3 else 9) + more
                shows = cards & hcp(7 + more, 12 + more) & points(least + 1 if free else least)
                yield Rule(
                    at.jump(suit),
                    "Jumps in the best suit, to invite game",
                    shows,
                    Force.INVITE,
                    then=over_a_jump,
                )
            if (free or suit in MAJORS) and at.cheapest(suit).level <= (3 if suit in MAJORS else 4):
                level = at.cheapest(suit).level
                by_level = (0, 5, 6, 8, 11) if suit in MAJORS else (0, 5, 7, 9, 12)
                low = by_level[level] + more // 2 if free else 0
                shapely = support(suit, 5, low) & hcp(max(0, low - 4), 12 + more)
                shows = cards & (points(low) & hcp(max(0, low - 3), 12 + more) | shapely)
                shows &= length(suit, 5 if level > 3 else 4)
                words = (
                    "Competes in the best suit, with some values"
                    if free
                    else "The best suit, as partner asked"
                )
                yield Rule(at.cheapest(suit), words, shows, then=doubler_rebids, contested=doubler_rebids)

    yield from in_suits(majors)
    if at.cheapest(NT).level == 1 and at.rho.last != REDOUBLE:
        yield Rule(
            "1NT",
            Purpose.NATURAL,
            hcp(7 + more // 2, 10 + more) & stopped(at) & semi_balanced,
            then=over_one_notrump,
        )
    low = 11 + more - (1 if at.last_bid.level == 2 else 0)
    yield Rule("2NT", Purpose.NATURAL, hcp(low, 12 + more) & stopped(at), Force.INVITE)
    yield from in_suits([suit for suit in suits if suit not in MAJORS])
    if at.rho.last == REDOUBLE:
        for suit in suits:
            shows = length(suit, 4) & best_of(suit, suits) & hcp(0, 9)
            yield Rule(at.cheapest(suit), "The best suit, as partner asked", shows)


def forced_suits(at: Position, suits: list[Strain], strength: Condition) -> Rules:
    """A long suit if there is one, and otherwise the cheapest three cards."""
    words = "The best suit, as partner asked"
    for suit in suits:
        shows = length(suit, 4) & best_of(suit, suits) & strength
        yield Rule(at.cheapest(suit), words, shows, then=doubler_rebids, contested=doubler_rebids)
    for suit in sorted(suits, key=at.cheapest):
        shows = best_of(suit, suits) & strength & length(suit, 2) & usually(length(suit, 3))
        yield Rule(at.cheapest(suit), words, shows, then=doubler_rebids, contested=doubler_rebids)


def _responsive_double(at: Position, suits: list[Strain]) -> Rule:
    low = 3 + 2 * at.last_bid.level
    if at.opening.strain in MAJORS:
        major = next((suit for suit in suits if suit in MAJORS), at.opening.strain)
        minors = length(Strain.CLUBS, 3, 5) & length(Strain.DIAMONDS, 3, 5)
        shows = length(major, 0, 3) & minors & together(Strain.CLUBS, Strain.DIAMONDS)(7) & hcp(low + 1)
        shows &= ~(stopped(at) & hcp(12))
    else:
        shows = length(MAJORS[0], 4, 5) & as_long(*MAJORS) & as_long(*reversed(MAJORS)) & hcp(low - 1)
    words = "Responsive double: asks partner to choose the suit"
    return Rule(DOUBLE, words, shows, Force.TAKEOUT, convention=RESPONSIVE, then=over_a_responsive_double)


def pick_a_suit(at: Position) -> Rules:
    """After a cue bid: four-card majors up the line, then notrump, then a minor."""
    suits = suits_asked_for(at)
    majors = [suit for suit in suits if suit in MAJORS]
    for suit in sorted(majors, key=at.cheapest):
        yield Rule(at.cheapest(suit), "The cheapest long major", length(suit, 4) & best_of(suit, majors))
    if at.cheapest(NT).level <= 3:
        yield Rule(at.cheapest(NT), "A stopper, and no major to show", stopped(at))
    for suit in sorted(suits, key=at.cheapest):
        yield Rule(at.cheapest(suit), "The longest suit", best_of(suit, suits))


def doubler_rebids(at: Position) -> Rules:
    """Partner may have nothing, so every further bid shows extra strength."""
    suit, free = at.partner.last.strain, at.rho.last.is_bid
    promised = min(at.partner.hcp[0], 6) if at.partner.hcp[0] > 3 else 0
    if at.lho.last == REDOUBLE and not free:
        # They have the points, so partner has run on nothing.
        yield Rule(PASS, "Nothing to add: partner may have very little", length(suit, 3) | longest_suit(0, 4))
        return
    if at.lho.last.is_bid:
        promised = max(promised, 5)  # partner bid freely
    raised, game = at.cheapest(suit), game_in(suit)
    if raised.level > 4:
        return
    # Opposite a balancing double, partner's minimum answer may hold a good deal more.
    in_hand = 2 if at.calls[1:3] == (PASS, PASS) and not free else 0
    no_slam = ~slam_interest(at, suit) if promised > 3 else ANYTHING
    if suit in MAJORS:
        enough = for_game_with_a_fit(promised) - (2 if at.partner.last.level > 2 else 0)
        yield Rule(game, Purpose.TO_PLAY, support(suit, 4, enough) & hcp(enough - 4) & no_slam)
    else:
        yield from _strong_notrump(at, promised)
    for_game = for_game_with_a_fit(promised // 2)
    no_major = All(*(length(major, 0, 4) for major in MAJORS if suit not in MAJORS))
    if raised.level == 2:
        shows = support(suit, 4, for_game - 3) & hcp(for_game - 5, 21) & no_major
        yield Rule(Call(3, suit), "Jump raise: game is close", shows, Force.INVITE, agrees=suit)
    if raised.level <= 3:
        low = (14 + 2 * (raised.level - 2) if free else 15 + raised.level - in_hand) - promised // 3
        shows = support(suit, 4, low, 21) & hcp(low - 3, 20) & no_major
        yield Rule(raised, "A raise, with extra values", shows, None if free else Force.INVITE, agrees=suit)
    if at.plays(EQUAL_LEVEL) and suit is CLUBS and DIAMONDS not in their_suits(at) and not free:
        shows = length(DIAMONDS, 5) & length(CLUBS, 0, 2) & hcp(0, 18)
        yield Rule(
            at.cheapest(DIAMONDS), "Equal-level conversion: no extra values", shows, convention=EQUAL_LEVEL
        )
    for own in [each for each in suits_asked_for(at) if each is not suit]:
        long = length(own, 6) & good_suit(own)
        if own in MAJORS:
            yield Rule(game_in(own), Purpose.TO_PLAY, long & points(for_game) & no_slam)
        if at.jump(own).level <= 3:
            yield Rule(
                at.jump(own),
                "A strong suit, and nearly game",
                long & hcp(19, 22),
                Force.INVITE,
                then=over_a_strong_suit,
            )
        if at.cheapest(own).level <= 3:
            shows = length(own, 5) & longest(own) & hcp(17, 21)
            yield Rule(
                at.cheapest(own),
                "A good suit, in a hand too strong to overcall",
                shows,
                then=over_a_strong_suit,
            )
    if suit in MAJORS:
        yield from _strong_notrump(at, promised)
    if (cue := cue_bid(at)) and cue.level <= 3:
        yield Rule(
            cue,
            "Cue bid: a very strong hand",
            hcp(for_game - 2 if promised else for_game - 3 - in_hand),
            purpose=Purpose.CUE_BID,
            artificial=True,
            then=over_a_cue_bid,
        )
    if not free:
        yield Rule(PASS, "Nothing to add: partner may have very little", hcp(0, 19))


def _strong_notrump(at: Position, promised: int) -> Rules:
    notrump = at.cheapest(NT)
    low = 15 if at.calls[1:3] == (PASS, PASS) and at.opening.level == 1 else 18
    if notrump.level < 3:
        top = low + 2 + notrump.level - 1 + (1 if low < 18 else 0)
        shows = hcp(low + notrump.level - 1, top) & stopped(at) & semi_balanced
        yield Rule(notrump, "Too strong for a notrump overcall", shows & hcp(0, too_few_for_game(promised)))
        if notrump.level == 1 and not promised:
            yield Rule("2NT", Purpose.NATURAL, hcp(top + 1, 22) & stopped(at) & semi_balanced, Force.INVITE)
    yield Rule(
        "3NT",
        Purpose.TO_PLAY,
        hcp(min(20 if notrump.level > 2 else 23, for_3nt(promised)), 27) & stopped(at),
    )


def scramble(at: Position) -> Rules:
    """When they have found a major and partner has doubled, 2NT offers a choice of two suits."""
    last = at.last_bid
    if (
        at.plays(SCRAMBLING)
        and at.rho.last == PASS
        and last.level == 2
        and last.strain in MAJORS
        and at.opening.level == 1
    ):
        suits = [suit for suit in suits_asked_for(at) if at.cheapest(suit).level == 3]
        two = Either(*(length(one, 4, 4) & length(other, 4, 4) for one, other in combinations(suits, 2)))
        shows = two & hcp(0, 11) & (length(SPADES, 0, 3) if last.strain is not SPADES else ANYTHING)
        yield Rule(
            "2NT",
            "Scrambling 2NT: two places to play",
            shows,
            artificial=True,
            convention=SCRAMBLING,
            then=_cheapest_suit,
        )


def _cheapest_suit(at: Position) -> Rules:
    suits = sorted(suits_asked_for(at))
    for cards in (4, 3):
        for suit in suits:
            yield Rule(Call(3, suit), "The cheapest playable suit", length(suit, cards))
