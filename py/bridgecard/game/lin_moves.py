"""The calls, cards and remarks of a LIN record or a hand-viewer link."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial

from .call import Call
from .card import Card
from .contract import Contract
from .draft import ON_LEAD, Draft
from .errors import BridgeError, quoted
from .outcome import read_outcome
from .records import one_line, with_symbols
from .seat import Seat
from .strain import Strain, plain

Moves = list[tuple[str, str]]
_CALL = re.compile(r"([1-7](?:NT?|[CDHS])|PASS|P|XX|X|DOUBLE|DBL|D|REDOUBLE|RDBL|R|AP)([!*]*)|[-,?]+|(.+)")
_CARD = re.compile(r"[SHDC](?:10|[2-9TJQKAX])?|.+")
_CONTRACT_ALONE = re.compile(r"-[1-7](?:NT|[CDHSN])(?:X{0,2}|[DR])[NESW](?:X{0,2}|[DR])")
_A_CARD = "[♠♥♦♣](?:10|[2-9JQKA])"
_CARD_NOTE = re.compile(rf"({_A_CARD}): (.*)")
_SETTING = re.compile(rf"Set as ([1-7](?:NT|[CDHS])X?X?) by (North|East|South|West)(?:, lead ({_A_CARD}))?\.")


def commentary_of(moves: Moves) -> str:
    lines = (_text(value) for key, value in moves if key in ("nt", "at"))
    return "\n".join(filter(None, lines))


def read_moves(draft: Draft, moves: Moves) -> None:
    """Remarks become the board's commentary, except one that begins by naming the card just played."""
    remarks: Moves = []
    last, claim = "", ""
    for key, value in moves:
        if key in ("nt", "at"):
            note = _CARD_NOTE.fullmatch(_text(value)) if last == "pc" else None
            if note and [card.symbol for card in draft.board.cards[-1:]] == [note[1]]:
                draft.annotate_card(note[2])
            else:
                remarks.append((key, value))
        elif key == "mc":
            claim = value.strip() or claim
        elif not draft.is_cut_short and value.strip():
            # A claim that is followed by more play was refused.
            claim = claim if key == "an" else ""
            draft.take("record", partial(_move, key, value, last))
            last = last if key == "an" else key
    if not draft.board.cards:
        draft.begin_ending(None)
    lines = commentary_of(remarks).splitlines()
    if draft.board.deal.is_ending and lines and ON_LEAD.fullmatch(lines[0].rstrip(".")):
        del lines[0]  # as we write it; the board now holds it
    if lines and (said := _SETTING.fullmatch(lines[0])):
        contract = Contract.parse(said[1], Seat.parse(said[2]))
        draft.board = draft.board.set_with(contract, Card.parse(said[3]) if said[3] else None)
        del lines[0]
    draft.board = replace(draft.board, commentary="\n".join(lines))
    if claim and not draft.board.is_passed_out and (draft.board.contract or not draft.is_cut_short):
        draft.take("result", lambda it: _claim(it, claim))


def _text(value: str) -> str:
    return with_symbols(one_line(value))


def _move(key: str, value: str, last: str, draft: Draft) -> None:
    word = "".join(plain(value).split())
    if key == "an":
        (draft.annotate_card if last == "pc" else draft.annotate)(_text(value))
    elif key == "mb":
        _calls(draft, word)
    elif key == "pc":
        for found in _CARD.finditer(word if word[0] in "SHDC" else str(Card.parse(word))):
            _card(draft, found[0])
    else:
        _undo(draft, key, word)


def _calls(draft: Draft, word: str) -> None:
    if _CONTRACT_ALONE.fullmatch(word) and not draft.board.auction.calls:
        outcome = read_outcome(word[1:])
        assert outcome.declarer is not None
        draft.state(outcome.by(outcome.declarer), "The record says")
        return
    if "-" in word.lstrip("-" * (not draft.board.auction.calls)) and "P" not in word:
        draft.faults.append("Dashes in the auction are left out, and not read as passes.")
    for found in _CALL.finditer(word):
        if found[1] == "AP":
            draft.pass_out()
        elif found[1] in ("P", "PASS") and draft.board.auction.is_over:
            continue
        elif found[1] or found[3]:
            draft.board = draft.board.after_call(Call.parse(found[1] or found[3]))
            draft.annotate(alert=bool(found[2]))


def _card(draft: Draft, word: str) -> None:
    draft.close_auction()
    is_suit = word.rstrip("X") in ("S", "H", "D", "C")
    if not draft.board.cards:
        draft.begin_ending(None if is_suit else draft.board.known_holder(Card.parse(word)))
    board, turn = draft.board, draft.board.turn
    if is_suit and turn is not None:
        # A suit alone is the lowest card of it that the player has left.
        suit = Strain.parse(word[0])
        left = board.deal[turn].without(board.cards).ranks(suit)
        if not left:
            raise BridgeError(f"{turn.word} plays one of the {suit.word}, and is not known to have any.")
        word = str(Card(suit, left[-1]))
    draft.board = board.after_card(Card.parse(word))


def _undo(draft: Draft, key: str, word: str) -> None:
    """`ub` takes back calls and `up` cards, as a lesson does to show another line."""
    board, count = draft.board, _number(word, "undo")
    if key == "up":
        draft.board = board.back_to(cards=max(0, len(board.cards) - count))
    else:
        draft.board = board.back_to(calls=max(0, len(board.auction.calls) - count))
    if (fault := "Moves that the record takes back are left out.") not in draft.faults:
        draft.faults.append(fault)


def _claim(draft: Draft, word: str) -> None:
    draft.close_auction()
    if draft.is_cut_short:
        draft.award(_number(word, "claim"))
    else:
        draft.board = draft.board.after_claim(_number(word, "claim"))


def _number(word: str, what: str) -> int:
    if not re.fullmatch(r"[0-9]{1,2}", word):
        raise BridgeError(f"The {what} {quoted(word)} is not a number.")
    return int(word)
