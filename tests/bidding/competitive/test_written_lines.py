"""What players write about two-bids, competition and slams is played as they mean it."""

import pytest

from bridgecard.bidding import Bidder
from bridgecard.bidding.conventions.competitive.notrump_defences import against_strong, against_weak
from bridgecard.bidding.coverage import coverage
from bridgecard.bidding.text_readings import agreements_of, all_readings
from bridgecard.card import ConventionCard
from bridgecard.card.stock import stock_card
from bridgecard.game import Auction, Vulnerability

TWO_DIAMONDS = "two_level.two_diamonds.description"
DEFENCES = {
    "cappelletti": "penalty | C D H S | HS | CH DH | CS DS | CD",
    "modified_cappelletti": "penalty | C CH CS D DH DS | HS | H | S | CD",
    "multi_landy": "CH CS DH DS | HS | H S | CH DH | CS DS | CD",
    "landy": "penalty | HS | D | H | S | CD",
    "dont": "C D H S | CD CH CS | DH DS | HS | S | CD",
    "meckwell": "C D HS | CH CS | DH DS | H | S | CD",
    "suction": "penalty | D HS | CS H | CD S | C DH | CH DS",
}


def explained(card, auction):
    return Bidder(card).explain(Auction.parse(auction), Vulnerability.NONE)[-1].text


def hands(defence):
    return " | ".join(
        " ".join(sorted("".join(map(str, hand)) for hand in shown.hands)) or "penalty"
        for shown in defence.calls.values()
    )


@pytest.mark.parametrize("system", DEFENCES)
@pytest.mark.parametrize(("kind", "against"), [("strong", against_strong), ("weak", against_weak)])
@pytest.mark.parametrize("stock", ["sayc", "two-over-one"])
def test_our_lines_for_a_defence_are_read_as_the_books_have_it(system, kind, against, stock):
    card = stock_card(stock).with_choices({f"competitive.vs_1nt_{kind}.system": system})
    lines = {f"competitive.vs_1nt_{kind}.{box}" for box in ("dbl", "2c", "2d", "2h", "2s", "2nt")}
    assert lines <= {reading.path for reading in all_readings(card)}
    assert hands(against(agreements_of(card))) == DEFENCES[system]


@pytest.mark.parametrize(
    ("note", "strong", "weak"),
    [
        ("Meckwell/Capp", "meckwell", "cappelletti"),
        ("weak: Hamilton; strong: DONT", "dont", "cappelletti"),
        ("Woolsey", "multi_landy", "multi_landy"),
        ("Mod. Cappelletti, not Landy", "modified_cappelletti", "modified_cappelletti"),
    ],
)
def test_a_note_names_the_defences(note, strong, weak):
    card = agreements_of(ConventionCard.from_values({"competitive.notes": note}))
    assert (hands(against_strong(card)), hands(against_weak(card))) == (DEFENCES[strong], DEFENCES[weak])


