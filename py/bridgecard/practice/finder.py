"""Deals on which, with robots in all four seats, North-South use a convention."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import cycle, dropwhile, islice, product, repeat
from random import Random

from ..card import CardError, ConventionCard, stock
from ..game import PASS, Auction, Deal, Seat, Vulnerability
from .auctions import Calls, Path, Tree, is_known
from .drill import Drill
from .markings import Markings
from .routes import search
from .topics import Topic, ending_with, is_played, topic_named, with_variants

# A defence needs opponents who play what it defends against, which our own card may not.
_OTHER_OPPONENTS = ("two-over-one", "precision", "polish-club")
# How many positions to look at. Few conventions depend on the vulnerability, so the later looks are short.
_SEARCHES = (
    (Vulnerability.NONE, 400),
    (Vulnerability.EW, 12),
    (Vulnerability.NS, 12),
    (Vulnerability.ALL, 12),
)
_POSITIONS_FOR_VARIETY = 60
_HANDS_FOR_VARIETY, _HANDS_AT_MOST = 600, 4000
_ROUTES_WANTED, _SECOND_CHANCES = 12, 40
_HANDS_A_SEAT = 40
_ATTEMPTS_A_DEAL = 400
_CHOOSY_ATTEMPTS, _CHOOSY_HANDS = 6, 70
_ATTEMPTS_A_MARKED_SEAT = (60, 150)
_VULNERABILITIES = tuple(Vulnerability)


@dataclass(frozen=True)
class Found:
    deal: Deal
    auction: Auction
    """As far as the convention's first call."""
    vul: Vulnerability


@dataclass
class _Route:
    calls: Calls
    vul: Vulnerability
    chance: float
    sample: Deal
    """A deal for it, on which South starts the convention."""
    dealt: int = 1
    failed: int = 0

    def weight(self, used: int) -> float:
        """Common auctions come more often, but rare ones get their turn, and repeats are discouraged."""
        return float(self.chance**0.7 * (self.dealt / (self.dealt + self.failed)) ** 2 / (1 + used))


