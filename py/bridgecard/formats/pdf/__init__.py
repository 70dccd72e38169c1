"""Cards on paper: the ACBL forms, our own drawn card, and reading PDFs back.

pypdf is imported only when a file is read or written; laying out pages and drawing SVG do without it.
"""

from collections.abc import Mapping
from typing import Any, TypedDict

from ..result import Reading


class Recognised(TypedDict):
    form: str | None
    blank: bool
    """Whether it is an empty form that can be a template."""


def read(source: bytes, params: Mapping[str, Any] | None = None) -> Reading:
    from .reading import read_pdf

    return read_pdf(source)


def recognise(data: bytes) -> Recognised:
    from .template import recognise_form

    return recognise_form(data)
