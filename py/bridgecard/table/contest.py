"""A match that the player plays: a session whose boards are dealt beforehand, and which friends can play too.

A board with no field is scored against the robots' tables, when it has been played."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from ..game import Auction, Board, BridgeError, Form, Scoring
from ..game.tables import as_own, with_other_tables
from . import words
from .forms import under
from .session import Friend, Help, Session, SessionBoard
from .stored import BoardJson, board_to_json
from .travellers import BoardOutcome, TableResult, against, lines_of, table_result, total

UNNAMED = "Your friend"


class MatchRow(TableResult):
    worth: str
    """Its percentage or its IMPs."""
    ours: bool


class FriendRow(TableResult):
    id: str
    worth: str
    help: list[Help]
    swing: str
    """The player's, against this friend."""
    board: BoardJson


class MatchBoardView(TypedDict):
    """Of a board that is not yet scored it says nothing but its number."""

    id: str
    number: str
    ours: MatchRow | None
    help: list[Help]
    traveller: list[MatchRow]
    friends: list[FriendRow]


class FriendView(TypedDict):
    id: str
    name: str
    standing: str


class MatchView(TypedDict):
    boards: list[MatchBoardView]
    played: int
    standing: str
    place: str
    """Among the tables that played every board, once the match is over."""
    friends: list[FriendView]


def boards_for(
    boards: Sequence[Board], form: Form, records: Sequence[Board] | None = None
) -> tuple[SessionBoard, ...]:
    """With a file's `records`, each board's field is all the results that they give for it."""
    fields: dict[object, tuple[TableResult, ...]] = {}
    for record in with_other_tables(records or ()):
        key = (record.deal, record.dealer, record.vul)
        fields[key] = max(fields.get(key, ()), lines_of(as_own(record).results), key=len)
    entries = tuple(
        SessionBoard(_unplayed(board, form), field=fields.get((board.deal, board.dealer, board.vul), ()))
        for board in boards
    )
    if records is not None and not any(entry.field for entry in entries):
        raise BridgeError(
            "None of these boards has a result to be scored against. Choose the robots instead."
        )
    return entries


def is_scored(entry: SessionBoard) -> bool:
    return bool(entry.field) and entry.board.score is not None


def to_send(match: Session) -> Session:
    """What a friend needs: the deals, the field, the opponents' card, and the results so far."""

    def sent(entry: SessionBoard) -> SessionBoard:
        board = replace(entry.board, notes={}) if is_scored(entry) else _unplayed(entry.board, match.scoring)
        return replace(entry, board=board, par=None, findings=None, help=entry.help * is_scored(entry))

    return replace(match, boards=tuple(map(sent, match.boards)), ours="sayc")


def received(sent: Session, mine: Session | None, player_id: str) -> Session:
    """The player's match, with the results in a friend's link. A result that is here already stands.

    If she has no such match it is made, for the player of this id."""
    if sent.source != "match" or not (sent.id and sent.player_id and sent.boards):
        raise BridgeError("This link does not hold a match.")
    for each in sent.boards:
        each.board.deal.check_whole()
    if mine is None:
        unplayed = (
            SessionBoard(_unplayed(each.board, sent.scoring), field=each.field, id=each.id)
            for each in sent.boards
        )
        mine = replace(sent, boards=tuple(unplayed), player="", player_id=player_id, date="")
    if list(map(_dealt, mine.boards)) != list(map(_dealt, sent.boards)):
        raise BridgeError("This link has other boards than your match of the same name, so it was not added.")

    def joined(entry: SessionBoard, theirs: SessionBoard) -> SessionBoard:
        friends = {id: each for id, each in theirs.friends.items() if each.board.score is not None}
        if is_scored(theirs):
            friends[sent.player_id] = Friend(sent.player, theirs.board, theirs.help)
        friends.pop(mine.player_id, None)
        return replace(entry, field=entry.field or theirs.field, friends={**friends, **entry.friends})

    return replace(mine, boards=tuple(map(joined, mine.boards, sent.boards)))


