"""Dealer scripts. The program itself is the judge, where it is installed."""

import re
import shutil
import subprocess
from pathlib import Path
from random import Random
from statistics import fmean, pvariance

import pytest

import bridgecard
from bridgecard.bidding.engine.language.cells import cell_of
from bridgecard.game import SEATS, BridgeError, Deal, Seat
from bridgecard.practice.dealing import search
from bridgecard.practice.dealing.script import ScriptError, ScriptRecipe, read_script
from bridgecard.practice.dealing.script.bounds import cells_for
from bridgecard.practice.dealing.script.values import Values
from buildtools import apt

DEALER = shutil.which("dealer", path=apt.PATH_WITH_GAMES)
judged = pytest.mark.skipif(not DEALER, reason="Debian's dealer, the judge, is not installed")
COUNTS = ["hcp", "controls", "losers", "tens", "jacks", "queens", "kings", "aces", "c13"]
COUNTS += ["top2", "top3", "top4", "top5", "pt0", "pt5", "pt9"]
SUITS = ["spades", "heart", "diamonds", "club"]


def flat(deal):
    return tuple(cards for hand in deal.hands for cards in hand.holdings)


def value_of(expression, before=""):
    script = read_script(f"{before}\ncondition {expression}")
    return Values(script).of(script.condition.parts[-1])


def by_dealer(before, expressions, count):
    """Each deal that the program produces, with its values."""
    printed = ', " ", '.join(expressions)
    script = f"produce {count}\n{before}\naction printoneline, printes({printed}, \\n)\n"
    said = subprocess.run(
        [DEALER, "-s", "7"], input=script, capture_output=True, text=True, check=True
    ).stdout
    rows = re.findall(r"n (\S+) e (\S+) s (\S+) w (\S+)\s+([-\d ]+)\n", said)
    assert len(rows) == count
    return [(Deal.parse(" ".join(row[:4])), list(map(int, row[4].split()))) for row in rows]


def assert_agrees(expressions, before="", count=60):
    values = [value_of(each, before) for each in expressions]
    for deal, expected in by_dealer(before, expressions, count):
        held = flat(deal)
        found = [int(value(held)) for value in values]
        assert dict(zip(expressions, found, strict=True)) == dict(zip(expressions, expected, strict=True)), (
            deal
        )


def dealt(script, count=None):
    return [Deal.parse(each["deal"]) for each in bridgecard.deal_by_script(script, count)]


def any_expression(generator, depth):
    """With few brackets, so that the ranks of the signs decide."""
    seat, suit = generator.choice(["north", "north", "south"]), generator.choice(SUITS)
    if not depth:
        number = str(generator.randint(-3, 12))
        counts = [f"hcp({seat})", f"{suit}({seat})", f"hcp({seat}, {suit})", f"controls({seat})"]
        return generator.choice([number, number, *counts, f"hascard({seat}, KH)"])
    one, other, third = (any_expression(generator, generator.randrange(depth)) for _ in range(3))
    sign = generator.choice(["+", "-", "*", "<", "<=", ">", ">=", "==", "!=", "and", "or", "&&", "||"])
    forms = [f"{one} {sign} {other}"] * 4 + [
        f"({one} {sign} {other})",
        f"not {one}",
        f"{one} ? {other} : {third}",
    ]
    return generator.choice([*forms, f"{one} / {generator.choice([2, 3, -2])}", f"{one} % 3"])


@judged
@pytest.mark.parametrize("before", ["", "condition shape(north, any 7xxx + any 8xxx + any 9xxx + any 0xxx)"])
def test_each_count_agrees_with_dealer(before):
    per_suit = [f"{name}(north, {suit})" for name in (*COUNTS, "quality") for suit in SUITS[:2]]
    lengths = [f"{suit}({seat})" for suit in SUITS for seat in ("east", "south", "west")]
    assert_agrees([*per_suit, *lengths, *(f"{name}(north)" for name in (*COUNTS, "cccc"))], before, 150)


@judged
def test_shapes_cards_and_scores_agree_with_dealer():
    shapes = [
        "any 4333 + any 4432 + any 5332 - 5xxx - x5xx",
        "xxxx - any 1xxx + 4xxx",
        "any 54xx, 3x3x 4333",
        "-4333",
    ]
    scores = [
        f"score({vul}, x{bid}, hcp(north) % 14)"
        for vul in ("nv", "vul")
        for bid in ["1C", "2H", "3N", "5D", "6S", "7N"]
    ]
    others = [
        "hascard(east, TC)",
        "hascard(west, 2S)",
        "imps((hcp(north) - 10) * 55)",
        "imps(hcp(east) * 500)",
        "65536 * 65537",
    ]
    assert_agrees([*(f"shape(south, {each})" for each in shapes), *scores, *others])


