import pytest

from bridgecard.notes.gathering import gather
from bridgecard.notes.reading import read_notes
from tests.notes.lines import faulty, read, said

SHAPES = {
    "whole auction": "| Bid | Meaning |\n|---|---|\n| [1C&nbsp;1H](#a) | 4+♥ |\n"
    "| 1C&nbsp;1H&nbsp;2H | **raise** |",
    "header cell": "| 1♣- | - |\n|--|--|\n| 1♥ | 4+♥\n\n| 1♣-1♥ | hearts |\n|--|--|\n| +5 | raise",
    "no outer bars": "1♣- | \n--|--\n1♥ | 4+♥\n\n1♣-1♥- | \n--|--\n2♥ | raise",
    "heading": "# 1♣\n\n| Bid | Meaning |\n|-|-|\n| 1♥ | 4+♥ |\n\n## 1♣ – 1♥\n\n| | |\n|-|-|\n| 2♥ | raise |",
    "underlined heading": "1C\n===\n\n- 1H: 4+!h\n\n1C-1H\n---\n\n- 2H: raise",
    "folded blocks": '# 1♣\n\n??? note "1♥"\n\n    | Bid | Meaning |\n    |-|-|\n    | 2♥ | raise |\n\n'
    "| Bid | Meaning |\n|-|-|\n| 1♥ | 4+♥ |",
    "tree": "---\ntitle: Ours\n---\n\n1C!\n  1H 4+!h\n\n    5steps!) [raise](https://example.org/a_(b))",
    "fenced tree": "## 1C\n\n```\n1H) 4+!h\n    2H) raise\n```",
    "call and colon": "1!C; ?\n{{#opts}}\n@1!H: 4+!H\n{{/opts}}\n\n1!C - 1!H; ?\n\n"
    "{{#opts}}\n%2!H: raise\n{{/opts}}",
    "bullets": "1C\n- 1H    4+!H\n    - 2H    raise",
    "bold bullets": "* **1♣**\n  * **1♥** – 4+♥\n    * `2♥` = raise\n<!--\n* 2♣ = old\n-->",
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_gives_the_same_calls(shape):
    notes = read_notes(gather(SHAPES[shape], "notes.md"))
    assert (said(notes, "1C P"), said(notes, "1C P 1H P")) == ({"1H": "4+♥"}, {"2H": "raise"})
    assert (said(notes), notes.faults) == ({}, ())


def test_a_header_may_hold_the_opponents_call():
    notes = read("| 1NT(2♥) | natural |\n|-|-|\n| X! | takeout\n| 3♣♦ | 6+#\n| 9♣ | none", "markdown")
    assert said(notes, "1N 2H") == {"X": "takeout", "3C": "6+#", "3D": "6+#"}
    assert [(line.theirs, line.alert) for line in notes.lines[:2]] == [(True, None), (False, True)]
    assert faulty(notes) == [5]


def test_words_about_other_calls_go_to_those_calls():
    notes = read(
        "| | |\n|-|-|\n| 1H 1S 2C | 5-4<br/><br/>2D- fourth suit; 2H- preference |\n"
        "| 1H 1S 2C 2H | weak; 2S- 6+ (Natural) |\n| 1H 2C | game force<br/>(* By passed hand is 9-11) |",
        "markdown",
    )
    assert said(notes, "1H P 1S P") == {"2C": "5-4"}
    assert said(notes, "1H P 1S P 2C P") == {"2D": "fourth suit", "2H": "weak", "2S": "6+"}
    assert (said(notes, "1H P"), said(notes, "1H P", 3)) == ({"2C": "game force"}, {"2C": "9-11"})


@pytest.mark.parametrize("words", ["->2♥", "→ 2♥", "5H", "pass or correct", "any 5-5", "game force"])
def test_a_description_may_start_like_a_call(words):
    assert said(read(f"1N\n  2D! {words}", "markdown"), "1N P") == {"2D": words}


def test_a_faulty_line_does_not_end_its_list():
    notes = read("1!D; ?\n1!H: four\n1!Q: slip\n7!S+: grand\nP: weak", "markdown")
    assert (list(said(notes, "1D P")), faulty(notes)) == (["1H", "7S", "7NT", "P"], [3])


def test_an_opponent_s_call_follows_the_heading_s_auction():
    assert said(read("# 1NT\n\n## Interference\n\n(X)\n  XX! escape", "markdown"), "1N X") == {"XX": "escape"}


def test_a_table_s_header_tells_what_its_columns_hold():
    notes = read(
        "# Strong 1♣\n\n| Opening | HCP | ♥ | |\n|-|-|-|-|\n| 1♥ | 11-15 | 5+ | natural |", "markdown"
    )
    assert said(notes) == {"1H": "11-15 HCP; 5+ ♥; natural"}


def test_a_number_before_the_lengths_is_points():
    assert said(read("# 1♣\n\n|a|b|\n|-|-|\n| 1♥ | 5+; 4+♥ |", "markdown"), "1C P") == {
        "1H": "5+ points; 4+♥"
    }


def test_a_page_linked_from_a_seat_s_row_is_for_that_seat():
    files = {
        "fourth.md": "# 2D\n\n- 2N: asks for the singleton\n\n[Home](index.md)",
        "multi.md": "# 2D\n\n- 2N: asks for the major",
        "index.md": "# Ours\n\n| | |\n|-|-|\n| [2D](multi.md) | Multi |\n| [2D (4th)](./fourth.md) | 4441 |",
    }
    notes = read_notes(gather(files))
    assert (notes.title, said(notes), said(notes, seat=4)) == ("Ours", {"2D": "Multi"}, {"2D": "4441"})
    assert [said(notes, "2D P", seat)["2NT"] for seat in (1, 4)] == [
        "asks for the major",
        "asks for the singleton",
    ]


def test_a_discussion_is_not_taken_for_openings():
    notes = read("- 2C: strong\n\n## Checkback\n\n2C is the way to ask.\n\n- 2C: asks\n- 3H: 5-5", "markdown")
    assert (said(notes), faulty(notes)) == ({"2C": "strong"}, [7])
