"""Descriptions of hands: one grammar for system notes, a card's lines and orders for deals."""

from .grammar import read_description
from .terms import Dialect
from .tree import Description

__all__ = ["Description", "Dialect", "read_description"]
