"""No call changes unseen. After a change that is meant, run `python3 build.py bench baseline record`."""

import pytest

from bench.baseline import KEPT, KEPT_BOARDS, changes
from bridgecard.card import stock


@pytest.mark.parametrize("name", stock.NAMES)
def test_the_robots_bid_as_recorded(name):
    file = KEPT / f"{name}.txt"
    assert len(file.read_text("utf-8").splitlines()) == KEPT_BOARDS
    found = changes(stock.stock_card(name), file)
    assert not found, "\n".join(found)
