import pytest

from bridgecard import CardError
from bridgecard.game import Strain
from bridgecard.notes.gathering import gather
from bridgecard.notes.model import Source
from bridgecard.notes.reading import read_notes
from tests.notes.lines import calls, faulty, read, said


@pytest.mark.parametrize("level", ["  ", "    ", "   ", "\t"])
def test_indentation_gives_the_next_call(level):
    notes = read(
        f"1N = 15--17\n{level}2C = Stayman\n{level * 2}2H = 4+!hs\n{level}2D = transfer\n2C = strong"
    )
    assert said(notes) == {"1NT": "15–17", "2C": "strong"}
    assert said(notes, "1N P") == {"2C": "Stayman", "2D": "transfer"}
    assert said(notes, "1N P 2C P") == {"2H": "4+♥"}
    assert [line.source.line for line in notes.lines] == [1, 2, 3, 4, 5]


def test_text_in_the_description_s_column_wraps():
    notes = read("2D Multi, then\n   2H is to play\n  2N = asks\n\n(1S)\n    X = takeout\n        2H = weak")
    assert said(notes) == {"2D": "Multi, then 2H is to play"}
    assert said(notes, "2D P") == {"2NT": "asks"}
    assert said(notes, "1S X P") == {"2H": "weak"}


@pytest.mark.parametrize(
    ("head", "auction"),
    [
        ("1N-2C;\n", "1N P 2C P"),
        ("1C---\n", "1C P"),
        ("1C-1S\n", "1C P 1S P"),
        ("1C--(1!d)\n  ", "1C 1D"),
        ("(1N)-P-(P)-\n", "1N P P"),
        ("(1N)-P-\n", "1N P P"),
        ("1♣ - 1♦ -\n", "1C P 1D P"),
        ("1H-(D)-\n", "1H X"),
        ("1N-X-\n", "1N X"),
        ("1N-P-2C-\n", "1N P 2C P"),
        ("1c-1nt-\n", "1C P 1N P"),
    ],
)
def test_a_sequence_gives_the_auction_so_far(head, auction):
    assert said(read(f"{head}2S = spades"), auction) == {"2S": "spades"}


@pytest.mark.parametrize(
    ("auction", "row", "meant"),
    [
        ("1C", "2HS", "2H 2S"),
        ("1C", "2 H", "2H"),
        ("1C", "2red", "2D 2H"),
        ("1C", "2black", "2C 2S"),
        ("1C", "2S/3H", "2S 3H"),
        ("1C", "4D/H", "4D 4H"),
        ("1D", "2X", "2C 2H 2S"),
        ("1D", "2x", "2C 2H 2S"),
        ("1H", "1step", "1S"),
        ("1H", "3steps", "2C"),
        ("1H", "7H+", "7H 7S 7NT"),
        ("1H", "new", "1S 2C 2D"),
        ("1H", "newJump", "2S 3C 3D"),
        ("1H", "3new", "3C 3D 3S"),
        ("1H", "raise", "2H"),
        ("1H", "jump-raise", "3H"),
        ("1H", "game", "4H"),
        ("1H-(1S)", "cue", "2S"),
        ("1H-(1S)", "jump", "3C 3D 3H"),
        ("1H-(2N)", "cueLow", "3C"),
        ("1C-(2C)", "cueHi", "2S"),
        ("1H-(1S)", "Dbl", "X"),
    ],
)
def test_a_row_may_stand_for_several_calls(auction, row, meant):
    assert [str(line.call) for line in read(f"{auction}\n  {row} = it").lines if line.text] == meant.split()


def test_a_variable_holds_for_all_that_is_under_it():
    notes = read("1M = 5+M\n  2M = raise\n  3oM = short in #\n  2N = fit in #")
    assert said(notes, "1S P") == {"2S": "raise", "3H": "short in #", "2NT": "fit in #"}
    _, splinter, fit = notes.after(calls("1S P"), 1, False, False)
    assert splinter.suits == {"M": Strain.SPADES, "oM": Strain.HEARTS, "#": Strain.HEARTS}
    assert fit.suits["#"] == Strain.SPADES


