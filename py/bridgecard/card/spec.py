"""The data in spec/, for the card and the layers above it."""

from ..data import folders, load, names, read_bytes, rows

__all__ = ["folders", "load", "names", "read_bytes", "rows"]
