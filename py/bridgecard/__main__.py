"""`python -m bridgecard` is the `bridgecard` command."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())
