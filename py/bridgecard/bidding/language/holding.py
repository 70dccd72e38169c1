"""Kept for programs that import it from here."""

from ..engine.language.holding import *  # noqa: F403
