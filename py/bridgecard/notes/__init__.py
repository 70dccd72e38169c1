"""Reads system notes into the calls that they describe. Their words are for `notation` and `bidding`."""
