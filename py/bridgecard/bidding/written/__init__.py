"""The conventions that are written as system notes, in spec/bidding/conventions/."""