def test_x_ranks_below_y_and_y_below_z():
    notes = read("(1Y)-\n2X = lower\n2Y = cue\n2Z = higher")
    assert said(notes, "1D") == {"2C": "lower", "2D": "cue", "2H": "higher", "2S": "higher"}


def test_a_variable_gives_way_to_a_literal_with_all_that_follows_it():
    notes = read("(1N)-\n2X = natural\n  3X = raise\n2C = majors\nothers = to play")
    found = said(notes, "1N")
    assert (found["2C"], found["2D"], found["3S"]) == ("majors", "natural", "to play")
    assert (said(notes, "1N 2C P"), said(notes, "1N 2D P")) == ({}, {"3D": "raise"})
    assert {line.text for line in notes.lines if line.catch_all} == {"to play"}


def test_a_particular_auction_comes_before_a_general_one():
    notes = read("(1X)-1N-\n2D = transfer\n\n(1S)-1N-\n2X = invitational")
    assert (said(notes, "1S 1N P")["2D"], said(notes, "1C 1N P")["2D"]) == ("invitational", "transfer")


def test_rows_side_by_side_are_two_meanings_but_a_later_table_is_a_repeat():
    notes = read("2D = weak in hearts\n2D = weak in spades\n\n2D = Flannery")
    assert said(notes) == {"2D": "weak in hearts | weak in spades"}
    assert faulty(notes) == [4]


def test_seat_and_vulnerability_replace_the_general_row():
    notes = read("1N = 15-17\n\n#VUL N0\n\n#SEAT 12\n\n1N = 10-12\n\n#SEAT 0\n\n#VUL 0Y\n\n2S = wild")
    assert said(notes, seat=2) == {"1NT": "10-12"}
    assert said(notes, seat=3) == said(notes, we=True) == {"1NT": "15-17"}
    assert said(notes, seat=3, they=True) == {"1NT": "15-17", "2S": "wild"}


@pytest.mark.parametrize(
    "more",
    [
        "2C = (passed hand) Drury",
        "\nBy a passed hand:\n\n1S-\n2C = Drury",
        "\n** Passed hand\n\n1S-2C = Drury",
        "\n** 1S in 3rd or 4th seat\n\n2C = Drury",
        "\nP-1S-\n2C = Drury",
    ],
)
def test_a_passed_hand(more):
    notes = read(f"1S-\n2C = game force\n{more}")
    assert [said(notes, "1S P", seat)["2C"] for seat in (1, 2, 3, 4)] == ["game force"] * 2 + ["Drury"] * 2


@pytest.mark.parametrize(
    ("text", "auction"),
    [
        ("** 1C--2D\n\n2D = it\n  2H = next", "1C P"),
        ("** 1!c-1!h\n\n2D = it", "1C P 1H P"),
        ("* 1C opening\n\n** Responses\n\n2D = it", "1C P"),
        ("* 1C opening\n\n** 1H response\n\n2D = it", "1C P 1H P"),
        ("* 1C opening\n\n* 2D opening\n\n2D = it", ""),
        ("* Opponents open 1NT\n\n2D = it", "1N"),
        ("* 1C--1H\n\n1N-2D = it", "1N P"),
        ("* Strong 1C system\n\n2D = it", ""),
        ("* Strong 2C\n\n2D = it\n2C", ""),
        ("* Weak 2C and 2D\n\n2D = it", ""),
    ],
)
def test_the_auction_may_be_in_the_heading(text, auction):
    assert said(read(text), auction) == {"2D": "it"}


def test_key_card_replies_are_not_taken_for_openings():
    notes = read("* Blackwood\n\n5C = 0 or 3\n5D = 1 or 4")
    assert (notes.lines, faulty(notes)) == ((), [3])


def test_the_defence_to_a_natural_call_is_preferred():
    notes = read(
        "* Their strong 1C\n\n(1C)\n  X = majors\n  1N = minors\n\n* They open\n\n(1C)\n  X = takeout"
    )
    assert (said(notes, "1C"), faulty(notes)) == ({"X": "takeout"}, [3])


