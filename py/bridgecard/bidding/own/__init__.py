"""A pair's own agreements: data on the card, played like any other rule."""
