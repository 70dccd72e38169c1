"""actionlint, which checks the GitHub workflows. It comes from conda-forge, by way of the rattler library."""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from buildtools import PY, tools
from buildtools.cache import cached, digest

PACKAGE = "actionlint==1.7.12"


def command() -> list[str | Path]:
    installer = tools.REQUIREMENTS / "conda.txt"

    def make(folder: Path) -> None:
        with TemporaryDirectory() as scratch:
            tools.pip("install", "--no-compile", "--target", scratch, "-r", installer)
            env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(PY), scratch])}
            tools.run(sys.executable, "-m", __name__, folder, Path(scratch, "downloads"), env=env)

    folder = cached("actionlint", digest(PACKAGE, installer), make, "Fetching actionlint")
    # It would also run these two wherever they are installed, and so judge differently by machine.
    return [next(folder.glob("**/bin/actionlint*")), "-shellcheck=", "-pyflakes="]


async def _install(folder: Path, downloads: Path) -> None:
    from rattler import Gateway, VirtualPackage, install, solve

    gateway = Gateway(cache_dir=downloads)
    found = await solve(["conda-forge"], [PACKAGE], gateway=gateway, virtual_packages=VirtualPackage.detect())
    await install(found, folder, cache_dir=downloads, show_progress=False)


if __name__ == "__main__":
    asyncio.run(_install(*map(Path, sys.argv[1:])))
