"""Which strain a hand may name in a contested auction, and when it asks with a cue bid instead."""

from ..engine.language.offer import Aim, Offer
from ..values import GAME_WITH_A_FIT, THIN_GAME
from ..vocabulary import (
    ANYTHING, MAJORS, NOTHING, NT, PASS, SUITS, All, Call, Condition, Either, Purpose, Strain, as_long,
    balanced, hcp, is_game, length, semi_balanced, short, shortest_suit, stoppers,
)  # fmt: skip
from .story import Story, has_bid, points_together, trumps


class Strains(Story):
    def for_a_bid(self, call: Call) -> Condition:
        """Not in their suit, nor in a minor when there is a better game."""
        at, suit = self.at, call.strain
        majors = [major for major in MAJORS if major in at.partner.suits and major not in at.their_suits]
        if call == Call(2, NT):
            return ~Either(*(length(major, 8 - at.partner.length(major)) for major in majors))
        if suit is NT or call.level > 5:
            return ANYTHING
        if has_bid(suit, at.lho, at.rho) and not has_bid(suit, at.me, at.partner):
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

    def best_answer(self, offer: Offer) -> Condition:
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
        no_major: Condition = All(*(length(each, 0, 3) for each in as_cheap if each in MAJORS))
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

    def for_a_cue_bid(self) -> Condition:
        """It is for a hand that cannot yet name the game."""
        at = self.at
        if self.needs.limited and at.me.has_acted and not at.game_forced and at.me.has(semi_balanced):
            return NOTHING  # a notrump bidder leaves that to partner
        if self._passed_one_notrump:
            return NOTHING
        least = THIN_GAME if at.partner.hcp[0] > 13 else GAME_WITH_A_FIT
        values = ANYTHING if at.game_forced else points_together(at, least)
        return values & self._no_game_to_name()

    def _rather_than_3nt(self, major: Call) -> Condition:
        """A game in a seven-card fit is for a hand that cannot bid notrump."""
        at, suit = self.at, major.strain
        if major.level != 4 or at.last_bid >= Call(3, NT) or not at.we_hold_contract:
            return ANYTHING
        no_notrump = NOTHING if at.me.has_bid_notrump else ~(stoppers(self._unstopped) & semi_balanced)
        return trumps(at, suit, 8) | length(suit, 6) | no_notrump

    def _belongs_in_3nt(self, minor: Call) -> Condition:
        at = self.at
        going_to_game = at.game_forced or (is_game(minor) and at.we_hold_contract)
        game = hcp(0 if going_to_game else self.needs.game(NT), self.needs.slam(NT) - 3)
        flat = shortest_suit(1) if at.partner.last.is_bid and at.partner.last.strain is NT else semi_balanced
        if at.me.has_bid_notrump:
            flat = shortest_suit(1)
        return stoppers(self._unstopped) & flat & game

    @property
    def _asked_for_a_stopper(self) -> bool:
        at = self.at
        return bool(at.partner.steps) and at.partner.steps[-1].rule.purpose is Purpose.CUE_BID

    def _no_game_to_name(self) -> Condition:
        at = self.at
        asked_before = any(step.rule.purpose is Purpose.CUE_BID for step in at.me.steps)
        majors = [suit for suit in MAJORS if suit not in at.their_suits]
        has_trumps = Either(
            *(trumps(at, suit, 8) | length(suit, self._worth_bidding(suit)) for suit in majors)
        )
        has_notrump = stoppers(self._unstopped)
        has_notrump &= shortest_suit(1) | Either(*(length(suit, 4) for suit in at.their_suits))
        may_find_a_major = Either(*(length(suit, 4) for suit in majors if self._may_hold_four(suit)))
        slammish = hcp(self.needs.slam(NT) - 2)
        if self.needs.takeout and len(majors) == 1 and majors[0] not in at.me.suits:
            return slammish | length(majors[0], 0, 3) & ~has_notrump
        if asked_before:
            unshown = Either(*(length(suit, 6) for suit in at.unbid_suits))
            return ~has_trumps & ~stoppers(self._unstopped) & ~unshown
        needs_a_third = Either(
            *(length(suit, 5) for suit in majors if at.partner.picture.expected_length(suit) > 2.2)
        )
        return slammish | All(~has_trumps, ~has_notrump | may_find_a_major | needs_a_third)

    def _worth_bidding(self, major: Strain) -> int:
        """The length with which a major is bid, or bid again, ahead of a cue bid."""
        return 7 if self._times_bid(major) else 5 if self.at.cheapest(major).level < 4 else 6

    def _may_hold_four(self, suit: Strain) -> bool:
        at = self.at
        return suit not in at.me.suits and at.partner.picture.expected_length(suit) > 3
