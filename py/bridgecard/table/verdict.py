"""Whether a call keeps to the card. Practice, Review and Bid with partner all ask here. No hands are dealt.

The card speaks of conventions, the pair's own calls, the openings, and each side's first answer or entry.
The rest of the book is ordinary natural bidding, which a player cannot depart from the card by ignoring.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ..bidding import Bidder
from ..bidding.engine.book import book_rules
from ..bidding.engine.choosing import miss
from ..bidding.engine.inference.picture import either
from ..bidding.engine.inference.position import Position, is_game
from ..bidding.engine.language.cells import cell_of, length_ranges
from ..bidding.engine.language.conditions import All, Condition, Within
from ..bidding.engine.language.holding import Holding, holding_of
from ..bidding.engine.language.rule import Force, Purpose, Rule
from ..bidding.engine.ranges import promised_lengths, promised_points
from ..bidding.engine.reading import read
from ..bidding.engine.why import lacks_for
from ..bidding.engine.wording import as_meant
from ..game import DOUBLE, PASS, SEATS, SUITS, Auction, Board, Call, Hand, Seat, Strain, Vulnerability
from .shading import View, needs_of, plainly_lacks, shades_on_merit
from .stages import Stage, stage_of
from .words import call_words

Kind = Literal["agrees", "departs", "judgement"]
Fault = Literal["forgotten", "misused"]
_AN_OPENING = 13
_FORCES = (Force.ROUND, Force.GAME)
_LOW_NOTRUMPS = (Call(1, Strain.NOTRUMP), Call(2, Strain.NOTRUMP))
_SHOWS_A_VOID = Call(5, Strain.NOTRUMP)
"""From here up, an answer to 4NT adds a void, which nobody has to show."""


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    """`judgement`: the card is silent, or allows this call as well as another."""
    instead: Call | None = None
    """In a departure, the card's call. None where it rules this one out and leaves the rest to judgement."""
    fault: Fault | None = None
    """In a departure: the agreement's call was not made, or it was made without the hand for it."""
    topic: str | None = None
    """In a departure: the ID of that agreement, or else of a first-term topic, as Practice takes it."""
    misleads: bool = False
    """The hand plainly lacks what partner will expect. Under `judgement`, by natural bidding alone."""
    reason: str = ""
    """A sentence on what is wrong with a call that departs or misleads: "It shows 5+ spades, and…"."""


def verdict_on(bidder: Bidder, hand: Hand, auction: Auction, vul: Vulnerability, call: Call) -> Verdict:
    """On the next call of the auction. The bidder's own card is the caller's."""
    auction.after(call)  # refuses an illegal call
    return _Hearing(bidder.position(auction, vul), holding_of(hand), call).verdict()


def verdicts_on(bidder: Bidder, board: Board, seats: Collection[Seat] = SEATS) -> dict[int, Verdict]:
    """By place in the auction, for the calls of these seats, who all play the bidder's own card."""
    auction = board.auction
    return {
        place: verdict_on(
            bidder, board.deal[seat], Auction(auction.dealer, auction.calls[:place]), board.vul, call
        )
        for place, call in enumerate(auction.calls)
        if (seat := auction.seat_of(place)) in seats
    }


