"""Discipline in a contested auction: what a hand needs before judgement may weigh a free bid.

Double dummy rewards bids that no partner could read. These are a teacher's rules against them: compete to
the level of the fit, do not bid the same values twice, and leave the five level to the opponents.
"""

from functools import cached_property

from ..engine.estimate.outlook import stops
from ..engine.inference.player import Player
from ..engine.language.offer import Aim, Offer
from ..values import GAME_COUNT, GAME_WITH_A_FIT, SLAM_COUNT, THIN_GAME
from ..vocabulary import (
    ANYTHING, DOUBLE, MAJORS, MINORS, NOTHING, NT, PASS, SUITS, All, Call, Condition, Either, Force, Position,
    Purpose, Strain, as_long, balanced, good_suit, hcp, hcp_in, honours, is_game, length, longest_suit,
    losers, pattern, playing_tricks, second_suit, semi_balanced, short, shortest_suit, stoppers, strength,
)  # fmt: skip
from .needs import Needs

OUR_DEAL = 22
"""With so many points between us, they do not buy the contract cheaply."""
_PART_SCORES = (Aim.SUPPORT, Aim.PART_SCORE, Aim.NEW_SUIT)


def trumps(at: Position, suit: Strain, together: int) -> Condition:
    """Enough cards for so many between the two hands, counting a card that partner probably has."""
    partner = at.partner.length(suit)
    likely = suit in at.partner.suits and at.partner.picture.expected_length(suit) > partner + 0.55
    return length(suit, together - partner - likely)


def points_together(at: Position, count: int) -> Condition:
    """So many HCP between the two hands, if partner has a minimum."""
    return hcp(count - at.partner.hcp[0])


def _has_bid(suit: Strain, *players: Player) -> bool:
    """Or shown five of, by a convention."""
    steps = (step for player in players for step in player.steps)
    named = any(step.is_natural_bid and step.call.strain is suit for step in steps)
    return named or any(player.has(length(suit, 5)) for player in players)


