"""The other files that a file of notes includes, or links to."""

import posixpath
import re
from collections.abc import Collection
from urllib.parse import unquote

from .markup import LINK
from .model import NotesFile

INCLUDE = re.compile(r"^[ \t]*+#(?:[ \t]*+INCLUDE|(?i:include))[ \t]++(\S.*)", re.MULTILINE)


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


def is_index(name: str) -> bool:
    return posixpath.basename(name).lower() in ("summary.md", "index.md")


def main_first(files: Collection[NotesFile]) -> list[NotesFile]:
    """The files that no other names, and then the rest in the order in which they are named."""
    by_name = {file.name: file for file in files}
    names = Names(by_name)
    shallowest = sorted(by_name, key=lambda name: name.count("/"))
    top = shallowest[0] if files else ""
    named = {
        file.name: [
            found
            for each in named_in(file)
            if (found := names.find(each, file.name, top if file.format == "bml" else file.name))
        ]
        for file in files
    }
    others = {name for each in named.values() for name in each}
    mains = [name for name in by_name if name not in others]
    # Pages link back to their index, which is the main file all the same.
    indexes = [name for name in shallowest if is_index(name)][:1]
    loose_pages = [name for name in mains if indexes and by_name[name].format == "markdown"]
    order = [name for name in mains if name not in loose_pages] + indexes
    placed = set(order)
    for name in order:
        order += [each for each in dict.fromkeys(named[name]) if each not in placed]
        placed.update(named[name])
    return [by_name[name] for name in dict.fromkeys([*order, *mains, *shallowest])]
