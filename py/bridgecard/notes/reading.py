"""Reads files of notes, in any of their formats, into one `Notes`."""

from collections.abc import Iterable

from ..notation.decoding import tidy
from . import limits
from .bml import read_bml
from .bml_text import Includes, pasted
from .defences import Defences
from .draft import Draft
from .model import Notes, NotesFile, When
from .outline import Outline
from .references import main_first


def read_notes(files: Iterable[NotesFile]) -> Notes:
    """Reads nothing but these files. Raises CardError only past a limit: a faulty line is a `Fault`."""
    given = {file.name: file._replace(text=tidy(file.text)) for file in files}
    if len(given) > limits.FILES:
        raise limits.too_much(limits.FILES, "files")
    if sum(len(file.text) for file in given.values()) > limits.BYTES:
        raise limits.too_much(limits.BYTES, "characters")
    draft = Draft()
    defences = Defences(draft)
    formats = list(dict.fromkeys(file.format for file in given.values()))
    read: set[str] = set()
    includes = Includes(draft, given, read)
    for file in main_first(given.values()):
        if file.name in read:
            continue
        draft.format = formats.index(file.format)
        if file.format == "bml":
            read_bml(draft, Outline(draft, defences, When()), pasted(draft, includes.text((file.name,))))
    defences.settle()
    return draft.notes()
