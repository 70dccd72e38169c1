"""Checking a system: the hands that its notes leave out, describe twice, or can never hold."""
