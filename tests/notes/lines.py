"""Ways to ask notes what they say."""

from bridgecard.game import Call
from bridgecard.notes.gathering import gather
from bridgecard.notes.model import Calls, Notes, NotesFormat
from bridgecard.notes.reading import read_notes


def read(text: str, format: NotesFormat = "bml") -> Notes:
    return read_notes(gather(text, format=format))


def calls(auction: str) -> Calls:
    return tuple(map(Call.parse, auction.split()))


def said(
    notes: Notes, auction: str = "", seat: int = 1, we: bool = False, they: bool = False
) -> dict[str, str]:
    """Our described calls after an auction. Two meanings are parted by a bar."""
    found: dict[str, list[str]] = {}
    for line in notes.after(calls(auction), seat, we, they):
        if line.text and not line.theirs:
            found.setdefault(str(line.call), []).append(line.text)
    return {call: " | ".join(texts) for call, texts in found.items()}


def faulty(notes: Notes) -> list[int]:
    return [fault.source.line for fault in notes.faults]
