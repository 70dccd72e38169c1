"""Parses a script's commands."""

import re
from collections.abc import Callable

from ....game import BridgeError, Card, Seat, Strain, Vulnerability
from ..fair import with_card
from . import tree
from .counts import WEIGHTS
from .expressions import CALLED, RESERVED, SEAT_WORDS, SUIT_WORDS, Expressions
from .tokens import END, ScriptError, Token, text_of
from .tree import Node, Script

_VULNERABLE = {word: Vulnerability.parse(word) for word in ("none", "ns", "ew", "all", "both")}
_HOLDING = re.compile(r"([CDHS])((?:[AKQJT2-9]|10)*)")
_ACTION = re.compile(
    r"print(?:all|ew|ns|pbn|compact|oneline|es|side|rpt)?|average|frequency|evalcontract|csvrpt"
)
_PLAIN_ACTIONS = ("printall", "printew", "printns", "printpbn", "evalcontract")
# Dealer's manual writes these without brackets.
_LOOSE_ACTIONS = ("printes", "printoneline", "printcompact")


def read_script(script: str | bytes) -> Script:
    """From its text, or its file's bytes. Raises ScriptError, which names the line."""
    if not isinstance(script, str | bytes):
        raise BridgeError(f"A script is text, not {type(script).__name__}.")
    return _Parser(script if isinstance(script, str) else text_of(script)).whole()


