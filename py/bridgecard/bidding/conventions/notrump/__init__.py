"""Notrump openings and all that follows them.

Any rule for a natural 1NT or 2NT can put these systems on, with `then=responses, contested=interference`.
"""

from .interference import interference
from .responses import responses

__all__ = ["interference", "responses"]
