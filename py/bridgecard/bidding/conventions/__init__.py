"""All that a teacher would review. `bidding/book.py` lists the chapters in the order they are tried."""
