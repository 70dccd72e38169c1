"""A sitting at the table: deal, bid, play, score and review, with the player South."""
