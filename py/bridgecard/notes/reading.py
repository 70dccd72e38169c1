"""Reads files of notes, in any of their formats, into one `Notes`."""

from collections.abc import Iterable

from ..notation.decoding import tidy
from . import limits
from .bboalert import read_bboalert
from .bml import read_bml
from .bml_text import Includes, pasted
from .bss import read_bss
from .defences import Defences
from .draft import Draft
from .markdown import read_markdown
from .model import ALWAYS, OUR_FILE, Notes, NotesFile, When
from .outline import Outline
from .references import Names, main_first


def read_notes(files: Iterable[NotesFile]) -> Notes:
    """Reads nothing but these files. Raises CardError only past a limit: a faulty line is a `Fault`."""
    given = {file.name: file._replace(text=tidy(file.text)) for file in files}
    if len(given) > limits.FILES:
        raise limits.too_much(limits.FILES, "files")
    if sum(len(file.text) for file in given.values()) > limits.BYTES:
        raise limits.too_much(limits.BYTES, "characters")
    draft = Draft()
    defences = Defences(draft)
    formats = list(dict.fromkeys(file.format for file in given.values() if file.name != OUR_FILE))
    read: set[str] = set()
    names = Names(given)
    # A page that is linked from a row such as "2D (4th)" is for that seat.
    linked: dict[str | None, When] = {}
    includes = Includes(draft, given, read)
    for file in sorted(main_first(given.values()), key=lambda file: file.name == OUR_FILE):
        if file.name in read:
            continue
        draft.format = -1 if file.name == OUR_FILE else formats.index(file.format)
        if file.format == "bml":
            read_bml(draft, Outline(draft, defences, ALWAYS), pasted(draft, includes.text((file.name,))))
        elif file.format == "markdown":
            when = linked.get(file.name, ALWAYS)
            for named, seats in read_markdown(
                draft, Outline(draft, defences, when, guarded=True), file
            ).items():
                linked.setdefault(names.find(named, file.name, file.name), when.in_seats(seats))
        elif file.format == "bboalert":
            read_bboalert(draft, file)
        else:
            read_bss(draft, file)
    defences.settle()
    return draft.notes()
