"""Boards in PBN's export format, in the forms that other programs' readers accept."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from .board import CALL_MARK_TAG, CARD_MARK_TAG, Board
from .call import PASS
from .pbn_moves import MARKS
from .pbn_syntax import SEAT_TAGS
from .records import one_line, with_codes
from .score_table import traveller_lines
from .seat import SEATS, Seat

LABEL_TAG = "BoardLabel"
"""Ours. The Board tag must be a number, so this has a board's own label, such as `12a`, or none."""
_PARTS_OF_A_BOARD = frozenset(
    ("deal", "board", "dealer", "vulnerable", "event", "declarer", "contract", "result", "auction", "play")
).union(SEAT_TAGS, ("note", LABEL_TAG.lower()))


def is_kept(name: str) -> bool:
    """Whether a tag belongs in `Board.tags`."""
    return name.lower() not in _PARTS_OF_A_BOARD and not re.search(r"(?i).table$", name)


def write_pbn(boards: Iterable[Board]) -> str:
    header = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n"
    games = ("".join(f"{line}\n" for line in _lines(board, place)) for place, board in enumerate(boards, 1))
    return header + "\n".join(games)


def _lines(board: Board, place: int) -> Iterator[str]:
    contract, extra = board.contract, dict(board.tags)
    digits = re.search(r"[0-9]{1,9}", board.number)
    hands = str(board.deal.turned(-board.dealer)).removeprefix("N:")
    mandatory = {
        "Event": board.title,
        **{name: board.tag(name) for name in ("Site", "Date")},
        "Board": digits[0] if digits else str(place),
        **{seat.word: board.players[seat] for seat in (Seat.WEST, *SEATS[:3])},
        "Dealer": str(board.dealer),
        "Vulnerable": str(board.vul),
        "Deal": f"{board.dealer!s}:{hands}",
        "Scoring": board.tag("Scoring"),
        "Declarer": str(contract.declarer) if contract else "" if board.is_passed_out else "?",
        "Contract": str(contract) if contract else "Pass" if board.is_passed_out else "?",
        "Result": "?" if board.tricks is None else str(board.tricks),
    }
    if (contract or board.is_passed_out) and board.tricks is None:
        del mandatory["Result"]  # any way of saying "none" or "not known" is read by endplay as no tricks
    yield from (_tag_line(name, value) for name, value in mandatory.items())
    if board.commentary:
        # Indented, so that no line of it can be taken for a tag, an escape or the end of the game.
        text = board.commentary.translate(str.maketrans("{}", "()"))
        lines = list(filter(None, map(one_line, text.splitlines())))
        yield "{" + "\n ".join(lines) + ("\n}" if lines and lines[-1].startswith("%") else "}")
    if mandatory["Board"] != board.number:
        yield _tag_line(LABEL_TAG, board.number)
    notes: list[str] = []
    moves = [*_auction_lines(board, extra, notes), *_play_lines(board, extra, notes)]
    for name in sorted(extra):
        if (
            re.fullmatch(r"[A-Za-z]\w{0,63}", name, re.ASCII)
            and is_kept(name)
            and name.title() not in mandatory
        ):
            yield _tag_line(name, extra[name])
    yield from moves
    yield from traveller_lines(board.results)


def _tag_line(name: str, value: str) -> str:
    escaped = re.sub(r'["\\]', r"\\\g<0>", one_line(value).translate(str.maketrans("“”", '""')))
    # A value of # would mean "as on the last board".
    escaped = re.sub("^#(?=#|$)", "♯", escaped)
    return f'[{name} "{escaped}"]'


def _remarks(note: str, mark_tag: str, tags: dict[str, str], notes: list[str]) -> str:
    """What follows a call or card. Its mark leaves `tags`, and its note joins `notes`."""
    mark = tags.pop(mark_tag) if tags.get(mark_tag) in MARKS else ""
    if note:
        notes.append(_tag_line("Note", f"{len(notes) + 1}:{with_codes(note)}"))
    return f"{mark} ={len(notes)}=" if note else mark


def _auction_lines(board: Board, tags: dict[str, str], notes: list[str]) -> Iterator[str]:
    if not board.auction.calls and board.contract:
        return
    words = []
    for index, call in enumerate(board.auction.calls):
        note = board.notes.get(index)
        text = f"{'Alert. ' * note.alert}{note.text}" if note else ""
        words.append(
            ("Pass" if call == PASS else str(call))
            + _remarks(text, f"{CALL_MARK_TAG}{index + 1}", tags, notes)
        )
    # Even with no calls, since some readers take the dealer from this tag alone.
    yield _tag_line("Auction", str(board.dealer))
    yield from (" ".join(words[at : at + 4]) for at in range(0, len(words), 4))
    if words and not board.auction.is_over:
        yield "*" if board.stated_contract else "+"
    yield from notes


def _play_lines(board: Board, tags: dict[str, str], notes: list[str]) -> Iterator[str]:
    play = board.play
    if play is None or not (board.cards or board.deal.is_ending):
        return
    earlier = len(notes)
    words = [
        (seat, str(card) + _remarks(board.card_notes.get(at, ""), f"{CARD_MARK_TAG}{at + 1}", tags, notes))
        for at, (seat, card) in enumerate(play.plays)
    ]
    if board.tricks is None:
        words.append((play.turn, "+"))
    first = play.first_leader
    yield _tag_line("Play", str(first))
    for at in range(0, len(words), 4):
        trick = dict(words[at : at + 4])
        yield " ".join(trick.get(first.after(turn), "-") for turn in range(4))
    if board.claimed is not None:
        yield "*"
    yield from notes[earlier:]
