"""After the answer: asking for the trump queen and for kings, and placing the contract."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from ... import essentials
from ...engine.estimate import estimate
from ...values import GRAND_COUNT, SLAM_COUNT
from ...vocabulary import (
    ANYTHING, DOUBLE, NT, PASS, STRAINS, SUITS, Call, Chapter, Condition, Force, Holding, Position, Priority,
    Purpose, Rule, Rules, Strain, king, length, queen,
)  # fmt: skip
from . import asking_style, prospects, treatments
from .inquiry import Inquiry, lowest, privately

SMALL_SLAM, GRAND_SLAM, GRAND_IN_SIGHT = 0.48, 0.57, 0.25
"""The chances at which each is worth bidding, or asking further."""
FOR_EACH_LOSER = 0.08
"""How much more seven needs for each loser, up to two, that neither the answers nor the points cover."""
AS_PLANNED = 0.33
"""Whoever asks and finds enough key cards bids the slam, unless it now looks as poor as this."""
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def in_words(counts: Sequence[int], what: str) -> str:
    numbers = [_NUMBERS[each] for each in counts]
    listed = " or ".join(filter(None, (", ".join(numbers[:-1]), numbers[-1])))
    if list(counts) == [1]:
        return "one " + re.sub(r"(ace|king|card)s", r"\1", what)
    return f"{listed.replace('no', 'zero') if len(counts) > 1 else listed} {what}"


def answer(call: Call, text: str, shows: Condition, then: Chapter) -> Rule:
    """Not forcing, since the asker may pass an answer in the trump suit; `then` covers every hand."""
    return Rule(
        call, text, shows, Force.TAKEOUT, artificial=True, then=then, contested=then, priority=Priority.FIRST
    )


def trump_queen(at: Position, trumps: Strain) -> Condition:
    """A known ten-card fit is as good as the queen."""
    if at.plays(treatments.QUEEN_IN_STEPS):
        return queen(trumps)
    return queen(trumps) | length(trumps, 10 - at.partner.picture.lengths[trumps][0])


@lru_cache(maxsize=8)
def _contract(at: Position, hand: Holding, asked: Inquiry) -> Call:
    """Where the asker would play, on what is known now."""
    missing, trumps = asked.missing(at, hand), asked.trumps
    places = prospects.strains(at, hand, trumps)
    if trumps is not NT and essentials.fit(at, hand, trumps) < 7 and len(places) > 1:
        places.remove(trumps)
    if missing <= 0:
        chance, strain = prospects.best(at, hand, places[0], asked, 7)
        needed = _needed_for_seven(at, hand, strain, asked)
        sound = _has_solid_trumps(at, hand, strain, asked) and not _guesses_a_king(hand, asked)
        if chance >= needed and sound:
            return Call(7, strain)
    view = estimate(at, hand)
    stops = {each: _lowest_free(at, asked, each) for each in places}
    stop = max(places, key=lambda each: view.ours(each).mean - stops[each].level - (0.5 if each is NT else 0))
    if missing <= 1:
        chance, strain = prospects.best(at, hand, places[0], asked, 6)
        if chance >= _needed(at, hand, strain, asked) or stops[stop].level > 5:
            for each in (strain, stop, NT):
                if _lowest_free(at, asked, each).level <= 6:
                    return Call(6, each)
    return stops[stop]


def _needed(at: Position, hand: Holding, strain: Strain, asked: Inquiry) -> float:
    """The chance at which six is bid, with at most one key card missing."""
    has_queen = prospects.has_queen(at, hand, strain, asked)
    if asked.missing(at, hand) <= 0 or (at.plays(treatments.KINGS_COUNTED) and has_queen is not False):
        return 0
    if has_queen is False:
        return SMALL_SLAM + (0.3 if essentials.fit(at, hand, strain) < 9 else 0.05)
    return AS_PLANNED if has_queen or not asked.key_kings else SMALL_SLAM


def _needed_for_seven(at: Position, hand: Holding, strain: Strain, asked: Inquiry) -> float:
    points = hand.hcp + estimate(at, hand).outlook.hcp.partner
    longest = max(*hand.shape, *map(at.partner.length, SUITS))
    counted = points >= (SLAM_COUNT[NT] if longest > 4 or min(hand.shape) < 2 else GRAND_COUNT - 1)
    losers = 0 if counted else max(0, min(2, _uncovered(at, hand, strain, asked)))
    return GRAND_SLAM + FOR_EACH_LOSER * losers + 0.1 * (strain is NT and points < GRAND_COUNT - 3)


def _uncovered(at: Position, hand: Holding, strain: Strain, asked: Inquiry) -> int:
    """This hand's losers, less the cards and the short suits that partner is known to hold."""
    covers = asked.shown(at, hand) + (asked.kings or 0)
    if asked.trumps is not NT and not hand.suits[asked.trumps].queen:
        covers += bool(prospects.has_queen(at, hand, asked.trumps, asked))
    for suit in SUITS if strain is not NT else ():
        if suit is not strain:
            most = 0 if asked.answerers_void == (suit,) else at.partner.picture.lengths[suit][1]
            covers += min(hand.suits[suit].losers, max(0, min(3, hand.shape[suit]) - max(1, most)))
    return sum(suit.losers for suit in hand.suits) - covers


