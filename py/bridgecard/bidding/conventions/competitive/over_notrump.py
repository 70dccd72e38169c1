"""Coming in over their 1NT."""

from ...vocabulary import (
    DOUBLE, MAJORS, MINORS, NT, PASS, REDOUBLE, SUITS, All, Call, Condition, Either, Force, Position,
    Priority, Purpose, Rule, Rules, after, balanced, game_in, good_suit, hcp, length, longest, longest_suit,
    other, playing_tricks, second_suit, short, stopper, support, together,
)  # fmt: skip
from ...values import for_3nt
from ...written import shelf as written
from .advancing_doubles import pick_a_suit
from .seats_and_suits import best_of, entering, fair_suit, stopped, unbid
from .finding_the_suit import entry
from .later_doubles import LEAD_DIRECTING
from .notrump_overcalls import running_minor
from .notrump_defences import against_strong, against_weak, is_weak
from .shapes import Shapes, Suits


@after("(1NT)", "(1NT) P")
def over_notrump(at: Position) -> Rules:
    if not entering(at):
        return
    weak = is_weak(at.card, *at.opener.hcp)
    defence = at.card.derived(against_weak if weak else against_strong)
    low = (10 if weak else 8) + (1 if at.vulnerable else 0) - (2 if at.balancing else 0)
    penalty = not defence.calls[DOUBLE].hands
    top = (15 if weak else 17) if penalty else 21
    for suit in reversed(SUITS):
        if suit in MAJORS:
            yield Rule(game_in(suit), Purpose.TO_PLAY, length(suit, 7) & playing_tricks(8) & hcp(0, 17))
        shows = length(suit, 7) & fair_suit(suit) & hcp(5, 10 if suit in MAJORS else 13)
        yield Rule(Call(3, suit), "Pre-emptive: a long suit, to take away their room", shows)
    in_a_file = list(written.defence_to_1nt(at, defence.convention)) if defence.is_standard else []
    yield from in_a_file
    calls = {call: shown for call, shown in defence.calls.items() if all(r.call != call for r in in_a_file)}
    # Two-suiters are tried first, and of the calls for one hand, the one that says the most.
    for size in (2, 1):
        for call, shown in sorted(calls.items(), key=lambda item: len(item[1].hands)):
            hands = [hand for hand in sorted(shown.hands) if len(hand) == size]
            if not hands:
                continue
            shows = Either(*(_worth_a_bid(shown, hand, call, low) for hand in hands)) & hcp(0, top)
            if shown.hands == {(call.strain,)}:
                yield Rule(call, Purpose.NATURAL, shows)
            else:
                yield entry(call, defence.name, shown, shows, defence.convention, Priority.NORMAL)
    if penalty:
        strong = hcp(15 if weak else 16) | hcp(14 if weak else 15) & Either(
            *(length(s, 5) & good_suit(s) for s in SUITS)
        )
        yield Rule(DOUBLE, Purpose.PENALTIES, strong, then=_after_penalty_double, contested=_when_they_run)
    yield Rule(PASS, "No suitable way in", hcp(0, top + 1), priority=Priority.LAST)


@after("(1NT) P (2z)")
def over_an_artificial_response(at: Position) -> Rules:
    """Stayman and transfers may be bid on nothing, so a strong hand must not be talked out of its game."""
    if at.rho.steps[-1].is_natural_bid:
        return
    guarded = stopped(at) & running_minor(at) & playing_tricks(8.5) & hcp(18)
    yield Rule("3NT", "To play, with a long minor to run", guarded)
    for suit in unbid(at):
        if suit in MAJORS:
            shows = length(suit, 6) & good_suit(suit) & playing_tricks(8.5) & hcp(13)
            yield Rule(game_in(suit), "To play: a long, strong suit", shows)
    least = 16 if is_weak(at.card, *at.opener.hcp) else 18
    for suit in at.their_suits:
        if suit in MAJORS and at.cheapest(suit).level == 2:
            shape = short(suit) & All(*(length(each, 3) for each in unbid(at))) & length(other(suit), 4)
            words = f"Cue bid: a takeout double of {suit.word}"
            yield Rule(Call(2, suit), words, shape & hcp(least - 3), artificial=True, then=_picks_a_suit)
    # On a card with lead-directing doubles, the next call tells the two kinds apart.
    convention = LEAD_DIRECTING if at.plays(LEAD_DIRECTING) else None
    shows = hcp(least + 2) | hcp(least) & longest_suit(0, 5)
    yield Rule(DOUBLE, "A strong hand, too good to overcall", shows, convention=convention)


