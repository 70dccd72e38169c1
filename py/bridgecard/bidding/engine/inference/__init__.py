"""What an auction has shown about each hand, and where each partnership stands."""
