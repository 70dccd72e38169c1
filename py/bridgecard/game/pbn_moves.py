"""The auction and play sections of a PBN record, and the contract and result that its tags give."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from .auction import Auction
from .board import CALL_MARK_TAG, CARD_MARK_TAG, Board
from .call import PASS, Call
from .card import Card
from .contract import Contract
from .draft import Draft
from .errors import BridgeError
from .outcome import read_outcome, read_tricks
from .pbn_syntax import Record
from .records import one_line, with_symbols
from .seat import Seat

_WORD = re.compile(
    r"""=\ ?\d{1,9}(?:\ ?=)? | \$\d{1,9} | \^\w | [!?]+ | (?<=[^\s*-])\*+ | [*+] | (?<!\w)-+(?!\w)
    | (?i:all\s+pass | no\ bid | [1-7]\ (?:NT|[♠♥♦♣])) | [^\s=$^!?*+,()\-]+""",
    re.VERBOSE,
)
_ALERT = re.compile(r"\s*(?:\*|alert\b(?:[.:!]|\s*$))", re.IGNORECASE)
MARKS = ("!", "?", "!!", "??", "!?", "?!")
"""Good, poor, very good, very poor, speculative, doubtful: `$1` to `$6`, and on a card `$7` to `$12`."""
_LEAD_TAGS = ("lead", "openinglead")
"""Not in the standard, but written by scoring programs that record no other card."""
_IRREGULAR = {
    "I": "an insufficient bid",
    "S": "a call out of turn",
    "R": "a revoke",
    "L": "a lead out of turn",
}


@dataclass(slots=True)
class Move:
    """A call, a card, `-` for none, `+` for one still to come or `*` for the end; and what is said of it."""

    word: str
    starred: bool = False
    irregular: str = ""
    remarks: list[str] = field(default_factory=list)


def moves_in(record: Record, section: str) -> list[Move]:
    moves: list[Move] = []
    irregular = ""
    for line in record.sections.get(section, ()):
        for found in _WORD.finditer(line):
            word = found[0]
            if word[0] == "^":
                irregular = _IRREGULAR.get(word[1].upper(), "an irregularity")
            elif word[0] == "*" and line[found.start() - 1 : found.start()].strip(" \t\xa0-*") and moves:
                moves[-1].starred = True
            elif word == "?" and not line[found.start() - 1 : found.start()].strip() and section == "auction":
                moves.append(Move("?"))
            elif word[0] in "=$!?":
                moves[-1:] = [replace(move, remarks=[*move.remarks[:9], word]) for move in moves[-1:]]
            else:
                moves.append(Move(word[0] if word[0] in "-*" else word, irregular=irregular))
                irregular = ""
    return moves


class Reading:
    """One record's moves, read onto a draft."""

    def __init__(self, record: Record, draft: Draft, calls: list[Move]) -> None:
        self.record, self.draft, self.calls = record, draft, calls
        self.cards = moves_in(record, "play")
        self.unused = dict(record.notes)
        # One program numbers its notes from 0, and refers to them from 1.
        cited = {int(mark.strip("= ")) for move in calls for mark in move.remarks if mark[0] == "="}
        listed = {int(number[:9]) + 1 for section, number in record.notes if section == "auction" and number}
        self.first_note = int(1 in listed and cited == listed)

    def read(self) -> None:
        draft = self.draft
        draft.take("auction", self._auction)
        draft.take("contract", self._contract)
        has_sound_auction, draft.is_cut_short = not draft.is_cut_short, False
        if has_sound_auction or draft.board.contract:
            draft.take("play", self._play)
            draft.take("result", self._result)
        if has_sound_auction and not draft.is_cut_short:
            spare = (with_symbols(one_line(text)) for text in self.unused.values())
            draft.faults += [
                f'The note "{text[:60]}" is on no call or card, and is left out.' for text in spare if text
            ]

    def _auction(self, draft: Draft) -> None:
        calls, words = self.calls, {move.word.upper() for move in self.calls}
        if "-" in words and not words & {"P", "PASS"}:
            # Beside passes a dash only parts the calls. With none, it is how many people write a pass.
            calls = [replace(move, word="P") if move.word == "-" else move for move in calls]
            draft.faults.append("Each dash in the auction is read as a pass.")
        for move, following in zip(calls, [*calls[1:], None], strict=False):
            word = move.word
            if move.irregular:
                raise BridgeError(f"The auction has {move.irregular}.")
            if word in ("*", "+", "?") and (following is None or word == "+"):
                return
            if word == "*" and draft.board.auction.is_over:
                return  # a footnote
            if "".join(word.upper().split()) in ("AP", "ALLPASS"):
                draft.pass_out()
            elif word not in ("-", "*", "?"):
                if draft.board.auction.is_over and not re.fullmatch(r"(?i)[1-7]\w\w?|xx?", word):
                    return  # a spare pass, or words of the writer's own under the auction
                draft.board = draft.board.after_call(Call.parse(word))
            # A star ends the auction only when it stands alone and last. Anywhere else it is an alert.
            draft.annotate(alert=move.starred or word == "*")
            for remark in move.remarks + ["?"] * (word == "?"):
                text = self._remark(remark, "auction", f"{CALL_MARK_TAG}{len(draft.board.auction.calls)}")
                alert = _ALERT.match(text)
                draft.annotate(with_symbols(one_line(text[alert.end() if alert else 0 :])), alert=bool(alert))

    def _remark(self, remark: str, section: str, mark_tag: str) -> str:
        """The text of a note. A mark such as `!` or `$2` is kept as a tag."""
        if remark[0] == "=":
            # Each section numbers its own notes, but some writers put them all at the end.
            number = str(int(remark.strip("= ")) - self.first_note * (section == "auction"))
            keys = [(each, number) for each in (section, "auction", "play")]
            key = next((key for key in keys if key in self.record.notes), keys[0])
            is_anothers = section == "play" and key[0] == "auction" and key not in self.unused
            self.unused.pop(key, None)
            return "" if is_anothers else self.record.notes.get(key, "")
        if remark[0] == "$" and 1 <= int(remark[1:]) <= 12:
            remark = MARKS[(int(remark[1:]) - 1) % 6]
        if remark in MARKS:
            self.draft.board = replace(self.draft.board, tags={**self.draft.board.tags, mark_tag: remark})
        elif remark != "$0":
            self.draft.faults.append(f"The mark {remark[:9]} is left out.")
        return ""

    def _leader(self) -> Seat | None:
        """The Play tag names the first column, which should be the leader's."""
        if self.record["play"]:
            return Seat.parse(self.record["play"])
        lead = self._card(self.cards[0]) if self.cards else None
        for key in _LEAD_TAGS:
            with suppress(BridgeError):
                lead = lead or Card.parse(self.record[key])
        return self.draft.board.known_holder(lead) if lead else None

    def _contract(self, draft: Draft) -> None:
        board, text = draft.board, self.record["contract"]
        if not text:
            return
        if board.deal.is_ending and re.fullmatch(r"(?i)NT?|[CDHS]", text):
            text = f"1{text}"
            draft.faults.append(f"Only a strain is given, so the contract is taken to be {text.upper()}.")
        outcome = read_outcome(text)
        is_going_on = bool(self.calls) and self.calls[-1].word in "+?" and not self._has_cards()
        if not outcome.bid:
            if not is_going_on:
                draft.state(None, "The tags say")
            return
        named, leader, so_far = self.record["declarer"], self._leader(), board.auction.contract
        if named.strip("^"):
            declarer = Seat.parse(named.strip("^"))
        elif outcome.declarer is not None:
            declarer = outcome.declarer
        elif so_far and (board.auction.is_over or so_far == outcome.by(so_far.declarer)):
            declarer = so_far.declarer
        elif leader is not None:
            declarer = leader.rho
            if board.deal.is_ending:
                draft.faults.append(f"No declarer is named, so it is taken to be {declarer.word}.")
        else:
            raise BridgeError(f"Nothing says who plays {outcome.by(Seat.SOUTH).symbol}.")
        stated = outcome.by(declarer)
        if is_going_on and stated == so_far:
            return
        if board.auction.is_over and so_far and so_far.declarer != declarer:
            self._square_with_auction(stated, so_far, is_irregular="^" in named)
        draft.state(stated, "The tags say")

    def _square_with_auction(self, stated: Contract, bid: Contract, *, is_irregular: bool) -> None:
        """The tags name another declarer than the auction does. They prevail if the lead bears them out."""
        draft, board = self.draft, self.draft.board
        if not is_irregular and (self._leader() != stated.declarer.lho or board.deal.is_ending):
            return
        if not is_irregular and board.auction.calls[0] != PASS and bid.strain == stated.strain:
            # Some records leave out the passes before the opening bid.
            missing = (stated.declarer - bid.declarer) % 4
            draft.board = replace(board.back_to(calls=0), tags=_unmarked(board))
            draft.board = replace(draft.board, auction=Auction(board.dealer, (PASS,) * missing))
            self._auction(draft)
        elif is_irregular or self._has_cards():
            draft.overrule_auction(stated)
            draft.faults.append(
                f"The auction makes {bid.declarer.word} declarer, but {stated.declarer.word} played the hand."
            )

    def _has_cards(self) -> bool:
        return any(move.word not in "-*+" for move in self.cards)

    @staticmethod
    def _card(move: Move) -> Card | None:
        return None if move.word in "-*+" else Card.parse(move.word)

    def _play(self, draft: Draft) -> None:
        """Each line is a trick, with a column for each seat from the one that the tag names."""
        if self._has_cards():
            draft.close_auction()
            if draft.board.contract is None:
                raise BridgeError("Cards are played, but there is no contract.")
        if draft.board.contract is None:
            return
        draft.begin_ending(self._leader())
        first = Seat.parse(self.record["play"]) if self.record["play"] else draft.board.turn
        end = next((at for at, move in enumerate(self.cards) if move.word == "*"), len(self.cards))
        moves = self.cards[: min(end, 4 * draft.board.deal.size)]
        for at in range(0, len(moves), 4):
            assert first is not None
            trick = self._by_seat(moves[at : at + 4], first)
            while (turn := draft.board.turn) in trick:
                card, move = trick.pop(turn)
                if move.irregular:
                    raise BridgeError(f"Trick {at // 4 + 1} has {move.irregular}.")
                draft.board = draft.board.after_card(card)
                for remark in move.remarks:
                    text = self._remark(remark, "play", f"{CARD_MARK_TAG}{len(draft.board.cards)}")
                    draft.annotate_card(with_symbols(one_line(text)))
            if len(draft.board.cards) < at + 4:
                if turn is not None and (trick or any(move.word not in "-+" for move in moves[at + 4 :])):
                    raise BridgeError(f"{turn.word}'s card to trick {at // 4 + 1} is not given.")
                return

    def _by_seat(self, moves: list[Move], first: Seat) -> dict[Seat, tuple[Card, Move]]:
        """Some writers give a trick in the order played. Who holds each card shows which way it is."""
        board = self.draft.board
        given = {n: (card, move) for n, move in enumerate(moves) if (card := self._card(move))}
        holders = {
            n: seat for n, (card, _) in given.items() if (seat := board.known_holder(card)) is not None
        }
        if len(set(holders.values())) == len(given):
            return {holders[n]: played for n, played in given.items()}
        starts = (first, first if board.turn is None else board.turn)
        start = next((at for at in starts if all(at.after(n) == seat for n, seat in holders.items())), first)
        return {start.after(n): played for n, played in given.items()}

    def _result(self, draft: Draft) -> None:
        text = self.record["result"]
        if any(move.word == "+" for move in self.cards) or draft.board.is_passed_out:
            return  # with play still to come, the tag has only the tricks so far
        if draft.board.contract is None:
            is_going_on = bool(self.calls) and self.calls[-1].word in "+?"
            if text.strip("0") and not is_going_on:
                draft.close_auction()
                if draft.board.contract is None:
                    raise BridgeError("There is a result, but no contract.")
        elif not text and self.record["contract"] and re.search(r"[=+\-−]\d*$", self.record["contract"]):
            text = read_outcome(self.record["contract"]).result
        if text and (contract := draft.board.contract):
            tricks = read_tricks(text.lstrip("^"), contract)
            if text[0] == "^" or draft.is_cut_short:
                draft.award(tricks)
            else:
                draft.board = draft.board.after_claim(tricks)


def _unmarked(board: Board) -> dict[str, str]:
    return {name: value for name, value in board.tags.items() if not name.startswith(CALL_MARK_TAG)}