def _picks_a_suit(at: Position) -> Rules:
    major, minors = other(at.last_bid.strain), list(MINORS)
    yield Rule(game_in(major), f"Four {major.word}, and the values for game", support(major, 4, 8))
    yield Rule(at.cheapest(major), f"Four {major.word}, as partner asked", length(major, 4))
    yield Rule("3NT", Purpose.TO_PLAY, hcp(9) & stopper(at.last_bid.strain))
    for minor in minors:
        yield Rule(at.cheapest(minor), "The better minor, as partner asked", best_of(minor, minors))


def _worth_a_bid(shown: Shapes, hand: Suits, call: Call, low: int) -> Condition:
    if len(hand) == 1:
        suit = hand[0]
        six = length(suit, 6) & (fair_suit(suit) & hcp(low + (0 if suit in MAJORS else 1)) | hcp(low + 2))
        natural = suit in MAJORS and call.strain is suit
        five = length(suit, 5) & (good_suit(suit) & second_suit(4) | second_suit(5)) & hcp(low + 2)
        return longest(suit) & (six | five if natural else six)
    five_five = length(hand[0], 5) & length(hand[1], 5)
    if call > Call(2, MAJORS[1]):
        return five_five & hcp(low + 1)
    if shown.longer_minor or hand == tuple(MAJORS):
        return shown.cards(hand) & (hcp(low + 1) | together(*hand)(10) & hcp(low - 1))
    # The second suit will be found at the three level, so a major that is named must have five cards.
    major = hand[1] in MAJORS and (call.strain is hand[1] or call.strain not in hand)
    cards = shown.cards(hand) & length(hand[1], 5, 5 if major else 6) if major else shown.cards(hand)
    return cards & hcp(low + 2) & ~Either(*(length(suit, 6) for suit in hand)) | five_five & hcp(low)


def _after_penalty_double(at: Position) -> Rules:
    for suit in reversed(SUITS):
        if suit in MAJORS:
            yield Rule(game_in(suit), Purpose.TO_PLAY, length(suit, 7) & hcp(6))
        shows = longest(suit) & (length(suit, 5) & hcp(0, 3) | length(suit, 6) & hcp(0, 5))
        yield Rule(Call(2, suit), "Too weak to defend", shows, Force.SIGN_OFF)
    if at.rho.last == REDOUBLE and not at.rho.steps[-1].rule.artificial:
        for suit in SUITS:
            yield Rule(Call(2, suit), "Too weak to defend", longest(suit) & hcp(0, 3), Force.SIGN_OFF)
    yield Rule(PASS, "Content to defend")


def _when_they_run(at: Position) -> Rules:
    """Partner has about sixteen points, so seven here make it our deal."""
    last, game = at.last_bid, for_3nt(at.partner.hcp[0] + 1)
    if last.level > 2 or not at.rho.steps[-1].is_natural_bid or last.strain is NT:
        return
    majors = [suit for suit in unbid(at) if suit in MAJORS]
    for suit in majors:
        yield Rule(game_in(suit), Purpose.TO_PLAY, length(suit, 6) & hcp(game - 2, game + 4))
        yield Rule(Call(3, suit), "Offers a choice of games", length(suit, 5) & hcp(game), Force.GAME)
    yield Rule(
        DOUBLE,
        Purpose.PENALTIES,
        length(last.strain, 4) & hcp(6) | length(last.strain, 3) & hcp(8) | balanced & hcp(8, game - 1),
    )
    no_major = All(*(length(suit, 0, 3) for suit in majors))
    yield Rule("3NT", Purpose.TO_PLAY, stopped(at) & no_major & hcp(game, game + 5))
    words = "Cue bid: the values for game"
    yield Rule(
        Call(3, last.strain),
        words,
        hcp(game),
        Force.GAME,
        purpose=Purpose.CUE_BID,
        artificial=True,
        then=pick_a_suit,
    )
    for suit in unbid(at):
        call = at.cheapest(suit)
        cards = length(suit, 5) & hcp(2 * call.level) | length(suit, 6) & hcp(2 * call.level - 2)
        yield Rule(call, "Competes in a long suit", cards & longest(suit) & hcp(0, game - 1))
