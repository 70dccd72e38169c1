"""Bidding after the opponents open, and after they interfere with our opening of one of a suit."""
