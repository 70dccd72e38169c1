"""Settles the terms of system notes whose meaning depends on the others beside them."""

from collections import Counter
from dataclasses import replace

from ...game import SUITS, Call, Strain
from ..ranges import Range
from .figures import Figure, is_shape
from .tree import (
    Aim,
    AllOf,
    Cards,
    Count,
    Denied,
    Feature,
    Hedged,
    InSuit,
    Kind,
    Length,
    Named,
    Node,
    OneOf,
    Purpose,
    Shape,
    Strength,
    Suit,
    TwoSuits,
    Unread,
    Which,
    all_of,
    alternatives,
    conjuncts,
    one_of,
    states_points,
    terms,
)

_STRENGTH_AIMS = (Aim.PREEMPT, Aim.SIGN_OFF, Aim.INVITATIONAL, Aim.INVITATIONAL_OR_BETTER, Aim.GAME_FORCING)


def joined(parts: list[Node], sentences: bool) -> Node:
    """Clauses or sentences in a row. Some are alternatives, though no "or" stands between them."""
    if len(parts) == 1:
        return parts[0]
    kept: list[Node] = []
    for part in parts:
        before = kept[-1] if kept and is_shape(part) else AllOf(())
        if kept and _ends_in_a_possible_shape(kept[-1]) and isinstance(next(terms(part), None), Shape):
            kept.append(Hedged(part, False))
        elif is_shape(before):
            kept[-1] = one_of(before, part)
        elif conjuncts(before) and is_shape(conjuncts(before)[-1]):
            kept[-1] = all_of(*conjuncts(before)[:-1], one_of(conjuncts(before)[-1], part))
        else:
            kept.append(part)
    return _by_points(kept, sentences) or (None if sentences else _by_loose_or(kept)) or all_of(*kept)


def _ends_in_a_possible_shape(node: Node) -> bool:
    """As "may be 4441" does, which makes "5431" after it no promise either."""
    last = conjuncts(node)[-1] if conjuncts(node) else node
    if not isinstance(last, Hedged) or last.usual:
        return False
    return is_shape(last.part) or _ends_in_a_possible_shape(last.part)


def shared(options: list[Node]) -> Node:
    """Alternatives within a clause. In "10-12 with 4♥ or 4♠" the points are of both."""
    if len(options) < 2 or not all(map(conjuncts, options)):
        return one_of(*options)
    *hand, purpose = conjuncts(options[-1])
    if hand and isinstance(purpose, Purpose) and purpose.aim in (Aim.TRANSFER, Aim.PUPPET, Aim.ARTIFICIAL):
        return all_of(shared([*options[:-1], all_of(*hand)]), purpose)  # "5+♥ or both majors TRF"
    name, *rest = conjuncts(options[0])
    if rest and isinstance(name, Named):
        return all_of(name, shared([all_of(*rest), *options[1:]]))  # "Multi: 6♥ or 6♠"
    if len(options) > 2 and not isinstance(pair := shared(options[:2]), OneOf) and has_strength(options[2]):
        return one_of(pair, *options[2:])  # "6♥ or 6♠ and 5-10, or 22-24 balanced"
    *before, first = conjuncts(options[0])
    last, *after = conjuncts(options[-1])
    lead = max((at + 1 for at, part in enumerate(before) if has_strength(part)), default=0)
    are_alike = all(
        type(conjuncts(each)[0]) is type(first) and not has_strength(each) for each in options[1:]
    )
    if lead and isinstance(first, Length | Shape) and are_alike:
        return all_of(*before[:lead], one_of(all_of(*before[lead:], first), *options[1:]))
    if len(options) == 2 and after and not before and _are_twins(first, last, after):
        return all_of(one_of(first, last), *after)
    return one_of(*options)


def _are_twins(one: Node, other: Node, after: list[Node]) -> bool:
    """ "6♥ or 6♠ with 5-10" and "12-14 or 18-19 balanced", but not "0-7 or 16+ balanced"."""
    if isinstance(one, Length) and isinstance(other, Length):
        return one.cards == other.cards and all(map(has_strength, after))
    spans = (_points(one), _points(other))
    return after == [Kind("balanced")] and all(span and (span.low or 0) >= 10 and span.high for span in spans)


