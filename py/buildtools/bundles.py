"""Python for the page: the runtime, and bytecode bundles that are each fetched when first imported."""

import base64
import hashlib
import json
import tomllib
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from buildtools import PY, SPEC, bytecode, tools
from buildtools.bytecode import Files
from buildtools.cache import cached, digest, files_under
from buildtools.release import Release

CONTENTS_FILE = Path(__file__).with_name("bundles.toml")
CONTENTS = tomllib.loads(CONTENTS_FILE.read_text("utf-8"))
COMPRESSOR = Path(__file__).with_name("compress.mjs")
PYODIDE_SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
# Not named .zst, which some hosts would unpack on the way and others would not.
PACKED_WASM = "pyodide-wasm.bin"


def module_name(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _within(path: str, packages: Iterable[str]) -> bool:
    """Whether a file is one of these modules, or lies in one of these packages."""
    name = path.replace("/", ".")
    return any(fnmatchcase(name, package + ".*") for package in packages)


def _take(files: Files, packages: Iterable[str]) -> Files:
    return {path: files.pop(path) for path in list(files) if _within(path, packages)}


def _pack(data: bytes) -> bytes:
    """Zstandard, which the page unpacks itself: it is a fifth smaller than the gzip of a host."""

    def make(folder: Path) -> None:
        (folder / "plain").write_bytes(data)
        tools.run(tools.node(), COMPRESSOR, folder / "plain", folder / "packed")
        (folder / "plain").unlink()

    return (cached("bundles", digest(data, COMPRESSOR), make) / "packed").read_bytes()


def _project() -> Files:
    """The package as the wheel holds it, compiled, and with its TOML as JSON, which reads far faster."""
    files = {file.relative_to(PY).as_posix(): file.read_bytes() for file in files_under(PY / "bridgecard")}
    for file in files_under(SPEC):
        name, data = f"bridgecard/spec/{file.relative_to(SPEC).as_posix()}", file.read_bytes()
        if file.suffix == ".md":  # For contributors; nothing reads it.
            continue
        if file.suffix == ".toml":
            name = name.removesuffix(".toml") + ".json"
            data = json.dumps(tomllib.loads(data.decode()), separators=(",", ":")).encode()
        files[name] = data
    _take(files, CONTENTS["never"])
    return bytecode.compiled(files)


def _pyscript() -> Files:
    """PyScript's Python package, which it would otherwise compile at every start."""
    folder = tools.node_modules() / "@pyscript/core/src/stdlib"
    sources = {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.glob("pyscript/*.py")
    }
    return bytecode.compiled(sources, optimize=2)


def downloaded_wheels() -> list[Path]:
    """micropip and the library's dependencies, as PyPI has them."""
    lists = [tools.REQUIREMENTS / "micropip.txt", tools.REQUIREMENTS / "site.txt"]
    version = lock_info()["python"]

    def make(folder: Path) -> None:
        pure = ["--only-binary=:all:", "--platform=any", f"--python-version={version}", "--no-deps"]
        tools.pip("download", *pure, "--dest", folder, *(f"-r{path}" for path in lists))

    return sorted(cached("wheels", digest(version, *lists), make, "Fetching the page's wheels").glob("*.whl"))


def _compiled_wheel(wheel: Path) -> Path:
    def make(folder: Path) -> None:
        files = bytecode.unzip(wheel)
        _take(files, CONTENTS["never"])
        record = next(name for name in files if name.endswith(".dist-info/RECORD"))
        del files[record]
        files = bytecode.compiled(files, optimize=2)
        lines = [f"{name},sha256={_record_hash(data)},{len(data)}\n" for name, data in files.items()]
        files[record] = "".join([*lines, f"{record},,\n"]).encode()
        (folder / wheel.name).write_bytes(bytecode.to_zip(files, zipfile.ZIP_DEFLATED))

    key = digest(wheel.name, bytecode.compiler_key(), *CONTENTS["never"])
    return cached("compiled-wheels", key, make, f"Compiling {wheel.name}") / wheel.name


def _record_hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def lock_info() -> dict[str, str]:
    info: dict[str, str] = json.loads((bytecode.pyodide() / "pyodide-lock.json").read_bytes())["info"]
    return info


def add_to(release: Release) -> dict[str, Any]:
    """Add the runtime and the bundles to a release, and say where the worker finds them."""

    def download(path: str) -> dict[str, Any]:
        return {"path": path, "size": len(release.files[path])}

    def bundle(name: str, files: Files) -> dict[str, Any]:
        # A stored zip, packed whole: bytecode files share most of their strings.
        return download(release.add_hashed(f"python/{name}.bin", _pack(bytecode.to_zip(files))))

    scripts = {name: (bytecode.pyodide() / name).read_bytes() for name in PYODIDE_SCRIPTS}
    wasm = _pack((bytecode.pyodide() / "pyodide.asm.wasm").read_bytes())
    runtime = release.add_folder("python/pyodide", {**scripts, PACKED_WASM: wasm})
    library = bytecode.unzip(bytecode.stdlib_zip())
    _take(library, CONTENTS["never"])
    extras = _take(library, CONTENTS["extras"])
    start = _take(library, CONTENTS["stdlib"]) | _pyscript()
    wheels = {wheel.name: _compiled_wheel(wheel) for wheel in downloaded_wheels()}

    def unpacked(project: str) -> Files:
        return bytecode.unzip(wheels.pop(next(name for name in wheels if name.startswith(f"{project}-"))))

    library |= unpacked("micropip")
    lazy = {"library": library, "extras": extras, "text": unpacked("chardet")}
    folder = release.add_folder("python/wheels", {name: path.read_bytes() for name, path in wheels.items()})
    core = _project()
    early = _take(core, CONTENTS["early"])
    lazy |= {name: _take(core, CONTENTS[name]) for name in ("robots", "layouts", "printing")}
    bundles = {
        name: {
            "modules": _roots(files),
            "packed": [bundle(name, files)],
            "wheels": [],
            "needs": CONTENTS["needs"].get(name, []),
        }
        for name, files in lazy.items()
    }
    for name, wheel in wheels.items():
        bundles[CONTENTS["wheels"][name.partition("-")[0]]] = {
            "modules": _roots(bytecode.unzip(wheel)),
            "packed": [],
            "wheels": [download(folder + name)],
            "needs": ["library", "extras"],
        }
    return {
        "version": bytecode.pyodide_version(),
        "pyodide": runtime,
        "lock": {"info": lock_info(), "packages": {}},
        "wasm": download(runtime + PACKED_WASM),
        "start": [bundle("stdlib", start), bundle("core", core | early)],
        "bundles": bundles,
    }


def _roots(files: Files) -> list[str]:
    """The modules among these files whose package is not among them: an import meets one of these first."""
    modules = {module_name(path) for path in files if path.endswith(".pyc")}
    return sorted(module for module in modules if module.rpartition(".")[0] not in modules)
