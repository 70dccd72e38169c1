"""General judgement of strength and fit, for wherever the agreed rules end."""

from .natural import natural_rules
from .weighing import judge

__all__ = ["judge", "natural_rules"]