class Finder:
    """Raises CardError when the card does not play the convention, or the robots never get to use it."""

    def __init__(self, card: ConventionCard, name: object, tree: Tree | None = None) -> None:
        home = tree or Tree(card)
        asked = topic_named(home, name)
        self.opponents: str | None = None
        """The stock card that East-West play, when it is not our own."""
        self.topic, self.tree = asked, home
        if asked.basic:
            return
        for self.topic, self.opponents, self.tree in _settings(card, home, asked):
            for vul, positions in _SEARCHES:
                self._routes = self._find_routes(vul, positions)
                if self._routes:
                    return
        raise _why_none(home, asked)

    def deals(
        self, seed: object, starters: Iterable[Seat], markings: Iterable[Markings | None] | None = None
    ) -> Iterator[Found]:
        """A deal for each of the `starters`, North or South, who makes the convention's first call.

        Where a board's `markings` keep him from it, his partner makes it.
        """
        generator = Random(f"{self.topic.id} {seed}")
        boards = zip(starters, markings or repeat(None), strict=False)
        if self.topic.basic:
            drill = Drill(self.tree, self.topic.basic, generator)
            yield from (_drilled(drill, seat, marked) for seat, marked in boards)
            return
        routes = [replace(route) for route in self._routes]
        used: Counter[Calls] = Counter()
        for seat, marked in boards:
            if marked:
                yield self._marked(routes, used, seat, marked, generator)
                continue
            spent = self.tree.hands_tried
            for attempt in range(_ATTEMPTS_A_DEAL):
                vary = attempt < _CHOOSY_ATTEMPTS and self.tree.hands_tried - spent < _CHOOSY_HANDS
                route = generator.choices(routes, [each.weight(used[each.calls]) for each in routes])[0]
                if found := self._deal(route, seat, generator, vary):
                    route.dealt += 1
                    used[route.calls] += 1
                    yield found
                    break
                route.failed += 1
            else:
                raise CardError(f"{self.topic.name} comes up so seldom that no more deals could be found.")

    def _marked(
        self, routes: list[_Route], used: Counter[Calls], starter: Seat, marked: Markings, generator: Random
    ) -> Found:
        for attempts, seat in product(_ATTEMPTS_A_MARKED_SEAT, (starter, starter.partner)):
            ways = [(route, auction) for route in routes if (auction := self._dealt_by(route, seat, marked))]
            failed: Counter[Calls] = Counter()
            for attempt in range(attempts if ways else 0):
                weights = [each.weight(used[each.calls] + failed[each.calls]) for each, _ in ways]
                route, auction = generator.choices(ways, weights)[0]
                is_choosy = attempt < _CHOOSY_ATTEMPTS
                quiet = (
                    is_choosy and not auction.is_over and all(call == PASS for call in auction.calls[-2::-2])
                )
                path = Path(self.tree, auction.after(PASS) if quiet else auction, marked.vul)
                like = route.sample.turned(seat - Seat.SOUTH) if not is_choosy and attempt % 2 else None
                deal = path.deal(generator, _HANDS_A_SEAT, like=like)
                if isinstance(deal, Deal) and (not quiet or path.stays_ours(deal)):
                    used[route.calls] += 1
                    return Found(deal, auction, marked.vul)
                failed[route.calls] += 1
        raise CardError(
            f"No deal for {self.topic.name} was found with {marked.words()}.",
            "Deal this set without following the boards.",
        )

    def _dealt_by(self, route: _Route, seat: Seat, marked: Markings) -> Auction | None:
        """The route with this board's passes before its opening, if it is still the convention."""
        opened = ending_with(seat.lho, tuple(dropwhile(PASS.__eq__, route.calls)))
        calls = (PASS,) * ((opened.dealer - marked.dealer) % 4) + opened.calls
        is_used = calls[-1] in self.topic.calls(self.tree, Auction(marked.dealer, calls[:-1]), marked.vul)
        return Auction(marked.dealer, calls) if is_used else None

    def _deal(self, route: _Route, seat: Seat, generator: Random, vary: bool) -> Found | None:
        """`vary` tries another opening seat and vulnerability, and is choosier about the deal.

        Without it, the deal is like the route's last, so that even a rare one comes soon.
        """
        calls, vul, quiet = route.calls, route.vul, False
        if vary:
            room = 3 - next(index for index, call in enumerate((*calls, None)) if call != PASS)
            passes = generator.choices(range(4), (8, 4, 2, 1))[0]
            calls = (PASS,) * (passes if passes <= room else 0) + calls
            vul, quiet = generator.choice(_VULNERABILITIES), generator.random() < 0.8
        auction = ending_with(seat.lho, calls)
        if calls[-1] not in self.topic.calls(self.tree, Auction(auction.dealer, calls[:-1]), vul):
            return None
        path = Path(self.tree, auction.after(PASS) if quiet and not auction.is_over else auction, vul)
        like = None if vary else route.sample.turned(seat - Seat.SOUTH)
        deal = path.deal(generator, _HANDS_A_SEAT, like=like)
        if isinstance(deal, Seat):
            return None
        # A deal that the opponents take over afterwards teaches little about a convention of our own auction.
        if vary and all(call == PASS for call in calls[-2::-2]) and not path.stays_ours(deal):
            return None
        if not vary:
            route.sample = deal.turned(Seat.SOUTH - seat)
        return Found(deal, auction, vul)

    def _find_routes(self, vul: Vulnerability, positions: int) -> list[_Route]:
        """Routes for which a deal was found. The sample auctions come first."""
        generator, spent = Random(0), self.tree.hands_tried
        routes: list[_Route] = []
        missed: list[Path] = []
        for looked, (distance, ends) in enumerate(islice(search(self.tree, self.topic, vul), positions)):
            hands = self.tree.hands_tried - spent
            varied = looked > _POSITIONS_FOR_VARIETY or hands > _HANDS_FOR_VARIETY or distance > 2
            enough = (routes and varied) or len(routes) >= _ROUTES_WANTED
            if hands > _HANDS_AT_MOST or (enough and (distance or hands > _HANDS_FOR_VARIETY)):
                break
            for calls in ends:
                path = Path(self.tree, ending_with(Seat.WEST, calls), vul)
                route = _tried(path, generator, 4**-distance)
                routes += [route] if route else []
                missed += [] if route else [path]
        # The rules allow these, so it may only be that few hands bid them.
        for path in islice(cycle(missed[:_ROUTES_WANTED]), 0 if routes else _SECOND_CHANCES):
            if route := _tried(path, generator, 1):
                return [route]
        return routes


