"""Openings of one of a suit, and the auctions that follow while the opponents are silent."""
