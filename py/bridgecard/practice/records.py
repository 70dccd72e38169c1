"""A lesson on paper, or as a file for another program."""

from collections.abc import Callable, Sequence

from ..card import CardError
from ..game import PASS, SEATS, STRAINS, SUITS, Board, Deal, Hand, Play, Seat
from ..game.errors import quoted
from ..game.par import Makeable
from ..table import words
from ..table.files import write_deals
from ..table.review import makeable_view
from .lesson import Lesson
from .lesson_board import (
    HINT_TAG,
    ID_TAG,
    NAME_TAG,
    OWN_CALLS_TAG,
    accepted,
    seat_of,
    tagged,
    task_of,
)
from .lesson_remarks import other_leads, with_remarks

FORMATS = ("pbn", "lin", "pdf")
Solver = Callable[[Deal], Makeable]
_COLUMNS = (Seat.WEST, Seat.NORTH, Seat.EAST, Seat.SOUTH)


def export(
    lesson: Lesson, to: str, rotate: bool = False, paper: str = "letter", solver: Solver | None = None
) -> str | bytes:
    """With a `solver`, hand records show the makeable contracts and par of each whole deal."""
    if to not in FORMATS:
        raise CardError(f"A lesson is written as pbn, lin or pdf, not {quoted(to)}.")
    if solver and to != "pdf":
        raise CardError(f"Makeable contracts are shown in hand records, which are a pdf, and not in {to}.")
    boards = lesson.bid(rotate)
    if to == "pdf":
        return _hand_records(lesson, boards, paper, solver)
    if to == "lin":
        return write_deals(map(with_remarks, boards), to)
    return write_deals([tagged(board, {ID_TAG: ""}) for board in boards], to)


def native_solver(deal: Deal) -> Makeable:
    from ..play import native, tricks_table

    return native.run(tricks_table(deal))


def _hand_records(lesson: Lesson, boards: Sequence[Board], paper: str, solver: Solver | None) -> bytes:
    """First the deals alone, to make up the boards from; then each with its auction, for the teacher."""
    from ..formats.pdf.document import Document

    title = lesson.title.strip() or "Hand records"
    document = Document(title, paper, size=10)
    document.heading(title)
    solved = " Makeable contracts are double dummy, and par is for North–South." if solver else ""
    document.paragraph(f"Card: {lesson.card.name or 'Untitled card'}. A star marks the key hand.{solved}")
    tables = [solver(board.deal) if solver and board.deal.is_whole else None for board in boards]
    diagrams = list(map(_diagram, boards, tables))
    document.diagrams(diagrams, across=2)
    document.page_break()
    for board, diagram in zip(boards, diagrams, strict=True):
        explained = [*_on_calls(board), *_on_cards(board)]
        lines = sum(1.5 + len(text) // 90 for *_, text in explained) + len(board.commentary) // 100
        document.keep_lines(min(18 + int(lines), 45))
        name = ", ".join(filter(None, (f"Board {board.number}", board.tag(NAME_TAG))))
        document.heading(f"{name}: {outcome_words(board)}", 2)
        document.diagrams([diagram, *([_auction(board)] if board.auction.calls else [])], across=2)
        hint = board.tag(HINT_TAG)
        for paragraph in (hint and f"Hint: {hint}", board.commentary, _play(board), other_leads(board)):
            if paragraph:
                document.paragraph(paragraph)
        document.table(explained)
    return document.pdf()


def outcome_words(board: Board) -> str:
    if board.deal.is_ending and (play := board.play):
        return f"an ending in {_strain_words(play)}, {play.first_leader.word} to lead"
    if task_of(board) == "bid" and not board.contract and not board.auction.is_over:
        return f"a question for {seat_of(board).word}"
    return words.result_words(board)


def _strain_words(play: Play) -> str:
    return play.contract.strain.name.lower()


def _on_calls(board: Board) -> list[tuple[str, str, str]]:
    rows = []
    for place, call in enumerate(board.auction.calls):
        note, others = board.notes.get(place), accepted(board, place)
        is_hers = place < int(board.tag(OWN_CALLS_TAG))
        text = note.text if note and (call != PASS or note.alert or is_hers) else ""
        also = f"Also accepted: {', '.join(other.symbol for other in others)}." if others else ""
        if text or also or (note and note.alert):
            label = f"{call.symbol}{' !' * bool(note and note.alert)}"
            rows.append((label, board.auction.seat_of(place).word, "\n".join(filter(None, (text, also)))))
    return rows


def _on_cards(board: Board) -> list[tuple[str, str, str]]:
    return [
        (card.symbol, f"{seat.word}, trick {place // 4 + 1}", board.card_notes[place])
        for place, (seat, card) in enumerate(board.played.plays if board.played else ())
        if place in board.card_notes
    ]


def _play(board: Board) -> str:
    cards = [card.symbol for card in board.cards]
    if len(cards) < 2:
        return f"Lead: {cards[0]}." if cards else ""
    return f"Play: {'; '.join(' '.join(cards[at : at + 4]) for at in range(0, len(cards), 4))}."


def _diagram(board: Board, tricks: Makeable | None) -> list[list[str]]:
    deal, key = board.deal, seat_of(board)
    north, east, south, west = (hand_lines(deal[seat], seat in deal.unknown) for seat in SEATS)
    if deal.is_ending and (play := board.play):
        about = f"Board {board.number}\nIn {_strain_words(play)}\n{play.first_leader.word} to lead"
        return [[about, north, ""], [west, "", east], [f"\n\n\nKey hand: {key.word}", south, ""]]
    about = f"Board {board.number}\nDealer {board.dealer.word}\n{words.VULNERABLE[board.vul]}"
    held = [
        f"{seat!s} {'?' if seat in deal.unknown else deal[seat].hcp}{'*' * (seat is key)}" for seat in SEATS
    ]
    points = f"\nHigh-card points\n{held[0]}, {held[2]}\n{held[1]}, {held[3]}"
    rows = [[about, north, ""], [west, "", east], [points, south, ""]]
    return [*rows, [_makeable(board, tricks)]] if tricks else rows


def _makeable(board: Board, tricks: Makeable) -> str:
    view, lines = makeable_view(board, tricks), []
    for one, other in (("N", "S"), ("E", "W")):
        made = []
        for strain in STRAINS:
            levels = {seat: level for seat in (one, other) if (level := view["levels"][seat][str(strain)])}
            if levels.get(one) == levels.get(other):
                made += [f"{levels[one]}{strain.symbol}"] if levels else []
            else:
                made += [f"{level}{strain.symbol} ({seat})" for seat, level in levels.items()]
        lines.append(f"{one}–{other} make {', '.join(made) or 'nothing'}")
    first, *others = view["parWords"].split("; ")
    return "\n".join([*lines, f"Par {words.signed(view['par'])}: {first}", *others])


def hand_lines(hand: Hand, is_unknown: bool = False) -> str:
    if not len(hand):
        return "\nNot known\n \n "
    gap = "?" if is_unknown else "—"
    return "\n".join(
        f"{suit.symbol} {' '.join(card.symbol[1:] for card in hand if card.suit is suit) or gap}"
        for suit in reversed(SUITS)
    )


def _auction(board: Board) -> list[list[str]]:
    cells = [""] * _COLUMNS.index(board.dealer) + [call.symbol for call in board.auction.calls]
    return [
        [seat.word for seat in _COLUMNS],
        *(cells[first : first + 4] for first in range(0, len(cells), 4)),
    ]
