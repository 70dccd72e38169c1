"""Reviewing a session, for scripts."""

from collections.abc import Callable
from dataclasses import replace

from .api import load_card
from .game import BridgeError
from .game.errors import NotationError
from .game.records import BoardFile
from .play import run
from .review.report import ReviewReport, report
from .review.reviewer import Reviewer
from .review.seating import Seating, seat_named
from .table.files import read_deals
from .table.session import Session


def review_session(
    deals: str | bytes, card: object, player: str | None = None, seat: str | None = None, *, play: bool = True
) -> ReviewReport:
    """One row for each board that the player played, in the file's order, and a summary.

    `deals` is as for `read_deals`, and `card` is her side's. Without `player`, she has `seat` at the first
    table of each board; with neither, she is whoever is named on every board, or else South.
    Par and the play need the extra `bridgecard[play]`; `play=False` leaves them out.
    A name that is not in the file raises a ValueError that lists the names there are.
    """
    return reviewed(read_deals(deals), card, player, seat, play)[0]


def reviewed(
    found: BoardFile,
    card: object,
    player: str | None,
    seat: str | None,
    play: bool,
    progress: Callable[[int, int], None] = lambda done, count: None,
) -> tuple[ReviewReport, Session, Reviewer]:
    if not isinstance(player, str | None):
        raise NotationError(f"The player must be a name, not {type(player).__name__}.")
    if not found.boards:
        raise BridgeError(f"None of the boards could be read. {found.problems[0]}")
    session, not_played = Seating(found.boards).session(player or None, seat_named(seat) if seat else None)
    reviewer = Reviewer(session.scoring, session.source, load_card(card))
    entries, missing = list(map(reviewer.with_bidding, session.boards)), []
    try:
        for place, entry in enumerate(entries if play else ()):
            progress(place, len(entries))
            entries[place] = run(reviewer.with_play(entry))
    except ImportError as error:
        missing.append(f"Only the bidding is reviewed, with no par and no tricks lost. {error}")
    session = replace(session, boards=tuple(entries))
    result = report(session, reviewer.name_of)
    result["summary"] |= {
        "not_played": not_played,
        "problems": list(map(str, found.problems)),
        "missing": missing,
    }
    return result, session, reviewer
