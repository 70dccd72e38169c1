"""Discipline in a contested auction: what a hand needs before judgement may weigh a free bid.

Double dummy rewards bids that no partner could read. These are a teacher's rules against them: compete to
the level of the fit, do not bid the same values twice, and leave the five level to the opponents.
"""

from ..engine.language.offer import Aim, Offer
from ..values import GAME_COUNT, GAME_WITH_A_FIT, SLAM_COUNT, THIN_GAME
from ..vocabulary import (
    ANYTHING, DOUBLE, MAJORS, NOTHING, NT, PASS, Call, Condition, Force, Position, Purpose, balanced,
    good_suit, hcp, hcp_in, honours, is_game, length, longest_suit, losers, pattern, playing_tricks,
    second_suit, semi_balanced, short, shortest_suit, strength,
)  # fmt: skip
from .games import Games
from .story import OUR_DEAL, Story, points_together, trumps
from .strains import Strains

_PART_SCORES = (Aim.SUPPORT, Aim.PART_SCORE, Aim.NEW_SUIT)
_FLAT = pattern(4, 3, 3, 3)


class Discipline(Story):
    def __init__(self, at: Position) -> None:
        super().__init__(at)
        self._strains, self._games = Strains(at), Games(at)

    def asks(self, offer: Offer) -> Condition:
        """What the hand must hold, beyond the call's own meaning."""
        call = offer.call
        if offer.aim is Aim.CUE_BID:
            return self._strains.for_a_cue_bid()
        if not call.is_bid:
            return ANYTHING
        if call == Call(3, NT) and self._passed_one_notrump and not self.needs.obliged:
            return NOTHING
        sound = self._strains.for_a_bid(call) & self._for_the_level(offer) & ~self._too_good_for(offer)
        return sound & self._strains.best_answer(offer) if self.needs.takeout else sound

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
            return self._games.for_slam(call)
        if self._doubled_for_penalties:
            return self._escape(call)
        if self.needs.invited and (at.we_hold_contract or call.level == call.strain.game_level):
            own = is_game(call) and call.strain not in (NT, *at.partner.suits)
            enough = points_together(at, OUR_DEAL - 1) | shortest_suit(0, 0) if call.level == 4 else ANYTHING
            return length(call.strain, 6) & enough if own else enough
        if call.strain is NT:
            return self._notrump(call)
        if is_game(call):
            return self._games.for_game(call)
        if offer.aim in (Aim.INVITE, Aim.EXPLORE):
            least = 18 if call.strain in at.partner.suits else 20
            if len(at.calls) > 6 and at.calls[-4:-2] == (PASS, PASS) and len(at.partner.bids) == 1:
                least += 3  # partner has balanced, and has bid this hand's cards already
            return NOTHING if self._settled else points_together(at, least)
        if self._alone and self._times_bid(call.strain) > 2:
            return NOTHING
        if offer.aim is Aim.SUPPORT:
            return self._raise(call)
        return self._rebid(call) if call.strain in at.me.suits else self._new_suit(call)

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
            values = points_together(at, 4 * level + 6) & ~_FLAT
            values &= length(suit, 4 if suit.is_minor and at.partner.length(suit) < 5 else 0)
            return (
                law
                | one_short & (values | self._short_in_theirs())
                | trumps(at, suit, 8) & (points_together(at, 23))
            )
        if self._alone and self._times_bid(suit) > 1:
            return law & self._longer_than_shown(suit) & self._short_in_theirs(1 if level < 4 else 0)
        reserve = shortest_suit(0, 1) | (self._extras(4) | points_together(at, OUR_DEAL)) & ~_FLAT
        if level == 3:
            pushed = at.balancing and at.last_bid.level == 2 and not at.vulnerable
            return law & ~_FLAT | one_short & (reserve | self._extras(2) if pushed else reserve)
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
            return ~balanced if self._alone and at.opener is at.me and not at.partner.has_acted else ANYTHING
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
        said_it = self._alone and at.me.last.is_bid and at.me.last.strain is NT
        if self._settled or said_it or (at.partner.force is Force.SIGN_OFF and self.needs.limited):
            return NOTHING
        if call.level == 1:
            return points_together(at, 16 if at.balancing else 18) if self.needs.competing else ANYTHING
        if call.level == 2:
            hopeful: Condition = hcp(THIN_GAME - min(at.partner.hcp[1], at.partner.hcp[0] + 3))
            hopeful &= ~self._short_in_theirs() if self.needs.competing else ANYTHING
            return hopeful & self._extras(3) if self._alone else hopeful
        return hcp(self.needs.game(NT) - 1) | longest_suit(6) & playing_tricks(self._tricks_needed(4))

    def _escape(self, call: Call) -> Condition:
        """One rescue is allowed, by a hand that knows of a better place."""
        at, suit, doubled = self.at, call.strain, self.at.last_bid.strain
        penalties = [step for step in (*at.lho.steps, *at.rho.steps) if step.call == DOUBLE]
        if sum(step.rule.purpose is Purpose.PENALTIES for step in penalties) > 2 or suit is NT:
            return NOTHING
        if call != at.cheapest(suit):
            return self._games.for_game(call) if is_game(call) else NOTHING
        if doubled is NT or (at.standing and at.standing.rule.artificial):
            return ANYTHING
        known = trumps(at, suit, 8) | length(suit, 6) & self._longer_than_shown(suit)
        if at.standing in at.me.steps:
            return ~trumps(at, doubled, 8) & (known | length(suit, 5) & self._longer_than_shown(suit))
        return known & (short(doubled) | ~trumps(at, doubled, 7))