def _has_solid_trumps(at: Position, hand: Holding, strain: Strain, asked: Inquiry) -> bool:
    """For seven: the king is accounted for, and the queen too unless the fit is long."""
    if strain is NT:
        return prospects.has_queen(at, hand, asked.trumps, asked) is not False
    all_kings = (asked.kings or 0) + asked.side_kings.of(hand) >= len(asked.side_suits)
    has_queen = prospects.has_queen(at, hand, strain, asked)
    return (strain in asked.key_kings or bool(hand.suits[strain].king) or all_kings) and (
        has_queen or (has_queen is None and essentials.fit(at, hand, strain) >= 9)
    )


def _guesses_a_king(hand: Holding, asked: Inquiry) -> bool:
    """A long suit needs its king, and by partner's count the opponents are at least as likely to hold it."""
    if not asked.no_more_kings or asked.kings is None:
        return False
    lacking = [suit for suit in asked.side_suits if not hand.suits[suit].king]
    return 2 * asked.kings <= len(lacking) and any(hand.shape[suit] >= 4 for suit in lacking)


def _lowest_free(at: Position, asked: Inquiry, strain: Strain) -> Call:
    """The cheapest place to stop in a strain, given that some bids would be further asks."""
    call, for_queen, relays = lowest(at, strain), _queen_ask(at, asked), _ways_to_five_notrump(at, asked)
    if call == Call(5, NT) and relays:
        return call
    asks = [for_queen, _king_ask(at, asked, for_queen), _to_six(at, asked), *relays]
    if asked.convention is treatments.CONTROL_ANSWERS:
        asks.append(Call(5, NT))
    if asked.kings == 1 and _names_kings(at):
        asks += _kings_to_come(at, asked)
    return Call(call.level + 1, strain) if call in asks and at.we_hold_contract else call


def _ways_to_five_notrump(at: Position, asked: Inquiry) -> list[Call]:
    """The asker's own 5NT would ask for kings, so five of an unbid suit makes partner bid it."""
    if asked.trumps is NT or asked.kings is not None or not at.we_hold_contract or at.last_bid.level != 5:
        return []
    for_queen = _queen_ask(at, asked)
    taken = (for_queen, _king_ask(at, asked, for_queen), _to_six(at, asked))
    calls = (Call(5, suit) for suit in SUITS if suit is not asked.trumps and suit not in at.our_suits)
    return [call for call in calls if call in at.legal and call not in taken]


def _to_six(at: Position, asked: Inquiry) -> Call | None:
    """Where Wbridge5 has no queen ask, it answers the bid that others would ask with by bidding slam."""
    blocked = at.step() == Call(5, asked.trumps) and at.step(2) < Call(5, NT)
    return at.step(2) if blocked and at.plays(treatments.QUEEN_IN_STEPS) else None


