"""The data in spec/, for the card and the layers above it."""

from ..data import load, names, read_bytes, rows

__all__ = ["load", "names", "read_bytes", "rows"]
