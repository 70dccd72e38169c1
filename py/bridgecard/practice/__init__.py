"""Practice: deals that fit conditions or bring up a convention, lessons, hand records and system notes."""
