"""Bundle the page's JavaScript and CSS with esbuild."""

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


class Bundler:
    """Adds bundles to a release's assets/, and notes which npm packages went into them."""

    def __init__(self, release: Release) -> None:
        self.release = release
        self.packages: set[str] = set()

    def modules(self, *entries: str) -> list[Script]:
        """ES modules that share their common code. Entries are paths under web/src/."""
        with tempfile.TemporaryDirectory() as scratch:
            out, meta = Path(scratch, "out"), Path(scratch, "meta.json")
            names = [f"--{kind}-names=[name]-[hash]" for kind in ("entry", "chunk", "asset")]
            loaders = [f"--loader:.{suffix}=file" for suffix in FILE_TYPES]
            sources = [f"src/{entry}" for entry in entries]
            _esbuild(
                *sources,
                "--format=esm",
                "--splitting",
                *names,
                *loaders,
                f"--outdir={out}",
                f"--metafile={meta}",
            )
            report = json.loads(meta.read_bytes())
            outputs: dict[str, Any] = {_asset(path): output for path, output in report["outputs"].items()}
            scripts = [_script(source, outputs) for source in sources]
            # An entry's stylesheet already holds those of the screens that it loads later.
            sheets = {script.css for script in scripts}
            for path in outputs:
                if not path.endswith(".css") or path in sheets:
                    self.release.add(path, (out / Path(path).name).read_bytes())
        self.packages |= {_package(path) for path in report["inputs"] if "node_modules/" in path}
        return scripts

    @staticmethod
    def classic(entry: str, **constants: object) -> str:
        """The text of a classic script, with these constants filled in."""
        defines = [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
        return _esbuild(f"src/{entry}", "--format=iife", *defines)


def _esbuild(*arguments: str) -> str:
    common = ["--bundle", "--minify", f"--target={TARGETS}", "--log-level=warning", "--preserve-symlinks"]
    (program,) = (path for path in tools.node_modules().glob("@esbuild/**/esbuild*") if path.is_file())
    return tools.run(program, *arguments, *common, cwd=WEB)


def _asset(path: str) -> str:
    return f"assets/{Path(path).name}"


def _package(path: str) -> str:
    parts = path.rpartition("node_modules/")[2].split("/")
    return "/".join(parts[: 2 if parts[0].startswith("@") else 1])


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
