import io
import zipfile

import pytest

import bridgecard
from bridgecard import CardError
from bridgecard.notes import limits
from bridgecard.notes.gathering import format_of, gather
from bridgecard.notes.model import NotesFile
from bridgecard.notes.reading import read_notes
from tests.notes.lines import said

FOLDER = {
    "bids/1N.bml": "1N = 15-17",
    "main.bml": "#INCLUDE bids/1N.bml\n\n1C = 2+♣",
    "LICENSE": "1C = no notes",
    "README.md": "# About\n\nOur notes.",
    "logo.png": "\x89PNG",
    "__MACOSX/._main.bml": "1D = no notes",
}


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return file.getvalue()


def saved(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    ("text", "format"),
    [
        ("1N 15-17\n  2C Stayman", "bml"),
        ("Our system\n\nWe bid like this.\n\n1N = 15-17", "bml"),
        ("1N = 15-17", "bml"),
        ("# Ours\n\n| Bid | Meaning |\n|-|-|\n| 1♣ | 16+ |", "markdown"),
        ("- 1NT: 15-17\n  - 2C: Stayman", "markdown"),
        ("\ufeffbboalert\r\n,1N,15-17", "bboalert"),
        (",1N,15-17\n1N--,2C,Stayman", "bboalert"),
        ("*00{Ours}=NYYYYYY\n001N=NYYYYYY015-17", "bss"),
        ('{"notes": "1N = 15-17"}', None),
        ('<?xml version="1.0"?>\n<cc>\n1N = 15-17\n</cc>', None),
        ('[Event "Club"]\n[Auction "N"]\n1NT Pass 3NT Pass', None),
        ("Dear partner,\n1NT is my favourite contract.\nSee you on Monday.", None),
        ("1NT is my favourite contract.", None),
        ("", None),
    ],
)
def test_a_format_is_told_by_its_content(text, format):
    assert format_of(text, None) == format


@pytest.mark.parametrize("to", ["card", "bbsa", "bbo", "link"])
def test_a_card_is_not_notes(to):
    output = bridgecard.run(bridgecard.stock_card("sayc"), {"to": to})["output"]
    assert format_of(output if isinstance(output, str) else repr(output).replace("'", '"'), None) is None


def test_every_way_of_giving_a_folder_finds_the_same_files(tmp_path):
    folder = saved(tmp_path / "ours", FOLDER)
    archive = zipped({f"ours-main/{name}": text for name, text in FOLDER.items()})
    (tmp_path / "ours.zip").write_bytes(archive)
    expected = tuple(NotesFile(name, "bml", FOLDER[name]) for name in ("main.bml", "bids/1N.bml"))
    for given in (FOLDER, folder, folder / "main.bml", archive, tmp_path / "ours.zip", {"a.zip": archive}):
        assert gather(given) == expected


def test_files_dropped_without_their_folders_are_still_included():
    notes = read_notes(gather({"1n.bml": "1N = 15-17".encode("utf-16"), "main.bml": FOLDER["main.bml"]}))
    assert (list(said(notes)), notes.faults) == (["1NT", "1C"], ())


def test_a_summary_brings_its_pages_in_its_own_order(tmp_path):
    pages = {"a.md": "- 1C: short", "z z.md": "- 1D: long", "about.md": "Words."}
    saved(
        tmp_path,
        {"SUMMARY.md": "[Z](z%20z.md) [A](a.md#top) [Us](about.md) [Web](https://x.org/b.md)", **pages},
    )
    for given in (tmp_path, tmp_path / "SUMMARY.md"):
        assert [file.name for file in gather(given)] == ["SUMMARY.md", "z z.md", "a.md"]


def test_nothing_outside_the_folder_is_read(tmp_path):
    secret = saved(tmp_path, {"secret.bml": "1C = secret"}) / "secret.bml"
    names = ("../secret.bml", secret, "link.bml", "up/secret.bml")
    folder = saved(tmp_path / "ours", {"main.bml": "".join(f"#INCLUDE {name}\n" for name in names)})
    (folder / "link.bml").symlink_to(secret)
    (folder / "up").symlink_to(tmp_path)
    for given in (folder, folder / "main.bml"):
        notes = read_notes(gather(given))
        assert (notes.lines, len(notes.faults)) == ((), 4)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (lambda: "Just words.", "No system notes"),
        (lambda: {"logo.png": b"\x89PNG"}, "No system notes"),
        (lambda: zipped(FOLDER)[:-30], "zip is damaged"),
        (lambda: zipped({"a.bml": " " * (limits.BYTES + 1)}), "limit of 4,194,304 bytes"),
        (lambda: {f"{n}.bml": "1C = x" for n in range(limits.FILES + 1)}, "limit of 500 files"),
        (lambda: 7, "not int"),
    ],
)
def test_a_refusal_names_its_cause(given, cause):
    with pytest.raises(CardError, match=cause):
        gather(given())


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CardError, match=r"gone\.bml.*No such file"):
        gather(tmp_path / "gone.bml")


def test_a_main_file_from_windows_finds_its_includes_whatever_their_capitals(tmp_path):
    (tmp_path / "Common").mkdir()
    (tmp_path / "Common/1N.bml").write_text("1N = 15-17\n#cut raise\n3N = to play\n#endcut\n  #paste raise\n")
    (tmp_path / "main.bml").write_text("1C = 3+♣\n\n#include common\\1n.BML\n")
    notes = read_notes(gather(tmp_path / "main.bml"))
    assert said(notes) == {"1C": "3+♣", "1NT": "15-17"}
    assert said(notes, "1NT P") == {"3NT": "to play"}
    assert not notes.faults


def test_includes_nest_whatever_their_endings():
    files = {"main.bml": "#INCLUDE a.inc", "a.inc": "1C = 3+♣\n\n#INCLUDE b.inc", "b.inc": "1H = 5+♥"}
    assert said(read_notes(gather(files))) == {"1C": "3+♣", "1H": "5+♥"}


def test_patterns_that_would_slow_every_call_are_refused():
    records = [rf"/^(.|..)+(.|..)+(.|..)+\1\2\3/,7N,{number}" for number in range(25)]
    with pytest.raises(CardError, match="steps to try patterns on an auction"):
        bridgecard.with_notes("sayc", "\n".join(["BBOalert", *records]))


def test_a_big_file_among_the_notes_is_named():
    with pytest.raises(CardError) as refusal:
        gather({"main.bml": "1N = 15-17", "results.csv": "1,2\n" * limits.BYTES})
    assert "results.csv" in refusal.value.hint
