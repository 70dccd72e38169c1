"""What a free bid of game or slam needs in a contested auction, to make or as a sacrifice."""

from ..vocabulary import (
    ANYTHING, MINORS, NOTHING, NT, PASS, Call, Condition, Either, balanced, hcp, hcp_in, is_game, length,
    longest_suit, playing_tricks, second_suit, semi_balanced, shortest_suit, strength,
)  # fmt: skip
from .story import OUR_DEAL, Story, points_together, trumps


class Games(Story):
    def for_game(self, call: Call) -> Condition:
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
        if self._only_pushed(suit):
            return NOTHING
        if self._settled:
            return self._by_the_law(call) & self._unspent(call) if is_game(at.last_bid) else NOTHING
        either = self._to_make(call) | self._by_the_law(call) & self._unspent(call)
        if at.me.steps and at.me.last == at.partner.last == PASS and call != at.cheapest(suit):
            # Nothing has been heard since this hand passed, so only its own suit is worth a jump.
            return either & length(suit, 7)
        if self._alone and at.me.last.is_bid and is_game(at.me.last):
            return either & self._short_in_theirs() & self._longer_than_shown(suit)
        return either

    def for_slam(self, call: Call) -> Condition:
        """A save at the six level takes more trumps than anyone can count on."""
        suit = call.strain
        if not self.needs.competing and not self._doubled_for_penalties:
            return ANYTHING
        return strength(suit)(self.needs.slam(suit) - 2) | playing_tricks(5 + call.level)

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
        if self._times_bid(suit) > 1:
            return freak
        return freak | self._short_in_theirs() & trumps(self.at, suit, 11)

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
            values &= points_together(at, OUR_DEAL + 1)
        if not self.needs.competing:
            values &= points_together(at, OUR_DEAL - 1) | trumps(at, suit, 9)
            own &= strength(suit)(needed - 1) & hcp(needed - 4) | length(suit, 7) & hcp(needed - 3)
        if level == 4:
            if suit in at.partner.suits:
                seven = trumps(at, suit, 7) & strength(suit)(needed) & shortest_suit(0, 1)
                values |= seven & points_together(at, OUR_DEAL)
            two_suits = trumps(at, suit, 8) & second_suit(5) & strength(suit)(needed - 4)
            least = 18 if self.needs.competing and not self._alone else OUR_DEAL - 1
            return own | values | two_suits & points_together(at, least)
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
