"""A lesson on paper, or as a file for another program."""

from collections.abc import Sequence

from ..card import CardError
from ..game import PASS, SUITS, Board, Hand, Seat
from ..game.errors import quoted
from ..table import words
from ..table.files import write_deals
from .lesson import Lesson, key_seat

FORMATS = ("pbn", "lin", "pdf")
_COLUMNS = (Seat.WEST, Seat.NORTH, Seat.EAST, Seat.SOUTH)


def export(lesson: Lesson, to: str, rotate: bool = False, paper: str = "letter") -> str | bytes:
    if to not in FORMATS:
        raise CardError(f"A lesson is written as pbn, lin or pdf, not {quoted(to)}.")
    boards = lesson.bid(rotate)
    return _hand_records(lesson, boards, rotate, paper) if to == "pdf" else write_deals(boards, to)


def _hand_records(lesson: Lesson, boards: Sequence[Board], rotate: bool, paper: str) -> bytes:
    """First the deals alone, to make up the boards from; then each with its auction, for the teacher."""
    from ..formats.pdf.document import Document

    title = lesson.title.strip() or "Hand records"
    document = Document(title, paper, size=10)
    document.heading(title)
    document.paragraph(f"Card: {lesson.card.name or 'Untitled card'}. A star marks the key hand.")
    diagrams = [_diagram(board, key_seat(place, rotate)) for place, board in enumerate(boards)]
    document.diagrams(diagrams, across=2)
    document.page_break()
    for board, diagram in zip(boards, diagrams, strict=True):
        explained = [
            (f"{call.symbol}{' !' * note.alert}", board.auction.seat_of(place).word, note.text)
            for place, call in enumerate(board.auction.calls)
            if (note := board.notes.get(place)) and (call != PASS or note.alert)
        ]
        document.keep_lines(16 + 3 * len(explained) // 2 + len(board.commentary) // 100)
        document.heading(f"Board {board.number}: {words.result_words(board)}", 2)
        document.diagrams([diagram, _auction(board)], across=2)
        if board.commentary:
            document.paragraph(board.commentary)
        document.table(explained)
    return document.pdf()


def _diagram(board: Board, key: Seat) -> list[list[str]]:
    north, east, south, west = map(hand_lines, board.deal.hands)
    about = f"Board {board.number}\nDealer {board.dealer.word}\n{words.VULNERABLE[board.vul]}"
    held = [f"{seat!s} {board.deal[seat].hcp}{'*' * (seat is key)}" for seat in Seat]
    points = f"\nHigh-card points\n{held[0]}, {held[2]}\n{held[1]}, {held[3]}"
    return [[about, north, ""], [west, "", east], [points, south, ""]]


def hand_lines(hand: Hand) -> str:
    return "\n".join(
        f"{suit.symbol} {' '.join(card.symbol[1:] for card in hand if card.suit is suit) or '—'}"
        for suit in reversed(SUITS)
    )


def _auction(board: Board) -> list[list[str]]:
    cells = [""] * _COLUMNS.index(board.dealer) + [call.symbol for call in board.auction.calls]
    return [
        [seat.word for seat in _COLUMNS],
        *(cells[first : first + 4] for first in range(0, len(cells), 4)),
    ]
