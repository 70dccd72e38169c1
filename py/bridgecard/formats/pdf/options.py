"""The parameters of printing."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...card import CardError, Diagnostic
from ..forms import FILLABLE, OUTPUTS
from .drawing import paper_size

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
        if not isinstance(to, str) or to not in OUTPUTS:
            raise CardError(f"{to!r} is no printed form.", f"Choose one of: {', '.join(OUTPUTS)}.")
        if paper is not None:
            paper_size(paper)
        large, qr_code = _switch(params, "large_print"), _switch(params, "qr_code")
        output, ignored = OUTPUTS[to], []
        if large and not output.large_print:
            enlarged = " and ".join(other.to for other in OUTPUTS.values() if other.large_print)
            ignored.append(f"Large print is only for {enlarged}, so {to} is printed at its usual size.")
        if output.form.paper and paper and paper_size(paper) != paper_size(output.form.paper):
            ignored.append(f"The {output.form.title} is always printed on {output.form.paper.title()}.")
        if template is not None and not output.fillable:
            ignored.append(f"A template is only for {' and '.join(FILLABLE.values())}, so it was not used.")
        return cls(
            output.form.id,
            not output.fillable,
            paper,
            large and output.large_print,
            template if output.fillable else None,
            qr_code,
            params.get("base"),
            tuple(Diagnostic("warning", message) for message in ignored),
        )


def _switch(params: Mapping[str, Any], name: str) -> bool:
    answer = _ANSWERS.get(str(params.get(name) or "").strip().lower())
    if answer is None:
        raise CardError(f"{name} must be true or false, not {params[name]!r}.")
    return answer
