"""What a card keeps of a file's `[Also: …]` list: enough to write it again, and none of the player's words.

Each quoted text is kept as a checksum, so a note that she deletes from the card is gone.
"""

import re
from collections.abc import Callable
from typing import Any
from zlib import crc32

from ...card import ConventionCard
from . import also_list
from .slots import lines_of

_QUOTED = re.compile(r'(?:"[^"]*")+')


def kept_list(notes: str, joiner: str) -> dict[str, Any] | None:
    """The list in these notes, and its place among the rest of them."""
    start, end, found = also_list.find(notes, joiner, suit_codes=False)
    if not (notes[:start] + notes[end:]).strip():
        start, end = 0, len(notes)  # The card does not hold a blank note.
    return {"at": start, "list": _requoted(notes[start:end], _checksum)} if found else None


def with_list(notes: str, kept: object, card: ConventionCard) -> str:
    """The notes with the list back in its place. A text that the card has lost stays a checksum."""
    match kept:
        case {"at": int(at), "list": str(listed)}:
            listed = listed.lstrip() if at and not notes else listed
            texts = [line for value in card.settings.values() for line in lines_of(value)]
            texts += [agreement.text for agreement in card.agreements]
            known = {_checksum(quoted): quoted for quoted in map(also_list.quote, texts)}
            return notes[:at] + _requoted(listed, lambda checksum: known.get(checksum, checksum)) + notes[at:]
    return notes


def _requoted(listed: str, change: Callable[[str], str]) -> str:
    return _QUOTED.sub(lambda match: change(match[0]), listed)


def _checksum(quoted: str) -> str:
    number = crc32(quoted.encode(errors="replace"))
    return f'"#{number}"'
