"""What a line of the notes says of its call, at this point of the auction."""

from functools import cached_property, partial

from bridgecard.notation.hands.settling import has_strength
from bridgecard.notation.hands.tree import (
    QUALITIES, Aim, AllOf, Aside, Cards, Count, Description, Feature, Held, InSuit, Kind, Length, Node, OneOf,
    Purpose, Shape, TwoSuits, Unread, Which, all_of, alternatives, conjuncts, one_of, terms,
)  # fmt: skip
from bridgecard.notation.ranges import Range
from bridgecard.notes.model import Line
from bridgecard.notes.words import description_of

from ..engine.language.cells import ANY_SHAPE, EVERY_HAND, MOST_POINTS, length_ranges, point_range, shapes_in
from ..engine.language.described import condition_of
from ..engine.language.measures import kept_to
from ..engine.language.scale import STRONG
from ..engine.language.suits import choices
from ..vocabulary import (
    ANYTHING, DOUBLE, MAJORS, MINORS, NT, PASS, SPADES, SUITS, Call, Condition, Force, Position, Strain,
    game_in, hcp, longest_suit, second_suit,
)  # fmt: skip
from .hands_shown import has_an_unknown_suit, is_weak, possible_suits, scale_of
from .place import lines_after, notes_of
from .situation import applies, enough, suits_at

ASKING = frozenset({Aim.RELAY, Aim.ASK, Aim.WAITING, Aim.PUPPET})
_CONVENTIONAL = ASKING | {
    Aim.ARTIFICIAL,
    Aim.TRANSFER,
    Aim.KEY_CARD_ASK,
    Aim.CONTROL_BID,
    Aim.SPLINTER,
    Aim.FORCED,
}
_PLAIN = frozenset({Aim.NATURAL, Aim.SIGN_OFF, Aim.PENALTY, Aim.PASS_OR_CORRECT})
_FORCES = {
    Aim.GAME_FORCING: Force.GAME,
    Aim.INVITATIONAL_OR_BETTER: Force.ROUND,
    Aim.FORCING: Force.ROUND,
    Aim.SIGN_OFF: Force.SIGN_OFF,
    Aim.TAKEOUT: Force.TAKEOUT,
    Aim.SLAM_TRY: Force.GAME,
    Aim.INVITATIONAL: Force.INVITE,
    Aim.SPLINTER: Force.GAME,
    Aim.QUANTITATIVE: Force.INVITE,
    Aim.NON_FORCING: Force.NONE,
    Aim.SEMI_FORCING: Force.NONE,
    Aim.PASS_OR_CORRECT: Force.NONE,
    Aim.PREEMPT: Force.NONE,
    Aim.COMPETITIVE: Force.NONE,
    Aim.PENALTY: Force.NONE,
}
"""Where the words give several, the first of these counts."""
_FLAT, _ONE_SUITED = longest_suit(0, 4).cells(), second_suit(0, 3).cells()
_COMPLETING = frozenset({Aim.FORCED, Aim.RELAY, Aim.WAITING, Aim.ACCEPTS})
LEEWAY = 2
"""The points by which a person may exceed a word of strength."""
WEAK = 10
_STAYMAN = "bidding_conventions/stayman"


def _spelt_out(tree: Node, at: Position, call: Call) -> Node:
    """Among alternatives, "natural" and "quantitative" must give the shape that they have by themselves."""

    def with_shape(option: Node) -> Node:
        aims = Description(option).aims
        if any(isinstance(term, Length | Kind | Shape | TwoSuits) for term in terms(option)):
            return option
        if Aim.NATURAL in aims and call.strain in SUITS:
            return all_of(
                option, Length(call.strain, Range(3 if call.strain in at.partner.suits else 4, None))
            )
        return (
            all_of(option, Kind("semi_balanced"))
            if aims & {Aim.NATURAL, Aim.QUANTITATIVE} and call.is_bid
            else option
        )

    return all_of(
        *(
            one_of(*map(with_shape, alternatives(part))) if isinstance(part, OneOf) else part
            for part in conjuncts(tree)
        )
    )


