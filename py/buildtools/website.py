"""Put the static site together."""

import importlib
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from bridgecard.card.model import EXPORT_SCHEMA
from bridgecard.formats.registry import READERS, WRITERS
from buildtools import GENERATED, PY, SITE, SPEC, WEB, BuildError, bundles, pages, tools
from buildtools.cache import cached, checkout_locked, digest
from buildtools.release import Release
from buildtools.scripts import Bundler

HERE = Path(__file__).parent


def build(out: Path = SITE, url: str | None = None, templates: dict[str, Path] | None = None) -> None:
    """Write the site to `out`. `templates` maps a PDF output to the official blank that it fills."""
    release = Release()
    defaults = _defaults(release, url, templates or {})
    with checkout_locked(), ThreadPoolExecutor() as background:
        solver = background.submit(_solver)
        bundler = Bundler(release)
        GENERATED.mkdir(exist_ok=True)
        frame = _python(release, bundler)
        if (HERE / "form.py").exists():
            shutil.copytree(_generated("form"), GENERATED, dirs_exist_ok=True)
        if (HERE / "reference.py").exists():
            release.add_tree(_generated("reference"))
        if folder := solver.result():
            shutil.copy(folder / "dds.wasm", GENERATED)
        if (WEB / "src/solver/worker.js").exists():
            (worker,) = bundler.modules("solver/worker.js")
            address = f'new URL("../{worker.path}", import.meta.url).href'
            (GENERATED / "solver-worker.js").write_text(f"export default {address};\n")
        _write_json(
            "site.json", {"frame": frame, "defaults": defaults, "info": _info(), "schema": EXPORT_SCHEMA}
        )
        (main,) = bundler.modules("app/main.js")
        icon = release.add_hashed("assets/icon.svg", (WEB / "icon.svg").read_bytes())
        manifest = release.add("manifest.webmanifest", "{}")
        release.add("index.html", pages.index(main, manifest, icon, icon))
        release.write(out)


def _write_json(name: str, value: object) -> None:
    (GENERATED / name).write_text(json.dumps(value))


def _defaults(release: Release, url: str | None, templates: dict[str, Path]) -> dict[str, Any]:
    """For each output, the parameters that this site supplies: as values, or as files to fetch."""
    defaults: dict[str, Any] = {}
    if url:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.netloc or parts.fragment:
            raise BuildError(
                f"--url must be the page's whole address, such as https://example.org/card/: {url}"
            )
        defaults["link"] = {"values": {"base": url}}
    for output, path in templates.items():
        if not path.is_file() or b"%PDF" not in path.read_bytes()[:1024]:
            raise BuildError(f"The template {path} is {'not a PDF' if path.is_file() else 'not there'}.")
        defaults[output] = {
            "files": {"template": release.add_hashed(f"assets/{output}.pdf", path.read_bytes())}
        }
    return defaults


def _info() -> dict[str, Any]:
    version = tools.project()["version"]
    return {"tool": "card", "version": version, "formats": list(READERS), "outputs": list(WRITERS)}


def _generated(module: str) -> Path:
    """The folder that `generate` of one of our modules fills from the library and spec/."""
    key = digest(SPEC, PY / "bridgecard/card", PY / "bridgecard/formats", *sorted(HERE.glob(f"{module}*")))
    return cached(
        module, key, lambda folder: importlib.import_module(f"buildtools.{module}").generate(folder)
    )


def _solver() -> Path | None:
    if not (HERE / "dds.py").exists():
        return None
    dds = importlib.import_module("buildtools.dds")
    return cached("dds", digest(*sorted(HERE.glob("dds*"))), dds.build, "Compiling the double-dummy solver")


def _python(release: Release, bundler: Bundler) -> str:
    """Add Pyodide, PyScript and our bytecode. Gives the path of the frame that runs them."""
    _write_json("python.json", bundles.add_to(release))
    frame, interpreter = bundler.modules("runtime/python/frame.js", "runtime/python/interpreter.js")
    dist = tools.node_modules() / "@pyscript/core/dist"
    core = {file.name: file.read_bytes() for file in [dist / "core.js", *dist.glob("core-*.js")]}
    plugins = {file.name: file.read_bytes() for file in dist.glob("error-*.js")}
    folder = release.add_folder("python/pyscript", core | plugins)
    program = release.add_hashed("python/worker.py", (WEB / "src/runtime/python/worker.py").read_bytes())
    html = pages.frame(frame, [folder + name for name in core | plugins], interpreter, program)
    return release.add_hashed("python/frame.html", html)
