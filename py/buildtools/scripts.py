"""Bundle the page's JavaScript and CSS with esbuild. Entry points are paths under web/src/."""

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from buildtools import WEB, tools
from buildtools.release import Release

# The oldest browsers that the docs promise.
TARGETS = "chrome112,firefox121,safari16.4"
FILE_TYPES = ("wasm", "svg", "png", "woff2")


@dataclass(frozen=True)
class Script:
    """A bundled entry point: its path in the site, the chunks it starts with, and its stylesheet."""

    path: str
    imports: list[str]
    css: str | None


def modules(release: Release, *entries: str) -> list[Script]:
    """Add ES modules that share their common code to the release's assets/."""
    with tempfile.TemporaryDirectory() as scratch:
        out, meta = Path(scratch, "out"), Path(scratch, "meta.json")
        sources = [f"src/{entry}" for entry in entries]
        options = ["--format=esm", "--splitting", f"--outdir={out}", f"--metafile={meta}"]
        options += [f"--{kind}-names=[name]-[hash]" for kind in ("entry", "chunk", "asset")]
        options += [f"--loader:.{suffix}=file" for suffix in FILE_TYPES]
        _esbuild(*sources, *options)
        outputs = {_asset(path): output for path, output in json.loads(meta.read_bytes())["outputs"].items()}
        scripts = [_script(source, outputs) for source in sources]
        # An entry's stylesheet already holds those of the screens that it loads later.
        sheets = {path for script in scripts for path in (script.path, script.css)}
        for path in outputs:
            if not path.endswith(".css") or path in sheets:
                release.add(path, (out / Path(path).name).read_bytes())
    return scripts


def text(entry: str | Path, **constants: object) -> str:
    """A stylesheet or a classic script as one text, with these constants filled in."""
    return _esbuild(
        str(Path("src", entry)),
        *(f"--define:{name}={json.dumps(value)}" for name, value in constants.items()),
    )


def _esbuild(*arguments: str) -> str:
    (program,) = (path for path in tools.node_modules().glob("@esbuild/**/esbuild*") if path.is_file())
    common = ["--bundle", "--minify", f"--target={TARGETS}", "--log-level=warning", "--preserve-symlinks"]
    return tools.run(program, *arguments, *common, cwd=WEB)


def _asset(path: str) -> str:
    return f"assets/{Path(path).name}"


def _script(source: str, outputs: dict[str, Any]) -> Script:
    path = next(path for path, output in outputs.items() if output.get("entryPoint") == source)
    reached = [path]
    for chunk in reached:
        static = [
            _asset(item["path"]) for item in outputs[chunk]["imports"] if item["kind"] == "import-statement"
        ]
        reached += [other for other in static if other not in reached]
    css = outputs[path].get("cssBundle")
    return Script(path, reached[1:], css and _asset(css))
