"""Parses a script's expressions. The signs rank as in C."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from itertools import permutations
from typing import TypeVar

from ....bidding.engine.language.cells import ANY_SHAPE, shapes_by_length
from ....game import SEATS, SUITS, BridgeError, Card, Contract, Seat, Strain
from . import tree
from .counts import SYNONYMS, WEIGHTS
from .tokens import END, ScriptError, Token, tokens_of
from .tree import Node

_T = TypeVar("_T")
DEEPEST = 200
"""Levels of signs, with those of the variables that are used."""
_MOST_OPEN = 240
_LARGEST = 2**31 - 1
_COMPARISONS = ("<", "<=", ">", ">=")
_RANKED = (("||", "or"), ("&&", "and"), ("==", "!="), _COMPARISONS, ("+", "-"), ("*", "/", "%"))
_RANKS = {sign: rank for rank, signs in enumerate(_RANKED) for sign in signs}


def _with_plurals(named: Mapping[str, _T]) -> dict[str, _T]:
    return {
        name + ending: meaning
        for name, meaning in named.items()
        for ending in ("", "s")[: 1 + name.isalpha()]
    }


SEAT_WORDS = {seat.word.lower(): seat for seat in SEATS}
SUIT_WORDS = _with_plurals({suit.word[:-1]: suit for suit in SUITS})
_STRAIN_WORDS = SUIT_WORDS | _with_plurals({"notrump": Strain.NOTRUMP})
_COUNTS = _with_plurals({name: name for name in (*WEIGHTS, "loser")} | SYNONYMS)
_FUNCTIONS = {name: name for name in ("cccc", "quality", "shape", "hascard", "score", "rnd")}
_FUNCTIONS |= _with_plurals({"trick": "tricks", "imp": "imps"})
CALLED = frozenset((*SUIT_WORDS, *_COUNTS, *_FUNCTIONS))
_COMMANDS = (
    "generate", "produce", "dealer", "vulnerable", "predeal", "pointcount", "altcount", "condition", "action",
)  # fmt: skip
RESERVED = CALLED | {*_COMMANDS, *SEAT_WORDS, *_STRAIN_WORDS, "and", "or", "not", "any"}


class Expressions:
    def __init__(self, text: str) -> None:
        self.tokens, self.at = tokens_of(text), 0
        self.variables: dict[str, Node] = {}
        self.notes: list[tuple[int, str]] = []
        self._open = 0

    def ahead(self, steps: int = 0) -> Token:
        return self.tokens[min(self.at + steps, len(self.tokens) - 1)]

    def step(self) -> Token:
        token = self.ahead()
        self.at += token.text != END
        return token

    def take(self, *words: str) -> bool:
        self.at += (found := self.ahead().word in words)
        return found

    def expected(self, what: str) -> ScriptError:
        token = self.ahead()
        hint = {"=": " To compare, write ==.", "&": " Write && or and.", "|": " Write || or or."}
        return ScriptError(token.line, f"expected {what}, but found {token.shown}.{hint.get(token.text, '')}")

    def need(self, sign: str) -> None:
        if not self.take(sign):
            raise self.expected("a comma" if sign == "," else f'"{sign}"')

    def one_of(self, words: Mapping[str, _T], what: str) -> _T:
        if self.ahead().word not in words:
            raise self.expected(what)
        return words[self.step().word]

    def seat(self) -> Seat:
        return self.one_of(SEAT_WORDS, "north, east, south or west")

    def is_at_number(self) -> bool:
        return self.ahead(self.ahead().text == "-").text.isdecimal()

    def number(self) -> int:
        sign = -1 if self.take("-") else 1
        if not self.ahead().text.isdecimal():
            raise self.expected("a number")
        token = self.step()
        if len(token.text) > 18 or int(token.text) > _LARGEST:
            raise ScriptError(token.line, f"{token.shown} is too large a number.")
        if self.ahead().text == ".":
            raise ScriptError(token.line, "Dealer has whole numbers only.")
        return sign * int(token.text)

    def expression(self) -> Node:
        line = self.ahead().line
        self._open += 1
        node = self._ranked(0)
        if self.take("?"):
            chosen = self.expression()
            self.need(":")
            node = tree.Choice(node, chosen, self.expression())
        self._open -= 1
        if node.depth > DEEPEST:
            raise ScriptError(line, f"with its variables, this is nested more than {DEEPEST} deep.")
        return node

    def _ranked(self, least: int) -> Node:
        """As far as the first sign that ranks below this."""
        is_denied = self.ahead().word in ("!", "not")
        self._open += 1
        if self._open > _MOST_OPEN:
            raise ScriptError(self.ahead().line, "brackets are nested too deeply.")
        node = self._signed()
        while (rank := _RANKS.get(self.ahead().word, -1)) >= least:
            parts, signs, line = [node], [], self.ahead().line
            while _RANKS.get(self.ahead().word) == rank:
                signs.append(self.step().word)
                parts.append(self._ranked(rank + 1))
            if signs[0] in _COMPARISONS and len(signs) > 1:
                self.notes.append(
                    (line, "in Dealer, a < b < c compares c with 0 or 1. Write a < b and b < c.")
                )
            elif signs[0] in _COMPARISONS and is_denied:
                self.notes.append((line, "in Dealer, not a < b denies only a. Write not (a < b)."))
            node = tree.Chain(parts, signs, line) if rank > 1 else (tree.Any, tree.All)[rank](*parts)
        self._open -= 1
        return node

    def _signed(self) -> Node:
        signs = []
        while self.ahead().word in ("!", "not", "-") and not self.is_at_number():
            signs.append(self.step())
        node = self._value()
        for sign in reversed(signs):
            node = (
                tree.Chain([tree.Number(0), node], ["-"], sign.line) if sign.text == "-" else tree.Not(node)
            )
        return node

    def _value(self) -> Node:
        token = self.ahead()
        if self.is_at_number():
            return tree.Number(self.number())
        if self.take("("):
            node = self.expression()
            if not self.take(")"):
                raise self.expected(f'")" to close the bracket of line {token.line}')
            return node
        if token.text in self.variables:
            return self.variables[self.step().text]
        if token.word in CALLED:
            self.step()
            if token.word == "shape" and self.ahead().text == "{":
                raise ScriptError(token.line, "shape{…} is for Dealer's preprocessor. Write shape(…).")
            self.need("(")
            node = self._call(token.word)
            self.need(")")
            return node
        if not token.text.isidentifier() or token.word in RESERVED or self.ahead(1).text == "=":
            raise self.expected("a number, a variable or a function such as hcp(north)")
        near = get_close_matches(token.text[:40], [*list(self.variables)[-500:], *sorted(CALLED)], 1, 0.7)
        hint = f" Did you mean {near[0]}?" if near else ""
        raise ScriptError(
            token.line, f"{token.shown} is not a word of Dealer, nor a variable set above.{hint}"
        )

    def _call(self, word: str) -> Node:
        name = _FUNCTIONS.get(word)
        if name == "imps":
            return tree.Imps(self.expression())
        if name == "rnd":
            return tree.Draw(self.expression(), self.at)
        if name == "score":
            return self._score()
        seat = self.seat()
        if word in SUIT_WORDS:
            return tree.Count("length", seat, SUIT_WORDS[word])
        if name == "cccc" or (word in _COUNTS and self.ahead().text != ","):
            return tree.Count(name or _COUNTS[word], seat, None)
        self.need(",")
        if name == "shape":
            return tree.ShapeIs(seat, self._shapes())
        if name == "hascard":
            return tree.HasCard(seat, self._card())
        if name == "tricks":
            return tree.Tricks(seat, self.one_of(_STRAIN_WORDS, "a suit or notrumps"))
        return tree.Count(name or _COUNTS[word], seat, self.one_of(SUIT_WORDS, "a suit, such as spades"))

    def _score(self) -> Node:
        vulnerable = self.one_of({"nv": False, "vul": True}, "nv or vul")
        self.need(",")
        if not re.fullmatch(r"x[1-7](?:[cdhs]|nt?)x{0,2}", self.ahead().word):
            raise self.expected("a contract such as x3N or x4S")
        contract = Contract.parse(self.step().word[1:])
        self.need(",")
        return tree.Score(contract, vulnerable, self.expression())

    def _card(self) -> Card:
        try:
            card = Card.parse(self.ahead().text)
        except BridgeError:
            raise self.expected("a card such as AS or TC") from None
        self.step()
        return card

    def _shapes(self) -> int:
        """Each shape is added or taken away in its turn."""
        shapes = 0
        while True:
            is_excluded = self.ahead().text == "-"
            self.take("+", "-", ",")
            any_order = self.take("any")
            if not (found := re.fullmatch(r"(any)?([0-9x]{4})", self.ahead().word)):
                raise self.expected("a shape such as 5431, 55xx or any 4333")
            token, cards = self.step(), sum(int(each) for each in found[2] if each != "x")
            if cards > 13 or (cards < 13 and "x" not in found[2]):
                raise ScriptError(token.line, f"the shape {found[2]} has {cards} cards, not 13.")
            named = _shapes_like(found[2], any_order or bool(found[1]))
            shapes = shapes & ~named if is_excluded else shapes | named
            if self.ahead().text in (")", END):
                return shapes


@lru_cache(maxsize=1024)
def _shapes_like(pattern: str, any_order: bool) -> int:
    shapes = 0
    for order in set(permutations(pattern)) if any_order else [tuple(pattern)]:
        fitting = ANY_SHAPE
        for suit, length in enumerate(reversed(order)):
            fitting &= ANY_SHAPE if length == "x" else shapes_by_length(suit)[int(length)]
        shapes |= fitting
    return shapes
