"""PDF files that are dropped on the page."""

from typing import Any

from ..formats import pdf


def recognise(data: bytes) -> dict[str, Any]:
    """{form, blank}: which ACBL form this is, and whether it is a blank to remember as a template."""
    return pdf.recognise(bytes(data))