def match_view(match: Session) -> MatchView:
    scored = [entry for entry in match.boards if is_scored(entry)]
    names = {id: each.name or UNNAMED for entry in match.boards for id, each in entry.friends.items()}
    so_far, count = total([_outcome(each.board, each) for each in scored], match.scoring), len(match.boards)
    if len(scored) == count:
        standing = f"Final result: {so_far['words']} over {words.boards_words(count)}."
    elif scored:
        standing = f"You have {so_far['words']} after {len(scored)} of {words.boards_words(count)}."
    else:
        standing = f"{words.boards_words(count)} to play."
    if helped := sum(bool(entry.help) for entry in scored):
        standing += f" You had help on {words.boards_words(helped)}."
    return {
        "boards": [_board_view(entry, match.scoring, names) for entry in match.boards],
        "played": len(scored),
        "standing": standing,
        "place": _place(match) if scored and len(scored) == count else "",
        "friends": [
            {"id": id, "name": name, "standing": _beside(match, id, name)} for id, name in names.items()
        ],
    }


def _unplayed(board: Board, form: Form) -> Board:
    return under(Board(board.deal, Auction(board.dealer), board.vul, number=board.number), Scoring(form))


def _dealt(entry: SessionBoard) -> object:
    return (entry.id, entry.board.deal, entry.board.dealer, entry.board.vul)


def _outcome(board: Board, entry: SessionBoard) -> BoardOutcome:
    """Each friend is scored against the field alone, so nobody's score moves when a link arrives."""
    return against(table_result("", board), entry.field)


def _everyone(entry: SessionBoard) -> list[tuple[TableResult, BoardOutcome]]:
    """The player's table first, and each table against all the others."""
    tables = [table_result("You", entry.board), *entry.field]
    return [(each, against(each, tables[:at] + tables[at + 1 :])) for at, each in enumerate(tables)]


def _board_view(entry: SessionBoard, form: Form, names: dict[str, str]) -> MatchBoardView:
    shown: MatchBoardView = {
        "id": entry.id,
        "number": entry.board.number,
        "ours": None,
        "help": [],
        "traveller": [],
        "friends": [],
    }
    if not is_scored(entry):
        return shown
    rows: list[MatchRow] = [
        {**result, "worth": total([outcome], form)["words"], "ours": not at}
        for at, (result, outcome) in enumerate(_everyone(entry))
    ]
    friends: list[FriendRow] = [
        {
            **(result := table_result(names[id], friend.board)),
            "id": id,
            "worth": total([_outcome(friend.board, entry)], form)["words"],
            "help": list(friend.help),
            "swing": _swing(rows[0]["score"] - result["score"], form),
            "board": board_to_json(friend.board),
        }
        for id, friend in entry.friends.items()
    ]
    traveller = sorted(rows, key=lambda row: -row["score"])
    return {**shown, "ours": rows[0], "help": list(entry.help), "traveller": traveller, "friends": friends}


def _swing(difference: int, form: Form) -> str:
    swing = Scoring(form).gain(difference)
    if not swing:
        return "a flat board"
    if form is Form.IMPS:
        return f"you {'gain' if swing > 0 else 'lose'} {words.imps_words(abs(swing)).lstrip('+')}"
    return f"you did {'better' if swing > 0 else 'worse'}"


def _place(match: Session) -> str:
    tables: dict[str | None, list[BoardOutcome]] = {}
    for entry in match.boards:
        for at, (result, outcome) in enumerate(_everyone(entry)):
            tables.setdefault(result["table"] if at else None, []).append(outcome)
    # A file's travellers may not name their tables, or may name other ones on each board.
    if any(len(each) != len(match.boards) for each in tables.values()) or "" in tables or len(tables) < 3:
        return ""
    figures = [total(each, match.scoring)["figure"] or 0 for each in tables.values()]
    ahead, level = sum(each > figures[0] for each in figures), figures.count(figures[0]) > 1
    return f"You came {'equal ' * level}{words.ordinal(ahead + 1)} of {len(figures)} tables."


def _beside(match: Session, id: str, name: str) -> str:
    theirs = [entry for entry in match.boards if id in entry.friends]
    both = [entry for entry in theirs if is_scored(entry)]
    if not both:
        return f"{name} has played {words.boards_words(len(theirs))}. Each result shows once you have played."
    ours = total([_outcome(entry.board, entry) for entry in both], match.scoring)["words"]
    other = total([_outcome(entry.friends[id].board, entry) for entry in both], match.scoring)["words"]
    helped = sum(bool(entry.friends[id].help) for entry in both)
    boards = words.boards_words(len(both))
    who = name.lower() if name == UNNAMED else name
    said = f"On the {boards} that you both played, you have {ours} and {who} has {other}."
    return said + f" {name} had help on {words.boards_words(helped)}." * bool(helped)
