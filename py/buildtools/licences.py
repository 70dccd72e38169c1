"""licences.txt: the licence of everything that the site ships."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from buildtools import ROOT, SPEC, WEB, bundles, bytecode, tools

LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)([.-][\w.-]*)?(?<!\.py)", re.IGNORECASE)
# Installed with what we ship, but only types or code for Node. Pyodide has an entry of its own.
NOT_SHIPPED = ("@types/", "@lit-labs/ssr-dom-shim", "ws", "pyodide")


def _texts(files: list[Path]) -> str:
    return "\n\n".join(file.read_text("utf-8") for file in sorted(files) if LICENCE_FILE.fullmatch(file.name))


def _npm() -> Iterator[tuple[str, str]]:
    """The site's npm packages, with all that they depend on, since PyScript's own bundle holds those."""
    for path, entry in json.loads((WEB / "package-lock.json").read_bytes())["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if path and not entry.get("dev") and not name.startswith(NOT_SHIPPED):
            folder = tools.node_modules().parent / path
            author = json.loads((folder / "package.json").read_bytes()).get("author", "its authors")
            stated = (
                f"By {author}, under the {entry.get('license')} licence. Its package has no licence file."
            )
            yield f"{name} {entry['version']}", _texts(list(folder.iterdir())) or stated


def _wheels() -> Iterator[tuple[str, str]]:
    for wheel in bundles.downloaded_wheels():
        name, version, *_ = wheel.name.split("-")
        files = {
            path: data
            for path, data in bytecode.unzip(wheel).items()
            if LICENCE_FILE.fullmatch(Path(path).name)
        }
        source = f"Shipped as bytecode. Source: https://pypi.org/project/{name}/{version}/"
        yield (
            f"{name} {version}",
            "\n\n".join([source, *(f"{path}:\n\n{data.decode()}" for path, data in files.items())]),
        )


def text(solver: Path) -> str:
    """`solver` is the folder with the compiled solver and its licence."""
    version = bytecode.pyodide_version()
    pyodide = (
        "Under the Mozilla Public License 2.0, which is printed with micropip below. Its Python files are\n"
        f"shipped as bytecode. Source: https://github.com/pyodide/pyodide/tree/{version}\n\n"
    )
    parts = [
        ("bridgecard", (ROOT / "LICENSE").read_text("utf-8")),
        (f"Pyodide {version}", pyodide + (WEB / "licences/pyodide-libraries.txt").read_text("utf-8")),
        (
            f"Python {bundles.lock_info()['python']}",
            "Part of the standard library is shipped, as bytecode without docstrings.\n\n"
            + (WEB / "licences/python.txt").read_text("utf-8"),
        ),
        *_wheels(),
        ("DDS, the double-dummy solver, by Bo Haglund and Soren Hein", _texts(list(solver.iterdir()))),
        ("The fonts of the printed cards", _texts(list(SPEC.rglob("*.txt")))),
        *_npm(),
    ]
    contents = "".join(f"  {title}\n" for title, _ in parts)
    bodies = "".join(f"\n\n{'=' * 78}\n{title}\n{'=' * 78}\n\n{body.strip()}\n" for title, body in parts)
    return f"This site is made of:\n\n{contents}{bodies}"