class Discipline:
    def __init__(self, at: Position) -> None:
        self.at, self.needs = at, at.derived(Needs)

    def asks(self, offer: Offer) -> Condition:
        """What the hand must hold, beyond the call's own meaning."""
        call = offer.call
        if offer.aim is Aim.CUE_BID:
            return self._cue_bid()
        if not call.is_bid:
            return ANYTHING
        sound = self._for_the_strain(call) & self._for_the_level(offer) & ~self._too_good_for(offer)
        return sound & self._best_answer(offer) if self.needs.takeout else sound

    def _best_answer(self, offer: Offer) -> Condition:
        """To a takeout double: a major that partner has asked for, and otherwise the longest suit."""
        at, call, suit = self.at, offer.call, offer.call.strain
        if call != at.cheapest(suit):
            return ANYTHING
        others = [
            each
            for each in SUITS
            if each is not suit
            and each not in (*at.their_suits, *at.me.suits)
            and at.cheapest(each).level < 5
        ]
        as_cheap = [each for each in others if at.cheapest(each).level <= call.level]
        no_major = All(*(length(each, 0, 3) for each in as_cheap if each in MAJORS))
        if suit is NT:
            return no_major | Either(*(length(each, 4) for each in at.their_suits))
        if suit in MAJORS:
            no_major |= trumps(at, suit, 8) | length(suit, 4)
        else:
            no_major |= length(suit, 6)
        if offer.aim is not Aim.NEW_SUIT:
            return no_major
        longest = All(*(as_long(suit, each) for each in as_cheap), *(length(each, 0, 4) for each in others))
        return no_major & (longest | length(suit, 4))

    def _too_good_for(self, offer: Offer) -> Condition:
        """A bid that partner may pass is not for a hand that can see a game."""
        at, suit = self.at, offer.call.strain
        if offer.aim is Aim.INVITE and suit in MAJORS:
            return trumps(at, suit, 8) & points_together(at, THIN_GAME)
        if (
            offer.aim not in _PART_SCORES
            or at.game_forced
            or offer.call.level > 3
            or not at.partner.has_acted
        ):
            return NOTHING
        over_notrump = at.we_hold_contract and at.last_bid == Call(2, NT)
        plenty = points_together(at, GAME_WITH_A_FIT if over_notrump else GAME_COUNT[NT] + 1)
        if suit not in MAJORS:
            return plenty
        fit = length(suit, 4) if self.needs.takeout else trumps(at, suit, 8)
        if (
            offer.call.level == 3
            and offer.aim is Aim.SUPPORT
            and at.fit(suit) < 8
            and at.opener is at.partner
        ):
            plenty |= fit & points_together(at, OUR_DEAL) & hcp(11)  # a limit raise, with no room to make it
        return plenty | fit & strength(suit)(self.needs.game(suit) + 1) & points_together(at, OUR_DEAL)

    def _for_the_strain(self, call: Call) -> Condition:
        """Not in their suit, nor in a minor when there is a better game."""
        at, suit = self.at, call.strain
        majors = [major for major in MAJORS if major in at.partner.suits and major not in at.their_suits]
        if call == Call(2, NT):
            return ~Either(*(length(major, 8 - at.partner.length(major)) for major in majors))
        if suit is NT or call.level > 5:
            return ANYTHING
        if _has_bid(suit, at.lho, at.rho) and not _has_bid(suit, at.me, at.partner):
            return length(suit, 6)
        if suit in MAJORS:
            return self._rather_than_3nt(call)
        if at.trumps is not None and at.trumps in MAJORS and is_game(call) and suit not in at.our_suits:
            return short(at.trumps)
        fits = [trumps(at, major, 8) for major in majors if at.cheapest(major).level <= max(4, call.level)]
        better = Either(*fits) & hcp(0, self.needs.slam(NT) - 4) & length(suit, 0, 6)
        # A six-card major that partner has not heard of comes before support for a minor.
        unshown = [
            major for major in MAJORS if major in at.unbid_suits and at.cheapest(major).level <= call.level
        ]
        better |= Either(*(length(major, 6) for major in unshown)) & length(suit, 0, 4)
        if suit not in at.our_suits:
            better |= Either(*(length(major, 5) for major in unshown)) & length(suit, 0, 5)
        if call < Call(3, NT) and at.rho.last == PASS and self._asked_for_a_stopper:
            better |= stoppers(at.their_suits) & balanced
        if at.last_bid < Call(3, NT) < call:
            better |= self._belongs_in_3nt(call)
        return ~better

    def _rather_than_3nt(self, major: Call) -> Condition:
        """A game in a seven-card fit is for a hand that cannot bid notrump."""
        at, suit = self.at, major.strain
        if major.level != 4 or at.last_bid >= Call(3, NT) or not at.we_hold_contract:
            return ANYTHING
        held = stoppers(each for each in at.their_suits if not stops(at, at.partner, each))
        said = any(step.is_natural_bid and step.call.strain is NT for step in at.me.steps)
        return trumps(at, suit, 8) | length(suit, 6) | (NOTHING if said else ~(held & semi_balanced))

    def _for_the_level(self, offer: Offer) -> Condition:
        at, call = self.at, offer.call
        if call.level > 5 and call != at.cheapest(call.strain) and at.last_bid.level < 4:
            return points_together(at, SLAM_COUNT[call.strain] - 1) | losers(0, 2)  # there was room to ask
        if at.game_forced:
            four_of_a_major = call.level == 4 and call.strain in MAJORS
            return trumps(at, call.strain, 7) | length(call.strain, 5) if four_of_a_major else ANYTHING
        if self.needs.obliged:
            leaps = (
                self.needs.takeout
                and (call.strain is NT or call.level == 5)
                and call != at.cheapest(call.strain)
            )
            return points_together(at, min(THIN_GAME, 18 + 2 * call.level)) if leaps else ANYTHING
        if call.level > 5:
            return self._slam(call)
        if self._doubled_for_penalties:
            return self._escape(call)
        if self.needs.invited and (at.we_hold_contract or call.level == call.strain.game_level):
            own = is_game(call) and call.strain not in (NT, *at.partner.suits)
            enough = points_together(at, OUR_DEAL - 1) | shortest_suit(0, 0) if call.level == 4 else ANYTHING
            return length(call.strain, 6) & enough if own else enough
        if call.strain is NT:
            return self._notrump(call)
        if is_game(call):
            return self._game(call)
        if offer.aim in (Aim.INVITE, Aim.EXPLORE):
            return (
                NOTHING
                if self._settled
                else points_together(at, 18 if call.strain in at.partner.suits else 20)
            )
        if self._alone and self._times_bid(call.strain) > 2:
            return NOTHING
        if offer.aim is Aim.SUPPORT:
            return self._raise(call)
        return self._rebid(call) if call.strain in at.me.suits else self._new_suit(call)

    # What has been said

    @cached_property
    def _alone(self) -> bool:
        """Whether partner has only passed since this player last spoke."""
        spoken = [step for step in self.at.our_steps if step.call != PASS]
        return bool(spoken) and spoken[-1] in self.at.me.steps

    @cached_property
    def _settled(self) -> bool:
        """Whether this player was willing to stop in a part-score, and has heard nothing new since."""
        at = self.at
        if at.partner.last != PASS or len(at.calls) < 6:
            return False
        if at.me.last == PASS:
            return at.calls[-6].is_bid and at.calls[-5] == PASS
        tried = at.me.steps[-1].is_natural_bid and at.me.steps[-1].rule.agrees and at.me.force is Force.ROUND
        if tried or at.me.force is Force.INVITE:
            return True  # partner has declined
        limited = at.me.force in (Force.NONE, Force.SIGN_OFF) and at.partner.has_acted
        left_there = at.me.last.strain is at.trumps or at.calls[-3] == PASS
        return limited and at.me.last.is_bid and left_there and not is_game(at.me.last)

    @cached_property
    def _doubled_for_penalties(self) -> bool:
        at = self.at
        if not at.we_hold_contract:
            return False
        if at.rho.last == DOUBLE:
            return at.rho.steps[-1].rule.purpose is Purpose.PENALTIES
        return at.lho.last == DOUBLE and at.balancing

    @property
    def _asked_for_a_stopper(self) -> bool:
        at = self.at
        return bool(at.partner.steps) and at.partner.steps[-1].rule.purpose is Purpose.CUE_BID

    def _times_bid(self, suit: Strain) -> int:
        return sum(step.is_natural_bid and step.call.strain is suit for step in self.at.me.steps)

    # What the hand has in reserve

    def _short_in_theirs(self, most: int = 1) -> Condition:
        at = self.at
        theirs = [at.last_bid.strain] if at.last_bid.strain in at.their_suits else at.their_suits
        return Either(*(length(suit, 0, most) for suit in theirs))

    def _extras(self, more: int) -> Condition:
        return hcp(self.at.me.hcp[0] + more)

    def _longer_than_shown(self, suit: Strain, more: int = 1) -> Condition:
        return length(suit, self.at.me.length(suit) + more)

    def _belongs_in_3nt(self, minor: Call) -> Condition:
        at = self.at
        open_suits = [suit for suit in at.their_suits if not stops(at, at.partner, suit)]
        going_to_game = at.game_forced or (is_game(minor) and at.we_hold_contract)
        game = hcp(0 if going_to_game else self.needs.game(NT), self.needs.slam(NT) - 3)
        flat = shortest_suit(1) if at.partner.last.is_bid and at.partner.last.strain is NT else semi_balanced
        if any(step.is_natural_bid and step.call.strain is NT for step in at.me.steps):
            flat = shortest_suit(1)
        return stoppers(open_suits) & flat & game

    def _tricks_needed(self, level: int) -> float:
        """To be within a trick or so of the contract, given partner's share of the rest."""
        slack = (1 if self.at.vulnerable else 1.5) - (0.5 if level > 3 else 0)
        return round(2 * (6 + level - slack - self.at.partner.picture.expected_hcp / 4)) / 2

    def _tricks_for(self, call: Call) -> Condition:
        needed = self._tricks_needed(call.level)
        freak = length(call.strain, 3 + max(4, call.level)) & shortest_suit(0, 1)
        return playing_tricks(needed) | freak & playing_tricks(needed - 1.5)

    # The bids

    def _raise(self, call: Call) -> Condition:
        at, suit, level = self.at, call.strain, call.level
        if at.we_hold_contract and at.last_bid.strain is not suit:
            return ANYTHING if level == at.last_bid.level or level < 3 else trumps(at, suit, 5 + level)
        if level < 4 and at.me.steps and at.me.steps[-1].rule.artificial and at.trumps is suit:
            return ANYTHING  # a cue-bid raise was going this far anyway
        if level < 3:
            return trumps(at, suit, 8) | (points_together(at, 18) if not self._times_bid(suit) else NOTHING)
        law, one_short = trumps(at, suit, 6 + level), trumps(at, suit, 5 + level)
        if not self._times_bid(suit) and at.fit(suit) < 8:
            values = points_together(at, 4 * level + 6) & ~pattern(4, 3, 3, 3)
            return (
                law
                | one_short & (values | self._short_in_theirs())
                | trumps(at, suit, 8) & (points_together(at, 23))
            )
        if self._alone and self._times_bid(suit) > 1:
            return law & self._longer_than_shown(suit) & self._short_in_theirs(1 if level < 4 else 0)
        reserve = shortest_suit(0, 1) | (self._extras(4) | points_together(at, OUR_DEAL)) & ~pattern(
            4, 3, 3, 3
        )
        if level == 3:
            pushed = at.balancing and at.last_bid.level == 2 and not at.vulnerable
            return law & ~pattern(4, 3, 3, 3) | one_short & (reserve | self._extras(2) if pushed else reserve)
        return law & (~balanced | self._extras(2)) | one_short & self._short_in_theirs() & self._extras(2)

    def _rebid(self, call: Call) -> Condition:
        suit, times = call.strain, self._times_bid(call.strain)
        if not times:  # shown by a double or a convention
            return length(suit, 3 + call.level - (call.level > 2)) & self._longer_than_shown(suit)
        cards = length(suit, 6) & self._longer_than_shown(suit)
        if call.level < 3:
            five = length(suit, 5) & self._longer_than_shown(suit) & trumps(self.at, suit, 7)
            five &= ANYTHING if self.at.partner.has_acted else good_suit(suit) & ~semi_balanced
            return (cards | five) & hcp(4 if self._alone else 0)
        if call.level > 3:
            cards &= length(suit, 7) | shortest_suit(0, 1)
        if not self.at.partner.has_acted:
            cards &= length(suit, 7) | good_suit(suit)
        if times > 1 or call.level > 3:
            return cards & self._tricks_for(call)
        our_deal = points_together(self.at, OUR_DEAL - 1) if self.at.partner.has_acted else NOTHING
        return (cards | length(suit, 6) & self._extras(4)) & (self._tricks_for(call) | our_deal)

    def _new_suit(self, call: Call) -> Condition:
        at, suit = self.at, call.strain
        if call.level == 1:
            return ANYTHING
        if at.me.force is Force.TAKEOUT and at.we_hold_contract and at.last_bid.strain is not NT:
            # Partner has chosen, as he was asked to.
            return length(suit, 5) & (hcp(16) | length(at.last_bid.strain, 0, 2))
        if self._alone and at.me.has(semi_balanced) and at.me.hcp[0] > 10:
            # A notrump bid has told the story.
            return length(suit, 3 + call.level) & good_suit(suit) if at.balancing else NOTHING
        if call.level == 2:
            if not at.me.suits:
                rescues = at.we_hold_contract and at.last_bid.strain is not NT and at.rho.last == PASS
                five = length(suit, 5) & (ANYTHING if at.partner.has_acted else hcp_in(suit)(2) | hcp(10))
                cards = length(suit, 6) | five & hcp(4) | trumps(at, suit, 7) & hcp(8)
                return cards & hcp(6 if rescues else 0)
            if not self._alone:
                reverses = at.opener is at.me and at.cheapest(at.me.suits[0]) < call
                if reverses and at.we_hold_contract:
                    return hcp(16)
                return hcp(15) | length(suit, 5) | trumps(at, suit, 8) if reverses else ANYTHING
            return length(suit, 5) | self._extras(3) & ~balanced & hcp_in(suit)(3) & (
                hcp(16) if at.we_hold_contract else ANYTHING
            )
        five = shortest_suit(0, 1) & (honours(suit)(2) | second_suit(5))
        five |= good_suit(suit) & (~balanced | hcp(15) | points_together(at, OUR_DEAL))
        shapely = length(suit, 7) | hcp(4) & length(suit, 6) | hcp(7) & length(suit, 5) & five
        if at.we_hold_contract and at.partner.last.is_bid:
            return shapely
        if call.level == 3:
            return shapely & (self._tricks_for(call) | points_together(at, 20) | self._they_have_a_fit)
        return shapely & (self._tricks_for(call) | points_together(at, 24))

    @property
    def _they_have_a_fit(self) -> Condition:
        """When they stop at the two level in a fit, our side probably has one too."""
        at, suit = self.at, self.at.last_bid.strain
        fit = suit is not NT and at.lho.length(suit) + at.rho.length(suit) >= 7
        return hcp(8) if fit and at.balancing and at.last_bid.level == 2 else NOTHING

    def _notrump(self, call: Call) -> Condition:
        at = self.at
        if self._settled or (self._alone and at.me.last.is_bid and at.me.last.strain is NT):
            return NOTHING
        if call.level == 1:
            return points_together(at, 16 if at.balancing else 18) if self.needs.competing else ANYTHING
        if call.level == 2:
            hopeful = hcp(THIN_GAME - min(at.partner.hcp[1], at.partner.hcp[0] + 3))
            return hopeful & self._extras(3) if self._alone else hopeful
        return hcp(self.needs.game(NT) - 1) | longest_suit(6) & playing_tricks(self._tricks_needed(4))

    def _game(self, call: Call) -> Condition:
        at, suit = self.at, call.strain
        if at.we_hold_contract and is_game(at.last_bid) and call.level > at.last_bid.level == 4:
            # Partner has chosen a game that is cheaper.
            return length(suit, 6) & playing_tricks(8) | trumps(at, suit, 10)
        if (
            self._alone
            and self._times_bid(suit) > (2 if call == at.cheapest(suit) else 1)
            and self.needs.competing
        ):
            return NOTHING  # a hand that wanted to play there would have said so
        if self._settled:
            return self._by_the_law(call) & self._unspent(call) if is_game(at.last_bid) else NOTHING
        either = self._to_make(call) | self._by_the_law(call) & self._unspent(call)
        if at.me.steps and at.me.last == at.partner.last == PASS and call != at.cheapest(suit):
            # Nothing has been heard since this hand passed, so only its own suit is worth a jump.
            return either & length(suit, 7)
        if self._alone and at.me.last.is_bid and is_game(at.me.last):
            return either & self._short_in_theirs() & self._longer_than_shown(suit)
        return either

    def _unspent(self, call: Call) -> Condition:
        """A player who has pushed them into game does not then sacrifice, unless he has a freak."""
        suit = call.strain
        if (
            not self._alone
            or self._times_bid(suit) < (2 if call.level < 5 else 1)
            or self.at.we_hold_contract
        ):
            return ANYTHING
        freak = self._short_in_theirs(0) | longest_suit(7) | second_suit(5)
        return (
            freak
            if self._times_bid(suit) > 1
            else freak | self._short_in_theirs() & trumps(self.at, suit, 11)
        )

    def _to_make(self, call: Call) -> Condition:
        at, suit, level = self.at, call.strain, call.level
        needed = self.needs.game(suit) + 3 * (level - suit.game_level)
        own = length(suit, 6) & self._tricks_for(call)
        if level == 5 and is_game(at.last_bid) and self.needs.competing:
            own &= length(suit, 7) | shortest_suit(0, 1)
        if self._alone and not at.partner.has_acted:
            own &= self._longer_than_shown(suit) | hcp(13)
            own |= length(suit, 6) & self._extras(6) & hcp(16) & (~semi_balanced if level > 4 else ANYTHING)
            return own if call == at.cheapest(suit) else own & playing_tricks(self._tricks_needed(level) + 1)
        stretch = 2 if self.needs.competing else 1
        values = strength(suit)(needed - stretch) & (trumps(at, suit, 8) | length(suit, 6))
        values &= ~balanced | trumps(at, suit, 9) | strength(suit)(needed - 1 + self.needs.competing)
        if self._alone and call != at.cheapest(suit):
            values &= points_together(at, OUR_DEAL - 1)
        if not self.needs.competing:
            values &= points_together(at, OUR_DEAL - 1) | trumps(at, suit, 9)
            own &= strength(suit)(needed - 1) & hcp(needed - 4) | length(suit, 7) & hcp(needed - 3)
        if level == 4:
            if suit in at.partner.suits:
                seven = trumps(at, suit, 7) & strength(suit)(needed) & shortest_suit(0, 1)
                values |= seven & points_together(at, OUR_DEAL)
            two_suits = trumps(at, suit, 8) & second_suit(5) & strength(suit)(needed - 4)
            return (
                own
                | values
                | two_suits
                & points_together(at, 0 if self.needs.competing and not self._alone else OUR_DEAL - 1)
            )
        if not is_game(at.last_bid) or at.we_hold_contract:
            new = suit not in at.partner.suits and call != at.cheapest(suit)
            return (own | values) & (length(suit, 7) | hcp(self.needs.game(NT) + 2) if new else ANYTHING)
        # Over their game. With four small cards in their suit, it is partner who is short.
        partner_short = Either(*(length(each, 4) & hcp_in(each)(0, 1) for each in at.their_suits))
        either_may_make = trumps(at, suit, 9) & (
            self._short_in_theirs(0) & points_together(at, 17)
            | (self._short_in_theirs() | partner_short & ~balanced) & points_together(at, 21)
            | partner_short & points_together(at, 20) & hcp(0, 11)
        )
        if suit in MINORS:
            return own | values | either_may_make
        to_spare = self._short_in_theirs(2) & trumps(at, suit, 10) & strength(suit)(needed + 1)
        return (own | values) & self._short_in_theirs() | to_spare | either_may_make

    def _by_the_law(self, call: Call) -> Condition:
        """As many trumps as tricks, or one fewer when short in their suit."""
        at, suit, level = self.at, call.strain, call.level
        enough = trumps(at, suit, 6 + level)
        if not self.needs.competing:
            if at.me.has_acted and at.partner.last.strain is suit and at.lho.last.is_bid:
                return NOTHING  # partner was only competing
            return enough if level == 4 and not at.me.has_acted else enough & shortest_suit(0, 1)
        if at.vulnerable > at.they_are_vulnerable:
            return enough & (shortest_suit(0, 1) if level == 4 else self._short_in_theirs())
        if call != at.cheapest(suit) and len(at.calls) > 4:
            # The time for a leap was a round ago.
            return enough & shortest_suit(0, 1)
        one_fewer = trumps(at, suit, 5 + level) & self._short_in_theirs()
        if level == 4:
            return enough | one_fewer
        shapely = enough & shortest_suit(0, 1) & self._short_in_theirs(2)
        return shapely | one_fewer | trumps(at, suit, 9) & self._short_in_theirs(0)

    def _slam(self, call: Call) -> Condition:
        """A save at the six level takes more trumps than anyone can count on."""
        suit = call.strain
        if not self.needs.competing and not self._doubled_for_penalties:
            return ANYTHING
        return strength(suit)(self.needs.slam(suit) - 2) | playing_tricks(5 + call.level)

    def _escape(self, call: Call) -> Condition:
        """One rescue is allowed, by a hand that knows of a better place."""
        at, suit, doubled = self.at, call.strain, self.at.last_bid.strain
        penalties = [step for step in (*at.lho.steps, *at.rho.steps) if step.call == DOUBLE]
        if sum(step.rule.purpose is Purpose.PENALTIES for step in penalties) > 2 or suit is NT:
            return NOTHING
        if call != at.cheapest(suit):
            return self._game(call) if is_game(call) else NOTHING
        if doubled is NT or (at.standing and at.standing.rule.artificial):
            return ANYTHING
        known = trumps(at, suit, 8) | length(suit, 6) & self._longer_than_shown(suit)
        if at.standing in at.me.steps:
            return ~trumps(at, doubled, 8) & (known | length(suit, 5) & self._longer_than_shown(suit))
        return known & (short(doubled) | ~trumps(at, doubled, 7))

    def _worth_bidding(self, major: Strain) -> int:
        """The length with which a major is bid, or bid again, ahead of a cue bid."""
        return 7 if self._times_bid(major) else 5 if self.at.cheapest(major).level < 4 else 6

    def _may_hold_four(self, suit: Strain) -> bool:
        at = self.at
        return suit not in at.me.suits and at.partner.picture.expected_length(suit) > 3

    def _cue_bid(self) -> Condition:
        """It is for a hand that cannot yet name the game."""
        at = self.at
        if self.needs.limited and at.me.has_acted and not at.game_forced and at.me.has(semi_balanced):
            return NOTHING  # a notrump bidder leaves that to partner
        least = THIN_GAME if at.partner.hcp[0] > 13 else GAME_WITH_A_FIT
        values = ANYTHING if at.game_forced else points_together(at, least)
        return values & self._no_game_to_name()

    def _no_game_to_name(self) -> Condition:
        at = self.at
        asked_before = any(step.rule.purpose is Purpose.CUE_BID for step in at.me.steps)
        majors = [suit for suit in MAJORS if suit not in at.their_suits]
        has_trumps = Either(
            *(trumps(at, suit, 8) | length(suit, self._worth_bidding(suit)) for suit in majors)
        )
        has_notrump = stoppers(suit for suit in at.their_suits if not stops(at, at.partner, suit))
        has_notrump &= shortest_suit(1) | Either(*(length(suit, 4) for suit in at.their_suits))
        may_find_a_major = Either(*(length(suit, 4) for suit in majors if self._may_hold_four(suit)))
        slammish = hcp(self.needs.slam(NT) - 2)
        if self.needs.takeout and len(majors) == 1 and majors[0] not in at.me.suits:
            return slammish | length(majors[0], 0, 3) & ~has_notrump
        if asked_before:
            return ~has_trumps & ~stoppers(at.their_suits)
        needs_a_third = Either(
            *(length(suit, 5) for suit in majors if at.partner.picture.expected_length(suit) > 2.2)
        )
        return slammish | All(~has_trumps, ~has_notrump | may_find_a_major | needs_a_third)
