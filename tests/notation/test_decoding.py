"""Bytes into text: short files are the hard ones, since they give a detector little to go on."""

import codecs

import pytest

import bridgecard
from bridgecard.notation.decoding import decode

LINES = ['{"name": "Zo%s"}', "1N = 15-17, %s\n2C = Stayman\n", '[Event "Caf%s"]\n', "pn|Ren%s,b,c,d|md|1SAK|"]
WESTERN = [
    line % each for line in LINES for each in ("e", "é", "£", "½", "’", "“x”", "–", "€", "\xa0", "ÅÄÖ")
]
OTHERS = [line % each for line in LINES for each in ("♠", "Ł", "😀", "中文")]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_reads_with_or_without_a_mark(encoding):
    assert [decode(text.encode(encoding)) for text in WESTERN + OTHERS] == WESTERN + OTHERS


@pytest.mark.parametrize("start", [b"", codecs.BOM_UTF8])
@pytest.mark.parametrize("end", [b"", b"\x1a", bytes(40)])
def test_one_windows_character_is_enough_whatever_marks_the_file_has(start, end):
    assert [decode(start + text.encode("cp1252") + end) for text in WESTERN] == WESTERN


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_file_cut_inside_a_character_keeps_the_rest(encoding):
    assert decode("1N = 15-17 (Zoë)\n2C = 4♠".encode(encoding)[:-1]) == "1N = 15-17 (Zoë)\n2C = 4\ufffd"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_be_at_the_end_of_a_long_file(encoding):
    text = '[Board "1"]\n' * 30_000 + '[North "Renée"]\n'
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("declared", ["utf-8", "utf-16", "windows-1252", "iso-8859-1"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252"])
def test_an_xml_file_saved_again_in_another_encoding_reads(declared, encoding):
    text = f'<?xml version="1.0" encoding="{declared}"?><cc name="Zoë’s"/>'
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ['[Event "Pairs\x1b[0m"]', "1N = 15-17\x07", "Zoë and Ann\x0e"])
def test_a_stray_control_code_leaves_a_short_text_readable(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize("data", [b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE])
def test_a_mark_alone_is_an_empty_file(data):
    assert [found["message"] for found in bridgecard.validate(data)["diagnostics"]] == ["The input is empty."]
