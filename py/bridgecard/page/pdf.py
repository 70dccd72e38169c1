"""PDF files that are dropped on the page."""

from ..formats import pdf


def recognise(data: bytes) -> pdf.Recognised:
    """Which ACBL form this is, and whether it is a blank to remember as a template."""
    return pdf.recognise(bytes(data))
