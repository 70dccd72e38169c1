"""A turn in an auction of the notes, the hands with which the robots get there, and how often they do."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from math import prod
from random import Random
from typing import NamedTuple

from ...bidding.engine.book import book_rules
from ...bidding.engine.choosing import Choice, choose
from ...bidding.engine.inference.odds import hcp_chances
from ...bidding.engine.inference.picture import Picture
from ...bidding.engine.inference.position import Position
from ...bidding.engine.language.cells import SHAPE_INDEX, SHAPE_WAYS
from ...bidding.engine.language.holding import Holding
from ...bidding.engine.language.offer import Offer
from ...bidding.engine.language.rule import Rule
from ...bidding.engine.reading import read
from ...bidding.noted.place import notes_of
from ...card import ConventionCard, stock
from ...game import PASS, Auction, Call, Seat, Vulnerability
from ...notation.hands import read_description
from ...notation.hands.tree import Occasion, terms
from ...notes.model import SITUATIONS, Calls, Line
from ..auctions import Tree
from ..dealer import chance, draw_hand
from .one_pack import Room

OPPONENTS = "sayc"
_KEPT = 256
_ENOUGH, _TRIES = 12, 100
"""For an estimate of how many hands make a call: the hands to find, and to try at most."""
_PLENTY, _AT_A_TIME = 40, 10


class Situation(NamedTuple):
    seat: int
    """Of the opening bid."""
    vulnerable: bool
    they_are_vulnerable: bool


EVERY_SITUATION = tuple(Situation(*each) for each in SITUATIONS)


class Sampled(NamedTuple):
    hand: Holding
    share: float
    """The share of all hands that it stands for."""


class System:
    """A card's notes, played by North-South against a standard pair."""

    def __init__(self, card: ConventionCard, judging: bool = True) -> None:
        """Without `judging`, a hand makes any natural call that is usual for it, which is far quicker."""
        self.judging = judging
        self.card, self.tree = card, Tree(card, stock.stock_card(OPPONENTS))
        self.notes = self.tree.ours.derived(notes_of)
        self.lines = [line for line in self.notes.lines if line.text and not (line.theirs or line.catch_all)]
        self.spot_at = lru_cache(_KEPT)(self._spot_at)
        self._occasions = lru_cache(_KEPT)(self._occasions_after)

    def _occasions_after(self, calls: Calls) -> set[frozenset[Situation]]:
        """The situations that each line is for, by its heading or by words such as "15-17 vulnerable"."""
        found = set()
        for when, words in {(line.when, line.words) for line in self.notes.described(calls)}:
            found.add(frozenset(each for each in EVERY_SITUATION if when.holds(*each)))
            for term in terms(read_description(words).tree):
                if isinstance(term, Occasion):
                    found.add(frozenset(each for each in EVERY_SITUATION if each in term.times))
        return found

    def _spot_at(self, auction: Auction, vul: Vulnerability) -> Spot:
        return Spot(self, auction, vul)

    def spot(self, calls: Calls, situation: Situation) -> Spot:
        """Our turn after these calls, which start with the opening bid."""
        seat, we, they = situation
        opener = Seat.EAST if len(calls) % 2 else Seat.NORTH
        vul = Vulnerability.of(we, they)
        return self.spot_at(Auction(opener.after(5 - seat), (PASS,) * (seat - 1) + calls), vul)

    def situations(self, line: Line) -> list[list[Situation]]:
        """Those in which the line is in force, grouped where the notes that lead to it are the same."""
        path = [line.auction[:made] for made in range(len(line.auction) + 1)]
        special = set[frozenset[Situation]]().union(*map(self._occasions, path))
        has_rivals = any(
            each.call == line.call and each.precedence < line.precedence
            for each in self.notes.described(line.auction)
        )
        groups: dict[tuple[object, ...], list[Situation]] = {}
        for each in EVERY_SITUATION:
            if line in self.notes.after(line.auction, *each) if has_rivals else line.when.holds(*each):
                # Which of our players has passed.
                passed = (each.seat + len(line.auction) % 2 - 1) // 2
                groups.setdefault((passed, *(each in times for times in special)), []).append(each)
        return list(groups.values())


