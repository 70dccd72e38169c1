"""A defender's signals. Each function names the card for a hand, so it serves to give one and to read one."""

from bridgecard.game import SUITS, Card, Strain
from bridgecard.game.card import ACE, JACK, KING, QUEEN, TEN

from .holdings import above, below, lowest, points, ranks, top
from .methods import Discard, Methods, Signal
from .moment import Moment
from .solver import Holdings

ABOUT_OTHER_SUITS = frozenset(
    {
        Signal.SUIT_PREFERENCE,
        Signal.SMITH,
        Discard.LAVINTHAL,
        Discard.ODD_EVEN,
        Discard.REVOLVING,
        Discard.DODDS,
    }
)
COUNT_DISCARDS = (Discard.COUNT, Discard.UPSIDE_DOWN_COUNT)


def signal_due(moment: Moment, methods: Methods) -> Signal | None:
    """What a spot card means when this defender follows suit without trying to win."""
    led = moment.trick[0]
    rounds = moment.rounds[led.suit]
    if led.suit == moment.trumps:
        return None if rounds else methods.in_trumps
    if len(moment.trick) == 2:
        return None if rounds else _to_partner(moment, methods)
    declarers_first_suit = not any(
        trick.leader.side != moment.seat.side and trick.cards[0].suit != moment.trumps
        for trick in moment.play.tricks
    )
    if methods.smith and declarers_first_suit and led.suit != moment.opening_suit:
        return Signal.SMITH
    return methods.to_declarer[rounds] if rounds < len(methods.to_declarer) else None


def _to_partner(moment: Moment, methods: Methods) -> Signal:
    led = moment.trick[0]
    if methods.preference_on_ace and led.rank == ACE:
        # With dummy short, or holding the king, there is no future in the suit: say where to switch.
        left = moment.dummy[led.suit].bit_count() - moment.dummy_to_come
        if (left <= 0 and not moment.notrump) or top(moment.dummy[led.suit]) == KING:
            return Signal.SUIT_PREFERENCE
    if methods.count_against_slams and moment.play.contract.level >= 6:
        return Signal.COUNT
    usual = Signal.FOSTER if methods.foster and not moment.play.tricks else methods.to_partner
    return asked_by(led.rank, methods) or usual


def asked_by(rank: int, methods: Methods) -> Signal | None:
    """The signal that the lead of this honour asks for, whatever the usual one is."""
    if methods.count_on_king and rank == KING:
        return Signal.COUNT
    return Signal.ATTITUDE if methods.attitude_on_ace and rank in (ACE, QUEEN) else None


def signal_card(signal: Signal, moment: Moment, methods: Methods, held: Holdings) -> int:
    """The rank that gives this signal in the suit led."""
    suit = moment.trick[0].suit
    holding = held[suit]
    if signal is Signal.FOSTER:
        if can_echo(moment, holding):
            return ranks(holding)[1]
        return signal_card(methods.to_partner, moment, methods, held)
    if signal is Signal.TRUMP_COUNT:
        # The trump echo shows an odd number, and never spends the top card.
        return (
            ranks(holding)[-2]
            if holding.bit_count() in (3, 5) and ranks(holding)[-2] < TEN
            else lowest(holding)
        )
    high = says_yes(signal, moment, held) != is_reversed(signal, methods)
    if signal is Signal.ATTITUDE:
        # Under partner's ace or king, the jack or ten of a doubleton is only a high spot.
        under_honour = len(moment.trick) == 2 and moment.trick[0].rank >= KING
        if high and under_honour and not moment.notrump and holding.bit_count() == 2 and top(holding) <= JACK:
            return top(holding)
    return spot(holding, high)


def can_echo(moment: Moment, holding: int) -> bool:
    """The Foster echo is for a hand that cannot beat the trick."""
    beaten = moment.best.suit != moment.trick[0].suit or top(holding) < moment.best.rank
    return beaten and holding.bit_count() > 1


def says_yes(signal: Signal, moment: Moment, held: Holdings) -> bool:
    """Whether the hand has what a high card shows by standard methods."""
    suit = moment.trick[0].suit
    if signal is Signal.ATTITUDE:
        return _likes_lead(moment, held[suit])
    if signal is Signal.COUNT:
        return held[suit].bit_count() % 2 == 0
    if signal is Signal.SMITH:
        left = held[moment.opening_suit]
        return top(left) >= JACK or left.bit_count() >= 4
    return prefers_higher(moment, held, suit)


def is_reversed(signal: Signal, methods: Methods) -> bool:
    if signal is Signal.ATTITUDE:
        return methods.upside_down_attitude
    if signal is Signal.COUNT:
        return methods.upside_down_count
    return signal is Signal.SMITH and methods.reverse_smith


def spot(holding: int, high: bool) -> int:
    """The lowest card, or the highest that can be spared: no honour, nor a long suit's best spot."""
    spots = ranks(below(holding, TEN))
    if not high or not spots:
        return lowest(holding)
    useful = len(spots) >= 3 and holding.bit_count() >= 4 and spots[0] in (9, top(holding))
    return spots[1] if useful else spots[0]


