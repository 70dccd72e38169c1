"""Going over a session: departures from the card, tricks lost, and where the points went."""
