"""BBA's .bbsa file: lines of `Key = integer`."""

from .reading import read
from .writing import write

__all__ = ["read", "write"]
