"""A set in a link, and links that come twice, late, out of order or at odds."""

import textwrap
from functools import reduce
from random import Random
from urllib.parse import quote

import pytest

import bridgecard
from bridgecard.card import CardError, stock
from bridgecard.formats import handoff
from bridgecard.game import PASS, BridgeError
from bridgecard.together import links, news, turns, views
from bridgecard.together.sets import BiddingSet, Player, Settlement, continues
from tests.together.sets import NOTRUMP, N, S, bid, random_boards, seated

PAGE = "https://club.example/card/#together="
FIRST_VERSION = (
    "v1._GmHM4s20DHUMdBRgm4OU9KJjlZyzMsDFWLAlo5SrE60klN-EmidanJ-jlJsrA54GWt"
    "0rI6Sa4F7gRKIFR0by8UkNau5--W-EKv3qmdjAA"
)


def wild_turn(bidding, seat, generator):
    calls = {
        place: generator.choice([PASS, *board.auction.legal_calls()[:4]])
        for place, board in enumerate(bidding.boards)
        if board.is_turn_of(seat)
    }
    return turns.after_calls(bidding, seat, calls)


def arrive(sent, held, sender=N, brief=False):
    return news.received(links.unpack(links.pack(sent, sender, brief)), held)


def test_a_link_of_the_first_version_is_still_read():
    bidding, sender, _ = links.unpack(FIRST_VERSION)
    (board,) = bidding.boards
    assert (str(board.deal), str(board.auction), sender) == (NOTRUMP, "1NT P 2D P", N)
    assert (bidding.south, bidding.north) == (Player("Ann", "sayc"), Player("Bob", "acol"))
    assert bidding.id == "6182ac6fb7d0665d"


def test_a_link_holds_the_whole_set_and_is_short():
    own = stock.stock_card("sayc").with_values({"notrump.one_nt.range_min": 14}).renamed("Zoë & Bob")
    bidding, generator = seated(random_boards(), own, "acol", opponents="sayc"), Random(1)
    for seat in (S, N, S):
        bidding = wild_turn(bidding, seat, generator)
    bidding = bidding.settling("1NT", Settlement(0, S, N, ("notrump.one_nt.range_min",)))
    link = links.pack(bidding, N)
    assert links.unpack(link) == (bidding, N, False)
    assert len(link) < 500


def test_a_card_travels_once_and_without_its_raw_import():
    noted = bridgecard.with_notes("sayc", "1N = 10-12 HCP, balanced")["card_data"]
    card = bridgecard.load_card({"name": "Ours", "card_data": {**noted, "_raw": {"login": "secret"}}})
    one, both = (links.pack(seated(random_boards(1), card, north)) for north in ("sayc", card))
    assert len(both) <= len(one) + 2
    assert links.unpack(both).bidding.card(N).data == noted


@pytest.mark.parametrize(
    "mailed",
    [
        lambda link: f"Dear Bob,\n\nyour turn: <{link}>.\nLove, Ann",
        lambda link: f"{link}\nSent from my tablet",
        lambda link: "\r\n> ".join(textwrap.wrap(link, 40)),
        lambda link: "=\n".join(textwrap.wrap(link.replace("=", "=3D"), 50)),
        lambda link: f"https://safe.example/?url={quote(link, safe='')}&id=7",
        lambda link: f"\ufeff{link[:60]}\u200b{link[60:]}",
    ],
)
def test_a_link_is_read_whatever_the_mail_has_done(mailed):
    bidding = bid("1NT 2D")
    assert links.unpack(mailed(PAGE + links.pack(bidding))).bidding == bidding


def test_of_the_links_in_a_reply_the_latest_is_taken():
    old, new = (PAGE + links.pack(bid(calls)) for calls in ("1NT", "1NT 2D"))
    for message in (f"> {old}\n\n{new}", f"{new}\n\nAnn wrote:\n> {old[:-9]}"):
        assert links.latest_in(message).bidding == bid("1NT 2D")


def test_a_spoiled_link_says_what_is_wrong():
    link = PAGE + links.pack(bid("1NT 2D"))
    for spoiled, said in [
        (link[:-12], "cut short"),
        (link.replace("v1.", "v2."), "newer version"),
        (f"{PAGE}v1.{handoff.pack_checked(b'[1, 2]')}", "damaged"),
        ("https://club.example/card/#import=v1.AAAA", "not a link to boards"),
    ]:
        with pytest.raises(CardError, match=said):
            links.unpack(spoiled)
    for at in range(len(PAGE) + 3, len(link) - 2):
        with pytest.raises(CardError):
            links.unpack(link[:at] + "AB"[link[at] == "A"] + link[at + 1 :])


@pytest.mark.parametrize("seed", range(6))
def test_copies_merge_to_one_value_in_any_order_and_lose_no_call(seed):
    generator = Random(seed)
    copies = [seated(random_boards(3, seed))]
    for _ in range(12):
        copy = wild_turn(generator.choice(copies[-3:]), generator.choice((S, N)), generator)
        if generator.random() < 0.3:
            copy = copy.merged(generator.choice(copies))
            copy = copy.favouring(0, generator.choice(copy.boards[0].auctions))
            copy = copy.settling("1C", Settlement(0, S, generator.choice((S, N, None))))
        copies.append(copy)
    whole = reduce(BiddingSet.merged, copies)
    for _ in range(4):
        assert reduce(BiddingSet.merged, generator.sample(copies * 2, 2 * len(copies))) == whole
    assert links.unpack(links.pack(whole)).bidding == whole
    for copy in copies:
        for early, late in zip(copy.boards, whole.boards, strict=True):
            assert any(continues(auction, early.auction) for auction in late.auctions)


def test_a_link_says_whether_it_is_new_seen_or_late():
    held = bid("1NT 2D")
    assert arrive(held, bid("1NT")) == (held, ["The link brings new calls on 1 board."], True)
    assert arrive(held, held) == (held, ["This link from Bob holds nothing new."], True)
    late = arrive(bid("1NT"), held, S)
    assert (late.bidding, late.is_level) == (held, False)
    assert "from Ann is an earlier one" in late.news[0]


def test_a_changed_call_keeps_both_auctions_and_either_can_go_on():
    both, said, _ = arrive(bid("1NT 3NT"), bid("1NT 2D 2H"))
    assert said == ["Board 1 has been bid in two ways: a call was changed. Both are kept."]
    (fork,) = views.about(both)["forks"]
    assert ([calls[2] for calls in fork["auctions"]], fork["parting"]) == (["2D", "3NT"], 2)
    other = both.favouring(0, both.boards[0].auctions[1])
    followed, said, _ = arrive(other, both)
    assert str(followed.boards[0].auction) == "1NT P 3NT P"
    assert said == ["Board 1 now goes on with its other auction."]


def test_north_who_sat_down_twice_keeps_the_card_that_he_bid_with():
    now, said, _ = arrive(bid("1NT", north="precision"), bid("1NT 2D", north="acol"))
    assert now.north.card == "acol"
    assert "sat down twice" in said[0]


def test_a_brief_link_needs_the_cards_to_be_here():
    card = stock.stock_card("acol").renamed("Ours")
    assert arrive(bid("1NT 2D", card), bid("1NT", card), brief=True).bidding == bid("1NT 2D", card)
    with pytest.raises(BridgeError, match="leaves out the convention cards"):
        arrive(bid("1NT 2D", card), None, brief=True)
