"""What build.py runs. Not part of the wheel."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PY = ROOT / "py"
WEB = ROOT / "web"
SPEC = ROOT / "spec"
SITE = ROOT / "dist" / "site"
GENERATED = WEB / "generated"


class BuildError(Exception):
    """A step failed, for a reason that the message gives."""
