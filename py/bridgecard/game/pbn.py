"""Portable Bridge Notation 2.1: read as programs and people write it, written in export format."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from . import pbn_syntax
from .auction import Auction
from .board import Board, Note, dealer_of, vulnerability_of
from .call import PASS, Call
from .card import Card
from .contract import Contract
from .deal import Deal
from .errors import BridgeError, NotationError, quoted
from .pbn_syntax import Record
from .records import BoardFile, Draft, checked, collect, one_line, with_codes, with_symbols
from .seat import SEATS, Seat, Vulnerability

DEAL_TAG = re.compile(r"\[ {0,9}deal\b", re.IGNORECASE)
_UNKNOWN = ("", "?", "-", "*")
_WORD = re.compile(r"=\d+=|\$\d+|\^\w|[!?]+|[*+]|-|(?i:all\s+pass|[1-7] (?:NT|[♠♥♦♣]))|[^\s=$^!?*+,\-]+")
_ALERT = re.compile(r"\s*(?:\*|alert\b(?:[.:!]|\s*$))", re.IGNORECASE)
_MOST_STANDING = 16
_SAME_BOARD = ("deal", "board", "dealer", "vulnerable")
_SEAT_TAGS = tuple(seat.word.lower() for seat in SEATS)
# These become parts of the Board. The rest, tables apart, are kept in `Board.tags`.
_READ = frozenset((*_SAME_BOARD, *_SEAT_TAGS, "event", "declarer", "contract", "result", "auction", "play"))


def read_pbn(text: str) -> BoardFile:
    """Every usable board in the text, and what is wrong with the others."""
    games = _with_inherited_tags(pbn_syntax.records(checked(text, DEAL_TAG)))
    return collect(games, lambda record: _tag(record, "board"), _read)


def _with_inherited_tags(records: Iterable[Record]) -> Iterator[Record]:
    """`#` repeats the last value, `##value` holds from there on, and a second room repeats the board."""
    last: dict[str, str] = {}
    standing: dict[str, str] = {}
    for record in records:
        tags = record.tags
        for key, value in tags.items():
            if value.startswith("##"):
                tags[key] = value[2:]
                if key in standing or len(standing) < _MOST_STANDING:
                    standing[key] = tags[key]
            elif value == "#":
                tags[key] = last.get(key, "")
        is_game = any(key in tags for key in ("deal", "board", "auction", "contract"))
        same_board = "deal" not in tags and tags.get("board") in (None, last.get("board"))
        inherited = {key: last[key] for key in ("event", *(_SAME_BOARD * same_board)) if key in last}
        record.tags = last = {**inherited, **standing, **tags}
        if is_game:
            yield record


def _tag(record: Record, key: str) -> str:
    value = one_line(record.tags.get(key, ""))
    return "" if value in _UNKNOWN else value


def _read(record: Record) -> Draft:
    if not _tag(record, "deal"):
        raise NotationError("It has no Deal tag.")
    number = _tag(record, "board")
    words = [word for line in record.sections.get("auction", ()) for word in _WORD.findall(line)]
    skipped = next((at for at, word in enumerate(words) if word != "-"), 0)
    first = _tag(record, "auction") if words else ""
    if first:
        dealer = Seat.parse(first).after(skipped)
    else:
        dealer = Seat.parse(_tag(record, "dealer")) if _tag(record, "dealer") else dealer_of(number)
    vul = record.tags.get("vulnerable", "?")
    comments = (
        with_symbols(one_line(line)) for comment in record.commentary for line in comment.splitlines()
    )
    draft = Draft(
        Board(
            Deal.parse(_tag(record, "deal")),
            Auction(dealer),
            vulnerability_of(number) if vul == "?" else Vulnerability.parse(vul),
            number=number,
            title=_tag(record, "event"),
            commentary="\n".join(filter(None, comments)),
            players=tuple(_tag(record, key) for key in _SEAT_TAGS),
            tags={
                record.names.get(key, key.title()): _tag(record, key)
                for key in record.tags
                if key not in _READ and not key.endswith("table") and _tag(record, key)
            },
        )
    )
    draft.take("auction", lambda it: _read_auction(it, words[skipped:], record.notes))
    draft.take("contract", lambda it: _read_contract(it, record))
    draft.take("play", lambda it: _read_play(it, record))
    draft.take("result", lambda it: _read_result(it, _tag(record, "result")))
    return draft


def _read_auction(draft: Draft, words: list[str], notes: dict[str, str]) -> None:
    for word in words:
        if word in ("*", "+"):
            return
        if word[0] == "=":
            text = notes.get(word.strip("="), "")
            alert = _ALERT.match(text)
            draft.annotate(with_symbols(one_line(text[alert.end() if alert else 0 :])), alert=bool(alert))
        elif word[0] in "!?$^-":
            draft.annotate(alert=word == "!")
        elif "".join(word.upper().split()) in ("AP", "ALLPASS"):
            while not draft.board.auction.is_over:
                draft.board = draft.board.after_call(PASS)
        elif draft.board.auction.is_over and not re.fullmatch(r"(?i)[1-7]\w\w?|xx?", word):
            return  # a spare pass, or words of the writer's own under the auction
        else:
            draft.board = draft.board.after_call(Call.parse(word))


def _read_contract(draft: Draft, record: Record) -> None:
    text, declarer = _tag(record, "contract"), _tag(record, "declarer").lstrip("^")
    board = draft.board
    if text.upper() in ("P", "PASS", "PASSED", "PASSED OUT", "AP", "ALL PASS"):
        if not board.auction.calls:
            draft.board = replace(board, auction=Auction(board.dealer, (PASS,) * 4))
    elif text and declarer:
        contract = Contract.parse(text, Seat.parse(declarer))
        if board.auction.is_over:
            _square_with_auction(draft, contract, _tag(record, "play"))
        elif contract == board.auction.contract:
            _read_auction(draft, ["AP"], {})
        else:
            draft.board = replace(board, stated_contract=contract)


def _square_with_auction(draft: Draft, stated: Contract, leader: str) -> None:
    """Some records leave out the passes before the opening bid: declarer and leader then say how many."""
    board = draft.board
    if board.contract and leader.upper()[:1] == str(stated.declarer.lho):
        missing = (stated.declarer - board.contract.declarer) % 4
        if missing and board.auction.calls[0] != PASS:
            auction = Auction(board.dealer, (PASS,) * missing + board.auction.calls)
            notes = {index + missing: note for index, note in board.notes.items()}
            draft.board = replace(board, auction=auction, notes=notes)
    if draft.board.contract != stated:
        said = f"{stated.symbol} by {stated.declarer.word}"
        draft.faults.append(f"The tags say {said}, but the auction ends otherwise. The auction is followed.")


def _read_play(draft: Draft, record: Record) -> None:
    """Each line is a trick, with a column for each seat from the one that the tag names."""
    words = [word for line in record.sections.get("play", ()) for word in _WORD.findall(line)]
    end = next((at for at, word in enumerate(words) if word in ("*", "+")), len(words))
    cards = [word for word in words[:end] if word[0] not in "=!?$^"][:52]
    if not cards or set(cards) == {"-"}:
        return
    if draft.board.contract is None:
        raise BridgeError("Cards are played, but there is no contract.")
    first = Seat.parse(_tag(record, "play")) if _tag(record, "play") else draft.board.contract.declarer.lho
    for at in range(0, len(cards), 4):
        trick = {first.after(n): Card.parse(word) for n, word in enumerate(cards[at : at + 4]) if word != "-"}
        # Some writers give a trick in the order played. Who holds each card settles it either way.
        held = {draft.board.holder(card): card for card in trick.values()}
        trick = held if len(held) == len(trick) else trick
        for _ in range(4):
            turn = draft.board.turn
            if turn is None or turn not in trick:
                return
            draft.board = draft.board.after_card(trick[turn])


def _read_result(draft: Draft, text: str) -> None:
    contract = draft.board.contract
    if not text or contract is None:
        return
    found = re.match(r"(?i)\^?(NS|EW)? ?(\d\d?)\b|(=)$|([+-]\d\d?)$", text)
    if not found:
        raise NotationError(f"The result {quoted(text)} is not a number of tricks.")
    if found[2]:
        defenders = found[1] and found[1].upper() == ("EW", "NS")[contract.declarer.side]
        tricks = 13 - int(found[2]) if defenders else int(found[2])
    else:
        tricks = contract.tricks_needed + int(found[4] or 0)
    draft.board = draft.board.after_claim(tricks)


def write_pbn(boards: Iterable[Board]) -> str:
    header = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n"
    return header + "\n".join("".join(f"{line}\n" for line in _lines(board)) for board in boards)


def _lines(board: Board) -> Iterator[str]:
    contract, extra = board.contract, dict(board.tags)
    mandatory = {
        "Event": board.title,
        "Site": extra.pop("Site", ""),
        "Date": extra.pop("Date", ""),
        "Board": board.number,
        **{seat.word: board.players[seat] for seat in (Seat.WEST, *SEATS[:3])},
        "Dealer": str(board.dealer),
        "Vulnerable": str(board.vul),
        "Deal": f"{board.dealer!s}:" + " ".join(str(board.deal[board.dealer.after(n)]) for n in range(4)),
        "Scoring": extra.pop("Scoring", ""),
        "Declarer": str(contract.declarer) if contract else "",
        "Contract": str(contract) if contract else "Pass" if board.is_passed_out else "",
        "Result": "" if board.tricks is None else str(board.tricks),
    }
    yield from (_tag_line(name, value) for name, value in mandatory.items())
    if board.commentary:
        # Indented, so that no line of it can be taken for a tag, an escape or the end of the game.
        lines = board.commentary.translate(str.maketrans("{}", "()")).splitlines()
        yield "{" + "\n ".join(filter(None, map(one_line, lines))) + "}"
    for name in sorted(extra):
        if re.fullmatch(r"[A-Za-z]\w{0,63}", name, re.ASCII) and name.lower() not in (*_READ, "note"):
            yield _tag_line(name, extra[name])
    yield from _auction_lines(board)
    yield from _play_lines(board)


def _tag_line(name: str, value: str) -> str:
    escaped = re.sub(r'["\\]', r"\\\g<0>", one_line(value).translate(str.maketrans("“”", '""')))
    return f'[{name} "{escaped}"]'


def _auction_lines(board: Board) -> Iterator[str]:
    if not board.auction.calls:
        return
    notes: list[Note] = []
    words = []
    for index, call in enumerate(board.auction.calls):
        words.append("Pass" if call == PASS else str(call))
        if index in board.notes:
            notes.append(board.notes[index])
            words[-1] += f" ={len(notes)}="
    yield _tag_line("Auction", str(board.dealer))
    yield from (" ".join(words[at : at + 4]) for at in range(0, len(words), 4))
    if not board.auction.is_over:
        yield "+"
    for number, note in enumerate(notes, start=1):
        yield _tag_line("Note", f"{number}:{'Alert. ' * note.alert}{with_codes(note.text)}")


def _play_lines(board: Board) -> Iterator[str]:
    if not board.cards or board.contract is None:
        return
    first = board.contract.declarer.lho
    yield _tag_line("Play", str(first))
    for at in range(0, len(board.cards), 4):
        trick = {board.holder(card): str(card) for card in board.cards[at : at + 4]}
        yield " ".join(trick.get(first.after(turn), "-") for turn in range(4))
    if len(board.cards) < 52:
        yield "*"