class _Hearing:
    def __init__(self, at: Position, hand: Holding, call: Call) -> None:
        self.at, self.hand, self.call = at, hand, call
        self.rules = at.derived(book_rules)
        self.first = next((rule for rule in self.rules if rule.shows.holds(hand)), None)
        self.own = [rule for rule in self.rules if rule.call == call and _is_agreed(rule)]
        self.stated = next((rule for rule in self.own if _is_stated(at, rule)), None)

    def verdict(self) -> Verdict:
        at, first = self.at, self.first
        if first and first.call == self.call:
            return Verdict("agrees")
        if _is_adrift(at):
            return Verdict("judgement")
        card = first if first and _is_stated(at, first) else None
        instead = card.call if card else None
        if self.call == PASS and at.forced:
            reason = f"Partner's {call_words(at.partner.last).removeprefix('a ')} is forcing."
            if topic := _force_on_the_card(at):
                return Verdict("departs", instead, "forgotten", topic, True, reason)
            is_plain = at.partner.steps[-1].rule.artificial or not at.contested
            return Verdict("judgement", misleads=is_plain, reason=reason * is_plain)
        lacking = self._lacking()
        misused = self.stated if lacking else None
        is_forgotten = (
            card
            and not _is_a_mere_tool(at, card)
            and (self._leaves_no_choice() or (lacking and self._doubles_with_the_suit(card)))
            and (lacking or self._binds(card))
        )
        if misused and not (card and is_forgotten and _is_special(card) > _is_special(misused)):
            fault: Fault = "forgotten" if self._is_meant_naturally(misused) else "misused"
            return Verdict("departs", instead, fault, _topic(at, misused), True, lacking)
        if card and is_forgotten:
            reason = lacking or self._why_not(card)
            return Verdict("departs", instead, "forgotten", _topic(at, card), bool(lacking), reason)
        return Verdict("judgement", misleads=bool(lacking), reason=lacking)

    def _is_meant_naturally(self, rule: Rule) -> bool:
        """A player who passes, or makes a convention's bid with that suit, has forgotten and not tried it."""
        call = self.call
        has_the_suit = call.is_bid and call.strain in SUITS and self.hand.shape[call.strain] > 4
        return call == PASS or (has_the_suit and rule.artificial and not _was_asked(self.at))

    @cached_property
    def _views(self) -> list[View]:
        counts = _was_asked(self.at) and all(rule.artificial for rule in (self.first, *self.own) if rule)
        return [View(self.hand, shade, counts, self._has_a_choice_of_suit()) for shade in self._shades()]

    def _shades(self) -> Sequence[int | None]:
        at, call = self.at, self.call
        if (
            self.stated
            and self.stated.artificial
            and call.level > 3
            and at.me.has_acted
            and not _was_asked(at)
        ):
            return [None]  # when to try for slam is judgement
        if not at.contested and len(at.ours) < 2:
            return shades_on_merit(self.hand)
        # Numbers that the card does not state get more slack, and nobody has to compete on a minimum.
        slack = 1 if self.stated or _was_asked(at) else 3 if at.contested and call != PASS else 2
        return range(-slack, slack + 1)

    def _has_a_choice_of_suit(self) -> bool:
        """Between suits of one length, or two real minors, books differ and the card does not say."""
        if not (self.first and self.first.call.is_bid and self.call.is_bid):
            return False
        if self.first.artificial or any(rule.artificial for rule in self.own):
            return False
        bid, other, held = self.call.strain, self.first.call.strain, self.hand.shape
        if bid is other or Strain.NOTRUMP in (bid, other):
            return False
        if bid.is_minor and other.is_major and held[other] > 4:
            return held[bid] > held[other]
        return held[bid] >= held[other] or (
            bid.is_minor and other.is_minor and (held[bid], held[other]) == (4, 5)
        )

    def _lacking(self) -> str:
        """What the call promises and the hand plainly lacks, in words."""
        at, hand, views = self.at, self.hand, self._views
        if any(map(self._is_open, views)) or (self.call == PASS and not self.own):
            return ""
        step, picture = read(at, self.call)
        if not _is_agreed(step.rule):
            return ""
        shown = either([rule.shows for rule in step.rules])
        meant, before = as_meant(at, step, picture), at.me.picture
        # A player who has already misdescribed the hand is not blamed again for the same card or point.
        earlier = (*promised_lengths(before).values(), promised_points(at, before))
        broken = {part.measure for part in earlier if not part.holds(hand)}
        lengths = [part for suit, part in promised_lengths(meant).items() if self._matters(suit, part, shown)]
        ranges = [part for part in (*lengths, promised_points(at, meant)) if part.measure not in broken]
        if failed := [part for part in ranges if plainly_lacks(views, part)]:
            return self._lacks(All(*failed))
        if not self.stated or not _is_exact(at, self.stated) or self._allowed:
            return ""
        if not at.calls and _is_one_of_a_suit(self.stated):
            if self.first and _is_one_of_a_suit(self.first):
                return f"With this shape the card opens {self.first.call.symbol}."
            if not any(rule.shows.cells() >> cell_of(hand.shape, _AN_OPENING) & 1 for rule in self.own):
                return "With this shape the card opens another suit."
        nearest = min((needs_of(rule.shows) for rule in self.own), key=lambda needs: miss(needs, hand))
        failing = [part for part in nearest.parts() if plainly_lacks(views, part)]
        return self._lacks(All(*failing) if failing else nearest)

    def _lacks(self, needs: Condition) -> str:
        return lacks_for(self.at, self.call, needs, self.hand)

    @cached_property
    def _allowed(self) -> list[Rule]:
        """The call's own rules that the hand may be said to fit."""
        return [rule for rule in self.own if not plainly_lacks(self._views, needs_of(rule.shows))]

    def _matters(self, suit: Strain, promise: Within, shown: Condition) -> bool:
        """Whether partner relies on this length. A natural bidder is often a card short, or has one over."""
        held, rule = self.hand.shape[suit], self.stated
        if _was_asked(self.at):
            return True
        if not plainly_lacks(self._views, shown):
            return False  # It only follows from the calls that a robot would have preferred.
        if rule and (rule.artificial or rule.origin):
            return True
        is_named = self.call.is_bid and self.call.strain is suit
        is_a_response = rule is not None and stage_of(self.at, rule) in (Stage.RESPONSE, Stage.RAISE)
        if is_a_response and suit.is_minor and held >= 4 and suit not in self.at.partner.suits:
            return False
        is_firm = bool(rule) and (is_named or not self.call.is_bid) and (self.call.level < 3 or is_a_response)
        # A first bid that promises five of a major is raised on three, in competition too.
        is_first = not self.at.me.has_acted and suit not in self.at.partner.suits
        is_firm |= is_named and is_first and suit.is_major and promise.low == 5
        is_a_raise = is_named and suit in self.at.partner.suits and held < 3
        return (is_named or is_firm) and held < promise.low - (0 if is_firm or is_a_raise else 1)

    def _is_open(self, view: View) -> bool:
        """Whether, counted so, the book could arrive at this call."""
        for rule in self.rules:
            met = view.meets(rule.shows)
            if met is not False and rule in self.own:
                return True
            if met:
                return False
        return False

    def _leaves_no_choice(self) -> bool:
        """However the hand is counted, the card has a call for it, and never this one."""
        for view in self._views:
            sure = next((rule for rule in self.rules if view.meets(rule.shows)), None)
            if sure is None or not _is_stated(self.at, sure) or self._is_open(view):
                return False
        return True

    def _doubles_with_the_suit(self, card: Rule) -> bool:
        """A negative or takeout double is for the four-card major that is too short to bid."""
        call = self.call
        return (
            card.call == DOUBLE and call.is_bid and call.strain.is_major and self.hand.shape[call.strain] == 4
        )

    def _binds(self, card: Rule) -> bool:
        """Whether the card's call is a duty, and not one of several ways to bid the hand."""
        at, allowed = self.at, self._allowed
        if any(rule.origin for rule in allowed):
            return False
        if _was_asked(at):
            return not (allowed and self.call < _SHOWS_A_VOID <= card.call)
        if not at.calls:
            is_special = _is_special(card) or card.call in _LOW_NOTRUMPS
            return self.call != PASS and (is_special or not self.own)
        if card.call == PASS or any(rule.artificial or rule.convention for rule in allowed):
            return False
        if not at.contested:
            may_come_later = any(rule.force in _FORCES or _is_one_of_a_suit(rule) for rule in allowed)
            return _is_special(card) and not may_come_later and not self._may_do_without(card)
        if not at.we_opened and at.lho.has_acted and at.rho.has_acted:
            return False  # Nobody has to come in between two bidders.
        is_for_opener = at.opener is at.me and not card.call.is_bid
        is_low = max(card.call.level, at.last_bid.level) < 3
        return is_low and (self.call == PASS or is_for_opener or bool(card.origin))

    def _may_do_without(self, card: Rule) -> bool:
        """Above 3NT, only a first call that shows a suit is a duty, and that suit may be bid to play."""
        if card.call.level < 4:
            return False
        # By all its rules: a robot may use Gerber for a long suit, but partner hears of none.
        shown = _suits_shown(either([rule.shows for rule in self.rules if rule.call == card.call]))
        return self.at.me.has_acted or not shown or (is_game(self.call) and self.call.strain in shown)

    def _why_not(self, card: Rule) -> str:
        if self.own and not self._allowed:
            return self._lacks(either([rule.shows for rule in self.own]))
        if not _is_agreed(read(self.at, self.call)[0].rule):
            return "The card gives it no meaning here."
        return f"Partner will not expect this hand, since the card has {call_words(card.call)} for it."


