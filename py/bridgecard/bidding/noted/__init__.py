"""A pair's system notes, played as rules."""