def _by_points(parts: list[Node], sentences: bool) -> Node | None:
    """ "12-14 balanced; 18+ any shape" cannot be one hand."""
    spans = {at: span.within(0, 37) for at, part in enumerate(parts) if (span := _points(part))}
    if len(spans) < 2:
        return None
    common = max(low for low, _ in spans.values()), min(high for _, high in spans.values())
    is_narrowed = common in spans.values() or (
        common[0] <= common[1] and any(low == 0 or high == 37 for low, high in spans.values())
    )
    # Beside an unread word, as in "8-11 vulnerable", a range may hold only sometimes.
    if is_narrowed and not any(isinstance(term, Unread) for at in spans for term in conjuncts(parts[at])):
        return None
    starts = list(spans)
    options = [all_of(*parts[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=True)]
    head = parts[: starts[0]]
    if sentences or not any(isinstance(each, Length | Kind) for part in head for each in conjuncts(part)):
        return all_of(*head, one_of(*options))
    # In "5♠, 8-10, 6♠, 11-13" it is not sure which length goes with which range.
    return all_of(
        *(Hedged(part, False) for part in parts),
        one_of(*(Count("points", Range(*each)) for each in spans.values())),
    )


def _points(node: Node) -> Range | None:
    return next(
        (each.range for each in conjuncts(node) if isinstance(each, Count) and each.what == "points"), None
    )


def _by_loose_or(parts: list[Node]) -> Node | None:
    """In "weak, 6♥ or GF, 5♠" a second strength begins a second hand."""
    for at, part in enumerate(parts):
        first, *others = alternatives(part) or (part,)
        if not others or has_strength(first) or not all(map(has_strength, others)):
            continue
        said = [
            index for index in range(at) if has_strength(parts[index]) and _clash(parts[index], others[0])
        ]
        if said:
            options = [
                all_of(*parts[said[0] : at], first),
                *others[:-1],
                all_of(others[-1], *parts[at + 1 :]),
            ]
            return all_of(*parts[: said[0]], one_of(*options))
    return None


def has_strength(node: Node) -> bool:
    return states_points(node) or any(map(_strength_word, conjuncts(node)))


def _strength_word(node: Node) -> str:
    if isinstance(node, Purpose) and node.aim in _STRENGTH_AIMS:
        return node.aim
    return node.name if isinstance(node, Strength) and node.name in ("weak", "strong") else ""


def _clash(one: Node, other: Node) -> bool:
    """Whether the second strength cannot be a part of the first."""
    if (first := _points(one)) and (second := _points(other)):
        (low, high), (least, most) = first.within(0, 37), second.within(0, 37)
        return least > high or most < low
    said = set(map(_strength_word, conjuncts(one)))
    return (
        not first and not _points(other) and said.isdisjoint({Aim.INVITATIONAL_OR_BETTER, Aim.GAME_FORCING})
    )


def settled(node: Node, around: tuple[Node, ...] = ()) -> Node:
    """`around` holds the terms that are true of every alternative."""
    match node:
        case OneOf(parts):
            return one_of(*(settled(part, around) for part in parts))
        case Hedged(part, usual):
            return Hedged(settled(part, around), usual)
        case Denied():
            return node
    parts = conjuncts(node)
    if not any(isinstance(each, Figure) or getattr(each, "suit", None) is Which.SUIT for each in terms(node)):
        return node
    # Two of each are enough to show a repeat, and keep a long text quick.
    counts = Counter((*around, *(each for part in parts for each in _promised(part))))
    beside = tuple(each for each, count in counts.items() for _ in range(min(count, 2)))
    context = _Context(beside)
    return all_of(
        *(
            settled(part, beside) if isinstance(part, OneOf | Hedged) else context.settle(part)
            for part in parts
        )
    )


def _promised(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Hedged):
        return conjuncts(node.part) if node.usual else ()
    return (node,)


class _Context:
    def __init__(self, beside: tuple[Node, ...]) -> None:
        self.beside = beside
        self.purposes = {part.aim: part for part in beside if isinstance(part, Purpose)}

    def settle(self, node: Node) -> Node:
        if isinstance(node, Figure):
            node = self._figure(node)
        if not isinstance(node, Length | Feature | InSuit | Cards) or node.suit is not Which.SUIT:
            return node
        if isinstance(node, Length) and _is_short(node):
            return node if self._is_short_in_the_suit_bid(node) else replace(node, suit=Which.ANY)
        if transfer := self.purposes.get(Aim.TRANSFER):
            return replace(node, suit=_shown_by(transfer))
        return replace(node, suit=Which.ANY) if Aim.ARTIFICIAL in self.purposes else node

    def _figure(self, figure: Figure) -> Node:
        low, high = figure.range
        if sum(isinstance(part, Figure) for part in self.beside) > 1 or low is None:
            return figure
        lengths = [part for part in self.beside if isinstance(part, Length | TwoSuits | Shape | Kind)]
        has_points = any(map(states_points, self.beside))
        has_honours = any(isinstance(part, InSuit | Cards) for part in self.beside)
        is_natural = Aim.NATURAL in self.purposes and low in (4, 5) and high is None
        # A game force opposite a strong opening may well be 5+ points.
        is_graded = (
            high is None and low >= 5 and set(map(_strength_word, self.beside)) - {"", Aim.GAME_FORCING}
        )
        if not lengths and low >= 3 and (has_points or has_honours or is_natural or is_graded):
            return Length(Which.SUIT, figure.range)
        is_measured = any(not isinstance(part, Length) or part.cards for part in lengths)
        if (
            not has_points
            and low != high
            and ((high and high > 3) or (is_measured and high is None and low > 4))
        ):
            return Count("points", figure.range)
        return figure

    def _is_short_in_the_suit_bid(self, node: Length) -> bool:
        """ "Singleton" alone is in the suit bid; beside a shape or another suit it may be anywhere."""
        for part in self.beside:
            if isinstance(part, Shape | TwoSuits | Named) or part == Kind("three_suited"):
                return False
            if isinstance(part, Count) and part.what != "points":
                return False
            if (
                isinstance(part, Length)
                and part is not node
                and part.suit not in (Which.PARTNERS, Which.TRUMPS)
            ):
                if part.suit is not Which.SUIT if _is_short(part) else Aim.SPLINTER not in self.purposes:
                    return False
                if part.suit is Which.SUIT and not _is_short(part):
                    return False
        return self.purposes.keys().isdisjoint((Aim.NATURAL, Aim.TRANSFER, Aim.ARTIFICIAL))


def _is_short(length: Length) -> bool:
    return length.cards is not None and length.cards.high in (0, 1)


def _shown_by(transfer: Purpose) -> Suit:
    if not transfer.objects:
        return Which.NEXT
    target = transfer.objects[0]
    suit = target.strain if isinstance(target, Call) else target
    return (
        Which.ANY if len(transfer.objects) > 1 or (isinstance(suit, Strain) and suit not in SUITS) else suit
    )
