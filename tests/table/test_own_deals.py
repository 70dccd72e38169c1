"""A teacher's own deals at the table: endings, unknown hands, Construct, and "play this"."""

import re
from random import Random

import pytest

import bridgecard
from bridgecard.game import SEATS, BridgeError, Card, Deal, Seat, Strain
from bridgecard.page import table
from bridgecard.play import run
from bridgecard.play.leads import letters_of
from bridgecard.table.stored import board_from_json
from tests.game.boards import DEAL

CARDS = {"ours": "sayc", "theirs": "sayc"}
SQUEEZE = {"version": 2, "deal": "N:AJ.K.. 87.7.. 4.2..A KQ.A..", "contract": "6NT", "leader": "S"}
NORTH, SOUTH = "Q93.K862.AJ4.T75", "AK5.AQT73.75.K96"
DETAILS = {"kind": "whole", "dealer": "S", "vul": "None", "declarer": "S", "leader": "S"} | dict.fromkeys(
    ("auction", "contract", "lead", "title", "note"), ""
)


def partial(**parts):
    return board_from_json(parts, partial=True)


def constructed(hands, base=None, **details):
    return table.construct(hands, DETAILS | details, CARDS, base=base)["about"]["board"]


def played_out(board, own=()):
    """The player takes every hint, after any cards of her `own`."""
    own, position = list(own), table.sit_down(board)
    while position["view"]["turn"]:
        board = position["board"]
        if position["view"]["yours"]:
            position = table.act(
                board, own.pop(0) if own else run(table.hint_card(board, CARDS))["card"], CARDS
            )
        else:
            position = run(table.robot_card(board, CARDS))
    return position["board"]


def test_an_ending_is_played_face_up_and_has_its_own_result():
    view = table.sit_down(SQUEEZE)["view"]
    assert (view["contract"], view["play"]["left"], len(view["hands"])) == ("3-card ending, notrump", 3, 4)
    hint = run(table.hint_card(SQUEEZE, CARDS))
    assert hint["card"] == "CA" and hint["text"].startswith(
        "Against best play this takes 3 of the last 3 tricks"
    )
    done = played_out(SQUEEZE)
    assert run(table.ending_result(done)) == "You took 3 of 3 tricks; 3 were there"
    assert table.about(done)["result"] == "3-card ending, notrump: South took 3"
    assert table.sit_down(done, "play")["board"] == table.sit_down(SQUEEZE)["board"]
    with pytest.raises(BridgeError, match="3-card ending"):
        table.rubber_score(done, "current")


def test_an_ending_is_claimed_undone_and_reviewed():
    claimed = run(table.claim(SQUEEZE, 3))
    assert claimed["view"]["play"]["won"] == [3, 0]
    assert table.undo(claimed["board"])["view"]["stage"] == "play"
    spoilt = played_out(SQUEEZE, ["S4", "SA"])
    assert run(table.ending_result(spoilt)) == "You took 1 of 3 tricks; 3 were there"
    assert run(table.review_cards(spoilt)) == [{"index": 0, "cost": "2 tricks", "best": ["CA"]}]


@pytest.mark.parametrize("seed", range(12))
def test_the_hints_take_the_tricks_that_are_there_from_any_seat(seed):
    random = Random(seed)
    hands = [list(hand) for hand in Deal.random(random).hands]
    layout = {}
    for seat in SEATS:
        for card in random.sample(hands[seat], 4):
            layout = table.lay_out(layout, "toggle", str(seat), str(card))["hands"]
    seats = dict(zip(("declarer", "leader"), random.choices("NESW", k=2), strict=True))
    done = played_out(constructed(layout, kind="ending", contract=random.choice(["1S", "1NT"]), **seats))
    said = run(table.ending_result(done)).replace("none", "0").split()
    assert said[2] == said[6]


