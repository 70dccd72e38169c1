"""What we write is read back whole by us, and with the same contract, tricks and cards by endplay."""

from dataclasses import replace
from random import Random

import pytest

from bridgecard import read_deals, write_deals
from bridgecard.game import SEATS, STRAINS, Board, Contract, Deal, Hand
from bridgecard.game.handviewer import handviewer_link
from bridgecard.game.pbn_moves import MARKS
from bridgecard.table.files import to_link
from tests.game.boards import random_board
from tests.table.test_real_forms import HEAD, PAIRS, TRAVELLER, case, one


def annotated(seed):
    board, dice = random_board(seed), Random(seed)
    marks = {"CallMark1": dice.choice(MARKS)} if board.auction.calls else {}
    marks |= {"CardMark1": dice.choice(MARKS)} if board.cards else {}
    return replace(
        board,
        number=dice.choice(("", "12a", board.number)),
        commentary=dice.choice(("", "Duck the ♠K.\n% of the field did")),
        card_notes={0: "Top of ♠s"} if board.cards else {},
        players=("Ann", "#", "Cy", "Dopn"),
        tags=marks,
    )


def partial_board(seed):
    """An ending, or a deal with two hands unknown, played some way."""
    dice = Random(seed)
    size = dice.choice((1, 3, 7, 13))
    hands = [Hand.of(dice.sample(list(hand), size)) for hand in Deal.random(dice).hands]
    contract = Contract(dice.randint(1, 7), dice.choice(STRAINS), dice.choice(SEATS))
    leader = dice.choice((None, contract.declarer)) if size < 13 else None
    known = [hand if size < 13 or seat % 2 else Hand.of(()) for seat, hand in enumerate(hands)]
    board = Board(Deal(tuple(known)), stated_contract=contract, leader=leader, number="1")
    for _ in range(dice.choice((0, 1, 3, 4 * size))):
        board = board.after_card(dice.choice(board.play.legal_cards(hands[board.turn])))
    return board.after_claim(board.play.declarer_tricks) if dice.random() < 0.3 else board


MATCH = read_deals(case("match.lin")).boards
PASSED_OUT = one(HEAD + '[Contract "Pass"]')
BOARDS = [*map(annotated, range(50)), *MATCH, PASSED_OUT, one(HEAD + PAIRS + TRAVELLER)]
PARTIAL = list(map(partial_board, range(30)))


def played(board):
    return board.deal, board.contract, board.leader, board.cards, board.tricks, board.commentary


def test_pbn_keeps_everything():
    boards = [replace(board, players=("Ann", "Bo", "Cy", "Di")) for board in BOARDS] + PARTIAL
    found = read_deals(write_deals(boards), partial=True)
    assert (found.boards, found.problems) == (boards, [])


@pytest.mark.parametrize(
    "write", [lambda board: write_deals([board], "lin"), handviewer_link, lambda board: f"#{to_link(board)}"]
)
def test_lin_and_links_keep_the_play_and_its_notes(write):
    for board in BOARDS[:20] + PARTIAL:
        back = one(write(board), partial=True)
        assert (played(back), back.card_notes, back.notes) == (played(board), board.card_notes, board.notes)


def test_lin_keeps_a_matchs_rooms_teams_and_results():
    text = write_deals([*MATCH, random_board(1), MATCH[1]], "lin")
    assert text.startswith("vg|Club final,,I,1,1,Reds,0,Blues,0|rs|4HS=,3HS+1|\nqx|o1|")
    assert [
        (board.room, board.teams, [line.score for line in board.other_results])
        for board in read_deals(text).boards
    ] == [
        ("Open", ("Reds", "Blues"), [170]),
        ("Closed", ("Blues", "Reds"), [420]),
        ("", ("", ""), []),
        ("Closed", ("Blues", "Reds"), [420]),
    ]


def test_unfinished_play_is_not_written_as_a_claim():
    board = one(case("no-declarer.pbn"))
    assert write_deals([board]).endswith('[Contract "4H"]\n[Play "W"]\nS4 + - -\n')
    assert write_deals([board.after_claim(10)]).endswith('[Result "10"]\n[Play "W"]\nS4 - - -\n*\n')


@pytest.mark.parametrize("format", ["pbn", "lin"])
def test_endplay_reads_all_that_we_write(format):
    parser = pytest.importorskip(f"endplay.parsers.{format}")
    boards = BOARDS + PARTIAL
    for ours, theirs in zip(boards, parser.loads(write_deals(boards, format)), strict=True):
        cards = [card.suit.name[0].upper() + card.rank.abbr for card in theirs.play]
        # Its LIN reader cannot take an unfinished trick, so we write one in a way that it passes over.
        count = len(ours.cards) // 4 * 4 if format == "lin" and ours.tricks is None else 52
        assert cards == list(map(str, ours.cards[:count]))
        if format == "lin" and not ours.deal.is_whole:
            continue  # nor a partial deal
        assert Deal.parse(theirs.deal.to_pbn(), whole=False) == ours.deal
        if ours.contract:
            bid = theirs.contract
            risk = "X" * (bid.penalty // 2)
            assert f"{bid.level}{bid.denom.name[0].upper()}{risk}" == str(ours.contract).replace("T", "")
            assert bid.declarer.abbr == str(ours.contract.declarer)
            if ours.tricks is not None:
                assert bid.level + 6 + bid.result == ours.tricks
            elif format == "pbn":
                assert (bid.result, theirs.claimed) == (0, False)
        else:
            assert not (ours.is_passed_out and theirs.contract.result)
            assert (theirs.dealer.abbr, len(theirs.auction)) == (str(ours.dealer), len(ours.auction.calls))
