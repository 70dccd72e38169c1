"""Debian's packages, for the browsers and tools that the tests drive."""

import os
import shutil
import subprocess
import sys

PATH_WITH_GAMES = os.pathsep.join([*os.get_exec_path(), "/usr/games"])
"""Debian puts `dealer` among the games, which are not on root's path."""


def install(*packages: str) -> bool:
    """Install them, where that needs no password."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    print(f"Installing {', '.join(packages)}", file=sys.stderr, flush=True)
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update"], env=env, capture_output=True)
    command = ["apt-get", "install", "--yes", "--no-install-recommends", *packages]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    if done.returncode:
        print(done.stderr, file=sys.stderr)
    return done.returncode == 0
