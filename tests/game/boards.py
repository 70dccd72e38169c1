"""Boards for the tests of deal files and of the table."""

from dataclasses import replace
from random import Random

from bridgecard.game import PASS, SEATS, Auction, Board, Deal, Note, Vulnerability

DEAL = "N:762.KJ84.AQ5.853 AT94.73.J862.T94 853.AQT95.73.AKQ KQJ.62.KT94.J762"


def random_board(seed, words="5+ ♥, forcing"):
    """A board stopped anywhere from the first call to the last card, and sometimes claimed."""
    dice = Random(seed)
    board = Board(Deal.random(dice), Auction(dice.choice(SEATS)), dice.choice(list(Vulnerability)))
    for _ in range(dice.choice((0, 3, 20, 41, 200))):
        if board.turn is None:
            break
        if board.play:
            board = board.after_card(dice.choice(board.play.legal_cards(board.deal[board.turn])))
        else:
            call = dice.choice((PASS, PASS, *board.auction.legal_calls()[:4]))
            board = board.after_call(call, Note(dice.choice(("", words)), dice.random() < 0.3))
    if board.play and dice.random() < 0.5:
        board = board.after_claim(board.play.declarer_tricks)
    return replace(board, number=str(seed % 40 + 1), title="Club night", players=("Ann", "Bo", "Cy", "Di"))