@pytest.mark.parametrize(
    ("path", "text", "meaning"),
    [
        ("doubles.negative.through", "thru 4!h", "through 4♥"),
        ("doubles.negative.through", "3-level", "through 3♠"),
        ("doubles.negative.through", "∞", "at any level"),
        ("doubles.negative.through", "no limit", "at any level"),
        ("doubles.takeout_style", "sound, never light", "from 13 HCP with a doubleton"),
        ("doubles.after_overcall_penalty_notes", "Penalty", "penalty doubles"),
        ("doubles.after_overcall_penalty_notes", "Penalty above 3♠", None),
        ("vs_preempts.two_nt_overcall", "15+ to 18 bal", "15–18 HCP"),
        ("vs_preempts.cuebid", "two-suited", "Michaels over a weak two"),
        ("vs_preempts.jump_overcalls", "Non-leaping Michaels", "not Leaping Michaels"),
        ("competitive.vs_1nt_weak.other", "up to 15-17", "weak is at most 17 HCP"),
        ("competitive.vs_1nt_strong.other", "15-17", "strong is 15 HCP or more"),
        ("competitive.unusual_2nt.shows", "2 lowest", "2NT for the two lowest unbid suits"),
        ("other_conventions.vs_strong_open", "X = majors, 1NT = minors", "Mathe over a strong 1♣ or 2♣"),
        ("other_conventions.vs_strong_open", "X = minors, 1NT = majors", None),
        ("direct_cuebids.description", "CRASH vs strong club", "CRASH over a strong 1♣ or 2♣"),
        ("overcalls.conv_text", "2♦️: majors", "2♦ shows spades and hearts"),
        (
            "overcalls.responses.cuebids_text",
            "Opener's suit = 3 trumps, responder's = 4",
            "a cue bid of opener's suit shows three trumps, of responder's four",
        ),
        ("overcalls.responses.cuebids_text", "Opener's suit = 4 trumps, responder's = 3", None),
        ("vs_to_double.notes", "Pre-emptive jump raises", "a weak jump raise"),
        ("vs_to_double.redouble.conv_desc", "implies no fit", "a redouble that denies a fit"),
        ("general.forcing_opening_other", "2♥, 2♠", "a forcing 2♥; a forcing 2♠"),
        (
            "general.forcing_opening_other",
            "Two-bids",
            "a forcing 2♣; a forcing 2♦; a forcing 2♥; a forcing 2♠",
        ),
        ("general.forcing_opening_other", "2NT", None),
        ("two_level.two_clubs.min_hcp_str", "21+ or 9 tricks", "21+ HCP"),
        ("two_level.two_clubs.notes", "2H = neg", "the 2♥ bust"),
        (
            "two_level.two_hearts.description",
            "Five hearts and five of a minor",
            "a Polish two-suited 2♥ (not read: minor)",
        ),
        (
            "notrump.three_nt.one_suit_desc",
            "AKQxxxx",
            "Gambling 3NT; a solid minor with no ace or king outside",
        ),
        ("preempts.three_level_response", "non-forcing", "a new suit is not forcing"),
        ("preempts.three_level_response", "RONF", "a new suit is forcing"),
        ("slam.trump_level", "5♥", "DOPI below 5♥, then DEPO"),
        ("slam.trump_level", "five of our suit", "DOPI below five of trumps, then DEPO"),
        ("slam.control_bids", "1st/2nd round", "first or second round controls"),
        ("slam.vs_interference", "D0P1, no DEPO", "DOPI; not DEPO"),
    ],
)
def test_a_line_is_read(path, text, meaning):
    found = all_readings(ConventionCard.from_values({path: text}))
    assert [reading.meaning for reading in found] == ([meaning] if meaning else [])


@pytest.mark.parametrize("text", ["weak, not Multi", "no Flannery", "Reverse Roman"])
def test_a_two_bid_is_not_played_as_what_it_denies(text):
    card = ConventionCard.from_values({TWO_DIAMONDS: text})
    assert explained(card, "2D").startswith("Weak two")
    assert (TWO_DIAMONDS in coverage(card)["unread_text"]) == (text == "Reverse Roman")


@pytest.mark.parametrize(
    ("path", "text", "auction", "words"),
    [
        ("general.forcing_opening_other", "2♥, 2♠", "2S", "Weak two"),
        ("doubles.after_overcall_penalty_notes", "Penalty", "1D 1S X", "Negative"),
        ("competitive.notes", "DONT", "1NT 2D", "Cappelletti"),
    ],
)
def test_a_note_does_not_overrule_a_box(path, text, auction, words):
    assert words in explained(stock_card("two-over-one").with_choices({path: text}), auction)


@pytest.mark.parametrize(
    ("id", "auction", "words"),
    [
        ("bidding_conventions/multi_2d", "2D", "Multi"),
        ("bidding_conventions/flannery", "2D", "Flannery"),
        ("bidding_conventions/benjamin_2d", "2C", "short of game"),
        ("bidding_conventions/ogust", "2S P 2NT", "Ogust"),
        ("competitive_bidding/michaels_unusual", "1S 2S", "Michaels"),
        ("competitive_bidding/jordan_2nt", "1S X 2NT", "Jordan"),
        ("competitive_bidding/mathe", "2C X", "Mathe"),
    ],
)
def test_a_convention_that_is_only_named_is_played(id, auction, words):
    card = ConventionCard.from_values({"other_agreements": [{"id": id, "text": words}]})
    assert words in explained(card, auction)