def _names_kings(at: Position) -> bool:
    return at.card[asking_style.SPECIFIC_KINGS]


def _queen_ask(at: Position, asked: Inquiry) -> Call | None:
    trumps = asked.trumps
    if not (
        asked.key_kings and asked.queen is None and asked.kings is None and at.card[asking_style.QUEEN_ASK]
    ):
        return None
    call = at.step()
    if call.strain is trumps:
        if at.plays(treatments.QUEEN_IN_STEPS):
            return None
        call = at.step(2)
    return call if call < Call(5, NT) else None


def _king_ask(at: Position, asked: Inquiry, for_queen: Call | None) -> Call | None:
    if asked.kings is not None:
        return None
    call = Call(5, NT)
    if at.card[asking_style.KINGS_BY_NEXT_STEP] or (asked.is_kickback and asked.trumps < 3):
        steps = (at.step(each) for each in range(1, 4))
        call = next(each for each in steps if each != for_queen and each.strain is not asked.trumps)
    elif not (at.card[asking_style.KINGS_BY_5NT] or at.card[asking_style.SPECIFIC_KINGS]):
        return None
    return call if at.last_bid < call < Call(6, asked.trumps) else None


def after_answer(asked: Inquiry, at: Position) -> Rules:
    if at.we_hold_contract:
        yield from _further_asks(at, asked)
    yield from placements(asked, at)


def grand_in_sight(at: Position, hand: Holding, asked: Inquiry) -> bool:
    return (
        asked.missing(at, hand) == 0 and prospects.best(at, hand, asked.trumps, asked, 7)[0] >= GRAND_IN_SIGHT
    )


def _can_stand(at: Position, hand: Holding, told: Inquiry) -> bool:
    """A count of kings may go past six of a minor, and must then leave a good contract."""
    for_kings = _king_ask(at, told._replace(kings=None), _queen_ask(at, told._replace(kings=None)))
    if for_kings is None or _names_kings(at):
        return True
    if for_kings.rank + 1 + (told.kings or 0) <= Call(6, told.trumps).rank:
        return True
    return _contract(at, hand, told).level == 7 or prospects.chances(at, hand, NT, told)[0] >= 0.7


def _further_asks(at: Position, asked: Inquiry) -> Rules:
    trumps, for_queen = asked.trumps, _queen_ask(at, asked)

    def needs_the_queen(hand: Holding) -> bool:
        if prospects.has_queen(at, hand, trumps, asked) or asked.missing(at, hand) > 1:
            return False
        with_it, without = (asked._replace(queen=held) for held in (True, False))
        if asked.missing(at, hand) == 0:
            return grand_in_sight(at, hand, with_it)
        can_stop = for_queen is not None and for_queen < Call(5, trumps)
        return can_stop and _contract(at, hand, with_it).level > _contract(at, hand, without).level

    def needs_kings(hand: Holding) -> bool:
        if _contract(at, hand, asked).level < 6 or prospects.has_queen(at, hand, trumps, asked) is False:
            return False
        if prospects.best(at, hand, trumps, asked, 7)[0] >= 0.85 and _contract(at, hand, asked).level == 7:
            return False
        out = len(asked.side_suits) - int(asked.side_kings.of(hand))
        if not out or not grand_in_sight(at, hand, asked):
            return False
        return all(_can_stand(at, hand, _with_kings(asked, kings)) for kings in range(out + 1))

    if for_queen:
        shows = privately(needs_the_queen, ~queen(trumps))
        yield _ask(at, for_queen, "Asks for the trump queen", shows, asked, _queen_answers)
    for call in _ways_to_five_notrump(at, asked):
        stops = privately(lambda hand: _contract(at, hand, asked) == Call(5, NT))
        yield _ask(at, call, "Asks partner to bid 5NT: too much is missing for slam", stops, asked, _bids_5nt)
    if to_six := _to_six(at, asked):
        never = privately(lambda _: False)
        yield _ask(at, to_six, "Not a queen ask: sends partner to slam", never, asked, _bids_six)
    if for_kings := _king_ask(at, asked, for_queen):
        specific = _names_kings(at)
        wanted = "the cheapest side king" if specific else "kings"
        text = f"Asks for {wanted}: our side has all the {asked.keys.name}"
        yield _ask(
            at, for_kings, text, privately(needs_kings), asked, _cheapest_king if specific else counted_kings
        )


