"""After any one tap on the leads and signals, the robots play what the card says, or coverage says not."""

import pytest

import bridgecard
from bridgecard.card import FIELDS, stock
from bridgecard.play.methods import Discard, Length, Signal, methods_of
from tests.edits import edited_stock_cards

KINDS = ("suits", "nt")


def boxes_played(card):
    """The boxes that describe the robots' methods, worked out from the methods alone."""
    found = set()
    for kind in KINDS:
        methods = methods_of(card, kind == "nt")
        first, lengths = methods.discards[0].name.lower(), f"leads.vs_{kind}.length"
        boxes = {
            f"{kind}.standard_attitude": not methods.upside_down_attitude,
            f"{kind}.upside_down_attitude": methods.upside_down_attitude,
            f"{kind}.standard_count": not methods.upside_down_count,
            f"{kind}.upside_down_count": methods.upside_down_count,
            "inverted_count": all(methods_of(card, each).upside_down_count for each in (False, True)),
            f"partner_lead.{methods.to_partner.name.lower()}": True,
            **{f"declarer_lead.{signal.name.lower()}": True for signal in methods.to_declarer},
            f"first_discard.{first}": True,
            f"first_discard.{first}_{kind}": True,
            "smith_echo": methods.smith,
            f"smith_echo_{kind}": methods.smith,
            "smith_echo_reverse": methods.reverse_smith,
            f"foster_echo_{kind}": methods.foster,
            f"king_for_count.{kind}": methods.attitude_on_ace and methods.count_on_king,
            "trump_suit_preference": methods.in_trumps is Signal.SUIT_PREFERENCE,
            "lavinthal.on_trump": methods.in_trumps is Signal.SUIT_PREFERENCE,
            "lavinthal.on_ace": methods.preference_on_ace,
            "lavinthal.to_void": methods.preference_for_ruff,
            "lavinthal.from_void": Discard.LAVINTHAL in methods.discards,
        }
        found |= {f"carding.{box}" for box, played in boxes.items() if played}
        found.add(f"{lengths}.{methods.length.name.lower()}")
        found |= {f"{lengths}.small_from_xx"} if methods.places.get("xx") == 2 else set()
        found |= {f"{lengths}.second_from_4plus"} if methods.places.get("xxxx") == 2 else set()
    return found


def is_assumed(path):
    """What the robots do when the card is silent."""
    usual = ("standard", "standard_attitude", "standard_count", Length.FOURTH_BEST.name.lower())
    return path.rpartition(".")[2] in usual or path.endswith(("partner_lead.attitude", "declarer_lead.count"))


@pytest.mark.parametrize("name", stock.NAMES)
def test_one_tap(name):
    tried = 0
    for (path, value), card in edited_stock_cards(name, within=("leads.", "carding.")):
        played, left = boxes_played(card), bridgecard.coverage(card)["not_played"]
        ticked = {p for p, v in card.agreed.items() if v is True and p.startswith(("leads.", "carding."))}
        assert ticked - played <= set(left), (path, value)
        assert card.agreed.get(path, False) == value
        if FIELDS[path].kind != "bool":  # An order of signals, which test_added.py follows further.
            continue
        assert (path in played) == value or path in left or (is_assumed(path) and not value), (path, value)
        tried += 1
    assert tried > 40
