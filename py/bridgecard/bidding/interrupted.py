"""Kept for programs that import it from here."""

from .conventions.interrupted import *  # noqa: F403
