"""Precision and Polish Club: the forcing 1♣, and the openings that it displaces."""
