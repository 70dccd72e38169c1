"""Rules, the book, inference, choosing and explaining. No convention is known here: a `Book` brings them."""
