"""What British and French pairs play is told in full, and once."""

import pytest

import bridgecard
from bridgecard.bidding.engine.language.rule import Force
from bridgecard.disclosure import Disclosure, unusual_openings
from bridgecard.disclosure.pair import Pair


def acol_with(path):
    return bridgecard.load_card("acol").with_choices({f"two_level.{path}": True})


@pytest.mark.parametrize(
    ("path", "words"),
    [
        (
            "tartan.play",
            "Tartan: 5–10 with 5♥ and 5+ minor, or 16–22 with 8+ playing tricks and 6+♥, forcing",
        ),
        ("lucas.play", "Lucas: weak, 5–10 HCP, 5♥ and 4+ in another suit"),
        ("ekren.two_h", "Ekren: weak, 5–10 HCP, 4-4+ majors"),
    ],
)
def test_a_two_bid_gives_each_kind_of_hand_and_needs_preparing_for(path, words):
    card = acol_with(path)
    assert Disclosure(card, "ebu").answer("open.2H").items[0] == words
    (line,) = unusual_openings(card)
    assert line.startswith("2♥") and line.endswith(words.partition(":")[0])


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("leads.suit.high", "Sx, xxSx, HxSx, HxSxxx"),
        ("leads.suit.low", "xxS, xxxxS, HxS, HxxxS"),
        ("leads.nt.low", "HxS, HxxS(+)"),
        ("open.1S.responses", "2NT = INV raise"),
        ("open.1NT.later", "2NT = MM"),
    ],
)
def test_the_french_card(topic, words):
    assert words in Disclosure(bridgecard.load_card("french-standard"), "wbf").answer(topic).full


@pytest.mark.parametrize(("name", "opening", "relay"), [("benji-acol", "2D", "2H"), ("acol", "2C", "2D")])
def test_the_strongest_opening_forces_to_game_as_the_robots_rebid(name, opening, relay):
    card = bridgecard.load_card(name)
    assert Disclosure(card, "wbf").answer(f"open.{opening}").brief.endswith("FG unless 2NT is rebid")
    pair = Pair(card, "wbf")
    rebids = pair.calls(pair.at(f"{opening} P {relay} P"), "3S")
    assert [told.call.symbol for told in rebids if told.rule.force is not Force.GAME] == ["2NT"]


@pytest.mark.parametrize(
    ("tick", "body", "topic", "words"),
    [
        ("notrump.escape.helvic", "ebu", "prepare", "1NT doubled: pass = relay to XX"),
        ("carding.king_for_count.suits", "abf", "leads.suit.sequences", "A-Attitude K-Count"),
        ("carding.king_for_count.suits", "wbf", "leads.suit.king", "AKxxx(+)"),
        ("competitive.vs_1nt_weak.asptro", "ebu", "defence.weak_1NT.responses", "over 2♦: 2♥ = asks"),
        ("competitive.vs_1nt_weak.asptro", "ebu", "defence.weak_1NT.responses", "5-card suit, 14+"),
    ],
)
def test_what_a_tick_adds(tick, body, topic, words):
    card = bridgecard.load_card("acol")
    assert words not in Disclosure(card, body).answer(topic).full
    assert words in Disclosure(card.with_choices({tick: True}), body).answer(topic).full


@pytest.mark.parametrize(
    ("name", "change", "words"),
    [
        ("benji-acol", {"two_level.two_diamonds.multi": True}, "Benji"),
        ("five-card-weak-notrump", {"major_openings.five_card_majors": False}, "five-card majors"),
    ],
)
def test_a_stock_name_is_not_printed_once_it_is_untrue(name, change, words):
    card = bridgecard.load_card(name)
    assert words in Disclosure(card, "abf").answer("system").brief
    assert words not in Disclosure(card.with_choices(change), "abf").answer("system").brief


@pytest.mark.parametrize("name", ["standard-english", "benji-acol", "five-card-weak-notrump"])
def test_an_english_card_leads_the_ace_from_ace_and_king_at_notrump(name):
    assert Disclosure(bridgecard.load_card(name), "ebu").answer("lead.nt.AKxx").items == ("A",)
