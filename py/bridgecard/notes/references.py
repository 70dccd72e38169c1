"""The other files that a file of notes includes, or links to."""

import posixpath
import re
from collections.abc import Collection
from urllib.parse import unquote

from .markup import LINK
from .model import NotesFile

INCLUDE = re.compile(r"^[ \t]*+#[ \t]*+INCLUDE[ \t]++(\S.*)", re.MULTILINE)


def named_in(file: NotesFile) -> list[str]:
    if file.format == "bml":
        return list(dict.fromkeys(found[1].strip() for found in INCLUDE.finditer(file.text)))
    return links_in(file.text) if file.format == "markdown" else []


def links_in(text: str) -> list[str]:
    targets = (
        unquote((found[2] or "").partition("#")[0].partition(' "')[0].strip("<> "))
        for found in LINK.finditer(text)
    )
    return list(dict.fromkeys(each for each in targets if each.lower().endswith(".md") and ":" not in each))


def candidates(named: str, within: str, main: str) -> list[str]:
    """Where a named file may be: beside the main file, or beside the one that names it. None is outside."""
    named = named.strip('"').replace("\\", "/")
    if named.startswith("/") or ":" in named or "\0" in named:
        return []
    paths = (posixpath.normpath(posixpath.join(posixpath.dirname(each), named)) for each in (main, within))
    return [path for path in dict.fromkeys(paths) if path.partition("/")[0] != ".."]


class Names:
    """Finds a named file among those given."""

    def __init__(self, names: Collection[str]) -> None:
        self._names = set(names)
        self._folded = {name.casefold(): name for name in names}

    def find(self, named: str, within: str, main: str) -> str | None:
        paths = candidates(named, within, main)
        # Files that are dropped together lose their folders, and Windows ignores case.
        loose = (self._folded.get(each.casefold()) for each in (*paths, *map(posixpath.basename, paths)))
        found = next((path for path in paths if path in self._names), None)
        return found or next((name for name in loose if name and name != within), None)


def main_first(files: Collection[NotesFile]) -> list[NotesFile]:
    """The files that no other names, then the rest. Pages link back to their index, so that stays first."""
    names = Names([file.name for file in files])
    top = min((file.name for file in files), key=lambda name: name.count("/"), default="")
    named = {
        names.find(each, file.name, main)
        for file in files
        for each in named_in(file)
        for main in {file.name, top if file.format == "bml" else file.name}
    }

    def place(file: NotesFile) -> tuple[int, int]:
        is_index = posixpath.basename(file.name).lower() in ("summary.md", "index.md")
        if file.format == "markdown" and is_index:
            return 0, file.name.count("/") - top.count("/")
        return (1 if file.name in named else 0), 0

    return sorted(files, key=place)
