"""A card that goes back and forth between partners: knowing it again, and taking in partner's changes."""
