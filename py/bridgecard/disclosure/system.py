"""The few positions of a pair's system that a card tells of, and the calls agreed at each."""

from __future__ import annotations

import json
from functools import cache

from ..bidding.book import BOOK
from ..bidding.engine.book import book_rules
from ..bidding.engine.inference.player import Step
from ..bidding.engine.inference.position import Position
from ..bidding.engine.language.rule import Purpose, Rule
from ..bidding.engine.language.settings import Agreements
from ..bidding.engine.reading import agreed_calls, position_on_reading
from ..bidding.text_readings import agreements_of
from ..card import ConventionCard, spec, stock
from ..game import PASS, Auction, Call
from ..notes.model import in_order
from .calls import Told, noted_lines
from .free_text import FreeText

Calls = tuple[Call, ...]
_THEIR_PASS = Step(PASS, (Rule(PASS, Purpose.NATURAL),), False, None)


@cache
def calls_of(auction: str) -> Calls:
    return tuple(map(Call.parse, auction.split()))


@cache
def _opponents(name: str) -> Agreements:
    entry = spec.load("disclosure/opponents")[name]
    card = stock.stock_card(entry["stock"])
    return agreements_of(card.with_choices(entry["choices"]) if "choices" in entry else card)


class System:
    def __init__(self, card: ConventionCard) -> None:
        self.played, self.typed = agreements_of(card), FreeText(card)
        self._positions: dict[tuple[Calls, bool, str, bool], Position] = {}
        self._against: dict[Position, str] = {}
        self._told: dict[tuple[Position, Call], Told] = {}
        self._agreed: dict[Position, dict[Call, Told]] = {}

    def at(self, auction: str = "", against: str = "natural", vulnerable: bool = False) -> Position:
        """We are to call after these calls, from the dealer on. `against` is a table of opponents.toml."""
        calls = calls_of(auction)
        return self._after(calls, len(calls) % 2 == 0, against, vulnerable)

    def _after(self, calls: Calls, we_dealt: bool, against: str, vulnerable: bool) -> Position:
        key = calls, we_dealt, against, vulnerable
        if key not in self._positions:
            if calls:
                before, call = self._after(calls[:-1], we_dealt, against, vulnerable), calls[-1]
                # Reading their passes would double the work, and change no agreement of ours.
                is_silent = call == PASS and (len(calls) % 2 == 0) == we_dealt
                reading = (_THEIR_PASS, before.me.picture) if is_silent else self.told(before, call).reading
                at = position_on_reading(before, before.auction.after(call), *reading)
            elif we_dealt:
                at = Position(BOOK, Auction(), self.played, _opponents(against), vulnerable, False)
            else:
                at = Position(BOOK, Auction(), _opponents(against), self.played, False, vulnerable)
            self._positions[key], self._against[at] = at, against
        return self._positions[key]

    def told(self, at: Position, call: Call) -> Told:
        if (at, call) not in self._told:
            written = self.typed.for_calls.get((self._against[at], (*at.auction.calls, call)))
            self._told[at, call] = Told(at, call, written)
        return self._told[at, call]

    def agreed(self, at: Position) -> dict[Call, Told]:
        """In bidding order. A pass is among them only if it is artificial."""
        if at not in self._agreed:
            calls = {*agreed_calls(at), *(line.call for line in at.derived(noted_lines))}
            calls |= {
                auction[-1]
                for against, auction in self.typed.for_calls
                if against == self._against[at] and auction[:-1] == at.auction.calls
            }
            if at.calls:  # a convention is still agreed where the robots always find a better call
                calls |= {rule.call for rule in at.derived(book_rules) if rule.convention and rule.artificial}
            every = (
                self.told(at, call) for call in sorted(calls & at.legal, key=lambda call: in_order([call]))
            )
            self._agreed[at] = {
                each.call: each for each in every if each.call != PASS or each.rule.artificial
            }
        return self._agreed[at]


_LATEST: dict[str, System] = {}


def system_of(card: ConventionCard) -> System:
    """The latest is kept, since a preview is drawn again for each rewording, and then printed."""
    entries = [each.to_json() for each in card.agreements]
    key = json.dumps(
        [card.name, card.description, dict(card.settings), dict(card.metadata), entries], default=str
    )
    if key not in _LATEST:
        _LATEST.clear()
        _LATEST[key] = System(card)
    return _LATEST[key]
