"""Finds the files of notes in what was given: a text, a zip, several files, a main file or a folder."""

import io
import os
import posixpath
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from typing import get_args

from ..card import CardError
from ..game.errors import quoted
from ..notation.decoding import decode, tidy, whole
from . import limits
from .model import NotesFile, NotesFormat
from .recognising import format_of
from .references import Names, candidates, is_index, main_first, named_in

__all__ = ["Given", "format_of", "gather"]

Given = str | bytes | Path | Mapping[str, str | bytes]
_Readers = dict[str, Callable[[], str | bytes]]
"""By name. A file is read only if it may be notes."""
_SUFFIXES: dict[NotesFormat, str] = {"bml": ".bml", "markdown": ".md", "bboalert": ".txt", "bss": ".bss"}
_TEXT_SUFFIXES = (*_SUFFIXES.values(), ".markdown", ".csv", ".org", "")
_NOT_NOTES = ("license", "licence", "copying", "changelog", "makefile")
_HINT = "Notes are BML, markdown, BBOalert or Full Disclosure text."


class NoNotesError(CardError):
    """What was given could be opened, but holds no notes."""


def gather(notes: Given, name: str | None = None, format: NotesFormat | None = None) -> tuple[NotesFile, ...]:
    """Main files come first. `name` is that of a lone text, and `format` overrules how the files look."""
    if format is not None and format not in get_args(NotesFormat):
        raise CardError(f"{quoted(format)} is not a format of notes.", f"Choose from {', '.join(_SUFFIXES)}.")
    try:
        files = _Gatherer(format).gather(notes, name)
    except OSError as error:
        unread = os.path.basename(error.filename or str(notes))
        raise CardError(f"{quoted(unread)} cannot be read: {error.strerror}.") from error
    if not files:
        called = name or (notes.name if isinstance(notes, Path) else None)
        raise NoNotesError(
            f"No system notes were found in {quoted(called) if called else 'what was given'}.", _HINT
        )
    return tuple(main_first(files))


class _Gatherer:
    def __init__(self, format: NotesFormat | None) -> None:
        self._format = format
        self._bytes = limits.Allowance(limits.BYTES, "bytes")

    def gather(self, notes: Given, name: str | None) -> list[NotesFile]:
        if isinstance(notes, Path):
            if notes.is_dir():
                return self._among({path: partial(_read, notes / path) for path in _listed(notes)})
            content = _read(notes, limits.ZIP_BYTES)
            if not _is_zip(content):
                return self._from_main(notes, self._text(content))
            notes = content
        if isinstance(notes, Mapping):
            return self._dropped(notes)
        if not isinstance(notes, str | bytes):
            raise CardError(
                f"Notes are text, bytes, a path or several named files, not {type(notes).__name__}."
            )
        if isinstance(notes, bytes) and _is_zip(notes):
            return self._among(_zipped(notes))
        text = self._text(notes)
        format = self._format or format_of(text, name)
        return [NotesFile(_clean(name or "") or f"notes{_SUFFIXES[format]}", format, text)] if format else []

    def _dropped(self, files: Mapping[str, str | bytes]) -> list[NotesFile]:
        readers: _Readers = {}
        for name, content in files.items():
            if not isinstance(name, str) or not isinstance(content, str | bytes):
                raise CardError(f"The file {quoted(name)} must have a name, and be text or bytes.")
            if isinstance(content, bytes) and name.lower().endswith(".zip"):
                readers |= _zipped(content)
            else:
                readers[_clean(name)] = partial(files.__getitem__, name)
            if len(readers) > limits.ENTRIES:
                raise limits.too_much(limits.ENTRIES, "files of any kind")
        return self._among(readers)

    def _text(self, content: str | bytes) -> str:
        self._bytes.spend(len(content))
        return tidy(content) if isinstance(content, str) else decode(content)

    def _named(self, name: str, read: Callable[[], str | bytes]) -> str:
        """A folder may hold a big file that is not notes at all."""
        try:
            return self._text(read())
        except CardError as error:
            hint = error.hint or f"That was in reading {quoted(name)}. Leave it out if it is not notes."
            raise CardError(error.message, hint) from error

    def _among(self, readers: _Readers) -> list[NotesFile]:
        texts = {name: self._named(name, read) for name, read in readers.items() if _may_be_notes(name)}
        found: dict[str, NotesFile] = {}
        for name, text in texts.items():
            if format := format_of(text, name):
                _keep(found, NotesFile(name, self._format or format, text))
        if not found and self._format:
            for name, text in texts.items():
                _keep(found, NotesFile(name, self._format, text))
        names = Names(readers)
        for name, text in texts.items():
            # A table of contents has no calls of its own, but gives the order of the pages.
            index = NotesFile(name, "markdown", text)
            if (
                is_index(name)
                and name not in found
                and any(names.find(e, name, name) in found for e in named_in(index))
            ):
                _keep(found, index)
        including = [file for file in found.values() if file.format == "bml"]
        for main in including:
            for named in named_in(main):
                if (included := names.find(named, main.name, main.name)) is not None:
                    text = texts[included] if included in texts else self._text(readers[included]())
                    texts[included] = text
                    file = NotesFile(included, "bml", text)
                    including += [file] * (found.get(included) != file)
                    _keep(found, file)
        return _without_common_folder(list(found.values()))

    def _from_main(self, path: Path, text: str) -> list[NotesFile]:
        name = _clean(path.name)
        format = self._format or format_of(text, name)
        if format is None and path.suffix.lower() != ".md":
            return []
        files = [NotesFile(name, format or "markdown", text)]
        folder, seen = path.parent.resolve(), {name}
        tries, listing = limits.Allowance(limits.ENTRIES, "includes and links"), cache(_by_folded_name)
        for file in files:
            for named in named_in(file):
                tries.spend()
                places = candidates(named, file.name, name if file.format == "bml" else file.name)
                spelled = (_as_on_disk(folder, each, listing) for each in places)
                found = next((each for each in spelled if _is_inside(folder, each)), None)
                if found and found not in seen:
                    seen.add(found)
                    files.append(NotesFile(found, file.format, self._text(_read(folder / found))))
                if len(files) > limits.FILES:
                    raise limits.too_much(limits.FILES, "files")
        rest = [file for file in files[1:] if file.format == "bml" or format_of(file.text, file.name)]
        return [files[0], *rest] if format or rest else []