@pytest.mark.parametrize(
    "known, auction",
    [
        (f"N:- - {SOUTH} -", "P P"),
        (f"N:- - {SOUTH} -", "1NT P 2D P 2H P 3NT P 4H AP"),
        (f"N:{NORTH} - {SOUTH} -", "P 3C 3H P 4H AP"),
        (f"N:{NORTH} JT... {SOUTH} ..KQ.", "P P 1H 2D 3H P 4H AP"),
        ("N:- - 853.742.9642.T83 -", "2C P 2D P 2NT"),
    ],
)
def test_unknown_cards_are_dealt_so_that_the_robots_would_make_those_calls(known, auction):
    board = partial(deal=known, auction=auction)
    dealt = bridgecard.deal_unknown(board)
    assert dealt.deal.is_whole and dealt == bridgecard.deal_unknown(board)
    assert all(set(board.deal[seat]) <= set(dealt.deal[seat]) for seat in SEATS)
    robots = table._robots(CARDS, dealt)
    for at, call in enumerate(board.auction.calls):
        if board.auction.seat_of(at) in board.deal.unknown:
            assert robots.call(dealt.back_to(calls=at)).call == str(call)


@pytest.mark.parametrize("north", [NORTH, "-"])
def test_unknown_cards_fit_the_cards_played(north):
    board = partial(deal=f"N:{north} - {SOUTH} -", contract="4H", cards="SJ SQ S2 S5 H2 C2 HA H4")
    deals = {bridgecard.deal_unknown(board, seed=seed).deal for seed in range(4)}
    assert len(deals) == 4
    for deal in deals:
        assert deal[Seat.EAST].lengths[Strain.HEARTS] == 0
        assert all(card in deal[seat] for seat, card in board.play.plays)


@pytest.mark.parametrize(
    ("contract", "lead", "holding"),
    [
        ("4H", "DK", "KQ.*"),
        ("3NT", "SJ", "JT([98].*|.)"),
        ("3NT", "D2", ".{0,3}2"),
        ("4H", "CQ", "QJ.*"),
        ("4H", "C2", "[^A]{0,3}2"),
    ],
)
def test_the_leaders_unknown_cards_suit_his_lead(contract, lead, holding):
    board = partial(deal=f"N:{NORTH} - {SOUTH} -", contract=contract, cards=lead)
    deals = [bridgecard.deal_unknown(board, seed=seed).deal for seed in range(3)]
    deals.append(Deal.parse(constructed({"N": NORTH, "S": SOUTH}, contract=contract, lead=lead)["deal"]))
    for deal in deals:
        assert re.fullmatch(holding, letters_of(deal[Seat.WEST].holdings[Card.parse(lead).suit]))


def test_the_lead_is_read_by_the_defenders_card_and_yields_to_the_auction():
    rusinow = bridgecard.stock_card("sayc")
    rusinow["card_data"]["leads"] = {"vs_suits": {"honors": {"lead_choice_kqx": 2, "lead_choice_qjx": 2}}}
    board = partial(deal=f"N:{NORTH} - {SOUTH} -", dealer="W", auction="2S P P 3H P 4H AP", cards="DQ")
    west = bridgecard.deal_unknown(board, "sayc", rusinow).deal[Seat.WEST]
    assert letters_of(west.holdings[Strain.DIAMONDS]).startswith("KQ") and west.lengths[Strain.SPADES] == 6
    # The two would be fourth best, but he has shown six.
    board = board.back_to().after_card(Card.parse("S2"))
    assert bridgecard.deal_unknown(board).deal[Seat.WEST].lengths[Strain.SPADES] == 6


def test_it_is_said_when_nothing_fits():
    strong = {"version": 2, "deal": f"N:{NORTH} - {SOUTH} -", "dealer": "E", "auction": "2NT"}
    with pytest.raises(BridgeError, match="fits East's calls by Standard American"):
        bridgecard.deal_unknown(partial(**strong))
    assert table.sit_down(strong, cards=CARDS)["dealt"].endswith("This is the nearest.")
    with pytest.raises(BridgeError, match="revoked"):
        bridgecard.deal_unknown(partial(deal=strong["deal"], contract="4H", cards="SJ SQ S2 S5 H2 C2 HA C3"))


