import pytest

from bridgecard.notes.gathering import gather
from bridgecard.notes.model import SITUATIONS
from bridgecard.notes.reading import read_notes
from bridgecard.notes.writing import to_bml
from tests.notes.lines import read, said
from tests.notes.test_bss import FILE


def test_the_text_is_plain_bml():
    notes = read("#+TITLE: Ours\n\n1H-(X)\n  XX = !10+, 0-2!h\n  P = weak\n\n#SEAT 4\n\n2M = 6M, 10-13")
    assert to_bml(notes).split("\n\n") == [
        "#+TITLE: Ours",
        "1H-(D)-\nR = !10+, 0-2!h\nP = weak",
        "#SEAT 4",
        "#VUL 00",
        "2H = 6!h, 10-13\n2S = 6!s, 10-13",
        "#SEAT 0",
        "#VUL 00\n",
    ]


@pytest.mark.parametrize(
    "text",
    [
        FILE,
        "2D = hearts\n2D = spades\n  2N = !asks\n    (X) = system on\n\n#BIDTABLE\nP = 0-11",
        "BBOalert\n----,1S,lost\n,1S,sound\nOption,a_@2@3@v\n,1S,light\nOption\n,1N,15\n--,1N,\n1S--,--,weak@A",
    ],
)
def test_it_reads_back_to_the_same_lines(text):
    notes = read_notes(gather(text))
    back = read(to_bml(notes))
    assert not back.faults
    for auction in {line.auction for line in (*notes.lines, *back.lines)}:
        for situation in SITUATIONS:
            first, second = (
                {(line.call, line.text, line.alert, line.theirs) for line in each.after(auction, *situation)}
                for each in (notes, back)
            )
            assert first == second


def test_a_pattern_is_written_after_the_auctions_that_the_notes_give():
    notes = read("BBOalert\n/4N--$/,5C,0 or 3\n1S--3S--4N--,5D,1 or 4", "bboalert")
    assert said(read(to_bml(notes)), "1S P 3S P 4N P") == {"5C": "0 or 3", "5D": "1 or 4"}
