"""Opening-lead problems and declarer problems."""

from random import Random

import pytest

import bridgecard
from bridgecard import cli
from bridgecard.card import CardError
from bridgecard.game import Auction, Board, BridgeError, Card, Contract, Deal, Hand, Play, Seat, Strain
from bridgecard.play import declarer_tricks, run
from bridgecard.play.methods import methods_of
from bridgecard.practice.problems import opening_lead, sets, themes
from bridgecard.practice.problems.agreed import card_mark
from bridgecard.practice.problems.bidding import Foursome
from bridgecard.table import setting
from bridgecard.table.stored import board_from_json

pytest.importorskip("endplay")

FOURTH = {"leads": {"vs_nt": {"length": {"fourth_best": True}}}}
THIRD = {"leads": {"vs_suits": {"length": {"third_fifth": True}}}}
RUSINOW = {"leads": {"vs_suits": {"honors": {"lead_choice_kqx": 2}}}}


@pytest.mark.parametrize(
    ("settings", "trumps", "spades", "lead", "mark", "words"),
    [
        (FOURTH, "NT", "KJ752", "S5", "right", "Against notrump, your card has fourth best."),
        (FOURTH, "NT", "KJ752", "S2", "departs", "The card says the ♠5 from ♠KJ752."),
        (FOURTH, "H", "KJ752", "S2", "unusual", "Your card does not say. Most players lead fourth best"),
        (FOURTH, "NT", "K72", "S2", "usual", "low from three to an honour"),
        (FOURTH, "NT", "KQJ72", "S7", "unusual", "The usual card from ♠KQJ72 is the ♠K."),
        (THIRD, "H", "KJ752", "S5", "departs", "The card says the ♠2"),
        (THIRD, "H", "A752", "S5", "unusual", "do not lead away from an ace"),
        (RUSINOW, "H", "KQ72", "SK", "departs", "your card has the second highest from KQx."),
        (RUSINOW, "H", "KQ72", "SQ", "right", "The ♠Q is the right card"),
        ({}, "H", "KJT2", "SJ", "usual", "interior sequence"),
        ({}, "H", "72", "S2", "unusual", "top of a doubleton"),
        (THIRD, "S", "752", "S5", "free", "do not cover trumps"),
        ({}, "H", "7", "S7", "free", "singleton"),
    ],
)
def test_the_card_is_quoted_only_where_it_speaks(settings, trumps, spades, lead, mark, words):
    strain, card = Strain.parse(trumps), bridgecard.load_card({"card_data": settings})
    methods = methods_of(card, strain is Strain.NOTRUMP)
    found = card_mark(Hand.parse(f"{spades}...", whole=False), Card.parse(lead), strain, methods)
    assert found.mark == mark
    assert words in f"{found.heading} {found.reason}"
    assert ("The card says" in found.heading) == (mark == "departs")


DEAL = Deal.parse("N:98.8653.T9752.J4 A65.KQ4.KJ3.Q972 KQJT3.A72.86.653 742.JT9.AQ4.AKT8")
ON_LEAD = Board(DEAL, Auction.parse("1NT P 3NT P P P", Seat.EAST))


def test_a_gap_that_could_be_chance_is_not_held_against_a_lead():
    tricks = {"SK": [5, 4] * 20, "H2": [4, 5] * 19 + [4, 4], "D8": [4, 3] * 20, "C6": [5, 3] * 20}
    found = opening_lead.outcomes(ON_LEAD, {Card.parse(lead): won for lead, won in tricks.items()})
    grades = {str(each.lead): each.grade for each in found}
    assert grades == {"SK": "best", "H2": "close", "C6": "worse", "D8": "poor"}
    assert (found[0].beats, found[0].tricks) == (0.5, 4.5)


def test_overtricks_on_the_first_layouts_stand_for_all(monkeypatch):
    leads = [Card.parse("SK"), Card.parse("D8")]
    tricks = {leads[0]: [4] * 96, leads[1]: [3] * 32 + [4] * 64}
    _, worse = opening_lead.outcomes(ON_LEAD, tricks)
    assert (worse.grade, worse.behind, worse.tricks) == ("worse", 1, 3)
    robots = Foursome(bridgecard.load_card("sayc"))
    later = run(opening_lead.piece(robots, ON_LEAD, leads, 4))
    monkeypatch.setattr(opening_lead, "WITH_OVERTRICKS", 96)
    exact = run(opening_lead.piece(robots, ON_LEAD, leads, 4))
    assert exact != later == {lead: [max(won, 4) for won in exact[lead]] for lead in leads}


def test_the_layouts_do_not_depend_on_the_real_deal():
    robots, leads = Foursome(bridgecard.load_card("sayc")), [Card.parse("SK"), Card.parse("D8")]
    other = Board(Deal.of({Seat.SOUTH: DEAL[Seat.SOUTH]}, Random(1)), ON_LEAD.auction)
    both = run(opening_lead.piece(robots, ON_LEAD, leads, 0))
    assert run(opening_lead.piece(robots, other, leads[:1], 0)) == {leads[0]: both[leads[0]]}
    assert "long, strong suit. Here that is the ♠K." in opening_lead.maxim(robots.leads(other, other.play))
    assert sum(both[leads[0]]) > sum(both[leads[1]])


@pytest.fixture
def few_layouts(monkeypatch):
    monkeypatch.setattr(opening_lead, "LAYOUTS", opening_lead.LAYOUTS_A_PIECE)


