"""What the boxes say, row by row as a director would read them."""

import pytest

import bridgecard
from bridgecard.card import CardError, ConventionCard, stock
from bridgecard.disclosure import TOPICS, Disclosure, classify

MULTI = {"two_level.two_diamonds.multi": True, "two_level.two_diamonds.multi_strong": "balanced_22_23"}
TWO_RANGES = {
    "notrump.one_nt_alt.range_min": 12,
    "notrump.one_nt_alt.range_max": 14,
}
NOTES = """
1C = 2+!c, 11-21 HCP
2D = 5-10 HCP, 5+!h, 5+!s, artificial
  2N = Asks for the weak clubs
2N = 5-10 HCP, 5+!c and 5+!h or 5+!d and 5+!s, artificial
"""


def card_of(name, choices=None):
    return stock.stock_card(name).with_choices(choices or {})


def noted(notes, name="sayc"):
    return bridgecard.load_card(bridgecard.with_notes(name, notes))


SAID = {
    ("acol", "ebu"): {
        "approach": "Acol; 4-card majors; 1NT 12–14",
        "open.1S.hcp": "(11)12–22",
        "open.1S.length": "4",
        "open.1S.responses": "2NT = GF raise; 4♣/♦/♥ = splinter",
        "open.2H": "weak, 5–10 HCP, 6–7♥",
        "open.2NT.responses": "3♣ = Stayman; 3♦/♥ = transfers",
        "overcall.cue": "Michaels: (1m)2m = 5-5 majors; (1M)2M = 5+ other major and 5+ minor",
        "overcall.1NT.protective": "11–14, balanced",
        "defence.weak_1NT": "Landy; X = penalties, 14+; 2♣ = 5-4+ majors; 2NT = 5-5 minors",
        "defence.four_bid": "X = take-out through 4♥, then penalties",
        "slam.1.responses": "5♣ = 1/4, 5♦ = 0/3, 5♥ = 2/5 no Q, 5♠ = 2/5 + Q",
        "prepare": "",
        "open.1NT.others": "3♣/♦/♥/♠ = natural slam try",
    },
    ("polish-club", "wbf"): {
        "category": "Red",
        "open.1C": "12–14 BAL or (4441), or 15–17 w/ ♣, or 18+ any, F1",
        "open.2D": "Multi: WK, 6–10 HCP, 6+M",
        "open.2S": "WK, 6–10 HCP, 5+♠ and 5+m",
        "open.2D.responses": "2♥/♠, 3♥, 4♥ = P/C; 2NT = ASK suit and range",
        "open.5H": "",
        "leads.suit": "4th; 2nd from bad suits; 2nd from Hxx; low from xx",
        "leads.suit.low": "xS, HxxS(+)",
        "signal.suit.partner.1": "Lo = ENC",
    },
    ("precision", "abf"): {
        "open.1C": "artificial, 16+ HCP, F1",
        "response.1C.1D": "negative, 0–7",
        "response.1S.3S": "10–12 pts, 4+♠, inv",
        "slam.keycard": "1430",
        "leads.suit.sequences": "Overlead All",
        "leads.nt.sequences": "Overlead, but K from AKxx",
        "leads.nt.honour": "",
        "signal.suit.count": "High-Low = Even",
    },
}


@pytest.mark.parametrize(("name", "body"), SAID)
def test_a_stock_card_is_told_in_the_bodys_words(name, body):
    told = Disclosure(stock.stock_card(name), body)
    assert {topic: told.answer(topic).brief for topic in SAID[name, body]} == SAID[name, body]


@pytest.mark.parametrize(
    ("choices", "topic", "words"),
    [
        (MULTI, "open.2D", "Multi: 5–11 with 6+ major, or 22–23 balanced"),
        ({"two_level.flannery.play": True}, "prepare", "2♦ = Flannery: 11–15, 5♥ and 4♠"),
        (TWO_RANGES, "open.1NT.hcp", "12–14; vulnerable: 15–17"),
        (
            {"competitive.ghestem.play": True},
            "overcall.cue",
            "Ghestem: 5-5 highest and lowest unbid suits, 5+ HCP",
        ),
        (
            {"competitive.vs_1nt_strong.2d": "Zebra"},
            "defence.strong_1NT",
            "X = penalties, 15+; 2♦ = Zebra; 2NT = 5-5 minors",
        ),
        ({"carding.first_discard.lavinthal": True}, "signal.suit.discard", "McKenney: suit preference"),
        (
            {"competitive.vs_1nt_weak.aspro": True},
            "defence.weak_1NT",
            "Aspro; X = penalties, 14+; 2♣ = ♥ and another suit, 5-4 either way; "
            "2♦ = ♠ and a minor, 5-4 either way; 2NT = 5-5 minors",
        ),
        ({"doubles.negative.through": "4H"}, "negative_double.level", "4♥"),
        ({"doubles.negative.play": False}, "negative_double.level", "not played"),
    ],
)
def test_a_box_follows_the_card(choices, topic, words):
    assert Disclosure(card_of("sayc", choices), "ebu").answer(topic).brief == words


