"""The sample deals, bid with every hint."""

import pytest

from bridgecard.card import stock
from bridgecard.table.files import sample_deals
from bridgecard.table.robots import Robots, after_meaning


@pytest.mark.parametrize("name", stock.NAMES)
def test_each_sample_reaches_the_contract_that_its_note_teaches(name):
    card = stock.stock_card(name)
    robots, reached = Robots(card, card), {}
    for sample in sample_deals():
        board = sample.back_to(calls=0)
        while not board.auction.is_over:
            board = after_meaning(board, robots.call(board))
        reached[sample.title] = board.contract
    assert reached == {sample.title: sample.contract for sample in sample_deals()}
