"""Robots that bid a convention card and explain every call."""

from .bidder import Bidder
from .engine.inference.picture import Picture
from .engine.language.rule import Purpose
from .meaning import Meaning

__all__ = ["Bidder", "Meaning", "Picture", "Purpose"]
