"""When an opponent bids over a convention: chapters for `contested=` that many conventions share.

The steps that the convention asked for are off. Bids are natural, and a double is for penalties.
"""

from ..vocabulary import (
    ANYTHING, DOUBLE, MAJORS, NT, PASS, All, Call, Chapter, Condition, Force, Position, Purpose, Rule, Rules,
    Strain, game_in, game_values, hcp, hcp_in, invite_values, length, maximum, semi_balanced, short,
    slam_interest, slam_values, stoppers,
)  # fmt: skip


def trump_tricks(at: Position) -> Condition | None:
    """Enough to double their bid; None if it is not in a suit that they have shown."""
    suit, level = at.last_bid.strain, at.last_bid.level
    if suit not in at.their_suits:
        return None
    trumps = length(suit, 4) & hcp_in(suit)(3) | length(suit, 5)
    return trumps | (length(suit, 3) & hcp_in(suit)(4) | length(suit, 4)) if level > 3 else trumps


def penalty_double(at: Position, also: Condition = ANYTHING) -> Rules:
    if trumps := trump_tricks(at):
        words = f"For penalties, with tricks in {at.last_bid.strain.word}"
        yield Rule(DOUBLE, words, trumps & also, purpose=Purpose.PENALTIES)


def waits(at: Position, words: str, then: Chapter | None = None) -> Rule:
    return Rule(PASS, f"Forcing pass: {words}" if at.game_forced else words, then=then)


def over_a_raise(at: Position) -> Rules:
    """Partner has made an artificial raise of a major, or a game try in one."""
    trumps = at.trumps
    if trumps is None or trumps not in MAJORS:
        return
    game, back = game_in(trumps), at.cheapest(trumps)
    if at.game_forced:
        yield from _over_a_game_raise(at, trumps)
    elif back <= game:
        enough = game_values(at, trumps)
        yield Rule(game, "Enough for game opposite the raise", enough & ~slam_interest(at, trumps))
        yield from penalty_double(at, ~enough)
        if back < game:
            # With nine trumps it is right to compete to the three level.
            safe = length(trumps, back.level + 6 - at.partner.length(trumps))
            yield Rule(back, "Competes, with no interest in game", safe & ~enough, Force.SIGN_OFF)
        yield Rule(PASS, "Not enough for game", ~enough)


def _over_a_game_raise(at: Position, trumps: Strain) -> Rules:
    game, shown = game_in(trumps), at.partner.last
    if at.cheapest(trumps) > game:
        return
    if shown.strain is NT:
        for suit in sorted((Strain(each) for each in range(4) if each != trumps), key=at.cheapest):
            if at.cheapest(suit) < game:
                yield Rule(at.cheapest(suit), f"Short in {suit.word}", short(suit), artificial=True)
    yield from penalty_double(at)
    modest = ~slam_interest(at, trumps)
    if shown.level > 3 or shown.strain is not NT:
        yield Rule(game, "No interest in slam", modest)
    else:
        yield Rule(game, "A minimum with extra trumps", length(trumps, 6) & modest)
    yield waits(at, "nothing to show yet", _bids_the_game)


def _bids_the_game(at: Position) -> Rules:
    if at.trumps is not None:
        yield Rule(game_in(at.trumps), "No slam in sight", ~slam_values(at, at.trumps))


def over_an_enquiry(at: Position) -> Rules:
    """Partner has asked about our majors, or forced with no fit found yet."""
    highest = 3 if at.game_forced or at.partner.last.level == 3 else 2
    for major in MAJORS:
        call = at.cheapest(major)
        if major in at.their_suits or major in at.me.suits:
            continue
        if major in at.partner.suits and call.level <= (4 if at.game_forced else 3):
            shows = length(major, 3) & (maximum(at) if call.level > highest else ANYTHING)
            yield Rule(call, f"Support for {major.word}", shows, then=places_the_contract)
        elif call.level == 2:
            yield Rule(call, f"Four {major.word}", length(major, 4), then=places_the_contract)
    yield from penalty_double(at)
    if at.game_forced:
        for suit in at.me.suits:
            if at.cheapest(suit) < Call(3, NT) or at.cheapest(suit) == game_in(suit):
                cards = max(5, at.me.length(suit) + 1) + (
                    1 if suit is at.opening.strain and at.me.length(suit) < 5 else 0
                )
                yield Rule(at.cheapest(suit), f"Extra length in {suit.word}", length(suit, cards))
        for minor in at.partner.suits:
            if minor.is_minor and at.cheapest(minor).level == 3:
                yield Rule(at.cheapest(minor), f"Support for {minor.word}", length(minor, 4))
        if at.their_suits and at.cheapest(NT).level <= 3:
            shows = (
                stoppers(at.their_suits)
                & All(*(hcp_in(suit)(4) for suit in at.their_suits))
                & ~slam_interest(at)
            )
            yield Rule(at.cheapest(NT), "Their suit is well stopped", shows, then=places_the_contract)
    yield waits(at, "no fit to show", places_the_contract)


def places_the_contract(at: Position) -> Rules:
    """The player who asked has heard enough to choose a game. Other hands are left to judgement."""
    for major in MAJORS:
        if major in at.our_suits and at.last_bid < game_in(major):
            game = ANYTHING if at.game_forced else game_values(at, major)
            fit = length(major, 8 - at.partner.length(major))
            yield Rule(game_in(major), Purpose.TO_PLAY, fit & game & ~slam_values(at, major), agrees=major)
    if at.last_bid.level < 4:
        guarded = (
            ANYTHING if at.partner.last.strain is NT and at.partner.last.is_bid else stoppers(at.their_suits)
        )
        if at.contested or at.partner.last.strain is NT:
            game = ANYTHING if at.game_forced else game_values(at)
            yield Rule("3NT", Purpose.TO_PLAY, guarded & game & ~slam_interest(at))
    for major in at.me.suits:
        if major in MAJORS and at.cheapest(major).level == 2 and not (at.game_forced or at.we_hold_contract):
            shows = length(major, 5) & invite_values(at) & ~game_values(at)
            yield Rule(Call(2, major), f"Five {major.word}, and only an invitation", shows)


def over_a_minor_raise(at: Position) -> Rules:
    """Partner has made a strong raise of a minor; 3NT is still the game in view."""
    minor = at.opening.strain
    if at.last_bid >= Call(3, NT) or not at.their_suits:
        return
    guarded, extras = stoppers(at.their_suits), hcp(15) | game_values(at)
    yield from penalty_double(at, length(minor, 0, 4))
    yield Rule("3NT", "Their suit is stopped, and enough for game", guarded & extras & ~slam_values(at))
    shows = guarded & semi_balanced & ~extras
    yield Rule("2NT", "A minimum, with their suit stopped", shows, then=places_the_contract)
    yield Rule(Call(3, minor), "A minimum, with a long suit", length(minor, 5) & ~extras)
    yield Rule(PASS, "A minimum, with nothing to show", ~extras, then=places_the_contract)