def test_a_problem_is_shown_saved_and_shared_with_its_hands_unknown():
    text = f'[Deal "N:{NORTH} - {SOUTH} -"]\n[Declarer "S"]\n[Contract "4H"]'
    (about,) = table.read(text, partial=True)["deals"]
    board = about["board"]
    assert about["result"] == "4♥ by South; East and West unknown"
    assert table.review(board)["unknown"] == ["E", "W"] and table.is_to_look_at(board)
    shared = table.share(board, whole=False)
    for form in (shared["link"], shared["viewer"], table.write([board], "pbn"), table.write([board], "lin")):
        (back,) = table.read(form.replace("deal=", "#deal="), partial=True)["deals"]
        assert (back["board"]["deal"], back["result"]) == (board["deal"], about["result"])


def test_placing_cards():
    hands = table.lay_out({}, "type", "N", "♠ A K Q J 10 9 8 7 6 5 4 3 2")["hands"]
    hands = table.lay_out(hands, "toggle", "E", "HA")["hands"]
    for action, seat, text, fault in [
        ("toggle", "E", "SA", "already dealt to North"),
        ("toggle", "N", "H2", "already has 13"),
        ("remove", "E", "SA", "does not hold"),
        ("type", "S", "x...", "Too many spades: 1 given as x, with 0"),
        ("type", "S", ".AKxz..", r"\.AKxz\.\."),
        ("type", "S", ".AKxxxx.xxxx.xxxx", "has 14 cards"),
    ]:
        with pytest.raises(BridgeError, match=fault):
            table.lay_out(hands, action, seat, text)
    assert table.lay_out(hands, "toggle", "E", "HA")["hands"]["E"] == ""


def test_an_x_gives_way_to_a_card_that_is_named():
    laid = table.lay_out({}, "type", "N", "♠AKxx ♥Qxx ♦xxx ♣Jx")
    assert (laid["hands"]["N"], laid["slips"]) == ("AKxx.Qxx.xxx.Jx", "North has only 12 cards.")
    assert laid["cards"]["N"][:4] == ["SA", "SK", "S3", "S2"]
    assert table.lay_out(laid["hands"], "toggle", "W", "S2")["cards"]["N"][:4] == ["SA", "SK", "S4", "S3"]
    assert table.lay_out(laid["hands"], "toggle", "N", "S2")["hands"]["N"] == "AKx.Qxx.xxx.Jx"


@pytest.mark.parametrize(
    "hands, details, fault",
    [
        ({"N": NORTH, "S": SOUTH[:-1]}, {"kind": "problem"}, "South has only 12 cards"),
        ({"N": "AK..."}, {"kind": "problem"}, "one hand of 13"),
        ({"N": "AK...", "S": "Q..."}, {"kind": "ending"}, "North has 2, East has 0, South has 1"),
        ({"N": NORTH}, {"contract": "4H", "lead": "QS"}, "West is on lead, and the ♠Q is North's"),
        ({"N": NORTH}, {"lead": "2S"}, "needs a contract"),
    ],
)
def test_what_construct_refuses(hands, details, fault):
    with pytest.raises(BridgeError, match=fault):
        constructed(hands, **details)


