"""What a line of the notes says of its call, at this point of the auction."""

from functools import cached_property, partial

from bridgecard.notation.hands.tree import Aim, Aside, Description, Held, Purpose, Unread, Which, terms
from bridgecard.notes.model import Line
from bridgecard.notes.words import description_of

from ..engine.language.cells import ANY_SHAPE, EVERY_HAND, length_ranges, point_range, shapes_in
from ..engine.language.described import condition_of
from ..engine.language.scale import Scale
from ..values import GAME_COUNT, SLAM_COUNT, at_best, counted_on
from ..vocabulary import ANYTHING, NT, PASS, SUITS, Call, Condition, Force, Position, Strain, longest_suit
from .place import notes_of
from .situation import enough, suits_at

ASKING = frozenset({Aim.RELAY, Aim.ASK, Aim.WAITING, Aim.PUPPET})
_CONVENTIONAL = ASKING | {
    Aim.ARTIFICIAL,
    Aim.TRANSFER,
    Aim.KEY_CARD_ASK,
    Aim.CONTROL_BID,
    Aim.SPLINTER,
    Aim.FORCED,
}
_PLAIN = frozenset({Aim.NATURAL, Aim.SIGN_OFF, Aim.PENALTY, Aim.PASS_OR_CORRECT, Aim.QUANTITATIVE})
_FORCES = {
    Aim.GAME_FORCING: Force.GAME,
    Aim.PASS_OR_CORRECT: Force.TAKEOUT,
    Aim.INVITATIONAL_OR_BETTER: Force.ROUND,
    Aim.FORCING: Force.ROUND,
    Aim.SIGN_OFF: Force.SIGN_OFF,
    Aim.TAKEOUT: Force.TAKEOUT,
    Aim.SPLINTER: Force.GAME,
    Aim.SLAM_TRY: Force.GAME,
    Aim.INVITATIONAL: Force.INVITE,
    Aim.QUANTITATIVE: Force.INVITE,
    Aim.NON_FORCING: Force.NONE,
    Aim.SEMI_FORCING: Force.NONE,
    Aim.PREEMPT: Force.NONE,
    Aim.COMPETITIVE: Force.NONE,
    Aim.PENALTY: Force.NONE,
}
"""Where the words give several, the first of these counts."""
_FLAT = longest_suit(0, 4).cells()
STRONG = 16
"""The least with which an opening that names no suit is a strong, artificial one."""


def scale_of(at: Position, call: Call) -> Scale:
    if not at.partner.has_acted:
        return Scale(at.me.hcp, None, None, None, call.level)
    game = round(GAME_COUNT[NT] - max(counted_on(at), at.partner.hcp[0]))
    invite = min(game - 1, GAME_COUNT[NT] - at_best(at, 3) + (at_best(at, 3) - at.partner.hcp[0] > 2))
    return Scale(at.me.hcp, invite, game, SLAM_COUNT[NT] - 1 - at_best(at, 4), call.level)


