"""After any one tap, a reader of the paper gets the card that was agreed, and is told each thing once."""

import re

import pytest

from bridgecard.card import FIELDS, ConventionCard, stock
from bridgecard.card.meaning.relations import overruled, topics
from bridgecard.card.meaning.settling import settle
from bridgecard.card.words import describe
from bridgecard.formats.forms import FILLABLE
from bridgecard.formats.pdf.boxes import boxes, ticked_paths
from bridgecard.formats.pdf.edited_boxes import fill_from_boxes
from bridgecard.formats.pdf.filling import fill
from bridgecard.formats.pdf.further_agreements import further_agreements, unsaid
from bridgecard.formats.pdf.layout import panels
from tests.edits import edited_stock_cards, share

SHARE = share(0.32 / len(stock.NAMES))
OVERLAPPING = {path for topic in topics().values() for path in topic.paths}
# Beside a 4♣ transfer it follows from the Gerber tick, but an opponent should not have to work that out.
WORTH_SAYING = {"slam.gerber.over_nt_seq"}
# The lines spell these defences out, and the card names them too, as it does Landy.
WORTH_SAYING |= {path for path in FIELDS if path.endswith((".astro", ".aspro", ".asptro"))}
HOLDINGS = {form: [held for panel in panels(form) for held in panel.holdings] for form in FILLABLE}


SUITS = ("diamonds", "hearts", "spades")
ENQUIRIES = [f"two_level.two_{suit}.rebids_2nt" for suit in SUITS]
# What a form says in other words than the card: the paper may have one where the card has the other.
SAID_AS = [
    ("general.third_fourth_light", "general.very_light.third_hand"),
    ("general.jump_shifts.strong_3", "other_conventions.jump_shift_response"),
    ("general.jump_shifts.weak_3", "other_conventions.jump_shift_response"),
    ("other_conventions.weak_jump_shifts_not_in_comp", "other_conventions.jump_shift_response"),
    ("major_openings.two_over_one.game_force", "general.system"),
    ("minor_openings.walsh.play", "minor_openings.one_club_responses"),
    ("minor_openings.one_club.nf0", "minor_openings.one_club.nf1", "minor_openings.one_club.nf2"),
    ("minor_openings.one_club.min_length", "minor_openings.one_club.nf2"),
    ("minor_openings.one_diamond.min_length", "minor_openings.one_diamond.nf2_4432_only"),
    ("notrump.stayman.forcing", "notrump.stayman.play"),
    ("notrump.minor_transfers", "notrump.transfers.three_c_diamonds", "notrump.transfers.two_nt_diamonds"),
    ("notrump.three_d_response", "notrump.responses.3d"),
    ("notrump.two_nt_natural", "notrump.responses.2nt_other"),
    ("notrump.three_nt.one_suit", "notrump.three_nt.one_suit_desc"),
    ("two_level.two_clubs.min_hcp", "two_level.two_clubs.min_hcp_str"),
    ("two_level.ogust.play", "two_level.weak_two_2nt_response", *ENQUIRIES),
    (
        "two_level.polish_two_suiters.play",
        *(f"two_level.{name}.play" for name in ("lucas", "tartan", "acol_twos")),
        "two_level.two_hearts.description",
        "two_level.two_spades.description",
    ),
    *((f"two_level.two_{suit}.rebids_2nt", f"two_level.two_{suit}.notes") for suit in SUITS),
    *((f"two_level.two_{suit}.two_suited", f"two_level.two_{suit}.description") for suit in SUITS),
    *(
        (
            f"carding.first_discard.{way}",
            f"carding.first_discard.{way}_suits",
            f"carding.first_discard.{way}_nt",
        )
        for way in ("lavinthal", "odd_even")
    ),
    ("carding.inverted_count", "carding.suits.upside_down_count"),
]


def in_other_words(path, agreed, understood):
    if path in agreed and path in understood:
        return FIELDS[path].kind == "text" and understood[path].endswith(f": {agreed[path]}")
    other_side = understood if path in agreed else agreed
    return any(other in other_side for group in SAID_AS if path in group for other in group)


def played(values):
    agreements = (path for path in values if path in FIELDS and not FIELDS[path].formality)
    return {path: values[path] for path in agreements if values[path] != overruled(path)}


def faults(card, form):
    filling = fill(card, form, boxes(form), HOLDINGS[form])
    read, _ = fill_from_boxes(ConventionCard(), form, dict.fromkeys(filling.ticks, True) | filling.texts)
    circled = {h.path: filling.circles[h.name] + 1 for h in HOLDINGS[form] if h.name in filling.circles}
    below = {path: card.meaning.values[path] for path in unsaid(card, filling)}
    empty = {path: False for path in ticked_paths(form) if card.agreed.get(path) is False}
    in_boxes = {**empty, **read.settings, **circled}
    understood, agreed = played(settle(in_boxes | below).values), played(card.agreed)

    for path in understood.keys() | agreed.keys():
        if understood.get(path) != agreed.get(path) and not in_other_words(path, agreed, understood):
            yield f"{path} is {agreed.get(path)!r}, and prints as {understood.get(path)!r}"
    for path in (below.keys() & OVERLAPPING & agreed.keys()) - WORTH_SAYING:
        rest = in_boxes | {other: value for other, value in below.items() if other != path}
        if FIELDS[path].kind != "text" and played(settle(rest).values) == understood:
            yield f"{path} is told twice"
    footnotes = " ".join(" ".join(row) for row in further_agreements(card, form, filling))
    for path in below.keys() & agreed.keys():
        wanted = str(below[path]) if FIELDS[path].kind in ("int", "text") else describe(path, below[path])
        if "lead_choice" not in path and not words(wanted) - {"vs"} <= words(footnotes):
            yield f"{path} is missing from the footnotes"


def words(text):
    return set(re.findall(r"\w+", text.casefold()))


@pytest.mark.parametrize("name", stock.NAMES)
def test_the_paper_says_what_is_agreed_once(name):
    cards = [(None, stock.stock_card(name)), *edited_stock_cards(name, SHARE)]
    assert [
        (tap, form, fault) for tap, card in cards for form in FILLABLE for fault in faults(card, form)
    ] == []
