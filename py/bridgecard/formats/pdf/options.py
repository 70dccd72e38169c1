"""The parameters of printing."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...card import CardError, Diagnostic
from .drawing import paper_size

_FORMS = {"pdf-classic": "classic", "pdf-new": "new", "pdf-drawn": "new"}
_ANSWERS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": False}


@dataclass(frozen=True)
class Options:
    form: str
    flat: bool
    paper: str | None
    large_print: bool
    template: object
    qr_code: bool
    base: object
    """The page that the QR code opens."""
    ignored: tuple[Diagnostic, ...]

    @classmethod
    def from_params(cls, params: Mapping[str, Any]) -> "Options":
        to, paper, template = params.get("to"), params.get("paper") or None, params.get("template")
        if not isinstance(to, str) or to not in _FORMS:
            raise CardError(f"{to!r} is no printed form.", f"Choose one of: {', '.join(_FORMS)}.")
        if paper is not None:
            paper_size(paper)
        large, qr_code = _switch(params, "large_print"), _switch(params, "qr_code")
        flat, ignored = to == "pdf-drawn", []
        if large and not flat:
            ignored.append(f"Large print is only for pdf-drawn, so {to} is printed at its usual size.")
        if template is not None and flat:
            ignored.append("A template is only for pdf-classic and pdf-new, so it was not used.")
        warnings = tuple(Diagnostic("warning", message) for message in ignored)
        template = None if flat else template
        return cls(_FORMS[to], flat, paper, large and flat, template, qr_code, params.get("base"), warnings)


def _switch(params: Mapping[str, Any], name: str) -> bool:
    answer = _ANSWERS.get(str(params.get(name) or "").strip().lower())
    if answer is None:
        raise CardError(f"{name} must be true or false, not {params[name]!r}.")
    return answer
