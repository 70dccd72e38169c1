"""Compile Python sources for the page, with Pyodide itself under Node. Each file is compiled once."""

import functools
import io
import json
import tempfile
import zipfile
from pathlib import Path

from buildtools import tools
from buildtools.cache import CACHE, cached, digest

Files = dict[str, bytes]
COMPILER = Path(__file__).with_name("compile.mjs")


def unzip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def to_zip(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    """A zip that depends on nothing but the files: no dates, and a fixed order."""
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], compression)
    return result.getvalue()


def pyodide() -> Path:
    return tools.node_modules() / "pyodide"


def pyodide_version() -> str:
    return str(json.loads((pyodide() / "package.json").read_bytes())["version"])


@functools.cache
def compiler_key() -> str:
    return digest(pyodide() / "package.json", COMPILER)


def stdlib_zip() -> Path:
    """The whole standard library as bytecode, without docstrings."""

    def make(folder: Path) -> None:
        sources = {n: data for n, data in unzip(pyodide() / "python_stdlib.zip").items() if n.endswith(".py")}
        (folder / "stdlib.zip").write_bytes(to_zip(_compile(sources, 2, [])))

    return cached("stdlib", compiler_key(), make, "Compiling the standard library") / "stdlib.zip"


def compiled(files: Files, optimize: int = 0) -> Files:
    """The files, with a .pyc in place of each .py."""
    # The compiler starts sooner on the library that it has compiled.
    return _compile(files, optimize, [stdlib_zip()])


def _compile(files: Files, optimize: int, stdlib: list[Path]) -> Files:
    store = CACHE / "bytecode" / compiler_key()
    store.mkdir(parents=True, exist_ok=True)
    targets = {n: store / digest(n, data, str(optimize)) for n, data in files.items() if n.endswith(".py")}
    missing = {name: target for name, target in targets.items() if not target.exists()}
    if missing:
        with tempfile.TemporaryDirectory() as scratch:
            jobs = []
            for name, target in missing.items():
                source = Path(scratch, target.name)
                source.write_bytes(files[name])
                jobs.append(
                    {"source": str(source), "name": name, "optimize": optimize, "target": str(target)}
                )
            Path(scratch, "jobs.json").write_text(json.dumps(jobs))
            tools.run(tools.node(), COMPILER, pyodide(), Path(scratch, "jobs.json"), *stdlib)
    kept = {name: data for name, data in files.items() if name not in targets}
    return kept | {f"{name}c": target.read_bytes() for name, target in targets.items()}
