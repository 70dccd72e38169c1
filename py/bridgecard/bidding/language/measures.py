"""Kept for programs that import it from here."""

from ..engine.language.measures import *  # noqa: F403
