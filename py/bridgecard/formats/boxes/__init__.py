"""Cards that are a set of named boxes (BBO, Bridgodex, Swan), read and written by one table each."""

from .reading import import_card
from .table import BoxFormat, Record, flatten, rewritten
from .writing import export_boxes

__all__ = ["BoxFormat", "Record", "export_boxes", "flatten", "import_card", "rewritten"]
