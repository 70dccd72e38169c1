"""Words that hold only in some seats or at one vulnerability: "12-14 NV, 15-17 vul", "(10-13 in 4th seat)".

While a text is read, such words are a hedge that holds an `Occasion`. `by_occasion` spells out the cases.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

from ..seats import read_when
from .figures import Figure
from .settling import has_strength
from .terms import Read, Terms
from .tree import (
    AllOf,
    Count,
    Denied,
    Hedged,
    Length,
    Node,
    Occasion,
    OneOf,
    Time,
    Unread,
    all_of,
    conjuncts,
    one_of,
    terms,
)  # fmt: skip

_TIMES = tuple(product((1, 2, 3, 4), (False, True), (False, True)))
_ORDINALS = frozenset({"1st", "2nd", "3rd", "4th"})
_SEAT, _IF = frozenset({"seat", "position"}), frozenset({"if", "when"})
_LAST_WORDS = _ORDINALS | _SEAT | {"vulnerable", "only"}
_WORDS = _LAST_WORDS | _IF | {"in", "not", "/", "or", "and", "-"}
_BEFORE_COLOURS = _IF | {"at", "only"}
_FIRST_WORDS = _ORDINALS | _BEFORE_COLOURS | {"in", "not", "vulnerable", "vs"}


def occasion(text: Terms, at: int, starts_clause: bool, in_brackets: bool) -> Read:
    if text.word(at) not in _FIRST_WORDS and not text.lexicon.starts("colours", text.word(at)):
        return None
    if not (read := _colours(text, at) or _ours(text, at)):
        return None
    times, end = read
    leads = starts_clause and (text.word(end) == ":" or text.word(at) in _IF or not at)
    is_aside = in_brackets and (text.word(at - 1), text.word(end)) != ("(", ")")
    return Occasion(times, text.typed(at, end), leads, is_aside), end


def _colours(text: Terms, at: int) -> tuple[frozenset[Time], int] | None:
    """Words that take in the opponents' vulnerability: "at favourable", "NV against vul"."""
    if not (named := text.meaning("colours", text.skip(at, _BEFORE_COLOURS))):
        return None
    colours = {(we == "v", they == "v") for we, they in map(tuple, named[0].split())}
    end = text.skip(named[1], ("vulnerability", "vulnerable", "opp", "opponent", "only"))
    return frozenset(each for each in _TIMES if each[1:] in colours), end


def _ours(text: Terms, at: int) -> tuple[frozenset[Time], int] | None:
    """The seat, and our own vulnerability."""
    if text.typed(at, at + 1) == "V":  # A small v is "versus".
        end, when = at + 1, read_when("vulnerable")
    else:
        end = text.skip(text.skip(at, _WORDS), _WORDS)
        while end > at and text.word(end - 1) not in _LAST_WORDS:
            end -= 1
        said = set(text.words[at:end])
        names_a_seat = said & _ORDINALS and (said & _SEAT or ("in" in said and text.ends_run(end)))
        when = read_when(text.typed(at, end)) if "vulnerable" in said or names_a_seat else None
    return when and (frozenset(each for each in _TIMES if when.applies(*each[:2])), end)


def limited(run: Node) -> Node:
    """Terms side by side. Beside an unknown word, as in "vulnerable at pairs", the occasion is in doubt."""
    parts = conjuncts(run)
    count = sum(isinstance(part, Occasion) for part in parts)
    if not count or len(parts) == 1:
        return run
    if count > 1 or any(isinstance(part, Unread) and not isinstance(part, Figure) for part in parts):
        return all_of(*(Unread(part.text) if isinstance(part, Occasion) else part for part in parts))
    return Hedged(run, False)


def gathered(parts: list[Node]) -> list[Node]:
    """ "Vulnerable:" takes the clauses after it; one of several bare occasions takes the clause before."""
    several = sum(_occasion_of(part) is not None for part in parts) > 1
    kept: list[Node] = []
    for part in parts:
        before = _occasion_of(kept[-1]) if kept else None
        follows = before and before.leads and not _occasion_of(part)
        if follows or (kept and several and not before and isinstance(part, Occasion) and not part.leads):
            last = kept[-1].part if before and isinstance(kept[-1], Hedged) else kept[-1]
            kept[-1] = Hedged(all_of(last, part), False)
        else:
            kept.append(part)
    return kept


def _occasion_of(node: Node) -> Occasion | None:
    inner = node.part if isinstance(node, Hedged) and not node.usual else node
    return next((part for part in conjuncts(inner) if isinstance(part, Occasion)), None)


def by_occasion(node: Node, settle: Callable[[Node], Node]) -> Node:
    """What always holds, and then an alternative for each occasion on which the words apply at all."""
    if not any(isinstance(term, Occasion) for term in terms(node)):
        return settle(node)
    cases: dict[tuple[Node, ...], list[Time]] = {}
    for time in _TIMES:
        if (case := _at(node, time)) is not None:
            cases.setdefault(conjuncts(settle(case)), []).append(time)
    if not cases:
        return all_of(*(Unread(term.text) for term in terms(node) if isinstance(term, Occasion)))
    common = [part for part in next(iter(cases)) if all(part in case for case in cases)]
    options = (
        all_of(*(part for part in case if part not in common), Occasion(frozenset(times)))
        for case, times in cases.items()
    )
    return all_of(*common, one_of(*options))


def _at(node: Node, time: Time) -> Node | None:
    """None where the words do not apply."""
    if isinstance(node, OneOf):
        options = [case for part in node.parts if (case := _at(part, time)) is not None]
        return one_of(*options) if options else None
    if isinstance(node, Denied | Hedged) and not _occasion_of(node):
        return replace(node, part=inner) if (inner := _at(node.part, time)) else AllOf(())
    if not isinstance(node, AllOf | Hedged | Occasion):
        return node
    always: list[Node | None] = []
    now: list[Node | None] = []
    otherwise: list[Node] = []
    for part in conjuncts(node):
        when = _occasion_of(part)
        if when is None:
            always.append(_at(part, time))
        elif not isinstance(part, Hedged):
            always.append(AllOf(()) if time in when.times else None)
        elif time in when.times:
            now += conjuncts(case) if (case := _at(part.part, time)) else ()
        elif not when.is_aside:
            otherwise.append(part.part)
    if None in always:
        return None
    overruled = set(map(_matter, now)) - {None}
    left = all_of(*filter(None, (*(part for part in always if _matter(part) not in overruled), *now)))
    # "Six spades, 5-9 vulnerable" does not mean any strength when not vulnerable.
    is_empty = not conjuncts(left) or (any(map(has_strength, otherwise)) and not has_strength(left))
    return None if otherwise and not now and is_empty else left


def _matter(node: Node | None) -> object:
    """What a term is about, where one for this occasion takes the place of the usual one."""
    if isinstance(node, Figure):
        return "points"
    return node.what if isinstance(node, Count) else node.suit if isinstance(node, Length) else None
