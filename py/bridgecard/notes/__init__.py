"""Reads system notes into the calls that they describe. What the words mean is for `notation` and `bidding`."""
