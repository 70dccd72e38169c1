"""Where the player plays, which only the page knows."""

from contextvars import ContextVar

USUAL_ALERTS: ContextVar[str] = ContextVar("usual_alerts", default="acbl")
"""The body whose alerts apply to a card that names none. The page sets it for one call at a time."""
