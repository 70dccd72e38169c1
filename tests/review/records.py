"""Small files for the tests of Review."""

from bridgecard import write_deals
from bridgecard.table.stored import board_from_json

GUESS = "N:AJT.AKQ.5432.AKQ Q432.765.876.765 K98.432.AKQJ.432 765.JT98.T9.JT98"
"""Twelve top tricks, and a two-way guess for the queen of spades."""
HEARTS = "N:76.KJ842.AQ5.853 AT94.73.J862.T94 K53.AQT9.K3.AJ72 QJ82.65.T974.KQ6"
"""South has a strong notrump, and North five hearts and the values for game. 4♥ and 3NT make ten tricks."""
BY_THE_CARD = "1NT P 2D P 3H P 4H AP"


def record(deal, auction="", *, names="", notes=(), after="", **tags):
    """A PBN record. `names` are North's, East's, South's and West's, with commas between."""
    tags = {"Board": 1, "Dealer": "S", "Vulnerable": "None", "Deal": deal, **tags}
    tags |= dict(zip(("North", "East", "South", "West"), names.split(","), strict=True)) if names else {}
    lines = [f'[{name} "{value}"]' for name, value in tags.items()]
    lines += [f'[Auction "{tags["Dealer"]}"]', auction] if auction else []
    lines += [f'[Note "{place}:{text}"]' for place, text in enumerate(notes, 1)]
    return "\n".join([*lines, after]).strip() + "\n\n"


def played(cards, tricks, contract="7NT", **parts):
    """The deal with the guess, played by South."""
    board = {"deal": GUESS, "dealer": "S", "contract": contract, "cards": cards, "claimed": tricks, **parts}
    return write_deals([board_from_json(board)])