def _is_agreed(rule: Rule) -> bool:
    return rule.purpose is not Purpose.NO_AGREEMENT


def _is_adrift(at: Position) -> bool:
    """Partner's last call has no meaning on the card, so neither has any answer to it."""
    return bool(at.partner.steps) and at.partner.last != PASS and not _is_agreed(at.partner.steps[-1].rule)


def _was_asked(at: Position) -> bool:
    """Partner's convention has answers of its own, and nobody has taken their room."""
    if at.question is None or at.rho.last != PASS:
        return False
    asked = at.partner.steps[-1].rule
    return asked.artificial and at.forced and bool(asked.convention or asked.origin)


def _is_stated(at: Position, rule: Rule) -> bool:
    """Whether a line of the card, or the convention that it names, gives this call its meaning."""
    call, stage = rule.call, stage_of(at, rule)
    if not _is_agreed(rule):
        return False
    if rule.origin or not at.calls:
        return True
    if stage is Stage.OVERCALL and not rule.artificial:
        return call.is_bid and call.level < 4 and (call.level < 3 or not rule.convention)
    if rule.convention or (_was_asked(at) and (rule.artificial or not is_game(call) or _accepts(at, call))):
        return True
    if at.contested:
        return False
    if stage is Stage.REBID:
        # The notrump rebids take their ranges from the card.
        return (
            call.level in (1, 2) and call.strain is Strain.NOTRUMP and at.partner.last < Call(1, call.strain)
        )
    return stage in (Stage.RESPONSE, Stage.RAISE, Stage.NOTRUMP_RESPONSE)


