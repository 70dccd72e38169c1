"""Put the static site together."""

import json
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import bridgecard
from bridgecard.card.model import EXPORT_SCHEMA
from bridgecard.formats import handoff, limits
from bridgecard.formats.registry import READERS, WRITERS
from bridgecard.notes import limits as notes_limits
from buildtools import (
    GENERATED,
    PY,
    SITE,
    SPEC,
    WEB,
    BuildError,
    boundary,
    bundles,
    dds,
    form,
    licences,
    pages,
    reference,
    scripts,
    tools,
)
from buildtools.cache import cached, checkout_locked, digest
from buildtools.release import Release

HERE = Path(__file__).parent
PRINTED = [output for output in WRITERS if output.startswith("pdf-")]

_LIMITS = {
    "bytes": limits.FILE_BYTES,
    "nesting": limits.NESTING,
    "values": limits.VALUES,
    "cards": limits.CARDS,
    "link": handoff.LONG_LINK,
    "keyLength": limits.KEY_LENGTH,
    "notes": notes_limits.BYTES,
    "notesEntries": notes_limits.ENTRIES,
}


def build(out: Path = SITE, url: str | None = None, templates: dict[str, Path] | None = None) -> None:
    """Write the site to `out`. `templates` maps a PDF output to the official blank that it fills."""
    release = Release()
    defaults = _defaults(release, url, templates or {})
    with checkout_locked(), ThreadPoolExecutor() as background:
        # The first compile of the solver takes minutes, so all else goes on beside it.
        compiling = background.submit(_solver)
        shutil.copytree(_generated("form", form.generate), GENERATED, dirs_exist_ok=True)
        shutil.copytree(_generated("boundary", boundary.generate), GENERATED, dirs_exist_ok=True)
        release.add_tree(_generated("reference", reference.generate))
        release.add_tree(_generated("pages", pages.example))
        info = {
            "tool": "card",
            "version": bridgecard.__version__,
            "formats": {name: reader.about for name, reader in READERS.items()},
            "outputs": {name: writer.about for name, writer in WRITERS.items()},
        }
        facts = {"schema": EXPORT_SCHEMA, "limits": _LIMITS}
        _generate("site.json", {"frame": _add_python(release), "defaults": defaults, "info": info, **facts})
        _add_solver(release, solver := compiling.result())
        release.add("licences.txt", licences.text(solver))
        _add_page(release, info)
        release.write(out)


def _generate(name: str, value: object) -> None:
    (GENERATED / name).write_text(json.dumps(value))


def _generated(module: str, generate: Callable[[Path], None]) -> Path:
    """The folder that one of our modules fills from the library and spec/."""
    inputs = [SPEC, PY / "bridgecard", WEB / "example"]
    return cached(module, digest(*inputs, *sorted(HERE.glob(f"{module}*"))), generate)


def _defaults(release: Release, url: str | None, templates: dict[str, Path]) -> dict[str, Any]:
    """For each output, the parameters that this site supplies: as values, or as files to fetch."""
    defaults: dict[str, Any] = {}
    if url is not None:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.netloc or parts.fragment:
            raise BuildError(
                f"--url must be a whole address, such as https://example.org/card/, not {url!r}."
            )
        defaults = {output: {"values": {"base": url}} for output in ("link", "short-link", *PRINTED)}
    for output, path in templates.items():
        blank = release.add_hashed(f"assets/{output}.pdf", _template(path, output))
        defaults.setdefault(output, {})["files"] = {"template": blank}
    return defaults


def _template(path: Path, output: str) -> bytes:
    """A blank form, tried out now so that no visitor meets a wrong one."""
    try:
        blank = path.read_bytes()
    except OSError as error:
        raise BuildError(f"The template {path} cannot be read: {error.strerror}.") from None
    trial = bridgecard.run({"card_data": {}}, {"to": output, "template": blank})
    if faults := [found["message"] for found in trial["diagnostics"] if found["severity"] != "info"]:
        raise BuildError(f"The template {path} will not do for {output}. {' '.join(faults)}")
    return blank


def _solver() -> Path:
    return cached("dds", digest(*sorted(HERE.glob("dds*"))), dds.build)


def _add_solver(release: Release, solver: Path) -> None:
    shutil.copy(solver / "dds.wasm", GENERATED)
    (worker,) = scripts.modules(release, "solver/worker.js")
    address = f'new URL("../{worker.path}", import.meta.url).href'
    (GENERATED / "solver-worker.js").write_text(f"export default {address};\n")


def _add_python(release: Release) -> str:
    """Add Pyodide, PyScript and our bytecode. Gives the path of the frame that runs them."""
    _generate("python.json", bundles.add_to(release))
    # On its own, so that it is one file and starts sooner.
    (unpacker,) = scripts.modules(release, "runtime/python/unpacker.js")
    _generate("unpacker.json", unpacker.path)
    frame, interpreter = scripts.modules(release, "runtime/python/frame.js", "runtime/python/interpreter.js")
    dist = tools.node_modules() / "@pyscript/core/dist"
    # Of its plugins it insists on one, which keeps errors out of the document.
    files = [dist / "core.js", *dist.glob("core-*.js"), *dist.glob("error-*.js")]
    folder = release.add_folder("python/pyscript", {file.name: file.read_bytes() for file in files})
    program = release.add_hashed("python/worker.py", (WEB / "src/runtime/python/worker.py").read_bytes())
    html = pages.frame(frame, [folder + file.name for file in files], interpreter, program)
    return release.add_hashed("python/frame.html", html)


def _add_page(release: Release, info: dict[str, Any]) -> None:
    """The page, what other sites embed, and last the service worker, which lists all the rest."""
    _generate("embedded-css.json", scripts.text("embed/element.css"))
    main, first_styles, embedded = scripts.modules(
        release, "app/main.js", "app/main.css", "embed/embedded.js"
    )
    release.add("embed.js", scripts.text("embed/embed.js", ENTRY=embedded.path, INFO=info))
    release.add("card.d.ts", (WEB / "src/embed/card.d.ts").read_bytes())
    icons = {
        file.name: release.add_hashed(f"assets/{file.name}", file.read_bytes())
        for file in sorted(WEB.glob("icons/*"))
    }
    manifest = release.add("manifest.webmanifest", pages.manifest(icons))
    name = digest(*release.files, *release.files.values(), WEB / "index.html", HERE / "pages.py")
    release.add("index.html", pages.index(main, first_styles.path, manifest, icons, name))
    files = sorted(path for path in release.files if not path.startswith("."))
    release.add(
        "service-worker.js", scripts.text("runtime/offline/service-worker.js", RELEASE=name, FILES=files)
    )