class Sense:
    def __init__(self, at: Position, line: Line) -> None:
        self.at, self.line, self.call = at, line, line.call
        self.description = description_of(line, at.card.derived(notes_of))
        self.aims, self.conventions = self.description.aims, self.description.conventions
        self._suits = suits_at(at, line)
        self.stated = condition_of(self.description, self._suits)
        """What the words promise in so many cards and points; None if nothing."""
        scaled = condition_of(
            self.description, self._suits, scale=scale_of(at, line.call), reckon=partial(enough, at)
        )
        self.shows: Condition = scaled or ANYTHING
        self._cells = self.shows.cells(likely=True)

    @cached_property
    def is_partly_read(self) -> bool:
        """A term whose suit the auction does not settle is as good as unread."""
        return any(
            (isinstance(term, Unread) and not isinstance(term, Aside))
            or (isinstance(term, Held) and condition_of(Description(term), self._suits) is None)
            for term in terms(self.description.tree)
        )

    @property
    def states_shape(self) -> bool:
        return shapes_in(self._cells) != ANY_SHAPE

    @property
    def states_strength(self) -> bool:
        return point_range(self._cells) != point_range(EVERY_HAND)

    @property
    def states_points(self) -> bool:
        """In figures."""
        return self.stated is not None and point_range(self.stated.cells()) != point_range(EVERY_HAND)

    @cached_property
    def points(self) -> tuple[int, int]:
        return point_range(self._cells & self.at.me.picture.possible or self._cells or EVERY_HAND)

    @cached_property
    def lengths(self) -> tuple[tuple[int, int], ...]:
        """By suit, in these words alone."""
        return length_ranges(self._cells or EVERY_HAND)

    @cached_property
    def target(self) -> Call | None:
        """The bid that a transfer or a puppet asks for."""
        call = self.call if self.call.is_bid else self.at.last_bid
        if not self.aims & {Aim.TRANSFER, Aim.PUPPET}:
            return None
        purposes = (term for term in terms(self.description.tree) if isinstance(term, Purpose))
        named = (each for term in purposes if term.aim in (Aim.TRANSFER, Aim.PUPPET) for each in term.objects)
        long = (
            suit
            for suit in SUITS
            if self.lengths[suit][0] > 3 and suit is not call.strain and Aim.TRANSFER in self.aims
        )
        following = Strain((call.strain + 1) % len(Strain))
        to = next(named, None)
        to = self._suits.get(to, to) if isinstance(to, Which) else to
        if not isinstance(to, Call | Strain):
            to = next(long, Strain.CLUBS if following is NT and Aim.TRANSFER in self.aims else following)
        target = to if isinstance(to, Call) else Call(call.level + (to <= call.strain), to)
        return target if call < target and target.level < 8 else None

    @cached_property
    def force(self) -> Force | None:
        """None where the words do not say."""
        return next((force for aim, force in _FORCES.items() if aim in self.aims), None)

    @cached_property
    def artificial(self) -> bool | None:
        """None where the words do not say."""
        call, strain = self.call, self.call.strain
        if call == PASS:
            return False
        if self.aims & {Aim.TRANSFER, Aim.PUPPET, Aim.SPLINTER, Aim.KEY_CARD_ASK, Aim.ARTIFICIAL}:
            return True
        if self.aims & _PLAIN:
            return False
        if call.is_bid and strain is not NT and self._offers_to_play(strain):
            return False
        if self.aims & _CONVENTIONAL or self.conventions:
            return True
        elsewhere = any(least > 3 for suit, (least, _) in enumerate(self.lengths) if suit != strain)
        if not call.is_bid:
            return True if elsewhere or self.line.alert else None
        if strain is NT:
            return self._is_artificial_notrump(elsewhere)
        if self.states_shape and (elsewhere or self.lengths[strain][1] < 3 or self.has_a_long_suit):
            return strain not in (self.at.trumps, *self.at.me.suits)
        if self.line.alert or strain in self.at.their_suits:
            return True
        return True if not self.at.calls and strain.is_minor and self.points[0] >= STRONG else None

    def _offers_to_play(self, suit: Strain) -> bool:
        least = self.lengths[suit][0]
        short_minor = (
            not self.at.calls and self.call.level == 1 and self.force is None and not self.line.alert
        )
        return least > 3 or (least > 1 and (short_minor or least + self.at.partner.length(suit) > 6))

    @property
    def has_a_long_suit(self) -> bool:
        """Somewhere, as in "a six-card major"."""
        return not self._cells & _FLAT

    def _is_artificial_notrump(self, shows_a_suit: bool) -> bool | None:
        if self.call.level > 3 and not self.at.partner.has_acted:
            return True
        if self.call.level == 3 and self.force not in (Force.ROUND, Force.GAME):
            return False
        if self.has_a_long_suit and self.force not in (Force.NONE, Force.INVITE):
            return True
        fit = any(self.lengths[suit][0] > 2 for suit in self.at.partner.suits if suit.is_major)
        if fit or (shows_a_suit and self.force in (Force.ROUND, Force.GAME)):
            return True
        return False if self.states_shape else True if self.line.alert else None

    @cached_property
    def agrees(self) -> Strain | None:
        partners = self.at.partner.suits
        if Aim.SETS_TRUMPS in self.aims and self.call.strain in SUITS and not self.artificial:
            return self.call.strain
        if self.aims & {Aim.RAISE, Aim.SPLINTER, Aim.SETS_TRUMPS} and partners:
            return self.call.strain if self.call.strain in partners and not self.artificial else partners[-1]
        fits = (suit for suit in partners if 2 < self.lengths[suit][0] >= 8 - self.at.partner.length(suit))
        return next(fits, None)
