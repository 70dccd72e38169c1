"""Each body's alerts and announcements, a case or more for each of its rules."""

from functools import cache

import pytest

import bridgecard
from bridgecard.bidding import alerts
from bridgecard.card import CardError, spec

ALERT, NOTHING = True, False
NOTES = """
1C = 2+ clubs, 11-19 HCP
2H = 5+ hearts and a 4+ minor, 5-10 HCP
2S = 6+ spades, 17-20 HCP, not forcing
2NT = 5+ clubs, 5+ diamonds, 5-10 HCP

1C-
1D = 4+ hearts, 6+ HCP

1NT-
2C = Stayman
2D = 5+ hearts
2H = !transfer to spades
2S = transfer to clubs
4D = Texas, 6+ hearts

1S-
1NT = forcing, 6-12 HCP
2C = game forcing, 4+ clubs

(1S)-P-(4C)-
X = 5+ diamonds
"""
VARIED = {
    "minor_openings.one_club.min_length": "2",
    "minor_openings.one_club.transfer_resp": True,
    "major_openings.one_nt_response.semi_forcing": True,
    "notrump.one_nt.allow_4441": True,
    "notrump.two_nt.puppet": True,
    "notrump.minor_transfers": "four_way",
    "two_level.flannery.play": True,
    "two_level.two_hearts.meaning": "strong",
    "two_level.two_spades.meaning": "intermediate",
    "preempts.namyats.play": True,
}


@cache
def card(name):
    usual = bridgecard.load_card("two-over-one")
    if name == "notes":
        return bridgecard.with_notes("sayc", NOTES)
    changes = {"2/1": {}, "varied": VARIED, "benji": {"two_level.benjamin.play": True}}
    changes["tartan"] = {"two_level.tartan.play": True}
    return usual.with_choices(changes[name]) if name in changes else name


@cache
def robot(name, regulator):
    return bridgecard.Robot(card(name), regulator=regulator)


