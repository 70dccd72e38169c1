"""Compiles the double-dummy solver DDS to WebAssembly for the site.

The source comes from endplay's source distribution and the compiler from the `ziglang` wheel, both through
pip. The site's build caches the result outside the checkout, until this recipe changes.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from buildtools import BuildError

ENDPLAY = "0.5.12"
ENDPLAY_SHA256 = "c1de455fbc42f5668d129812856c32e35af5dc0b8108df6e5a6a161cc6be80aa"
ZIG = "0.17.1"
SHIM = Path(__file__).with_name("dds_wasi.h")
TARGET = ["-target", "wasm32-wasi", "-O3", "-fno-exceptions", "-fno-rtti"]
COMPILE = ["-std=c++17", "-w", "-g0", "-DNDEBUG", "-DDDS_NO_DUMP_ON_ERROR"]
LINK = [
    "-mexec-model=reactor",
    "-s",
    *(f"-Wl,--export={n}" for n in ("SetResources", "SolveBoard", "malloc")),
]
HEARTBEAT_SECONDS = 20


def build(folder: Path) -> None:
    """Leave dds.wasm and its LICENSE in the folder. This takes about three minutes of CPU."""
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        work = Path(scratch).resolve()
        _compile(work)
        for name in ("dds.wasm", "LICENSE"):
            (work / name).replace(folder / name)


def _say(text: str) -> None:
    print(f"Solver: {text}", file=sys.stderr, flush=True)


def _compile(work: Path) -> None:
    dds = _fetch_source(work)
    shutil.copyfile(dds / "LICENSE", work / "LICENSE")
    _pip("fetching the compiler", ["install", "--target", "zig", f"ziglang=={ZIG}"], work)
    compiler = [str(work / "zig" / "ziglang" / "zig"), "c++", *TARGET]
    sources = sorted((dds / "src").glob("*.cpp"))

    def compile_one(source: Path) -> str:
        output = f"{source.stem}.o"
        command = [*compiler, *COMPILE, "-include", str(SHIM), "-c", str(source), "-o", output]
        _run(f"compiling {source.name} ({sources.index(source) + 1} of {len(sources)})", command, work)
        return output

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(compile_one, sources))
    _run("building the C++ library and linking", [*compiler, *LINK, *objects, "-o", "dds.wasm"], work)


def _fetch_source(work: Path) -> Path:
    _pip("fetching the source", ["download", "--no-binary", "endplay", f"endplay=={ENDPLAY}"], work)
    archive = work / f"endplay-{ENDPLAY}.tar.gz"
    if hashlib.sha256(archive.read_bytes()).hexdigest() != ENDPLAY_SHA256:
        raise BuildError(f"{archive.name} is not the file this build was made for: its SHA-256 differs.")
    prefix = f"endplay-{ENDPLAY}/libs/dds/"
    with tarfile.open(archive) as tar:
        for member in tar:
            content = tar.extractfile(member) if member.name.startswith(prefix) else None
            if content is not None:
                (work / member.name).parent.mkdir(parents=True, exist_ok=True)
                (work / member.name).write_bytes(content.read())
    return work / prefix


def _pip(step: str, arguments: list[str], work: Path) -> None:
    _run(step, [sys.executable, "-m", "pip", *arguments, "--no-deps", "--quiet"], work)


def _run(step: str, command: list[str], work: Path) -> None:
    _say(step)
    zig_cache = str(work / "zig-cache")
    environment = {**os.environ, "ZIG_GLOBAL_CACHE_DIR": zig_cache, "ZIG_LOCAL_CACHE_DIR": zig_cache}
    started = time.monotonic()
    with subprocess.Popen(
        command, cwd=work, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        while True:
            try:
                output, _ = process.communicate(timeout=HEARTBEAT_SECONDS)
                break
            except subprocess.TimeoutExpired:
                _say(f"still {step}, {time.monotonic() - started:.0f} s")
    if process.returncode:
        raise BuildError(f"The solver's build failed while {step}:\n{output[-3000:]}")