def _keep(found: dict[str, NotesFile], file: NotesFile) -> None:
    found[file.name] = file
    if len(found) > limits.FILES:
        raise limits.too_much(limits.FILES, "files")


def _clean(name: str) -> str:
    parts = posixpath.normpath(whole(name).replace("\\", "/")).split("/")
    return "/".join(part for part in parts if part not in ("", ".", ".."))


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "node_modules")


def _may_be_notes(name: str) -> bool:
    stem, suffix = posixpath.splitext(posixpath.basename(name).lower())
    return suffix in _TEXT_SUFFIXES and stem not in _NOT_NOTES and not any(map(_is_hidden, name.split("/")))


def _without_common_folder(files: list[NotesFile]) -> list[NotesFile]:
    """A zip or a dropped folder puts its own name before every file's."""
    folder = posixpath.commonpath([posixpath.dirname(file.name) for file in files]) if files else ""
    return [file._replace(name=file.name.removeprefix(f"{folder}/")) for file in files]


def _read(path: Path, limit: int = limits.BYTES) -> bytes:
    with path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise limits.too_much(limit, "bytes")
    return content


def _is_inside(folder: Path, name: str) -> bool:
    """Whether it is a plain file in the folder, reached through no symbolic link."""
    path = folder / name
    return os.path.isfile(path) and os.path.realpath(path) == str(path)


def _as_on_disk(folder: Path, name: str, listing: Callable[[Path], Mapping[str, str]]) -> str:
    """Notes written on Windows may name a file in other capitals than it has."""
    path = folder
    for part in name.split("/"):
        path /= part if os.path.lexists(path / part) else listing(path).get(part.casefold(), part)
    return path.relative_to(folder).as_posix()


def _by_folded_name(folder: Path) -> dict[str, str]:
    is_open = os.path.isdir(folder) and os.path.realpath(folder) == str(folder)
    return {name.casefold(): name for name in os.listdir(folder)} if is_open else {}


def _listed(folder: Path) -> Iterator[str]:
    entries = limits.Allowance(limits.ENTRIES, "files of any kind")
    folder = folder.resolve()
    for parent, folders, names in os.walk(folder):
        entries.spend(len(folders) + len(names))
        folders[:] = sorted(each for each in folders if not _is_hidden(each))
        paths = (Path(parent, name).relative_to(folder).as_posix() for name in sorted(names))
        yield from (path for path in paths if _is_inside(folder, path))


def _is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)


def _zipped(content: bytes) -> _Readers:
    if len(content) > limits.ZIP_BYTES:
        raise limits.too_much(limits.ZIP_BYTES, "bytes in a zip")
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except _ZIP_ERRORS as error:
        raise CardError("The zip is damaged.") from error
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
    if len(entries) > limits.ENTRIES:
        raise limits.too_much(limits.ENTRIES, "files of any kind")
    return {_clean(entry.filename): partial(_inflated, archive, entry) for entry in entries}


def _inflated(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise CardError("The zip is locked with a password.", "Unzip it, and give the folder.")
    # Only these two can be inflated a part at a time.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise CardError("The zip is packed in a way that is not read here.", "Unzip it, and give the folder.")
    try:
        with archive.open(entry) as file:
            return file.read(limits.BYTES + 1)
    except _ZIP_ERRORS as error:
        raise CardError(f"The zip is damaged, at {quoted(entry.filename)}.") from error