def _ask(
    at: Position,
    call: Call,
    text: str,
    shows: Condition,
    asked: Inquiry,
    answers: Callable[[Inquiry, Position], Rules],
) -> Rule:
    return Rule(
        call,
        text,
        shows,
        artificial=True,
        convention=asked.convention,
        then=partial(answers, asked),
        contested=partial(_over_a_bid, asked),
        priority=Priority.FIRST,
    )


def _bids_5nt(asked: Inquiry, at: Position) -> Rules:
    yield Rule(
        "5NT",
        "Stops in notrump, as partner asked",
        force=Force.SIGN_OFF,
        then=always_passes,
        priority=Priority.FIRST,
    )


def _bids_six(asked: Inquiry, at: Position) -> Rules:
    yield Rule(Call(6, asked.trumps), "With or without the trump queen", priority=Priority.FIRST)


def _over_a_bid(asked: Inquiry, at: Position) -> Rules:
    if at.plays(treatments.DOUBLES_INTERFERENCE):
        yield Rule(DOUBLE, "Says nothing about the hand", convention=treatments.DOUBLES_INTERFERENCE)
        return
    if asked.key_kings and asked.queen is None:
        then = partial(after_answer, asked._replace(queen=True))
        yield answer(PASS, "Has the trump queen", trump_queen(at, asked.trumps), then)
    yield answer(DOUBLE, "Nothing more to show", ANYTHING, partial(after_answer, asked))


def _told(call: Call, text: str, shows: Condition, asked: Inquiry) -> Rule:
    return answer(call, text, shows, partial(after_answer, asked))


def _queen_answers(asked: Inquiry, at: Position) -> Rules:
    trumps = asked.trumps
    held, with_it = trump_queen(at, trumps), asked._replace(queen=True)
    in_steps = at.plays(treatments.QUEEN_IN_STEPS)
    denial = at.step() if in_steps else at.cheapest(trumps)
    yield _told(denial, "Denies the trump queen", ~held, asked._replace(queen=False))
    if in_steps and 0 in asked.counts:
        yield _told(at.step(2), "Shows the trump queen", held, with_it)
    elif in_steps:
        for kings in range(4):
            text, told = (
                f"The trump queen, and {in_words([kings], 'side kings')}",
                _with_kings(with_it, kings),
            )
            yield _told(at.step(2 + kings), text, held & asked.side_kings(kings, kings), told)
    else:
        six = Call(6, trumps)
        for call in sorted(map(at.cheapest, asked.side_suits)):
            if call < six:
                text = f"The trump queen, and the king of {call.strain.word}"
                yield _told(call, text, held & king(call.strain), with_it._replace(kings=1))
        # Where six of trumps denies the queen, 5NT has to show it.
        call = Call(5, NT) if denial == six else six
        yield _told(call, "The trump queen, and no king to show", held, with_it._replace(kings=0))


def _with_kings(asked: Inquiry, kings: int) -> Inquiry:
    return asked._replace(kings=kings, no_more_kings=True)


def counted_kings(asked: Inquiry, at: Position) -> Rules:
    cards = asked.side_kings
    as_wbridge5 = at.plays(treatments.KINGS_COUNTED)
    if as_wbridge5 and asked.key_kings and asked.counts == (2,) and asked.queen is False:
        yield Rule(
            Call(7, asked.trumps),
            "All three side kings",
            cards(3),
            then=always_passes,
            priority=Priority.FIRST,
        )
    for kings in range(len(asked.side_suits) + 1):
        text, told = f"King-ask answer: {in_words([kings], cards.name)}", _with_kings(asked, kings)
        yield _told(at.step(1 + kings), text, cards(kings, kings), told)


