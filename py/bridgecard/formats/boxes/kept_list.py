"""What a card keeps of a file's `[Also: …]` list: enough to write it again, and none of the player's words.

Each quoted text is kept as a checksum, so a note that she deletes from the card is gone.
"""

import re
from collections.abc import Callable
from os.path import commonprefix
from typing import Any
from zlib import crc32

from ...card import ConventionCard
from . import also_list
from .slots import lines_of

_QUOTED = re.compile(r'(?:"[^"]*")+')


def kept_list(notes: str, joiner: str) -> dict[str, Any] | None:
    """The list in these notes, and its place among the rest of them."""
    rest, found = also_list.take(notes, joiner, suit_codes=False)
    if not found:
        return None
    rest = rest if rest.strip() else ""
    at = len(commonprefix([notes, rest]))
    # What follows the list may begin as the list does.
    length = len(notes) - len(rest)
    while rest and at and not notes.startswith((also_list.OPENING, joiner + also_list.OPENING), at):
        at -= 1
    return {"at": at, "list": _requoted(notes[at : at + length], _checksum)}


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