EBU = [
    ("weak or strong two", "tartan", "2H", ALERT),
    ("natural minor", "2/1", "1C", NOTHING),
    ("short minor", "varied", "1C", "May be 2"),
    ("short minor", "precision", "1D", "May be 2, and may have another five-card suit"),
    ("strong club", "precision", "1C", ALERT),
    ("two-way club", "polish-club", "1C", ALERT),
    ("transfer over a short club", "varied", "1C P 1D", "Hearts"),
    ("transfer over a short club", "notes", "1C P 1D", "Hearts"),
    ("negative over a strong club", "precision", "1C P 1D", ALERT),
    ("1NT", "acol", "1NT", "12 to 14"),
    ("1NT", "varied", "P 1NT", "15 to 17, may contain a singleton"),
    ("Stayman", "2/1", "1NT P 2C", "Stayman"),
    ("Stayman", "2/1", "2NT P 3C", "Stayman"),
    ("Stayman", "notes", "1NT P 2C", "Stayman"),
    ("Stayman, contested", "2/1", "1NT X 2C", ALERT),
    ("Puppet Stayman", "varied", "2NT P 3C", ALERT),
    ("red transfer", "2/1", "1NT P 2D", "Hearts"),
    ("red transfer", "2/1", "2NT P 3H", "Spades"),
    ("red transfer", "notes", "1NT P 2D", "Hearts"),
    ("Texas", "2/1", "1NT P 4H", "Spades"),
    ("Texas", "notes", "1NT P 4D", "Hearts"),
    ("minor transfer", "varied", "1NT P 2NT", "Diamonds"),
    ("minor transfer", "notes", "1NT P 2S", "Clubs"),
    ("relay for either minor", "2/1", "1NT P 2S", ALERT),
    ("Stayman reply", "2/1", "1NT P 2C P 2D", NOTHING),
    ("completion", "2/1", "1NT P 2D P 2H", NOTHING),
    ("over a 1NT overcall", "2/1", "1D 1NT P 2C", ALERT),
    ("over a 1NT overcall", "2/1", "1C 1NT P 2D", ALERT),
    ("natural two", "2/1", "2H", "Weak"),
    ("natural two", "varied", "2S", "Intermediate"),
    ("natural two", "precision", "2C", "Intermediate"),
    ("natural two", "varied", "2H", "Strong, forcing"),
    ("natural two", "notes", "2S", "Strong, non-forcing"),
    ("Acol 2C", "acol", "2C", ALERT),
    ("Benji", "benji", "2D", ALERT),
    ("Multi", "polish-club", "2D", ALERT),
    ("Lucas", "notes", "2H", ALERT),
    ("Flannery", "varied", "2D", ALERT),
    ("strong 2NT", "2/1", "2NT", "20 to 21"),
    ("other 2NT", "notes", "2NT", ALERT),
    ("forcing notrump", "2/1", "1S P 1NT", "Forcing"),
    ("forcing notrump", "notes", "1S P 1NT", "Forcing"),
    ("semi-forcing notrump", "varied", "1S P 1NT", "Semi-forcing"),
    ("two over one", "2/1", "1S P 2C", "Game forcing"),
    ("two over one", "notes", "1S P 2C", "Game forcing"),
    ("two over one", "acol", "1S P 2C", NOTHING),
    ("artificial", "2/1", "1S P 2NT", ALERT),
    ("unexpected", "2/1", "1C P 2C", ALERT),
    ("cue bid", "2/1", "1H 2H", ALERT),
    ("double of a suit", "2/1", "1H X", NOTHING),
    ("double of a suit", "2/1", "1NT 2S X", ALERT),
    ("support double", "2/1", "1D P 1S 2H X", ALERT),
    ("support redouble", "2/1", "1D P 1S X XX", ALERT),
    ("double of notrump", "acol", "1NT X", NOTHING),
    ("double of notrump", "2/1", "1H P 1NT X", ALERT),
    ("double of an artificial bid", "2/1", "1NT P 2D X", NOTHING),
    ("double of an artificial bid", "polish-club", "2D X", ALERT),
    ("high opening", "varied", "4C", ALERT),
    ("high, first round", "2/1", "1S P 4C", ALERT),
    ("high double for another suit", "notes", "1S P 4C X", ALERT),
    ("high double", "2/1", "1S P 2S P 4S X", NOTHING),
    ("Blackwood", "2/1", "1S P 3S P 4NT", NOTHING),
]
ABF = [
    ("1C", "2/1", "1C", "3 or more clubs"),
    ("1C", "notes", "1C", "2 or more clubs"),
    ("strong 1C", "precision", "1C", "16 or more points"),
    ("other 1C", "polish-club", "1C", "Unusual"),
    ("short 1D", "precision", "1D", ALERT),
    ("1NT", "acol", "1NT", "12 to 14"),
    ("double", "2/1", "1D P 1S 2H X", NOTHING),
    ("redouble", "2/1", "1D P 1S X XX", NOTHING),
    ("cue bid", "2/1", "1H 2H", NOTHING),
    ("above 3NT", "2/1", "1S P 4C", NOTHING),
    ("high opening", "varied", "4C", ALERT),
    ("2C over 1NT", "2/1", "1NT P 2C", NOTHING),
    ("2C over 1NT, contested", "2/1", "1NT X 2C", ALERT),
    ("transfer", "2/1", "1NT P 2D", ALERT),
    ("transfer", "notes", "1NT P 2S", ALERT),
    ("strong 2C", "2/1", "2C", ALERT),
    ("weak two", "2/1", "2H", NOTHING),
    ("two-suited two", "notes", "2H", ALERT),
    ("inverted minor", "2/1", "1C P 2C", ALERT),
    ("weak jump", "2/1", "1C P 2H", ALERT),
    ("forcing notrump", "2/1", "1S P 1NT", ALERT),
]
WBF = [
    ("1NT", "acol", "1NT", NOTHING),
    ("short minor", "varied", "1C", ALERT),
    ("Stayman", "2/1", "1NT P 2C", ALERT),
    ("cue bid", "2/1", "1H 2H", ALERT),
    ("double", "2/1", "1D P 1S 2H X", NOTHING),
    ("support redouble", "2/1", "1D P 1S X XX", ALERT),
    ("high, first round", "2/1", "1S P 4C", ALERT),
    ("high, later", "2/1", "1S P 3S P 4NT", NOTHING),
    ("weak jump", "2/1", "1C P 2H", ALERT),
    ("two-suited two", "notes", "2H", ALERT),
    ("forcing notrump", "2/1", "1S P 1NT", ALERT),
]
ACBL = [
    ("1NT", "2/1", "1NT", "15 to 17"),
    ("short minor", "notes", "1C", "Could be two"),
    ("strong 2C", "2/1", "2C", NOTHING),
    ("waiting 2D", "2/1", "2C P 2D", NOTHING),
    ("Stayman", "2/1", "1NT P 2C", NOTHING),
    ("Stayman reply", "2/1", "1NT P 2C P 2D", NOTHING),
    ("transfer", "2/1", "1C 1NT P 2D", "Hearts"),
    ("transfer", "notes", "1NT P 2S", "Clubs"),
    ("marked in the notes", "notes", "1NT P 2H", ALERT),
    ("forcing notrump", "2/1", "1S P 1NT", "Forcing"),
    ("semi-forcing notrump", "varied", "1S P 1NT", "Semi-forcing"),
    ("2NT over a weak two", "2/1", "2H P 2NT", NOTHING),
    ("its answer", "2/1", "2H P 2NT P 3C", ALERT),
    ("2NT over a Multi", "polish-club", "2D P 2NT", ALERT),
    ("two-suited two", "notes", "2H", ALERT),
    ("Jacoby 2NT", "2/1", "1S P 2NT", ALERT),
    ("splinter", "2/1", "1S P 4C", ALERT),
    ("Michaels", "2/1", "1H 2H", NOTHING),
    ("cue raise", "2/1", "1H 1S 2S", NOTHING),
    ("takeout double", "2/1", "1H X", NOTHING),
    ("Blackwood", "2/1", "1S P 3S P 4NT", NOTHING),
]
CASES = {"acbl": ACBL, "ebu": EBU, "abf": ABF, "wbf": WBF}