def _likes_lead(moment: Moment, holding: int) -> bool:
    led = moment.trick[0]
    if top(holding) >= QUEEN:
        return True
    if len(moment.trick) != 2:
        return False
    if led.rank >= QUEEN and above(holding, led.rank - 3):
        return True
    return holding.bit_count() >= 5 if moment.notrump else led.rank >= KING and holding.bit_count() == 2


def _other_suits(moment: Moment, *named: Strain) -> list[Strain]:
    return [suit for suit in SUITS if suit != moment.trumps and suit not in named]


def _interest(holding: int) -> int:
    return points(above(holding, JACK))


def prefers_higher(moment: Moment, held: Holdings, *named: Strain) -> bool:
    """Whether the hand would rather have the highest than the lowest of the side suits not named."""
    suits = _other_suits(moment, *named)
    return _interest(held[suits[-1]]) > _interest(held[suits[0]])


def discard_due(moment: Moment, methods: Methods) -> Discard | None:
    made = moment.discards_made
    return methods.discards[made] if made < len(methods.discards) else None


def wanted_suit(moment: Moment, held: Holdings) -> Strain | None:
    """The side suit that a discarding defender would most like partner to lead."""
    best = max(_other_suits(moment, moment.trick[0].suit), key=lambda suit: _interest(held[suit]))
    return best if likes_suit(held[best]) else None


def likes_suit(holding: int) -> bool:
    return _interest(holding) >= 3


def suit_asked_for(moment: Moment, held: Holdings, thrown: Strain) -> Strain:
    """The better of the suits to which a discard can point."""
    return max(_other_suits(moment, moment.trick[0].suit, thrown), key=lambda other: _interest(held[other]))


def discards_high(way: Discard, moment: Moment, held: Holdings, suit: Strain) -> bool:
    """Whether the message calls for a high card of this suit."""
    if way in (Discard.STANDARD, Discard.UPSIDE_DOWN):
        return likes_suit(held[suit]) == (way is Discard.STANDARD)
    if way in COUNT_DISCARDS:
        return (held[suit].bit_count() % 2 == 0) == (way is Discard.COUNT)
    others, wanted = _other_suits(moment, moment.trick[0].suit, suit), suit_asked_for(moment, held, suit)
    if way is Discard.REVOLVING:
        return wanted == next((other for other in others if other > suit), others[0])
    # Against a suit contract one side suit may be all that is left: high or low then places it by rank.
    return wanted == others[-1] if len(others) > 1 else wanted > suit


def discard_card(way: Discard, moment: Moment, held: Holdings, suit: Strain) -> int:
    """The rank to throw from this suit."""
    holding, high = held[suit], discards_high(way, moment, held, suit)
    if way not in (Discard.ODD_EVEN, Discard.DODDS):
        return spot(holding, high)
    likes = likes_suit(holding)
    spots = ranks(below(holding, TEN))
    fitting = [rank for rank in spots if encourages(way, rank) == likes]
    if fitting:
        return fitting[0] if way is Discard.ODD_EVEN and high and not likes else fitting[-1]
    # Lacking the right kind, the highest of the wrong kind is the least emphatic.
    return spots[0] if spots else lowest(holding)


def encourages(way: Discard, rank: int) -> bool:
    """Of a spot card, where it matters whether it is odd or even."""
    return rank % 2 == (way is Discard.ODD_EVEN)


def dodds_asks_for(moment: Moment, card: Card) -> Strain | None:
    """None for an honour, or where the suit of the same colour is trumps or the suit led."""
    same_colour = SUITS[-1 - card.suit]
    asked = card.suit if encourages(Discard.DODDS, card.rank) else same_colour
    return asked if card.rank < TEN and asked in _other_suits(moment, moment.trick[0].suit) else None


def fails_to_ask(moment: Moment, methods: Methods, held: Holdings, card: Card) -> bool:
    """Whether this Dodds discard does not ask for the best suit, in a hand that has a good one."""
    if card.suit == moment.trumps or discard_due(moment, methods) is not Discard.DODDS:
        return False
    asked, wanted = dodds_asks_for(moment, card), wanted_suit(moment, held)
    return wanted is not None and (asked is None or _interest(held[asked]) < _interest(held[wanted]))


def gives_ruff(moment: Moment, holding: int, suit: Strain) -> bool:
    """Whether a lead of this suit is meant for partner to ruff."""
    if moment.notrump or suit == moment.trumps or moment.trumps in moment.partner_voids:
        return False
    if suit in moment.partner_voids:
        return True
    # So few are out that partner may well have no more, above all after leading what looked like a singleton.
    unseen = moment.live[suit] & ~holding & ~moment.dummy[suit]
    partner_led = suit == moment.opening_suit and moment.play.tricks[0].leader == moment.seat.partner
    return moment.rounds[suit] == 1 and unseen.bit_count() <= (3 if partner_led else 1)
