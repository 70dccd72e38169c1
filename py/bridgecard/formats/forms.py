"""The printed forms. Each is a folder of spec/print/, whose README explains these keys."""

from dataclasses import dataclass

from ..card import spec


@dataclass(frozen=True)
class Form:
    id: str
    title: str
    width: float
    height: float
    paper: str | None
    """The only paper that it is printed on, if it has one."""
    body: str | None
    """Whose words fill its boxes. With none, the boxes stand for settings, as the ACBL's do."""

    def file(self, name: str) -> str:
        """A file of its folder, as `spec` names it."""
        return f"print/{self.id}/{name}"


@dataclass(frozen=True)
class Output:
    """One way of printing a form."""

    form: Form
    to: str
    place: int
    label: str
    about: str
    gives: str
    fillable: bool = False
    large_print: bool = False


def _outputs(id: str) -> list[Output]:
    data = spec.load(f"print/{id}/form")
    width, height = data["size"]
    form = Form(id, data["title"], width, height, data.get("paper"), data.get("body"))
    return [Output(form, **output) for output in data["outputs"]]


_FOUND = [output for id in spec.folders("print", holding="form") for output in _outputs(id)]
OUTPUTS = {output.to: output for output in sorted(_FOUND, key=lambda output: output.place)}
FORMS = {output.form.id: output.form for output in _FOUND}
FILLABLE = {output.form.id: output.to for output in _FOUND if output.fillable}
"""The output of each form whose PDF has boxes to type in."""
