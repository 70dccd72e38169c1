"""The list of forms, the fonts' records, and what we ask of pypdf."""

import re
from pathlib import Path

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NumberObject

import bridgecard
from bridgecard.formats import WRITERS
from bridgecard.formats.forms import FORMS, OUTPUTS
from bridgecard.formats.pdf import pypdf_private
from bridgecard.formats.pdf.fonts import font
from bridgecard.formats.table_cells import Condition
from buildtools import SPEC
from buildtools.form import menus_data
from tests.formats.pdf.helpers import opened, printed


def test_every_list_of_forms_comes_from_the_folders():
    assert set(FORMS) == {file.parent.name for file in SPEC.glob("print/*/form.toml")}
    assert [to for to in WRITERS if to.startswith("pdf-")] == list(OUTPUTS)
    assert [entry["to"] for entry in menus_data()["prints"]] == list(OUTPUTS)
    assert next(iter(OUTPUTS)) == "pdf-drawn"


def test_pypdf_still_adds_and_lists_objects():
    writer = PdfWriter()
    added = pypdf_private.add_object(writer, NumberObject(7))
    assert pypdf_private.objects(writer)[added.idnum - 1] == 7


def test_pypdf_still_lets_us_count_objects_before_it_reads_them():
    assert callable(PdfReader._read_xref_subsections)
    data, counts = printed({}, "pdf-drawn"), []
    pypdf_private.CountingReader(data, counts.append)
    assert counts[0] == opened(data).trailer["/Size"]


def test_no_other_file_uses_its_private_names():
    files = Path(bridgecard.__file__).parent.glob("formats/pdf/**/*.py")
    private = re.compile(r"\b(?:writer|reader|super\(\))\._[a-z]")
    assert [file.name for file in files if private.search(file.read_text("utf-8"))] == ["pypdf_private.py"]


@pytest.mark.parametrize("bold", [False, True])
def test_the_fonts_name_their_own_licence(bold):
    program = font(bold).file()
    assert "SIL Open Font License, Version 1.1".encode("utf-16-be") in program
    assert "Apache".encode("utf-16-be") not in program


@pytest.mark.parametrize(
    ("cell", "holds"),
    [
        ("!@call=own", False),
        ("!@call=weak", True),
        ("on;!@call=own", False),
        ("!@call=own|on", True),
        ("", False),
    ],
)
def test_a_condition_can_rule_out_one_answer(cell, holds):
    assert Condition.parse(cell).holds({"@call": "own", "on": True}) is holds