@judged
def test_a_scripts_own_point_counts_agree_with_dealer():
    assert_agrees(["hcp(north)", "hcp(east, clubs)", "cccc(north)", "losers(north)"], "pointcount 6 4 -2 1 1")
    assert_agrees(["pt1(north)", "jacks(east, clubs)"], "altcount 3 5 3 1")


def test_altcount_also_does_what_the_manual_says():
    script = "altcount 3 0 0 0 0 0 1\ncondition pt3(north) == 4"
    assert all(str(deal[Seat.NORTH]).count("9") == 4 for deal in dealt(script, 2))
    assert "altcount 3 is taken to set pt3" in bridgecard.script_notes(script)[0]


@judged
def test_the_signs_rank_and_divide_as_in_dealer():
    generator = Random(0)
    assert_agrees([any_expression(generator, 4) for _ in range(200)], count=10)


def test_no_deal_that_fits_is_ruled_out_beforehand():
    generator = Random(1)
    deals = [Deal.random(generator) for _ in range(40)]
    narrowed = 0
    for _ in range(120):
        script = read_script(f"({any_expression(generator, 3)}) and ({any_expression(generator, 2)})")
        holds, cells = Values(script).of(script.condition), cells_for(script)
        for deal in deals:
            is_open = all(cells[seat] >> cell_of(deal[seat].lengths, deal[seat].hcp) & 1 for seat in SEATS)
            assert is_open or not holds(flat(deal))
            narrowed += not is_open
    assert narrowed > 500


@judged
@pytest.mark.parametrize(
    "condition",
    [
        # Dealing one seat and then the other gives the first too many spades, or too many points.
        "spades(north) >= 5 and spades(south) >= 5 and hcp(north) >= 10 and hcp(south) >= 8",
        "hcp(east) >= 14 and hcp(west) >= 11 and shape(west, any 0xxx + any 1xxx) and hascard(east, QS)",
        "hcp(north) > 9 and spades(north) > 4 and spades(east) == 1 and top3(west, spades) > 0"
        "\npredeal north SA, H32",
        # A side's cards are drawn first.
        "hcp(east) + hcp(west) > 25 and spades(north) + 1 + spades(south) < 6\npredeal east HA",
    ],
)
def test_deals_come_as_often_as_from_dealer(condition):
    names = [
        f"{name}({seat})"
        for name in ("hcp", "spades", "hearts", "tens")
        for seat in ("north", "east", "south")
    ]
    theirs = list(zip(*(values for _, values in by_dealer(condition, names, 600)), strict=True))
    dealer = ScriptRecipe(read_script(condition)).plan(0, None).dealer
    ours = [held for held, _ in zip(dealer.deals(Random(0), 10**6), range(600), strict=False)]
    for name, expected in zip(names, theirs, strict=True):
        found = list(map(value_of(name), ours))
        error = ((pvariance(found) + pvariance(expected)) / 600) ** 0.5
        assert abs(fmean(found) - fmean(expected)) <= 3.5 * error, name


def test_alternatives_that_are_dealt_apart_keep_their_shares():
    """Each nine-card suit comes equally often, though one is asked for twice."""
    script = "spades(north) == 9 or hearts(south) == 9 or clubs(east) == 9 or clubs(east) * 2 == 18"
    dealer = ScriptRecipe(read_script(script)).plan(0, None).dealer
    found = list(dealer.deals(Random(0), 1200))
    shares = [fmean(map(value_of(each), found)) for each in script.split(" or ")[:3]]
    assert len(found) > 800
    assert shares == pytest.approx([1 / 3] * 3, abs=0.05)


@judged
def test_the_examples_that_come_with_dealer_are_dealt():
    if not (examples := sorted(Path("/usr/share/doc/dealer/examples").glob("Descr.*"))):
        pytest.skip("this system leaves out the packages' documents")
    for file in examples:
        script = read_script(file.read_bytes())
        (deal,) = dealt(file.read_bytes(), 1)
        assert Values(script).of(script.condition)(flat(deal)), file.name


def test_predeal_dealer_vulnerable_and_produce():
    script = (
        "produce 3 dealer west vulnerable EW\npredeal south SAQ542, HKJ87, D32, CAK north HA spades(east)==0"
    )
    found = bridgecard.deal_by_script(script)
    assert [(each["dealer"], each["vul"]) for each in found] == [("W", "EW")] * 3
    for deal in dealt(script):
        assert (str(deal[Seat.SOUTH]), deal[Seat.EAST].lengths[3]) == ("AQ542.KJ87.32.AK", 0)
        assert ".A" in str(deal[Seat.NORTH])
    assert found == bridgecard.deal_by_script(script, 5)[:3] != bridgecard.deal_by_script(script, seed=1)
    assert [len(dealt(each)) for each in ("", "generate 2")] == [40, 2]


