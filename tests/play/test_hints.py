"""A card found by calculation is given the name that a player would give it."""

import pytest

from bridgecard.game import Card, Strain
from bridgecard.play import CardPlayer, Effort, player, run
from bridgecard.play.techniques import finesse, technique
from tests.play.helpers import card_with, played, seen, view_of

# South declares, and wins the club lead.
DEAL = "N:KJ73.KQ4.AQ4.J95 86.J82.KJ9632.83 AT952.T63.5.AKQ6 Q4.A975.T87.T742"
START = "C2 C5 C3 CA "


@pytest.mark.parametrize(
    ("cards", "card", "rival", "words"),
    [
        ("D5 D7", "DQ", "DA", "Finesse, playing West for the ♦K."),
        ("D5 D7", "DA", "DQ", "Win the trick, and do not risk the finesse."),
        ("ST S4", "S3", "SK", "Let the ♠10 run, playing West for the ♠Q."),
        ("S2 S4", "SK", "SJ", "Win the trick, and do not risk the finesse."),
        ("H3 H5", "HQ", "H4", ""),  # touching honours
    ],
)
def test_a_finesse_needs_a_tenace(cards, card, rival, words):
    view = view_of(*played(DEAL, "4S", START + cards))
    assert finesse(view, Card.parse(card), Card.parse(rival)) == words


@pytest.mark.parametrize(
    ("contract", "cards", "card", "rival", "words"),
    [
        ("3NT", "H3 H5 HQ H2 HK H8 H6", "H7", "HA", "Hold up the ♥A"),
        ("4S", "D5", "D7", "D8", "the ♦8 may be too useful to spend on a signal"),
        ("4S", "H3 HA H4 H2 DT D4", "DJ", "D2", "Overtake partner's honour"),
        ("4S", "D5 D7 DA D2 D4 D9", "ST", "S2", "Ruff high"),
        ("4S", "H3 HA H4 H2 D7 DA D2 D5 HK H8 H6 H5 DQ DK", "C6", "S2", "Discard, and keep your trumps"),
    ],
)
def test_the_techniques(contract, cards, card, rival, words):
    view = view_of(*played(DEAL, contract, START + cards))
    assert words in technique(view, Card.parse(card), Card.parse(rival))


def test_only_a_hint_is_given_a_reason(monkeypatch):
    worded = []
    monkeypatch.setattr(player, "reason_for", worded.append)
    robot, position = CardPlayer(card_with(), effort=Effort(layouts=2)), seen(*played(DEAL, "4S", START))
    card = run(robot.choose(*position))
    assert not worded
    assert run(robot.advise(*position)).card == card
    assert len(worded) == 1


def test_a_lead_for_partner_to_ruff_is_called_that():
    deal = "N:KJ73.J74.KQ84.J9 86.Q82.A9632.832 AQT95.T6.JT5.AKQ 42.AK953.7.T7654"
    robot = CardPlayer(card_with(), effort=Effort(layouts=24))
    advice = run(robot.advise(*seen(*played(deal, "4S", "D7 D4 DA D5"))))
    assert advice.card.suit is Strain.DIAMONDS
    assert advice.reason.startswith("Try to give partner a ruff: partner may have no more diamonds.")
