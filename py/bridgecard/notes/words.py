"""A line's words, read beside the lines around it."""

import re
from dataclasses import replace

from ..game import SUITS, Call, Strain
from ..notation.hands import Description, read_answer, read_description
from ..notation.hands.tree import (
    Aim,
    Count,
    Length,
    Named,
    Node,
    OneOf,
    Purpose,
    Suit,
    Unread,
    Which,
    all_of,
    conjuncts,
    one_of,
)  # fmt: skip
from ..notation.ranges import Range
from .model import Line, Notes

_BARE = (Range(4, 4), Range(5, 5))
_SOUND = 10
_EXACTLY = re.compile(r"\d=|=\d|exact|precisely|only|just", re.IGNORECASE)
_VARIABLES: dict[Suit, str] = {
    Which.THE_MAJOR: "M",
    Which.THE_MINOR: "m",
    Which.X: "X",
    Which.Y: "Y",
    Which.Z: "Z",
}


def description_of(line: Line, notes: Notes) -> Description:
    description = _as_an_answer(line, notes)
    parts = conjuncts(description.tree)
    settled = tuple(
        _or_more(_for_this_call(_by_its_call(part, line), line, notes), line, description) for part in parts
    )
    is_a_rebid = len(line.auction) > 3 and line.auction[-4].is_bid
    if (is_a_rebid or _is_a_sound_first_bid(line, parts)) and not _is_exact(line):
        settled = tuple(_six_or_more(part, line.call.strain) for part in settled)
    return description if settled == parts else description._replace(tree=all_of(*settled))


def _or_more(node: Node, line: Line, description: Description) -> Node:
    """ "4♠" is at least four as support, in a suit bid at the one level, and as a forcing response."""
    if not (isinstance(node, Length) and node.cards and node.cards in _BARE and line.call.is_bid):
        return node
    named = line.suits.get(_VARIABLES.get(node.suit, ""), node.suit)
    if named in (
        Which.PARTNERS,
        *(call.strain for call in line.auction[-2::-4] if line.auction[0].strain in SUITS),
    ):
        is_least = node.cards.low == 4
    else:
        is_new = all(call.strain is not line.call.strain for call in line.auction)
        forces = len(line.auction) == 2 and description.force in ("round", "game")
        is_least = (
            is_new and named in (line.call.strain, Which.BID, Which.SUIT) and (line.call.level == 1 or forces)
        )
    is_least &= not _is_exact(line)
    return replace(node, cards=Range(node.cards.low, None)) if is_least else node


def _is_a_sound_first_bid(line: Line, parts: tuple[Node, ...]) -> bool:
    points = (part.range for part in parts if isinstance(part, Count) and part.what == "points")
    is_sound = any((low or 0) >= _SOUND and (high is None or high > _SOUND + 3) for low, high in points)
    return is_sound and len(line.auction) < 4


def _is_exact(line: Line) -> bool:
    return line.is_exact or bool(_EXACTLY.search(line.words))


def _six_or_more(node: Node, suit: Strain) -> Node:
    """A weak two has exactly six cards, but with seven a sound hand, or a rebid, has no pre-empt instead."""
    if isinstance(node, OneOf):
        return one_of(*(_six_or_more(part, suit) for part in node.parts))
    if isinstance(node, Length) and node.suit in (suit, Which.BID, Which.SUIT) and node.cards == Range(6, 6):
        return replace(node, cards=Range(6, None))
    return node


def _by_its_call(node: Node, line: Line) -> Node:
    """ "Jacoby" is a transfer over notrump, and as 2NT a raise."""
    if not (isinstance(node, Unread) and node.text.lower() == "jacoby" and len(line.auction) > 1):
        return node
    if line.auction[-2].strain is Strain.NOTRUMP:
        return Purpose(Aim.TRANSFER)
    return Named("bidding_conventions/jacoby_2nt") if line.call == Call(2, Strain.NOTRUMP) else node


def _for_this_call(node: Node, line: Line, notes: Notes) -> Node:
    """In `1HS = 5+♥/♠` each call has its own suit."""
    options = node.parts if isinstance(node, OneOf) else ()
    suits = {
        each.suit: each for each in options if isinstance(each, Length) and isinstance(each.suit, Strain)
    }
    if not suits or len(suits) < len(options):
        return node
    row = {each.call.strain for each in notes.described(line.auction) if each.source == line.source}
    return suits.get(line.call.strain, node) if row == suits.keys() else node


def _as_an_answer(line: Line, notes: Notes) -> Description:
    """A bare "yes" or "no" means something only after partner's question."""
    if len(line.auction) < 2:
        return read_description(line.words)
    before, partners = line.auction[:-2], line.auction[-2]
    when = line.when
    lines = notes.after(before, min(when.seats), bool(when.vulnerable), bool(when.they_are_vulnerable))
    question = next((each.words for each in lines if each.call == partners and not each.theirs), "")
    return read_answer(line.words, read_description(question))