@pytest.mark.parametrize(
    ("regulator", "rule", "name", "auction", "told"),
    [(regulator, *case) for regulator, cases in CASES.items() for case in cases],
)
def test_a_call_is_told_as_the_body_asks(regulator, rule, name, auction, told):
    meaning = robot(name, regulator).explain(auction)[-1]
    assert (meaning.alert, meaning.announcement) == ((told, None) if told in (True, False) else (False, told))


@pytest.mark.parametrize("regulator", alerts.REGULATORS)
def test_every_row_of_a_table_decides_one_of_those_cases(regulator, monkeypatch):
    rows, used = spec.load(f"bidding/alerts/{regulator}")["rows"], set()
    marked = [
        row._replace(when=(*row.when, lambda _, at=at: not used.add(at)))
        for at, row in enumerate(alerts.table(regulator))
    ]
    monkeypatch.setattr(alerts, "table", lambda _: marked)
    for _, name, auction, _ in CASES[regulator]:
        robot(name, regulator).explain(auction)
    assert [row["when"] for at, row in enumerate(rows) if at not in used] == []


def test_a_defined_call_that_is_not_alerted_is_still_announced():
    defined = bridgecard.define_call("sayc", "", "1NT", text="Weak", hcp=(12, 14), balanced=True)
    assert bridgecard.Robot(defined, regulator="ebu").explain("1NT")[0].announcement == "12 to 14"


def test_the_card_names_the_body_unless_the_caller_does():
    australian = card("2/1").with_values({"metadata.alert_rules": "ABF"})
    assert bridgecard.Robot(australian).explain("1C")[0].announcement == "3 or more clubs"
    assert bridgecard.Robot(australian, regulator="wbf").explain("1C")[0].announcement is None
    with pytest.raises(CardError, match='"abf" or "wbf", not "nzb"'):
        bridgecard.Robot(australian, regulator="nzb")
