"""Slam bidding. These chapters follow the state of the auction, and get the calls that others leave open."""