def _is_eight_tricks(term: Node) -> bool:
    return isinstance(term, Count) and term.what == "playing_tricks" and (term.range.low or 0) >= 8


def _as_a_floor(tree: Node) -> Node:
    """A strong two's "eight playing tricks" is the least that it has."""

    def floor(part: Node) -> Node:
        if isinstance(part, Count) and _is_eight_tricks(part) and part.range.low == part.range.high:
            return Count(part.what, Range(part.range.low, None))
        return part

    return all_of(*map(floor, conjuncts(tree)))


class Sense:
    def __init__(self, at: Position, line: Line, part: Node | None = None) -> None:
        """`part` is some of the line's alternatives, to be taken alone."""
        self.at, self.line, self.call = at, line, line.call
        written = description_of(line, at.card.derived(notes_of))
        time = at.opening_seat, at.vulnerable, at.they_are_vulnerable
        here = written.on(*time) if part is None else written._replace(tree=part)
        if here and not at.calls and line.call.level == 2:
            here = here._replace(tree=_as_a_floor(here.tree))
        self.description = here._replace(tree=_spelt_out(here.tree, at, line.call)) if here else written
        self.is_for_another_time = here is None
        # A row such as "4X = cue bid" does not mean trumps.
        is_in_trumps = (
            Aim.CONTROL_BID in self.description.aims and line.call.is_bid and line.call.strain is at.trumps
        )
        self.applies = here is not None and applies(at, line, here) and not is_in_trumps
        self.aims, self.conventions = self.description.aims, self.description.conventions
        self._suits = dict(suits_at(at, line))
        if self._is_a_second_suit:
            self._suits[Which.OTHER] = self.call.strain
        self.stated = condition_of(self.description, self._suits)
        """What the words promise in so many cards and points; None if nothing."""
        self._least = [least for least, _ in length_ranges((self.stated or ANYTHING).cells() or EVERY_HAND)]
        if self._is_a_transfer_by_its_suit:
            self.aims |= {Aim.TRANSFER}
        self.shows = self._scaled(self.description.tree) or ANYTHING
        # A person may hold the alternative that was not understood, but a robot does not.
        understood = self._understood(self.description.tree)
        narrower = None if understood == self.description.tree else self._scaled(understood)
        if narrower:
            self.shows &= kept_to(narrower)
        self._cells = self.shows.cells(likely=True)
        top = point_range(self._cells or EVERY_HAND)[1] + LEEWAY
        if at.me.has_acted and top < MOST_POINTS and not self.states_points:
            self.shows &= hcp(0, top)  # "Minimum" limits the hand, which makes partner the captain.
        self.tells_the_hand = bool(self.stated or narrower) or (self.has_cases and self._cells != EVERY_HAND)

    def meanings(self) -> list["Sense"]:
        """ "Stayman, or invitational with five spades" is the convention, and one more hand."""
        options = alternatives(self.description.tree)
        named = [each for each in options if Description(each).conventions]
        if not named or len(named) == len(options):
            return [self]
        others = one_of(*(each for each in options if each not in named))
        return [Sense(self.at, self.line, part) for part in (*named, others)]

    @property
    def _is_a_second_suit(self) -> bool:
        """Then "a good side suit" is the one that is bid."""
        is_new = bool(self.at.me.suits) and self.call.strain in self.at.unbid_suits
        return is_new and not (self.aims & _CONVENTIONAL or self.gives_its_length or self.line.alert)

    @property
    def _is_a_transfer_by_its_suit(self) -> bool:
        """Over notrump, the bid below the suit that it shows, or 2♠ or 2NT for a minor."""
        at, call, shown = self.at, self.call, self.suit_shown
        over_notrump = at.partner.has_bid_notrump and at.partner.last.strain is NT and not at.me.has_acted
        if not over_notrump or shown is None or not call.is_bid:
            return False
        is_alone = self.description.tree == Length(shown)  # "2♦ = hearts"
        if call.strain + 1 == shown:
            return is_alone or self._least[shown] > 4
        return is_alone and shown.is_minor and call in (Call(2, SPADES), Call(2, NT))

    @cached_property
    def suit_shown(self) -> Strain | None:
        """The longest that the words promise, where they do not promise the suit bid."""
        suit = max(SUITS, key=lambda each: (self._least[each], each - 1 == self.call.strain))
        is_natural = self.call.strain in SUITS and self._least[self.call.strain] > 2
        return suit if self._least[suit] > 3 and not is_natural else self.suit_for(Aim.TRANSFER)

    @property
    def is_a_transfer_response(self) -> bool:
        """At the one level, to an opening that might have been passed: 1♣ – 1♦ with hearts."""
        at, call, shown = self.at, self.call, self.suit_shown
        is_first = at.we_opened and not at.me.has_acted and not at.forced
        return is_first and call.level == 1 and shown is not None and call.strain + 1 == shown

    @cached_property
    def gives_its_length(self) -> bool:
        """That of the suit bid, even as "0+"."""
        own = (self.call.strain, Which.BID, Which.SUIT)
        return any(
            isinstance(part, Length) and part.suit in own and part.cards
            for part in terms(self.description.tree)
        )

    @property
    def only_says_support(self) -> bool:
        return any(isinstance(part, Length) and part.is_assumed for part in conjuncts(self.description.tree))

    @property
    def is_a_control_bid(self) -> bool:
        """Until trumps are set, "cue bid" means a bid in their suit."""
        return Aim.CONTROL_BID in self.aims and self.at.trumps is not None and self.call.strain in SUITS

    @property
    def needs_cards(self) -> bool:
        """Such as a stopper or key cards, which shape and points cannot show."""
        held = (
            term
            for term in terms(self.description.tree)
            if isinstance(term, Feature | InSuit | Cards | Count)
        )
        return any(not isinstance(term, Count) or term.what != "points" for term in held)

    @cached_property
    def _fit(self) -> Strain | None:
        """In a major, by these words or before them."""
        at = self.at
        fits = (
            suit
            for suit in at.partner.suits
            if self._least[suit] + at.partner.length(suit) > 7
            or suit in (self.call.strain, self._suit_to_play)
        )
        return next((suit for suit in (at.trumps, *fits) if suit in MAJORS), None)

    @cached_property
    def _suit_to_play(self) -> Strain | None:
        """One that the purpose names: "invites 4♠", "key cards in hearts"."""
        named = (self.suit_for(aim) for aim in (Aim.SETS_TRUMPS, Aim.KEY_CARD_ASK))
        tried = (self.suit_for(aim) for aim in (Aim.INVITATIONAL, Aim.SLAM_TRY))
        ours = (suit for suit in tried if suit in self.at.partner.suits)
        return next((suit for suit in (*named, *ours) if suit is not None), None)

    def _scaled(self, tree: Node) -> Condition | None:
        scale = scale_of(self.at, self.call)._replace(trumps=self._fit)
        if Aim.PASS_OR_CORRECT in self.aims and Aim.INVITATIONAL in self.aims:
            scale = scale._replace(invite=None, game=None)  # It is the fit that invites.
        elif scale.slam is not None and self.call.is_bid and self.call > game_in(self.call.strain):
            scale = scale._replace(
                invite=scale.slam, game=scale.slam + 3
            )  # Past game, it is slam that is invited.
        return condition_of(Description(tree), self._suits, scale=scale, reckon=partial(enough, self.at))

    def _understood(self, node: Node) -> Node:
        """Without the alternatives that tell nothing because their words were not read."""
        if len(conjuncts(node)) != 1:
            return all_of(*map(self._understood, conjuncts(node)))
        if len(alternatives(node)) < 2:
            return node
        kept = [each for each in alternatives(node) if not Description(each).unread or self._scaled(each)]
        return one_of(*map(self._understood, kept)) if kept else node

    def purpose(self, aim: Aim) -> Purpose | None:
        parts = terms(self.description.tree) if aim in self.aims else ()
        return next((term for term in parts if isinstance(term, Purpose) and term.aim is aim), None)

    def suit_for(self, aim: Aim) -> Strain | None:
        """The one that is named with it, as in "invitational in hearts"."""
        purpose = self.purpose(aim)
        named = purpose.objects[0] if purpose and purpose.objects else None
        suit = self._suits.get(named) if isinstance(named, Which) else named
        suit = suit.strain if isinstance(suit, Call) else suit
        return suit if isinstance(suit, Strain) and suit is not NT else None

    @property
    def asks_for(self) -> Node | None:
        asked = self.purpose(Aim.ASK)
        return Length(Which.MAJOR) if self.is_stayman else asked.about if asked else None

    @property
    def is_stayman(self) -> bool:
        """Also with a call that the book does not use for it, such as a double or a cue bid."""
        return _STAYMAN in self.conventions and self.at.partner.last.strain is NT

    @cached_property
    def stopper_wanted(self) -> Strain | None:
        """The suit in which the call asks for one."""
        if not (isinstance(self.asks_for, Feature) and self.asks_for.name == "stopper"):
            return None
        suit = self.asks_for.suit
        found = suit if isinstance(suit, Strain) else self._suits.get(suit, self._suits.get(Which.BID))
        return None if found is NT else found

    @property
    def is_an_acol_two(self) -> bool:
        """Its tricks tell it from a weak two, where the words give no points."""
        is_a_two = not self.at.calls and self.call.level == 2 and self.call.strain is not NT
        is_open = not (self.artificial or self.states_points) and self.force in (None, Force.ROUND)
        return is_a_two and is_open and any(map(_is_eight_tricks, conjuncts(self.description.tree)))

    @property
    def is_a_jump(self) -> bool:
        return self.call.is_bid and self.call > self.at.cheapest(self.call.strain)

    @property
    def is_a_forcing_response(self) -> bool:
        """In a new suit, to an opening of one."""
        at, call = self.at, self.call
        is_first = (
            at.we_opened and not at.me.has_acted and at.opening.level == 1 and at.opening.strain is not NT
        )
        forces = self.force in (Force.ROUND, Force.GAME) or (self.force is None and call.level == 1)
        return is_first and forces and call.strain in at.unbid_suits and not self.artificial

    @property
    def answers_a_question(self) -> bool:
        at = self.at
        return at.forced and at.me.has_acted and at.partner.steps[-1].rule.artificial

    @cached_property
    def completes(self) -> bool:
        """Whether it only bids the suit that partner's transfer showed."""
        at, call = self.at, self.call
        if not (self.aims & _COMPLETING and at.partner.steps and at.partner.steps[-1].rule.artificial):
            return False
        is_his = (
            call.strain in SUITS and call == at.cheapest(call.strain) and at.partner.length(call.strain) > 4
        )
        return is_his and self.force in (None, Force.NONE)

    @cached_property
    def is_pass_or_correct(self) -> bool:
        """So is a relay in a suit that a weak partner may hold: he passes with it, unless told to bid."""
        at, suit = self.at, self.call.strain
        if Aim.PASS_OR_CORRECT in self.aims:
            return (not self.call.is_bid or suit is not NT) and has_an_unknown_suit(at.partner)
        is_bare = self.aims == {Aim.RELAY} and self.stated is None and len(at.partner.bids) == 1
        return is_bare and is_weak(at.partner) and suit in (*possible_suits(at.partner), *at.partner.suits)

    @cached_property
    def may_be_passed(self) -> bool:
        """Whether the notes give a meaning to partner's pass of it."""
        answers = lines_after(self.at, (*self.line.auction, self.call, PASS))
        return any(
            line.call == PASS and line.text and not (line.theirs or line.catch_all) for line in answers
        )

    @cached_property
    def only_names_suits(self) -> bool:
        """With no figure for their length, as in "both majors"."""
        suits = [term for term in terms(self.description.tree) if isinstance(term, Length | TwoSuits)]
        return bool(suits) and self.states_shape and all(term.cards is None for term in suits)

    @cached_property
    def shows_a_feature(self) -> bool:
        """A stopper or a control, in place of length in a new suit."""
        suit = self.call.strain
        return (
            suit in SUITS
            and suit not in self.at.our_suits
            and not self.lengths[suit][0]
            and any(
                isinstance(part, Feature) and part.name not in QUALITIES
                for part in conjuncts(self.description.tree)
            )
        )

    @cached_property
    def is_partly_read(self) -> bool:
        """A term whose suit the auction does not settle is as good as unread."""
        return any(
            (isinstance(term, Unread) and not isinstance(term, Aside))
            or (isinstance(term, Held) and condition_of(Description(term), self._suits) is None)
            for term in terms(self.description.tree)
        )

    @cached_property
    def states_shape(self) -> bool:
        return shapes_in(self._cells) != ANY_SHAPE

    @cached_property
    def states_strength(self) -> bool:
        return point_range(self._cells) != (0, MOST_POINTS)

    @property
    def states_only_points(self) -> bool:
        held = (term for term in terms(self.description.tree) if isinstance(term, Held))
        return all(isinstance(term, Count) and term.what == "points" for term in held)

    @property
    def counts_cards(self) -> bool:
        """Such as losers or tricks, which are a measure of strength too."""
        return any(isinstance(term, Count) for term in terms(self.description.tree))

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
        if self.is_pass_or_correct and Aim.GAME_FORCING not in self.aims:
            return Force.TAKEOUT
        said = next((force for aim, force in _FORCES.items() if aim in self.aims), None)
        return said or (Force.ROUND if self.description.force == "round" else None)

    @cached_property
    def artificial(self) -> bool | None:
        """None where the words do not say."""
        call, strain = self.call, self.call.strain
        if call == PASS or (Aim.PUPPET not in self.aims and self.completes):
            return False
        if self.aims & {Aim.TRANSFER, Aim.PUPPET, Aim.SPLINTER, Aim.KEY_CARD_ASK, Aim.ARTIFICIAL}:
            return True
        if Aim.QUANTITATIVE in self.aims and call.is_bid:
            return strain is not NT and not self.lengths[strain][0]
        if self.aims & _PLAIN or self.is_pass_or_correct:
            return False
        if call.is_bid and strain is not NT and self._offers_to_play(strain):
            return False
        if not self.at.calls and call.level == 1 and Aim.NON_FORCING in self.aims:
            return False
        if self._suit_to_play not in (None, strain) and call.is_bid:
            return True
        if self.aims & _CONVENTIONAL or self.conventions or self.shows_a_feature:
            return True
        elsewhere = any(least > 3 for suit, (least, _) in enumerate(self.lengths) if suit != strain)
        if not call.is_bid:
            return True if elsewhere or self.has_a_long_suit or self.line.alert else None
        if strain is NT:
            return self._is_artificial_notrump(elsewhere)
        is_short = self.lengths[strain][1] < 3
        if self._may_be_another_suit or (
            self.states_shape and (elsewhere or is_short or self.has_a_long_suit)
        ):
            return strain not in (self.at.trumps, *self.at.me.suits)
        has_a_pattern = any(isinstance(term, Shape) for term in terms(self.description.tree))
        is_vague = self.has_cases and not self.states_only_points and self.lengths[strain][0] < 3
        is_vague |= self.lengths[strain][1] < 4 or (
            has_a_pattern and self.states_shape and self.lengths[strain][0] < 2
        )
        is_vague |= Aim.ANY_SHAPE in self.aims and not self.gives_its_length
        if is_vague and strain not in self.at.our_suits:
            return True
        if self.line.alert or strain in self.at.their_suits:
            return True
        return True if not self.at.calls and strain.is_minor and self.points[0] >= STRONG else None

    def _long_suits(self, node: Node) -> set[Strain]:
        match node:
            case AllOf(parts) | OneOf(parts):
                return {suit for part in parts for suit in self._long_suits(part)}
            case Length(suit, cards) if not cards or (cards.low or 0) > 3:
                return set(choices(suit, self._suits, None))
            case TwoSuits((Strain() as one, Strain() as other)):
                return {one, other}
        return set()

    @cached_property
    def suits_named(self) -> set[Strain]:
        """Those that may be its long suit, as in "one major" and "clubs, or a range ask"."""
        return self._long_suits(self.description.tree)

    @property
    def _may_be_another_suit(self) -> bool:
        """But "2♠ = 5–10, with a minor" takes the spades for granted, and an opening of one may be passed."""
        strain = self.call.strain
        is_a_side_minor = self.suits_named == set(MINORS) and strain in MAJORS
        if is_a_side_minor or self.gives_its_length or (not self.at.calls and self.call.level == 1):
            return False
        options = [each for part in conjuncts(self.description.tree) for each in alternatives(part)]
        is_promised = self.lengths[strain][0] > 2 or (
            strain in self.suits_named and len(options) == len(conjuncts(self.description.tree))
        )
        return not is_promised and any(
            named and strain not in named for named in map(self._long_suits, options)
        )

    @property
    def is_a_preemptive_raise(self) -> bool:
        """So is a weak jump."""
        is_weak_jump = (
            self.is_a_jump and self.states_strength and self.points[1] < WEAK and not self.at.me.has_acted
        )
        return self.call.strain in self.at.partner.suits and (Aim.PREEMPT in self.aims or is_weak_jump)

    @property
    def is_a_rescue(self) -> bool:
        """From a doubled 1NT, by words that give only a shape."""
        at = self.at
        is_doubled = at.rho.last == DOUBLE and at.partner.last == Call(1, NT) and at.partner.has_bid_notrump
        is_plain = not (self.states_strength or self.target or self.is_a_jump or self.call == Call(2, NT))
        return (
            is_doubled
            and not at.me.has_acted
            and self.states_shape
            and is_plain
            and self.force is not Force.ROUND
        )

    @property
    def has_cases(self) -> bool:
        """Alternatives, of which some have a strength of their own."""
        options = (part.parts for part in conjuncts(self.description.tree) if isinstance(part, OneOf))
        return any(
            has_strength(each) or Aim.QUANTITATIVE in Description(each).aims
            for parts in options
            for each in parts
        )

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

    @property
    def has_two_suits(self) -> bool:
        return not self._cells & _ONE_SUITED

    def _is_artificial_notrump(self, shows_a_suit: bool) -> bool | None:
        if self.call.level > 3 and not self.at.partner.has_acted:
            return True
        fit = any(self.lengths[suit][0] > 2 for suit in self.at.partner.suits if suit.is_major)
        if self.call.level == 3 and self.force not in (Force.ROUND, Force.GAME):
            return fit and self.answers_a_question
        if self.has_a_long_suit and self.force not in (Force.NONE, Force.INVITE):
            return True
        if fit or (shows_a_suit and self.force in (Force.ROUND, Force.GAME)):
            return True
        return False if self.states_shape else True if self.line.alert else None

    @cached_property
    def agrees(self) -> Strain | None:
        partners = self.at.partner.suits
        if self._suit_to_play is not None:
            return self._suit_to_play
        if Aim.SETS_TRUMPS in self.aims and self.call.strain in SUITS and not self.artificial:
            return self.call.strain
        if self.aims & {Aim.RAISE, Aim.SPLINTER, Aim.SETS_TRUMPS} and partners:
            return self.call.strain if self.call.strain in partners and not self.artificial else partners[-1]
        if Aim.SPLINTER in self.aims and self.at.me.suits and not self.answers_a_question:
            return self.at.me.suits[0]
        fits = (suit for suit in partners if 2 < self.lengths[suit][0] >= 8 - self.at.partner.length(suit))
        return next(fits, None)