class _Parser(Expressions):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._script = Script(notes=self.notes)
        self._condition_line = 0
        self._lengths: dict[tuple[Seat, Strain], tuple[int, int]] = {}
        self._alternates: list[tuple[int, int, tuple[int, ...]]] = []
        self._defined: dict[str, int] = {}

    def whole(self) -> Script:
        commands: dict[str, Callable[[Token], None]] = {
            "generate": self._limit,
            "produce": self._limit,
            "dealer": self._markings,
            "vulnerable": self._markings,
            "predeal": self._predeal,
            "pointcount": self._weights,
            "altcount": self._weights,
            "condition": self._condition,
            "action": self._actions,
        }
        while (token := self.ahead()).text != END:
            if self.ahead(1).text == "=":
                self._variable()
            elif token.text in self.variables:
                self._condition(token)
            elif token.word in commands:
                commands[token.word](self.step())
            elif _ACTION.fullmatch(token.word):
                self._actions(token)
            elif token.word in ("title", "seed"):
                self.notes.append((token.line, f"{token.word} is ignored."))
                self.at += 2
            elif token.word == "import" and self.ahead(1).text == ",":
                raise ScriptError(
                    token.line, "nothing is fetched from elsewhere. Paste that script's text here."
                )
            elif token.text in ("=", "&", "|", ")", ","):
                raise self.expected("a command or a condition")
            elif not self.take(";"):
                self._condition(token)
        self._settle()
        return self._script

    def _variable(self) -> None:
        name = self.ahead()
        if name.text in RESERVED:
            raise ScriptError(name.line, f"{name.shown} is a word of Dealer, so it cannot be set with =.")
        if not name.text.isidentifier():
            raise ScriptError(name.line, f"{name.shown} cannot name a variable. Start with a letter.")
        if name.text in self.variables:
            earlier = self._defined[name.text]
            raise ScriptError(name.line, f"{name.shown} was set on line {earlier}. To compare, write ==.")
        self.at += 2
        self.variables[name.text], self._defined[name.text] = self.expression(), name.line

    def _condition(self, start: Token) -> None:
        self._script.condition = self.expression()
        if self._condition_line:
            note = f"this condition is ignored, since line {start.line} starts another. Join them with and."
            self.notes.append((self._condition_line, note))
        self._condition_line = start.line

    def _limit(self, command: Token) -> None:
        """As in Dealer, the first counts, and 0 sets nothing."""
        if (number := self.number()) < 0:
            raise ScriptError(command.line, f"{command.word} cannot be less than 0.")
        if getattr(self._script, command.word):
            self.notes.append((command.line, f"a second {command.word} is ignored."))
            return
        setattr(self._script, command.word, number or None)
        if command.word == "generate":
            note = "generate does not limit the search, which shuffles far less often than Dealer does."
            self.notes.append((command.line, note))

    def _markings(self, command: Token) -> None:
        if command.word == "dealer":
            self._script.dealer = self.seat()
        else:
            self._script.vul = self.one_of(_VULNERABLE, "none, ns, ew or all")

    def _weights(self, command: Token) -> None:
        which = self.number() if command.word == "altcount" else None
        weights = []
        while self.is_at_number():
            weights.append(self.number())
        if len(weights) > 13:
            raise ScriptError(command.line, f"a suit has 13 cards, but this gives {len(weights)} values.")
        if which is None:
            self._script.weights["hcp"] = tuple(weights)
        elif 0 <= which < len(WEIGHTS):
            self._alternates.append((command.line, which, tuple(weights)))
        else:
            raise ScriptError(command.line, f"altcount has the counts 0 to 9, and no {which}.")

    def _predeal(self, _: Token) -> None:
        if not self._predealt():
            raise self.expected("a seat and its cards, such as north SAK, HQ2")
        while self._predealt():
            pass

    def _predealt(self) -> bool:
        """One seat's cards, or one suit's length. A condition may follow, and start as a length does."""
        start = self.at
        self.take(",")
        if self.ahead().word in SEAT_WORDS:
            self._cards(self.seat())
            return True
        if self.ahead().word in SUIT_WORDS and [self.ahead(n).text for n in (1, 3, 4)] == ["(", ")", "=="]:
            line, suit = self.ahead().line, SUIT_WORDS[self.step().word]
            self.need("(")
            seat = self.seat()
            self.at += 2
            if self.is_at_number() and self.ahead(1).word not in ("and", "or", "&&", "||"):
                length = self.number()
                if (
                    self._lengths.setdefault((seat, suit), (length, line))[0] != length
                    or not 0 <= length <= 13
                ):
                    raise ScriptError(line, f"{seat.word} cannot be given {length} {suit.word}.")
                return True
        self.at = start
        return False

    def _cards(self, seat: Seat) -> None:
        self.take(",")
        if not self._is_at_holding(0):
            raise self.expected("a suit's letter and its cards, such as SAK2")
        while self._is_at_holding(0):
            token = self.step()
            for rank in token.text[1:].upper().replace("10", "T"):
                self._give(seat, Card.parse(token.text[0] + rank), token.line)
            self.at += self.ahead().text == "," and self._is_at_holding(1)

    def _is_at_holding(self, steps: int) -> bool:
        text = self.ahead(steps).text
        is_variable = text in self.variables or self.ahead(steps + 1).text == "="
        return bool(_HOLDING.fullmatch(text.upper())) and not is_variable

    def _give(self, seat: Seat, card: Card, line: int) -> None:
        if card in self._script.given.get(seat, ()):
            raise ScriptError(line, f"{seat.word} is dealt the {card.symbol} twice.")
        try:
            self._script.given = with_card(self._script.given, seat, card)
        except BridgeError as error:
            raise ScriptError(line, str(error)) from None

    def _actions(self, command: Token) -> None:
        """They print or count the deals. Each is checked, so that what follows it is read rightly."""
        names = []
        while _ACTION.fullmatch(self.ahead().word):
            name = self.step()
            names.append(name.word)
            self.at += name.word in ("average", "frequency") and self.ahead().text.startswith('"')
            if name.word == "average":
                self.expression()
            elif name.word not in _PLAIN_ACTIONS and self.take("("):
                self._arguments()
                self.need(")")
            elif name.word in _LOOSE_ACTIONS and self.ahead().line == name.line and self._is_at_argument():
                self._arguments()
            self.take(",")
        if names:
            listed = ", ".join(dict.fromkeys(names))
            self.notes.append(
                (command.line, f"actions are ignored ({listed}): you get the deals themselves.")
            )

    def _is_at_argument(self) -> bool:
        token = self.ahead()
        is_value = token.text in self.variables or token.word in CALLED or self.is_at_number()
        return is_value or token.text.startswith(('"', "\\"))

    def _arguments(self) -> None:
        while True:
            token = self.ahead()
            if token.word in (*SEAT_WORDS, "\\n", "ns", "ew", "deal") or token.text.startswith('"'):
                self.step()
            else:
                self.expression()
            if _ACTION.fullmatch(self.ahead(1).word) or not self.take(","):
                return

    def _settle(self) -> None:
        script = self._script
        used = {node.name for node in tree.nodes_under(script.condition) if isinstance(node, tree.Count)}
        for line, which, weights in self._alternates:
            # Dealer's manual and the program disagree, so a script may have been written for either.
            by_manual, by_program = f"pt{which}", list(WEIGHTS)[which]
            name = by_manual if by_manual in used else by_program
            script.weights[name] = weights
            if name in used:
                note = f"altcount {which} is taken to set {name}. Dealer's manual says {by_manual}, but the "
                self.notes.append((line, note + f"program sets {by_program}."))
        lengths: list[Node] = [
            tree.Chain([tree.Count("length", seat, suit), tree.Number(length)], ["=="], line)
            for (seat, suit), (length, line) in self._lengths.items()
        ]
        if not self._condition_line and self.variables:
            self.notes.append((self.ahead().line, "the variables are ignored, since no condition uses them."))
        script.condition = tree.All(*lengths, script.condition)
        self.notes.sort()
