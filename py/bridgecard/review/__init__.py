"""Going over a session: the calls against the card, the cards against the solver, and where the points went."""