@pytest.mark.parametrize(
    ("name", "choices", "body", "topic", "words"),
    [
        ("french-standard", {}, "ebu", "approach", "2♣ = strong; 2♦ = GF; 2♥/♠ = weak"),
        ("french-standard", {}, "abf", "jump_raise.major", "10–12 pts, 4+ trumps, inv"),
        ("french-standard", {}, "wbf", "slam", "4NT after our 2♦: opener ASK kings, in steps"),
        ("benji-acol", {}, "abf", "jump_raise.minor", "10–12, 4+ trumps, inv"),
        ("benji-acol", {}, "abf", "response.1C.3D", "pre-empt, 3–6, 7+♦"),
        ("french-standard", {}, "abf", "response.1S.2NT", "inv raise, 11–12 pts, 3♠"),
        ("sayc", {"slam.gerber.over": "1nt_2nt_only"}, "wbf", "slam", "Gerber over: 1NT 2NT only"),
        (
            "two-over-one",
            {"doubles.support.through": None},
            "wbf",
            "doubles.special",
            "SUPP X: opener has exactly 3 trumps, thru 2 of partner's suit",
        ),
        ("benji-acol", {}, "abf", "response.2C.2D", "relay, any hand"),
        ("benji-acol", {}, "abf", "response.2C.3NT", "not used"),
        ("benji-acol", {}, "abf", "response.1H.2C", "9+, 2+♣, F1"),
        ("benji-acol", {}, "abf", "strong_two.responses", "2♣–2♦ = relay; 2♦–2♥ = relay"),
        ("black-queen", {}, "abf", "strong_two.responses", "2♣/♦/♥/♠–2NT = negative"),
        ("acol", {}, "ebu", "defence.strong_1NT", "as above, but X = penalties, 15+"),
        ("acol", {"slam.depo": True}, "ebu", "slam.1.interference", "DEPO if higher: X = even, pass = odd"),
        ("acol", {"slam.ropi": False}, "ebu", "slam.1.interference", "DOPI: X = 0/3, pass = 1/4"),
        ("acol", {"carding.trump_signals": "Suit preference"}, "wbf", "signals.other", "S/P in trumps"),
        ("acol", {"preempts.three_level_style": "very_light"}, "wbf", "open.3C", "3-level: very light"),
        ("sayc", {"overcalls.notes": "2♣ = majors"}, "ebu", "overcall.simple", "2-level: 10–16, 5+ cards"),
    ],
)
def test_a_box_has_the_words(name, choices, body, topic, words):
    said = Disclosure(card_of(name, choices), body).answer(topic).full
    assert f"; {words};" in f"; {said};"


def test_a_convention_after_the_strong_two_clubs_is_told_once_and_only_there():
    told = Disclosure(card_of("two-over-one", {"two_level.two_clubs.kokish": True}), "wbf")
    assert told.answer("open.2C.later").full.count("2♥ =") == 1
    assert "Kokish" not in told.answer("open.2D.later").full


def test_one_jump_shift_does_not_stand_for_others_that_differ():
    card = card_of("two-over-one", {"two_level.reverse_flannery.two_h": True})
    assert "2♥ = 5–9, 5♠ and 4+♥" in Disclosure(card, "ebu").answer("prepare").full


def test_a_typed_word_that_the_box_has_already_is_not_repeated():
    def said(text):
        card = card_of("acol", {"notrump.three_nt.one_suit_desc": text})
        return Disclosure(card, "wbf").answer("open.3NT").items[1:]

    assert (said("gambling"), said("Never vulnerable")) == ((), ("3NT: Never vulnerable",))


def test_twos_that_the_notes_give_in_tricks_are_told_as_strong():
    card = noted("2D = 8 playing tricks\n2H = 8 playing tricks\n2S = 8 playing tricks")
    assert Disclosure(card, "ebu").answer("approach").full.endswith("2♣/♦/♥/♠ = strong")


def test_a_lead_is_the_card_that_the_robots_lead():
    told = Disclosure(card_of("acol", {"leads.vs_suits.honors.lead_choice_akx": 2}), "ebu")
    assert [told.answer(f"lead.suit.{each}").led for each in ("AKx", "AK", "xxx", "Hxxxx")] == [
        (1,),
        (0,),
        (1,),
        (3,),
    ]


@pytest.mark.parametrize(
    "written", ["Ann Lee & Bo Wu", "Ann Lee and Bo Wu", "Ann Lee, Bo Wu", "Ann Lee - Bo Wu"]
)
def test_the_names_are_parted(written):
    told = Disclosure(ConventionCard().with_values({"metadata.partner_names": written}), "abf")
    assert [told.answer(f"player.{each}.name").brief for each in (1, 2)] == ["Ann Lee", "Bo Wu"]


