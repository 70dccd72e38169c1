"""Openings from the two level up, strong and weak, and all that follows them."""