def _cheapest_king(asked: Inquiry, at: Position) -> Rules:
    six = Call(6, asked.trumps)
    for call in sorted(map(at.cheapest, asked.side_suits)):
        if call < six:
            text = f"King-ask answer: the king of {call.strain.word}"
            yield answer(call, text, king(call.strain), partial(_after_a_king, asked._replace(kings=1)))
    yield _told(six, "King-ask answer: no king to show below the slam", ANYTHING, asked._replace(kings=0))


def _after_a_king(asked: Inquiry, at: Position) -> Rules:
    def one_more_will_do(hand: Holding) -> bool:
        return (
            _contract(at, hand, asked).level == 6 and _contract(at, hand, asked._replace(kings=2)).level == 7
        )

    for call in _kings_to_come(at, asked):
        shows = privately(one_more_will_do, ~king(call.strain))
        yield _ask(at, call, f"Asks for the king of {call.strain.word}", shows, asked, _that_king)
    yield from placements(asked, at)


def _kings_to_come(at: Position, asked: Inquiry) -> list[Call]:
    calls = (at.cheapest(suit) for suit in asked.side_suits if suit is not at.last_bid.strain)
    return sorted(call for call in calls if call < Call(6, asked.trumps) and at.we_hold_contract)


def _that_king(asked: Inquiry, at: Position) -> Rules:
    wanted, trumps = at.last_bid.strain, asked.trumps
    yield Rule(
        Call(7, trumps),
        f"Has the king of {wanted.word}",
        king(wanted),
        then=always_passes,
        priority=Priority.FIRST,
    )
    for call in _kings_to_come(at, asked):
        text = f"Not that king, but the king of {call.strain.word}"
        yield _told(call, text, king(call.strain), asked._replace(kings=2))
    yield _told(Call(6, trumps), "No other king to show", ANYTHING, asked)


def placements(asked: Inquiry, at: Position) -> Rules:
    def is_choice(call: Call) -> Condition:
        return privately(lambda hand: _contract(at, hand, asked) == call)

    for strain in STRAINS:
        for level in range(lowest(at, strain).level, 8):
            call = Call(level, strain)
            if call == Call(5, NT) and _ways_to_five_notrump(at, asked):
                continue
            if call in at.legal and (at.we_hold_contract or level > 4 or at.last_bid.level < 5):
                text = Purpose.TO_PLAY if level > 5 else "Signs off: too much is missing for slam"
                shows = is_choice(call)
                if not at.we_hold_contract and level > 5:
                    shows &= privately(lambda hand: asked.missing(at, hand) <= 1)
                then = partial(_corrects, asked) if level < 6 else always_passes
                yield Rule(
                    call, text, shows, Force.SIGN_OFF, agrees=strain, then=then, priority=Priority.FIRST
                )
    if not at.we_hold_contract:
        yield Rule(
            DOUBLE if DOUBLE in at.legal else PASS,
            "Settles for the penalty",
            purpose=Purpose.PENALTIES,
            priority=Priority.FIRST,
        )
    else:
        yield Rule(PASS, f"To play in {at.last_bid.strain.word}", priority=Priority.FIRST)


def _corrects(asked: Inquiry, at: Position) -> Rules:
    """The asker signs off opposite the lower of two counts, and trusts partner to go on with the higher."""
    if len(asked.counts) == 2 and asked.queen is None:
        high = asked.counts[1]
        text = f"{in_words([high], asked.keys.name)}, the higher of the two counts shown"
        call = Call(6, at.last_bid.strain)
        yield Rule(call, text, asked.keys(high), Force.SIGN_OFF, then=always_passes, priority=Priority.FIRST)
    yield from always_passes(at)


def always_passes(at: Position) -> Rules:
    """Unlike `passes`, it comes before any slam try."""
    yield Rule(PASS, "Partner has placed the contract", priority=Priority.FIRST)