@pytest.mark.parametrize(
    ("written", "numbers"),
    [
        ("404123", ["404123", "404123"]),
        ("EBU 404123, ABF 98765", ["404123", "98765"]),
        ("404123; abf no. 98765", ["404123", "98765"]),
        ("404123 (EBU)", ["404123", ""]),
        ("404123 EBU, 98765 ABF", ["404123", "98765"]),
        ("404123 (ABF 98765)", ["404123", "98765"]),
        ("ABF: 98765", ["", "98765"]),
        ("WBU 1234 / ACBL#K123456", ["WBU 1234", "WBU 1234"]),
    ],
)
def test_each_body_has_its_own_membership_number(written, numbers):
    card = ConventionCard().with_values({"general.pair.first_number": written})
    assert [Disclosure(card, body).answer("player.1.number").brief for body in ("ebu", "abf")] == numbers


def test_the_pairs_notes_are_given_as_they_wrote_them():
    told = Disclosure(noted(NOTES), "wbf")
    assert told.answer("open.2D").brief == "5-10 HCP, 5+♥, 5+♠, artificial"
    assert "2NT = Asks for the weak clubs" in told.answer("open.2D.responses").full
    assert told.answer("open.1C.length").brief == "2"
    assert [each.partition(" = ")[0] for each in told.answer("prepare").items] == ["1♣", "2♦", "2NT"]


def test_long_notes_give_a_card_and_not_a_booklet():
    rows = (
        f"  {level}{suit} = artificial, relay number {level}{suit} " + "and so on " * 30
        for level in "234567"
        for suit in "CDHSN"
    )
    answer = Disclosure(noted("1C = 16+ HCP, artificial\n" + "\n".join(rows)), "ebu").answer(
        "open.1C.responses"
    )
    assert answer.items[0].startswith(("1♦", "2♣")) and len(answer.brief) < 260 and len(answer.extras) > 7


@pytest.mark.parametrize("body", ["ebu", "wbf", "abf"])
def test_a_blank_card_answers_every_topic(body):
    told = Disclosure(ConventionCard(), body)
    assert sum(bool(told.answer(topic).items) for topic in TOPICS) > 300


def test_an_unknown_body_is_named():
    with pytest.raises(CardError, match="No body is called 'ffb'"):
        Disclosure(ConventionCard(), "ffb")


@pytest.mark.parametrize(
    ("card", "body", "colour", "reason"),
    [
        (lambda: card_of("acol"), "wbf", "green", "natural"),
        (lambda: card_of("precision"), "abf", "blue", "1♣ is always strong"),
        (lambda: card_of("polish-club"), "wbf", "red", "1♣ is artificial"),
        (lambda: noted(NOTES), "wbf", "green", "natural"),
        (lambda: noted("1C = 2+!c, 11-21 HCP\n1D = 5+!d, 11-21 HCP"), "abf", "red", "shorter than three"),
        (lambda: card_of("sayc", {"minor_openings.one_club.min_length": "2"}), "abf", "green", "natural"),
        (lambda: noted("1H = 0-7 HCP, artificial"), "wbf", "yellow", "7 HCP or fewer"),
    ],
)
def test_the_colour_is_suggested_with_its_reason(card, body, colour, reason):
    found = classify(card(), body)
    assert found.colour == colour and reason in found.reason


@pytest.mark.parametrize(
    ("card", "calls"),
    [
        (lambda: card_of("sayc", MULTI), []),
        (lambda: card_of("polish-club"), []),
        (lambda: card_of("sayc", {"two_level.wilkosz.play": True}), ["2♦"]),
        (lambda: noted(NOTES), ["2NT"]),
        (lambda: noted("(1S)-\n2N = 5-12 HCP, 5+!c and 5+!h or 6+!d, artificial"), ["2NT"]),
    ],
)
def test_a_weak_call_with_no_known_suit_is_brown_sticker(card, calls):
    assert [reason.split()[1] for reason in classify(card()).brown_sticker] == calls


def test_what_the_pair_confirm_overrules_the_suggestion():
    confirmed = {"general.pair.colour": "green", "general.pair.brown_sticker": True}
    assert (
        Disclosure(card_of("polish-club", confirmed), "wbf").answer("category").brief
        == "Green, Brown Sticker"
    )


def test_an_opening_that_was_not_read_is_not_said_to_be_artificial():
    card = noted("1H = Herzfarbe")
    assert "artificial" not in Disclosure(card, "abf").answer("system").full
    assert classify(card).reason == "The notes' line for 1♥ was not understood, so it may be artificial."


def test_negative_doubles_are_told_though_one_heart_is_artificial():
    card = noted("1H = 9-14 HCP, 4+ spades, artificial").with_choices({"doubles.negative.through": "4H"})
    assert Disclosure(card, "abf").answer("negative_double.level").brief == "4♥"
