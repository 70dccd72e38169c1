"""The treatments of Wbridge5 and Black Queen that come before the slam zone."""
