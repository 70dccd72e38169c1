"""How many tricks each side will take, judged from one hand and what the auction has shown."""

from .tricks import Estimate, Tricks, estimate

__all__ = ["Estimate", "Tricks", "estimate"]