class Spot:
    def __init__(self, system: System, auction: Auction, vul: Vulnerability) -> None:
        self.system, self.auction, self.vul = system, auction, vul
        self._makers: dict[Call, list[Sampled]] = {}
        self.seen: dict[Call, bool] = {}
        """Whether a hand was found for each call that has been looked for."""

    @cached_property
    def at(self) -> Position:
        return self.system.tree.at(self.auction, self.vul)

    def turns(self, back: int = 4, every: int = 4) -> Iterator[tuple[Spot, Call]]:
        """Earlier turns with their calls, the latest first: by default, those of the player to call."""
        dealer, calls = self.auction.dealer, self.auction.calls
        for made in range(len(calls) - back, -1, -every):
            yield self.system.spot_at(Auction(dealer, calls[:made]), self.vul), calls[made]

    @cached_property
    def _own_turns(self) -> list[tuple[Spot, Call]]:
        return list(self.turns())

    def choice(self, hand: Holding) -> Choice:
        """Without dealing hands to settle a close call, which would take a hundred times as long."""
        return choose(self.at, hand, simulating=False)

    def makes(self, hand: Holding, call: Call) -> bool:
        """The call's own rules are asked first, since they turn most hands away."""
        if any(rule.call == call and rule.shows.holds(hand) for rule in self.at.derived(book_rules)):
            agreed = self.agreed_for(hand)
            return agreed is not None and agreed.call == call
        offers = [offer for offer in self.offers if offer.call == call and offer.shows.holds(hand)]
        if not offers or self.agreed_for(hand):
            return False
        if self.system.judging:
            return self.choice(hand).rule.call == call
        return any(offer.is_usual_for(hand) for offer in offers)

    def agreed_for(self, hand: Holding) -> Rule | None:
        return next((rule for rule in self.at.derived(book_rules) if rule.shows.holds(hand)), None)

    @property
    def offers(self) -> tuple[Offer, ...]:
        return self.at.derived(self.at.book.natural)

    def gets_here(self, hand: Holding) -> bool:
        return all(spot.makes(hand, call) for spot, call in self._own_turns)

    def surely_gets_here(self, hand: Holding) -> bool:
        return all(choose(spot.at, hand).rule.call == call for spot, call in self._own_turns)

    def surely_makes(self, hand: Holding, call: Call) -> bool:
        """As a robot at the table does, in its own time."""
        return choose(self.at, hand).rule.call == call and self.surely_gets_here(hand)

    def draw(self, cells: int) -> Iterator[Holding]:
        """Without end, and the same whatever was asked before."""
        generator = Random(f"{self.auction} {self.vul}")
        while chance(cells):
            yield Holding(draw_hand(cells, generator))

    def sample(
        self, cells: int, test: Callable[[Holding], bool], enough: int = _ENOUGH, tries: int = _TRIES
    ) -> list[Sampled]:
        """Hands among these cells that get here and pass the test."""
        found, tried = [], 0
        cells &= self.at.me.picture.possible
        for tried, hand in enumerate(self.draw(cells) if cells else (), 1):
            if test(hand) and self.gets_here(hand):
                found.append(hand)
            if tried == tries or (len(found) >= enough and tried % min(enough, _AT_A_TIME) == 0):
                break
        return [Sampled(hand, chance(cells) / tried) for hand in found]

    def picture(self, call: Call) -> Picture:
        return read(self.at, call)[1]

    def making(self, call: Call, picture: Picture, enough: int = _ENOUGH) -> list[Sampled]:
        """The usual hands for a call may be few among the possible ones, so the two are drawn apart."""

        def makes(hand: Holding) -> bool:
            return self.makes(hand, call)

        usual = self.sample(picture.likely, makes, enough, max(_TRIES, 4 * enough))
        if usual and enough == 1:
            return usual
        unusual = picture.possible & ~picture.likely
        return usual + self.sample(unusual, makes, enough, 2 * max(enough, _ENOUGH))

    def makers(self, call: Call) -> list[Sampled]:
        if call not in self._makers:
            enough = _PLENTY if self.system.judging else _ENOUGH
            self._makers[call] = self.making(call, self.picture(call), enough)
        return self._makers[call]

    @cached_property
    def dead_end(self) -> tuple[Spot, Call] | None:
        """The first of our calls so far that no hand was found to make."""
        for spot, call in self.turns(back=2, every=2):
            if spot.dead_end:
                return spot.dead_end
            if call not in spot.seen:
                spot.seen[call] = bool(spot.making(call, spot.picture(call), 1))
            return None if spot.seen[call] else (spot, call)
        return None

    @cached_property
    def room(self) -> Room:
        return Room([player.picture.odds for player in (self.at.lho, self.at.partner, self.at.rho)])

    @cached_property
    def _others(self) -> float:
        """Our side deals every other board."""
        partners = next(self.turns(back=2), None)
        partner = sum(each.share for each in partners[0].makers(partners[1])) if partners else 1
        return partner * prod(chance(player.picture.likely) for player in (self.at.lho, self.at.rho)) / 2

    def weight(self, each: Sampled) -> float:
        """The share of deals, at this vulnerability, that come here with such a hand."""
        return self._others * each.share * self.room.for_hand(each.hand)

    def likeliest(self, hands: Iterable[Sampled]) -> list[Holding]:
        """The everyday hands first."""

        def odds(each: Sampled) -> float:
            hand = each.hand
            return self.weight(each) * SHAPE_WAYS[SHAPE_INDEX[hand.shape]] * hcp_chances()[hand.hcp]

        return [each.hand for each in sorted(hands, key=odds, reverse=True)]

    def how_often(self, hands: list[Sampled]) -> float:
        return sum(map(self.weight, hands))

    @cached_property
    def chance(self) -> float:
        """With any hand."""
        if self._own_turns:
            spot, call = self._own_turns[0]
            return self.how_often(spot.makers(call))
        return self.how_often(self.sample(self.at.me.picture.possible, bool, 40))
