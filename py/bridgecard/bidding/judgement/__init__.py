"""General judgement of strength and fit, for wherever the agreed rules end."""

from .contested import natural_rules
from .gaps import may_borrow
from .weighing import judge

__all__ = ["judge", "may_borrow", "natural_rules"]
