"""BBOalert's patterns, which are JavaScript's. They are matched here, where the work can be counted."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from . import limits

_LETTERS = frozenset("1234567CDHSN-bRd")
"""All that an auction is written in."""
_DIGITS = frozenset("1234567")
_ESCAPES = {"d": _DIGITS, "D": _LETTERS - _DIGITS, "w": _LETTERS - {"-"}, "W": frozenset("-"), "S": _LETTERS}
_GROUP = re.compile(r"\((\?(?::|<?[=!]|<\w++>))?")
_SET = re.compile(r"\[(\^?)((?:\\.|[^\]\\])*+)\]")
_MEMBER = re.compile(r"\\(.)|(.)-([^\\])|(.)")
_REPEAT = re.compile(r"(?:([*+?])|\{(\d{1,4})(,?)(\d{0,4})\})\??")
_MOST = limits.AUCTION_LENGTH * 2


class Node(NamedTuple):
    kind: Literal["letter", "all", "either", "repeat", "group", "again", "^", "$", "look"]
    parts: tuple[Node, ...] = ()
    letters: frozenset[str] = frozenset()
    low: int = 0
    """Of a repeat; or the number of a group."""
    high: int = 0
    looks: str = ""
    """`?=`, `?!`, `?<=` or `?<!`."""


class BadPatternError(Exception):
    """Its message says why, for a player."""


class TooMuchWorkError(Exception):
    pass


_ANYTHING = Node("repeat", (Node("letter", letters=_LETTERS),), high=_MOST)


def parse(written: str) -> Node:
    """A pattern that fits the whole of a text."""
    if len(written) > limits.PATTERN_LENGTH:
        raise BadPatternError(f"it is longer than {limits.PATTERN_LENGTH} characters")
    if len(written) > 1 and written[0] == written[-1] == "/":
        return Node("all", (_ANYTHING, _Parser(written[1:-1]).whole(), _ANYTHING))
    return _Parser(written.replace("*", ".").replace("_", ".")).whole()


def spellings(node: Node) -> float:
    """At most how many texts fit."""
    counts = [spellings(part) for part in node.parts]
    match node.kind:
        case "letter":
            return len(node.letters) or 1
        case "either":
            return sum(counts)
        case "repeat":
            return math.inf if node.high > 8 else math.prod([counts[0] + 1] * node.high)
        case "look":
            return 1
    return math.prod(map(float, counts))


class _Parser:
    def __init__(self, text: str) -> None:
        self._text, self._at, self._groups = text, 0, 0
        self._remembers = bool(re.search(r"\\[1-9]", text))

    def whole(self) -> Node:
        node = self._either(0)
        if self._at < len(self._text):
            raise BadPatternError("a bracket is closed that was never opened")
        return node

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self._text, self._at)
        self._at = found.end() if found else self._at
        return found

    def _either(self, depth: int) -> Node:
        if depth > limits.PATTERN_DEPTH:
            raise BadPatternError(f"its brackets are over {limits.PATTERN_DEPTH} deep")
        ways: list[list[Node]] = [[]]
        while (letter := self._text[self._at : self._at + 1]) not in ("", ")"):
            if letter == "|":
                self._at += 1
                ways.append([])
            else:
                ways[-1].append(self._repeated(self._one(letter, depth)))
        nodes = tuple(Node("all", tuple(way)) for way in ways)
        return nodes[0] if len(nodes) == 1 else Node("either", nodes)

    def _repeated(self, node: Node) -> Node:
        found = self._take(_REPEAT)
        if not found:
            return node
        if found[1]:
            return Node("repeat", (node,), low=int(found[1] == "+"), high=1 if found[1] == "?" else _MOST)
        return Node(
            "repeat", (node,), low=int(found[2]), high=int(found[4] or _MOST) if found[3] else int(found[2])
        )

    def _one(self, letter: str, depth: int) -> Node:
        if group := self._take(_GROUP):
            looks = group[1] or ""
            self._groups += not looks or looks.endswith(">")
            number = self._groups
            inner = self._either(depth + 1)
            if self._at >= len(self._text):
                raise BadPatternError("a bracket is not closed")
            self._at += 1
            if looks.endswith(("=", "!")):
                return Node("look", (inner,), looks=looks)
            return Node("group", (inner,), low=number) if self._remembers and looks != "?:" else inner
        if members := self._take(_SET):
            letters = frozenset().union(*(_letters(*each.groups()) for each in _MEMBER.finditer(members[2])))
            return Node("letter", letters=_LETTERS - letters if members[1] else _LETTERS & letters)
        if letter in "[*+?":
            raise BadPatternError(
                "a bracket is not closed" if letter == "[" else f"nothing comes before its {letter}"
            )
        self._at += 1
        if letter == "\\":
            letter = self._text[self._at : self._at + 1]
            self._at += 1
            if letter and letter in "123456789":
                return Node("again", low=int(letter))
            return Node("letter", letters=_LETTERS & _letters(letter, None, None, None))
        if letter in "^$":
            return Node("^" if letter == "^" else "$")
        return Node("letter", letters=_LETTERS if letter == "." else _LETTERS & {letter})


def _letters(escaped: str | None, low: str | None, high: str | None, plain: str | None) -> frozenset[str]:
    if low and high:
        return frozenset(letter for letter in _LETTERS if low <= letter <= high)
    return _ESCAPES.get(escaped or "", frozenset(escaped or plain or ""))


_Groups = tuple[tuple[int, str], ...]
_State = tuple[int, _Groups]


class Work:
    """One attempt at a pattern, which raises TooMuchWorkError past the limit."""

    def __init__(self) -> None:
        self.done = 0

    def _spend(self, steps: int) -> None:
        self.done += steps
        if self.done > limits.PATTERN_WORK:
            raise TooMuchWorkError

    def fits(self, node: Node, text: str) -> bool:
        return any(at == len(text) for at, _ in self._ends(node, text, {(0, ())}))

    def _ends(self, node: Node, text: str, states: set[_State]) -> set[_State]:
        """Every place where the node can end, all found together, so that nothing is tried twice."""
        self._spend(1 + len(states) // 4)
        if node is _ANYTHING and not any(groups for _, groups in states):
            return {(at, ()) for at in range(min(states, default=(len(text) + 1, ()))[0], len(text) + 1)}
        match node.kind:
            case "letter":
                return {(at + 1, groups) for at, groups in states if text[at : at + 1] in node.letters}
            case "all":
                for part in node.parts:
                    if not (states := self._ends(part, text, states)):
                        break
                return states
            case "either":
                return set().union(*(self._ends(part, text, states) for part in node.parts))
            case "repeat":
                found: set[_State] = set()
                for count in range(node.high + 1):
                    if count >= node.low:
                        states = states - found
                        found |= states
                    if not states or count == node.high:
                        break
                    states = self._ends(node.parts[0], text, states)
                return found
            case "group":
                return {
                    (end, _remembered(groups, node.low, text[state[0] : end]))
                    for state in states
                    for end, groups in self._ends(node.parts[0], text, {state})
                }
            case "again":
                said = ((at, groups, dict(groups).get(node.low, "")) for at, groups in states)
                return {(at + len(same), groups) for at, groups, same in said if text.startswith(same, at)}
            case "look":
                return {
                    state for state in states if self._sees(node, text, state) == node.looks.endswith("=")
                }
        return {state for state in states if state[0] == (0 if node.kind == "^" else len(text))}

    def _sees(self, node: Node, text: str, state: _State) -> bool:
        if "<" not in node.looks:
            return bool(self._ends(node.parts[0], text, {state}))
        starts = {(at, state[1]) for at in range(state[0] + 1)}
        return any(at == state[0] for at, _ in self._ends(node.parts[0], text, starts))

    def texts(self, node: Node, may_start: Callable[[str], bool]) -> Iterator[str]:
        """The texts that may fit, with the fewest repeats first. Anchors and looks are left to `fits`."""
        # A stack of what is written and what is still to come, since a long pattern would overflow Python's.
        stack: list[tuple[str, _Groups, _Rest]] = [("", (), (node, None))]
        while stack:
            self._spend(1)
            text, groups, rest = stack.pop()
            if rest is None:
                yield text
                continue
            node, rest = rest
            match node.kind:
                case "letter":
                    self._spend(len(node.letters) // 2)
                    longer = [text + letter for letter in sorted(node.letters, key=_ORDER.index)]
                    stack += [(each, groups, rest) for each in longer if may_start(each)]
                case "all":
                    self._spend(len(node.parts) // 8)
                    for part in reversed(node.parts):
                        rest = part, rest
                    stack.append((text, groups, rest))
                case "either":
                    self._spend(len(node.parts) // 8)
                    stack += [(text, groups, (part, rest)) for part in reversed(node.parts)]
                case "repeat":
                    if node.high:
                        more = node._replace(low=max(node.low - 1, 0), high=node.high - 1)
                        stack.append((text, groups, (node.parts[0], (more, rest))))
                    if not node.low:
                        stack.append((text, groups, rest))
                case "group" if node.parts:
                    closing = Node("group", low=node.low, high=len(text))
                    stack.append((text, groups, (node.parts[0], (closing, rest))))
                case "group":
                    stack.append((text, _remembered(groups, node.low, text[node.high :]), rest))
                case "again":
                    text += dict(groups).get(node.low, "")
                    stack += [(text, groups, rest)] * may_start(text)
                case _:
                    stack.append((text, groups, rest))


_Rest = tuple[Node, "_Rest"] | None
_ORDER = "dbR765432NSHDC1-"
"""The last is tried first: a pass, and then the lowest bid."""


def _remembered(groups: _Groups, number: int, text: str) -> _Groups:
    return tuple(sorted({**dict(groups), number: text}.items()))