def _drilled(drill: Drill, seat: Seat, marked: Markings | None) -> Found:
    if not marked:
        return Found(*drill.deal(seat))
    try:
        return Found(*drill.deal(seat, *marked))
    except CardError:
        return Found(*drill.deal(seat.partner, *marked))


def _tried(path: Path, generator: Random, weight: float) -> _Route | None:
    for failed, usual in enumerate((True, True, False)):
        deal = path.deal(generator, _HANDS_A_SEAT, usual=usual)
        if isinstance(deal, Deal):
            return _Route(path.auction.calls, path.vul, weight * path.chance / (1 + failed), deal)
    return None


def _settings(card: ConventionCard, home: Tree, asked: Topic) -> Iterator[tuple[Topic, str | None, Tree]]:
    """What to look for and against whom, the plainest reading first."""
    treatment = _as_a_treatment(card, home, asked)
    # A search for calls of its own would go through every position, and find none.
    at_once = treatment and not _starts_in_a_sample(home, asked) and _starts_in_a_sample(home, treatment)
    if treatment and at_once:
        yield treatment, None, home
    if is_played(home, asked) or (not asked.part and any(map(home.ours.plays, asked.conventions))):
        yield asked, None, home
    wider = with_variants(home, asked)
    if wider.conventions != asked.conventions:
        yield wider, None, home
    if any(call != PASS for hint in asked.hints for call in hint[::-2]):
        for name in _OTHER_OPPONENTS:
            tree = Tree(card, stock.stock_card(name))
            if tree.theirs is not tree.ours and is_played(tree, asked):
                yield asked, name, tree
    if treatment and not at_once:
        yield treatment, None, home


def _as_a_treatment(card: ConventionCard, home: Tree, asked: Topic) -> Topic | None:
    if asked.id not in home.ours.named or not asked.conventions or asked.is_own:
        return None
    others = [each.entry for each in card.agreements if each.id != asked.id]
    return replace(asked, without=Tree(card.with_values({"other_agreements": others or None})))


def _starts_in_a_sample(tree: Tree, topic: Topic) -> bool:
    return any(topic.calls(tree, ending_with(Seat.SOUTH, hint), Vulnerability.NONE) for hint in topic.hints)


def _why_none(tree: Tree, topic: Topic) -> CardError:
    if topic.is_own:
        auction = Auction(ending_with(Seat.SOUTH, topic.hints[0]).dealer)
        for call in topic.hints[0]:
            if not is_known(tree.at(auction, Vulnerability.NONE), call):
                before = " ".join(made.symbol for made in auction.calls)
                return CardError(
                    f"The robots never reach this agreement: {call.symbol} has no meaning "
                    + (f"after {before}." if before else "as an opening."),
                    "Define that call too.",
                )
            auction = auction.after(call)
    if not topic.conventions and not with_variants(tree, topic).conventions:
        return CardError(
            f"The robots have no calls for {topic.name} on this card, so there are no deals for it."
        )
    if not is_played(tree, topic):
        return CardError(f"This card does not play {topic.name}.", "Turn it on in the card first.")
    return CardError(
        f"No deal was found on which the robots use {topic.name} with this card.",
        "Another of the card's agreements may take its call, or the hands that it is for.",
    )
