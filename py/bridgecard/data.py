"""Reads the data in spec/, from a checkout, an installed wheel or a zip archive.

Results are cached and shared, so callers must not change them.
"""

import json
import os
from functools import cache
from typing import Any

_PACKAGE = os.path.dirname(__file__)
_CHECKOUT = os.path.dirname(os.path.dirname(_PACKAGE))
_ARCHIVE: str | None = getattr(__spec__.loader, "archive", None)
_INSTALLED = _ARCHIVE is not None or os.path.isdir(os.path.join(_PACKAGE, "spec"))
_ROOT = os.path.join(_PACKAGE if _INSTALLED else _CHECKOUT, "spec")


def read_bytes(name: str) -> bytes:
    """A file of spec/, by a name such as "fields/slam.toml". Raises OSError if there is none."""
    # The module's loader reads from a directory and from an archive alike, and costs no import.
    data: bytes = __spec__.loader.get_data(os.path.join(_ROOT, *name.split("/")))  # type: ignore[union-attr]
    return data


@cache
def load(name: str) -> dict[str, Any]:
    """A parsed TOML file; the suffix may be left out. What we ship has JSON twins, which parse faster."""
    stem = name.removesuffix(".toml")
    try:
        twin: dict[str, Any] = json.loads(read_bytes(f"{stem}.json"))
    except OSError:
        import tomllib

        return tomllib.loads(read_bytes(f"{stem}.toml").decode())
    return twin


@cache
def rows(name: str) -> tuple[dict[str, str], ...]:
    """The rows of a TSV file by column name. Blank lines and lines starting with # are skipped."""
    text = read_bytes(f"{name.removesuffix('.tsv')}.tsv").decode().replace("\r\n", "\n")
    header, *body = (line.split("\t") for line in text.split("\n") if line.strip() and line[0] != "#")
    return tuple(dict(zip(header, cells + [""] * len(header), strict=False)) for cells in body)


@cache
def names(folder: str) -> tuple[str, ...]:
    """The files of a folder of spec/, sorted and without their suffixes."""
    files = _entries(folder)
    return tuple(sorted({os.path.splitext(file)[0] for file in files if "." in file[1:]}))


def folders(folder: str, holding: str) -> tuple[str, ...]:
    """The folders in a folder of spec/ that have a file of this name, sorted."""
    inner = (name for name in _entries(folder) if "." not in name)
    return tuple(sorted(name for name in inner if holding in names(f"{folder}/{name}")))


def _entries(folder: str) -> set[str]:
    path = os.path.join(_ROOT, *folder.split("/"))
    if _ARCHIVE is None:
        return set(os.listdir(path))
    inside = os.path.relpath(path, _ARCHIVE).replace(os.sep, "/") + "/"
    paths = (entry.removeprefix(inside) for entry in _archived(_ARCHIVE) if entry.startswith(inside))
    return {path.partition("/")[0] for path in paths if path}


@cache
def _archived(archive: str) -> list[str]:
    import zipfile

    with zipfile.ZipFile(archive) as opened:
        return opened.namelist()
