"""Card-play problems: opening leads, and contracts that need one theme of declarer play."""