def test_tricks_are_counted_double_dummy():
    pytest.importorskip("endplay")
    script = "t = tricks(south, notrumps)\nscore(nv, x6N, t) == 990\n"
    script += "predeal north SAKQJT9, HAKQJT, C2 south DAKQJ, CKQJT9 west CA"
    (found,) = bridgecard.deal_by_script(script, 1)
    assert bridgecard.double_dummy(found["deal"])["S"]["NT"] == 12


PLAIN = "dealer south\nstrong = hcp(south) >= 20\ncondition strong and shape(south, any 4333 - 4333)"


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + PLAIN.replace("\n", "\r\n").replace(" ", "\xa0"),
        PLAIN.replace("-", "–").replace("\n", " # why\r").replace("dealer south", "Dealer South"),
        f'/* Chat:\n "strong" */\n{PLAIN} // flat\naction\n',
        f'{PLAIN}\naction printoneline, average "a # b" hcp(south), frequency (hcp(north), 0, 9),',
        f"Script,Flat\nsetDealerCode(`\n{PLAIN}\n`, 'S', true)\nScript",
        f'{PLAIN}\naction printoneline hcp(north), printes "Spades: ", spades(north), \\n',
        PLAIN.encode("utf-16"),
    ],
)
def test_a_script_is_read_as_people_paste_it(typed):
    assert bridgecard.deal_by_script(typed, 2) == bridgecard.deal_by_script(PLAIN, 2)


@pytest.mark.parametrize(
    ("script", "line", "message"),
    [
        ("opener = 1\n\ncondition opner", 3, '"opner" is not a word of Dealer.*Did you mean opener'),
        ("/* one\ntwo */ hcp(north) = 12", 2, "To compare, write =="),
        ("a = 1\na = 2", 2, "was set on line 1"),
        ("\nhearts = 5", 2, "is a word of Dealer"),
        ("shape(north,\n 4334)", 2, "14 cards"),
        ("condition (hcp(north) > 1\naction printall", 2, "close the bracket of line 1"),
        ("hcp(north) > 1 and\n", 1, "the end of the script"),
        ("hcp(north) > 1 and\naction printall", 2, 'expected a number.*"action"'),
        ("hcp(nort) > 1", 1, "north, east, south or west"),
        ("predeal north SA\npredeal south SA", 2, "North and South cannot both hold the ♠A"),
        ("predeal north SAKQJT98765432, H2", 1, "more than 13"),
        ("\n/* never closed", 2, "no [*]/"),
        ("\n10 / (hcp(north) - hcp(north))", 2, "divides by 0"),
        ("__import__('os').system('true')", 1, "not a word of Dealer"),
        ("9" * 5000, 1, "too large"),
        ("(" * 5000, 1, "nested too deeply"),
        ("!" * 5000 + "1", 1, "nested more than"),
        ("1?1:" * 5000 + "1", 1, "nested too deeply"),
        ("v0 = 1\n" + "".join(f"v{n + 1} = v{n} + 1\n" for n in range(300)), 201, "nested more than"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_error_names_its_line(script, line, message):
    with pytest.raises(ScriptError, match=f"line {line}: .*{message}"):
        dealt(script, 1)


def test_variables_that_double_with_each_line_are_worked_out_once():
    lines = "".join(f"v{n + 1} = v{n} * v{n} + v{n}\nw{n + 1} = w{n} and w{n}\n" for n in range(90))
    script = f"v0 = hcp(north) + spades(north)\nw0 = hcp(south) == 20\n{lines}condition w90 and v90 % 2 == 0"
    assert [deal[Seat.SOUTH].hcp for deal in dealt(script, 2)] == [20, 20]


def test_a_guard_keeps_a_script_from_dividing_by_nothing():
    script = "spades(east) * spades(west) > 0 and hcp(north) / spades(east) > 9 and spades(east) < 2"
    assert {deal[Seat.EAST].lengths[3] for deal in dealt(script, 8)} == {1}


def test_what_is_ignored_is_said():
    script = "generate 99\nhcp(north) > 30\n12 <= hcp(south) <= 14\ndealer east"
    script += "\naction printpbn, average hcp(east)"
    notes = bridgecard.script_notes(script, first_board=1)
    said = [
        "Line 1: generate",
        "Line 2: this condition is ignored",
        "Line 3: in Dealer",
        "(printpbn, average)",
        "dealer and",
    ]
    assert [words in note for words, note in zip(said, notes, strict=True)] == [True] * 5


def test_a_hopeless_search_gives_up(monkeypatch):
    with pytest.raises(BridgeError, match="contradict"):
        dealt("hcp(north) > 20 and hcp(north) < 10")
    monkeypatch.setattr(search, "PIECES", 1)
    with pytest.raises(BridgeError, match="No deal was found"):
        dealt("aces(north) + aces(south) == 5")
