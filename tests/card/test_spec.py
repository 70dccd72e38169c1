import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import bridgecard
from bridgecard.card import CHOICES, CONVENTIONS, FIELDS, SECTIONS, words
from tests.shared import shared


def test_the_fields_are_those_of_the_reference():
    def facts(field):
        found = {
            **{key: getattr(field, key) for key in ("path", "label", "kind", "default", "level", "choice")},
            **{key: list(getattr(field, key)) or None for key in ("options", "conventions", "older_paths")},
            "min": field.low,
            "max": field.high,
            "note": field.note or None,
            "also_reads": field.also_reads or None,
        }
        return {key: value for key, value in found.items() if value is not None}

    assert [facts(field) for field in FIELDS.values() if not field.added] == json.loads(
        shared("reference/fields.json").read_bytes()
    )


def test_the_conventions_are_those_of_the_reference():
    reference = json.loads(shared("reference/conventions.json").read_bytes())
    ours = [(c.id, c.name, c.level) for c in CONVENTIONS.values() if not c.added]
    assert ours == [(c["id"], c["name"], c.get("level")) for c in reference]


def test_every_field_that_the_reference_explains_has_help():
    reference = shared("reference/card-reference.txt").read_text("utf-8")
    explained = re.findall(r"^(\S+)\n(?:    .*\n)*?    About:", reference, re.MULTILINE)
    assert len(explained) == 99
    assert [path for path in explained if not FIELDS[path].help] == []


def test_every_convention_but_a_lesson_is_explained_and_has_a_place():
    for convention in CONVENTIONS.values():
        assert convention.lesson_only or (convention.summary and convention.section in SECTIONS), (
            convention.id
        )
        assert set(convention.ambiguous) <= set(convention.written_as)


def test_every_choice_group_has_a_label_of_its_own():
    labels = [words.choice_label(group) for group in CHOICES]
    assert len(set(labels)) == len(labels)
    assert not set(labels) & {field.label for field in FIELDS.values() if field.choice}


def test_the_data_is_read_from_a_zip_with_json_twins(tmp_path):
    package = Path(bridgecard.__file__).parent
    ignore = shutil.ignore_patterns("__pycache__")
    for part in ("card", "notation"):
        shutil.copytree(package / part, tmp_path / "in/bridgecard" / part, ignore=ignore)
    shutil.copy(package / "data.py", tmp_path / "in/bridgecard")
    shutil.copytree(package.parents[1] / "spec", tmp_path / "in/bridgecard/spec", ignore=ignore)
    archive = shutil.make_archive(str(tmp_path / "core"), "zip", tmp_path / "in")
    with zipfile.ZipFile(archive, "a") as file:
        file.writestr("bridgecard/__init__.py", "")
        file.writestr("bridgecard/spec/stock/twin.json", '{"name": "Twin", "description": ""}')
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); from bridgecard.card.stock import stock_card;"
        "print(stock_card('twin').name, stock_card('acol').get('notrump.one_nt.range_min'))"
    )
    done = subprocess.run([sys.executable, "-I", "-c", script, archive], capture_output=True, text=True)
    assert (done.stdout.strip(), done.stderr) == ("Twin 12", "")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("!H and !s", "♥ and ♠"),
        ("2c, then 3D to S", "2♣, then 3♦ to ♠"),
        ("Alert! Shows 2NT, 4M or 4m", "Alert! Shows 2NT, 4M or 4m"),
        ("2nd seat, 5card, a d", "2nd seat, 5card, a d"),
    ],
)
def test_suits_in_text(typed, shown):
    assert words.suit_symbols(typed) == shown


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("notrump.stayman.play", True, "Stayman"),
        ("notrump.smolen.play", False, "Smolen: no"),
        ("notrump.one_nt.range_min", 15.0, "1NT range: minimum 15"),
        ("competitive.vs_1nt_weak.system", "multi landy", "Defense vs weak 1NT: Multi-Landy"),
        ("leads.vs_suits.honors.lead_choice_kjtx", 2, "Lead vs suits from KJTx: the jack"),
        ("leads.vs_nt.length.lead_choice_hxxx", 4, "Lead vs NT from Hxxx: the fourth highest"),
    ],
)
def test_a_setting_in_words(path, value, said):
    assert words.describe(path, value) == said
