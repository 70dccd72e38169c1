"""Card formats: reading and writing."""