def test_the_opponents_calls_are_marked():
    notes = read("1N\n  (X) = system on\n  (overcall)\n    X = takeout")
    assert [(line.text, line.theirs) for line in notes.lines if line.text][:2] == [
        ("system on", True),
        ("takeout", False),
    ]
    assert said(notes, "1N 3S") == {"X": "takeout"}


@pytest.mark.parametrize(
    ("written", "text", "alert"),
    [
        ("!FG, 4=!h", "FG, 4=♥", True),
        ("!cKQ or !hxx", "♣KQ or ♥xx", None),
        ("!S/T", "S/T", True),
        ("!s support", "♠ support", None),
        ("[5+ !ss](#1C--1S), /not/ *weak*, P/C", "5+ ♠, not weak, P/C", None),
        ("<b> & 6!h/!s", "<b> & 6♥/♠", None),
        ("?", "", None),
    ],
)
def test_descriptions_lose_only_their_markup(written, text, alert):
    (line,) = read(f"2D = {written}").lines
    assert (line.text, line.alert) == (text, alert)


def test_prose_comments_and_diagrams_define_nothing():
    notes = read(
        "#+TITLE: Ours\n#+TITLE: Theirs\n\n1!c may be short.\n\n- 2C = strong\n\n1N P 3N P\n\n"
        "Any opening may be light.\n\n// 1D = gone\n1H = hearts\n#HIDE\n\n#BIDTABLE\nP weak"
    )
    assert (notes.title, said(notes), notes.faults) == ("Ours", {"1H": "hearts", "P": "weak"}, ())


def test_the_clipboard():
    notes = read(
        "#CUT t\n2\\R = transfer\n  2\\M = done\n#ENDCUT\n\n1N = 15-17\n  #COPY s\n"
        "  3N = to play\n  #ENDCOPY\n"
        "  #PASTE t \\R=D \\M=H\n\n2N = 20-21\n  #PASTE s\n  #PASTE missing"
    )
    assert said(notes, "1N P") == {"3NT": "to play", "2D": "transfer"}
    assert said(notes, "1N P 2D P") == {"2H": "done"}
    assert (said(notes, "2N P"), faulty(notes)) == ({"3NT": "to play"}, [14])


def test_a_faulty_row_costs_only_itself_and_its_own_rows():
    notes = read(
        "1N = 15-17\n  1S = low\n    2C = lost\n  8H = high\n    3C = lost\n"
        "  2oM = none\n  2D = kept\n\n#SEAT 5"
    )
    assert [line.text for line in notes.lines] == ["15-17", "kept"]
    assert faulty(notes) == [2, 4, 6, 9]
    assert "cannot be made after 1NT" in notes.faults[0].message


def test_includes_are_read_in_their_place():
    files = {
        "late/nt.bml": "1N = 12-14\n#INCLUDE main.bml",
        "main.bml": "#SEAT 34\n\n#INCLUDE late/nt.bml\n#INCLUDE ../secret.bml",
    }
    notes = read_notes(gather(files))
    assert (said(notes), said(notes, seat=3)) == ({}, {"1NT": "12-14"})
    assert [fault.source for fault in notes.faults] == [Source("late/nt.bml", 2), Source("main.bml", 4)]


def test_pastes_and_includes_that_multiply_are_refused():
    doubling = "".join(f"#CUT c{n + 1}\n#PASTE c{n}\n#PASTE c{n}\n#ENDCUT\n" for n in range(40))
    with pytest.raises(CardError, match="limit of 100,000 lines"):
        read(f"#CUT c0\n1C = x\n#ENDCUT\n{doubling}")
    files = {f"{n}.bml": f"#INCLUDE {n + 1}.bml\n" * 9 for n in range(8)}
    with pytest.raises(CardError, match="limit of 1,000 includes"):
        read_notes(gather(files))


def test_a_row_for_too_many_auctions_keeps_the_lowest():
    notes = read("1C-(any)-any-(any)\n  P = waiting")
    assert "over 2,000 auctions" in notes.faults[0].message
    assert said(notes, "1C X XX 1D") == {"P": "waiting"}
