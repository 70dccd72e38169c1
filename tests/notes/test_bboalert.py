import random
import re

import pytest

from bridgecard import CardError
from bridgecard.notes.contexts import fits
from bridgecard.notes.gathering import gather
from bridgecard.notes.patterns import parse
from bridgecard.notes.reading import read_notes
from tests.notes import lines
from tests.notes.lines import faulty, said


def read(text):
    return lines.read(f"BBOalert,Ours\n{text}", "bboalert")


def test_records():
    notes = read(",1N,15-17, balanced\n1NT --,2♣,Stayman@A\n+,2D,5+!Hs\n1NDb,Rd,Escape#one minor#private")
    assert (notes.title, said(notes)) == ("Ours", {"1NT": "15-17, balanced"})
    assert said(notes, "1N P") == {"2C": "Stayman", "2D": "5+♥"}
    assert said(notes, "1N X") == {"XX": "Escape; one minor"}
    assert [line.alert for line in notes.lines] == [None, True, None, None]


@pytest.mark.parametrize(
    "text",
    [
        "BBOalert\tOurs\n\t1N\t15-17; balanced\n1N--\t2C\tStayman\t",
        'BBOalert;Ours;\n;1N;"15-17; balanced"\n1N--;2C;Stayman',
        '"BBOalert","Ours"\n"","1N","15-17; balanced"\n"1N--","2C","Stayman"',
        "BBOalert,Ours\n,1N,15-17; balanced\n1N--,2C,Stayman,20240105_19:30 Deal 7 partner1",
    ],
)
def test_a_file_from_a_spreadsheet_or_recorded_at_the_table(text):
    notes = read_notes(gather(text))
    assert (notes.title, notes.faults) == ("Ours", ())
    assert said(notes) | said(notes, "1N P") == {"1NT": "15-17; balanced", "2C": "Stayman"}


def test_an_explanation_keeps_its_quotation_marks():
    assert said(read(',1S,"Sound": 13+')) == {"1S": '"Sound": 13+'}


def test_the_last_match_wins_even_if_it_is_general_or_empty():
    notes = read("1S--,2C,first\n1_--,2C,last\n1S--,2D,gone\n1S--,2D,\n,1S,sound\n----,1S,light")
    assert said(notes, "1S P") == {"2C": "last"}
    assert [said(notes, seat=seat)["1S"] for seat in (1, 2, 3, 4)] == ["sound", "sound", "light", "sound"]


@pytest.mark.parametrize(
    ("context", "fitting", "other"),
    [
        ("1[HS]--", "1S P", "1D P"),
        ("(1N--|2N--)", "2N P", "3N P"),
        ("1N__", "1N X", "1N P 2C P"),
        ("1*--", "1D P", "2D P"),
        ("/3N--$/", "1S P 2H X 3N P", "3N P 4C P"),
        ("//", "1C 1D 1H", None),
        ("__--__--__--", "1C P 1H P 2N P", "1C P 1H P"),
        (r"1([HS])--2\1--", "1H P 2H P", "1H P 2S P"),
        ("1(?!N).--", "1S P", "1N P"),
    ],
)
def test_patterns(context, fitting, other):
    notes = read(f"{context},4N,asks")
    assert said(notes, fitting) == {"4NT": "asks"}
    assert other is None or said(notes, other) == {}
    example = notes.lines[0]
    assert notes.after(example.auction, min(example.when.seats), False, False) == [example]


def test_patterns_match_as_a_regular_expression_engine_does():
    chance = random.Random(1)
    parts = [
        "1",
        "[12]",
        "[^C]",
        "C",
        "N",
        "--",
        ".",
        "(1C|2)",
        "(--)*",
        ".+",
        "N?",
        r"\d{1,2}",
        "(?=1)",
        "$",
        "^",
    ]
    matched = 0
    for _ in range(400):
        pattern = "".join(chance.choices(parts, k=3))
        text = "".join(chance.choices(["1C", "1N", "2C", "--"], k=chance.randrange(4)))
        assert fits(parse(f"/{pattern}/"), text) == bool(re.search(pattern, text)), (pattern, text)
        matched += bool(re.search(pattern, text))
    assert matched > 30


def test_a_pattern_that_would_backtrack_for_ever_is_answered():
    notes = read("/^((.*)*)*(.+)+7N$/,--,never\n(1C,1H,unclosed")
    assert said(notes, "1C P 1D P 1H P 1S P 1N P 2C P 2D P 2H P 2S P") == {}
    assert faulty(notes) == [3]


def test_several_calls_take_their_texts_in_turn():
    notes = read("1N--,(2C|2D|2H),Stayman,transfer\n1N--,3[CD],invites")
    assert list(said(notes, "1N P").values()) == ["Stayman", "transfer", "transfer", "invites", "invites"]


def test_bullets_and_continued_lines():
    notes = read(",1N,15-\\\n17\n- 2D transfer\n    * 2H done\n    - Db,2H three\n- 3N to play")
    assert (said(notes), said(notes, "1N P")) == ({"1NT": "15-17"}, {"2D": "transfer", "3NT": "to play"})
    assert (said(notes, "1N P 2D P"), said(notes, "1N P 2D X")) == ({"2H": "done"}, {"2H": "three"})


def test_options():
    notes = read(
        "Option,NT strong\n,1N,15-17\nOption,NT weak\n,1N,12-14\n"
        "Option,Mini_@n@V@1@2\n,1N,10-12\nOption\n,2N,20"
    )
    assert said(notes) == said(notes, seat=3, they=True) == {"1NT": "15-17", "2NT": "20"}
    assert (said(notes, seat=2, they=True)["1NT"], faulty(notes)) == ("10-12", [5])


def test_aliases():
    notes = read(
        "Alias,|,&comma;,@G\nAlias,MAJ,[HS],@C\nAlias,GF,GF GF\n"
        "Alias,J2N,GF raise,@E\n1MAJ--,2N,J2N MAJ\n|1C|short|"
    )
    assert (said(notes, "1H P"), said(notes)) == ({"2NT": "GF GF raise MAJ"}, {"1C": "short"})
    with pytest.raises(CardError, match="aliases"):
        read("".join(f"Alias,<{n}>,<{n + 1}><{n + 1}>\n" for n in range(40)) + ",1C,<0>")


def test_scripts_addresses_and_slips_are_reported():
    notes = read(
        "Import,https://example.org/more\n//Script,onLoad\n,1C,code\n//Script\nScript,n,R=1\n,1D,%n%\n"
        "1C,X,double\n2C--,1H,low\n,1S,skipped@I\nShortcut,hi,Hello\n"
        "Some prose, with, commas\n,1H,Please read chat#a\\\\b"
    )
    assert (said(notes), faulty(notes)) == ({"1H": "a; b"}, [2, 3, 6, 7, 8, 9])
