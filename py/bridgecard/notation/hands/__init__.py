"""Descriptions of hands: one grammar for system notes, a card's lines and orders for deals."""

from .reading import read_answer, read_description, read_side
from .terms import Dialect
from .tree import Description

__all__ = ["Description", "Dialect", "read_answer", "read_description", "read_side"]
