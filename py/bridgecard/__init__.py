"""A bridge convention card you can check, convert, print and play."""