def test_a_constructed_deal_is_filled_one_way_and_keeps_its_contract_and_lead():
    hands = {"N": "Qxx.Kxxx.AJx.xxx", "S": "AK..."}
    board = constructed(hands, contract="6S", lead="2h", title=" Slam ", note="Plan it.")
    assert board == constructed(hands, contract="6S", lead="2h", title="Slam", note="Plan it.")
    assert board_from_json(board).holder(Card.parse("H2")) is Seat.WEST
    rebid = table.act(table.sit_down(board, "bid")["board"], "1C", CARDS)
    assert (rebid["view"]["stage"], rebid["view"]["setAs"]) == ("bidding", "6♠ by South")
    assert "play" in table.about(rebid["board"])["ways"]
    files = [table.read(table.write([rebid["board"]], form))["deals"][0]["board"] for form in ("pbn", "lin")]
    assert [each["commentary"] for each in files] == ["Plan it."] * 2
    for back in (
        table.share(board, whole=False)["board"],
        table.share(rebid["board"], whole=False)["board"],
        table.sit_down(board, "play")["board"],
        table.sit_down({**rebid["board"], "auction": "1C AP"}, "set")["board"],
        *(table.sit_down(each, "play")["board"] for each in files),
    ):
        assert (back["contract"], back["declarer"], back["cards"]) == ("6S", "S", "H2")


@pytest.mark.parametrize("seed", "abc")
def test_dealing_the_rest_of_a_problem_keeps_its_play(seed):
    cards = "SJ SQ S2 S5 H2 C2 HA H4"
    base = {"version": 2, "deal": f"N:{NORTH} - {SOUTH} -", "contract": "4H", "cards": cards}
    parts = table.take_apart(base)
    details = parts["details"] | {"kind": "whole"}
    filled = table.construct(parts["laidOut"]["hands"], details, CARDS, seed, base)
    assert constructed(filled["laidOut"]["hands"], base, **details)["cards"] == cards
    # With a heart East could not have shown out.
    changed = constructed(parts["laidOut"]["hands"] | {"E": ".J.."}, base, **details)
    assert changed["cards"].startswith("SJ SQ S2 S5 H2") and "C2" not in changed["cards"]


def test_an_edit_keeps_what_still_holds():
    base = {
        "deal": DEAL,
        "dealer": "S",
        "auction": "1H P 3H P 4H P P P",
        "notes": {"2": {"text": "Limit", "alert": False}},
        "cards": "SK S2 S4 S3",
        "cardNotes": {"1": "Low"},
        "players": ["Ann", "", "", ""],
    }
    parts = table.take_apart(base)
    hands, details = parts["laidOut"]["hands"], parts["details"]
    renamed = constructed(hands, base, **details | {"title": "New"})
    assert all(renamed[key] == base[key] for key in ("notes", "cards", "cardNotes", "players"))
    changed = constructed(hands, base, **details | {"vul": "All"})
    assert (changed["cards"], changed["cardNotes"], "players" in changed) == (
        base["cards"],
        {"1": "Low"},
        False,
    )
    rebid = constructed(hands, base, **details | {"auction": "1H P 4H AP"})
    assert "notes" not in rebid


@pytest.mark.parametrize("declarer", "NESW")
def test_play_this_seats_the_player_as_declarer_and_hides_the_defenders(declarer):
    seat, deal = Seat.parse(declarer), Deal.parse(DEAL)
    lead = next(iter(deal[seat.lho]))
    hands = {str(each): str(deal[each]) for each in SEATS}
    board = constructed(hands, contract="6S", declarer=declarer, vul="EW", lead=str(lead), note="Plan it.")
    link = table.share(board, whole=True)["problem"]
    position = table.sit_down(table.from_link(link))
    sent, view = position["board"], position["view"]
    assert (view["contract"], set(view["hands"]), sent["cards"]) == ("6♠ by South", {"N", "S"}, str(lead))
    assert set(view["hands"]["S"]) == set(map(str, deal[seat]))
    assert ("S" in view["vulnerable"]) == (declarer in "EW") and view["commentary"].startswith("Plan it.")
    for shows in (table.review, table.about, table.take_apart, lambda board: table.share(board, True)):
        with pytest.raises(BridgeError, match="hidden until you have"):
            shows(sent)
    pasted = table.read(f"#{link}", partial=True)
    assert (pasted["deals"], len(pasted["toPlay"])) == ([], 1)
    again = table.sit_down({**sent, "claimed": 5}, "play")["board"]
    assert len(table.review(again)["hands"]) == 4 and again["cards"] == str(lead)