def _is_a_mere_tool(at: Position, rule: Rule) -> bool:
    """A later enquiry that shows no suit, such as the fourth suit, is there for a player who wants it."""
    if not at.me.has_acted or _was_asked(at) or not rule.artificial or not rule.call.is_bid:
        return False
    return not _suits_shown(rule.shows)


def _suits_shown(shows: Condition) -> list[Strain]:
    lengths = length_ranges(shows.cells())
    return [suit for suit in SUITS if lengths[suit][0] >= 4]


def _accepts(at: Position, call: Call) -> bool:
    """Whether it completes a transfer at the four level."""
    return at.partner.last.level == 4 and call.strain in SUITS and at.partner.length(call.strain) >= 6


def _is_exact(at: Position, rule: Rule) -> bool:
    """Whether all that the rule asks is agreed, and not only its points and lengths."""
    is_a_first_bid = rule.call.is_bid and stage_of(at, rule) in (Stage.OPENING, Stage.OVERCALL)
    return rule.artificial or (is_a_first_bid and (not at.calls or rule.call in _LOW_NOTRUMPS))


def _is_one_of_a_suit(rule: Rule) -> bool:
    return rule.call.level == 1 and rule.call.strain in SUITS and not rule.artificial


def _force_on_the_card(at: Position) -> str | None:
    """The topic of the agreement by which partner's call forces."""
    last = at.partner.steps[-1]
    to_game = [step for step in at.our_steps if at.game_forced and step.rule.force is Force.GAME]
    forces = [last, *to_game] if last.rule.force in _FORCES else to_game
    named = next((step.convention_id for step in forces if step.convention_id), None)
    if named or not at.we_opened or at.opening.strain not in SUITS:
        return named
    # The opening itself, such as a strong club, or the first answer to it.
    return {1: Stage.RESPONSE.value, 2: Stage.REBID.value}.get(len(at.ours))


def _is_special(rule: Rule) -> bool:
    return bool(rule.origin) or rule.artificial


def _topic(at: Position, rule: Rule) -> str | None:
    if rule.convention:
        return rule.convention.id
    if rule.origin:
        return rule.origin.id
    if _was_asked(at):
        return at.partner.steps[-1].convention_id
    stage = stage_of(at, rule)
    return stage.value if stage else None