def test_a_script_has_a_lead_marked_from_any_seat(few_layouts):
    marked = bridgecard.mark_lead("sayc", "KQJT3.A72.86.653", "1NT P 3NT P P P", "SK", dealer="S")
    assert (marked["grade"], marked["leads"][0]["lead"], len(marked["leads"])) == ("best", "SK", 4)
    with pytest.raises(BridgeError, match="♠2 is not in the hand"):
        bridgecard.mark_lead("sayc", "KQJT3.A72.86.653", "1NT P 3NT P P P", "S2")
    with pytest.raises(BridgeError, match="auction must be over"):
        bridgecard.mark_lead("sayc", "KQJT3.A72.86.653", "1NT P", "SK")


@pytest.mark.parametrize(("kind", "is_notrump"), [("leads-notrump", True), ("leads-suits", False)])
def test_south_is_on_lead_against_the_kind_of_contract_asked_for(kind, is_notrump):
    robots = Foursome(bridgecard.load_card("acol"))
    for seed in "ab":
        contract = sets.lead_board(robots, kind, seed).contract
        assert (contract.declarer, contract.strain is Strain.NOTRUMP) == (Seat.EAST, is_notrump)


def test_a_set_has_every_theme_and_goes_into_a_lesson():
    found = bridgecard.practice_problems("sayc", "declarer", count=4, seed=3)
    assert {problem["kind"] for problem in found} == set(themes.THEMES)
    for problem, board in zip(found, bridgecard.make_lesson("sayc", found).boards, strict=True):
        assert (board.contract.declarer, len(board.cards)) == (Seat.SOUTH, 1)
        assert run(declarer_tricks(board.deal, board.play)) >= board.contract.tricks_needed
        assert board.commentary.startswith(themes.THEMES[problem["kind"]].name)
        assert setting.to_play(board_from_json(problem).back_to()).cards == board.cards


def holds(theme, deal, lead):
    """Whether every trial of the theme comes out as it must."""
    play = Play.start(Contract(theme.trumps.game_level, theme.trumps, Seat.SOUTH)).after(Card.parse(lead))
    return all(
        (run(declarer_tricks(trial.deal, trial.play)) >= play.contract.tricks_needed) == trial.makes
        for trial in theme.trials(Deal.parse(deal), play)
    )


def planned(kind, **parts):
    theme = kind(Random(0))
    vars(theme).update({"trumps": Strain.NOTRUMP, **parts})
    return theme


FINESSE = {"tenace": Seat.NORTH, "tops": 1, "finessing": [Card.parse("DQ")], "missing": Card.parse("DK")}


@pytest.mark.parametrize(
    ("theme", "lead", "needs_it", "does_not", "words"),
    [
        (
            planned(themes.Finesse, suit=Strain.DIAMONDS, trumps=Strain.HEARTS, **FINESSE),
            "SK",
            "N:762.KJ84.AQ5.KJ3 AT94.73.J862.T94 853.AQT95.73.AQ8 KQJ.62.KT94.7652",
            # A fourth club takes care of the diamond.
            "N:762.KJ84.AQ.KJ32 AT94.73.J862.T94 853.AQT95.73.AQ8 KQJ.62.KT954.765",
            "play dummy's ♦Q if West plays low",
        ),
        (
            planned(themes.HoldUp, suit=Strain.DIAMONDS, danger=Strain.SPADES),
            "SK",
            "N:74.K63.QJT94.A85 982.T972.A75.QT6 A65.AQ4.K83.K742 KQJT3.J85.62.J93",
            # Nine top tricks.
            "N:74.K63.QJT94.AQ5 982.T972.A75.T86 A65.AQJ4.K8.KJ74 KQJT3.85.632.932",
            "Hold up the ♠A until the third round. West has five spades and East three",
        ),
        (
            planned(themes.Ruffing, suit=Strain.CLUBS, trumps=Strain.HEARTS, ruffs=1),
            "CJ",
            "N:8532.Q43.J432.A6 QT4.762.KQ98.Q52 A76.AKJT5.A6.K73 KJ9.98.T75.JT984",
            # The ♦K is the tenth trick.
            "N:8532.Q43.K432.A6 QT4.762.QJ98.Q52 A76.AKJT5.A6.K73 KJ9.98.T75.JT984",
            "nine top tricks: one spade, five hearts, one diamond and two clubs. You need one more.",
        ),
        (
            planned(themes.SettingUp, suit=Strain.DIAMONDS, honours="AK", tricks=4),
            "H2",
            "N:8642.A6.AK876.J2 KJ3.9853.QJ3.K53 A75.KQ7.942.A984 QT9.JT42.T5.QT76",
            # Two black kings make nine.
            "N:K642.A6.AK876.K2 J83.9853.QJ3.J53 A75.KQ7.942.A984 QT9.JT42.T5.QT76",
            "play a small diamond from both hands",
        ),
    ],
    ids=list(themes.THEMES),
)
def test_a_deal_that_makes_without_its_theme_is_turned_down(theme, lead, needs_it, does_not, words):
    assert holds(theme, needs_it, lead)
    assert not holds(theme, does_not, lead)
    assert words in theme.point(Deal.parse(needs_it))


def test_the_search_gives_up_and_says_why(monkeypatch):
    monkeypatch.setattr(sets, "MOST_TRIES", 0)
    with pytest.raises(CardError, match="No problem was found for “The hold-up”"):
        bridgecard.practice_problems("sayc", "Hold up")


def test_the_command_writes_problems_and_names_the_kinds(tmp_path, capsys, few_layouts):
    assert cli.main(["problems", "acol", "leads", "--boards", "1", "-o", str(tmp_path / "leads.pbn")]) == 0
    (board,) = bridgecard.read_deals((tmp_path / "leads.pbn").read_bytes()).boards
    assert board.cards[0] in board.deal[Seat.SOUTH]
    assert "A robot's opinion" in board.card_notes[0]
    assert cli.main(["problems", "acol", "squeeze"]) == 1
    assert "Choose from leads-notrump" in capsys.readouterr().err
