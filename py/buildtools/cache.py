"""A cache outside the checkout, keyed by content and safe for several checkouts to use at once."""

import hashlib
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from buildtools import ROOT

CACHE = Path(
    os.environ.get("BRIDGECARD_CACHE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "bridgecard"
).resolve()


def files_under(path: Path) -> list[Path]:
    """The file itself, or every file in the folder but Python's own caches, in a fixed order."""
    if path.is_file():
        return [path]
    return sorted(file for file in path.rglob("*") if file.is_file() and "__pycache__" not in file.parts)


def digest(*parts: str | bytes | Path) -> str:
    """A short key for some values. A path stands for its files' names and contents."""
    state = hashlib.sha256()
    for part in parts:
        if isinstance(part, Path):
            for file in files_under(part):
                state.update(digest(file.relative_to(part.parent).as_posix(), file.read_bytes()).encode())
        else:
            state.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return state.hexdigest()[:12]


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Hold a lock between processes. The system releases it if this one dies."""
    (CACHE / "locks").mkdir(parents=True, exist_ok=True)
    with (CACHE / "locks" / name).open("w") as handle:
        if sys.platform != "win32":  # There, run one build at a time.
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX)
        yield


@contextmanager
def checkout_locked() -> Iterator[None]:
    with locked(f"checkout-{digest(str(ROOT))}"):
        yield


def cached(name: str, key: str, make: Callable[[Path], None], doing: str = "") -> Path:
    """The folder that `make` filled for this key. It runs once, however many processes ask."""
    folder = CACHE / name / key
    done = folder.with_name(f"{key}.done")
    if not done.exists():
        with locked(f"{name}-{key}"):
            if not done.exists():
                if doing:
                    print(f"{doing} (once)", file=sys.stderr, flush=True)
                # Made in place, not renamed into place: a virtual environment cannot be moved.
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir(parents=True)
                make(folder)
                done.touch()
    return folder
