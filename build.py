#!/usr/bin/env python3
"""Build, serve, test or benchmark bridgecard: `python3 build.py --help`.

Needs only Python 3.11 or later. Every other tool is fetched, pinned, into a cache outside the checkout.
"""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("bridgecard needs Python 3.11 or later; this is Python " + sys.version.split()[0])
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from buildtools.command import main

    sys.exit(main(sys.argv[1:]))
