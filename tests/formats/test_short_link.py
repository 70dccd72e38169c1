"""The output short-link, and the v2. form."""

import base64
import hashlib
import json
import random
import string
import zlib
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bridgecard
from bridgecard import data, formats
from bridgecard.card import CardError, stock
from bridgecard.formats import handoff
from tests.card.strategies import quick, untidy_cards
from tests.formats.pdf.helpers import full_card
from tests.shared import shared

# Links that were handed out. Add to them, and never change one.
PINNED = json.loads(Path(__file__).with_name("short_links.json").read_bytes())
PAYLOAD, RECORD = PINNED[0]["link"], PINNED[0]["card"]
LINK = f"https://club.example/card/#import={PAYLOAD}"


def short(card):
    return bridgecard.run(card, {"to": "short-link"})["output"]


def assert_holds(link, record):
    # As text, so that the order of keys counts, and 1 is not true.
    assert json.dumps(formats.read(link).card.record()) == json.dumps(record)


def packed(text):
    deflater = zlib.compressobj(wbits=-15)
    stream = zlib.crc32(text).to_bytes(4) + deflater.compress(text) + deflater.flush()
    return "v2." + base64.urlsafe_b64encode(stream).decode()


def test_the_table_is_frozen():
    """A change would break every link that was ever sent or printed. A new table needs a v3."""
    digest = hashlib.sha256(json.dumps(data.load("links/v2")).encode()).hexdigest()
    assert digest == "ea9bdf5bf2b6a95450757949cfa21dee64ab5d6330137f49710d51b11ab78a3d"


@pytest.mark.parametrize("example", PINNED, ids=["odd", "beginner"])
def test_a_pinned_link_still_reads(example):
    assert_holds(example["link"], example["card"])


@pytest.mark.parametrize("name", stock.NAMES)
def test_a_stock_card_is_short_with_room_to_spare(name):
    card = stock.tailor(stock.stock_card(name), {}).with_values({"metadata.partner_names": "Ann and Bo"})
    for record in (stock.stock_card(name).record(), card.record()):
        result = bridgecard.run(record, {"to": "short-link"})
        assert result["output"].startswith("https://bridge-craftwork.com/card/#import=v2.")
        assert len(result["output"]) <= 840
        (note,) = result["diagnostics"]
        assert note["severity"] == "info" and "earlier editor" in note["message"] and "base" in note["hint"]
        assert_holds(result["output"], record)


@pytest.mark.parametrize(
    "name",
    [
        "bbo/club-card.json",
        "bbsa/Dutch.bbsa",
        "bridgodex/dense.json",
        "swan/bw-standard.json",
        "card/starter-bare.json",
        "card/older-paths-export.json",
        "pdf/dense-new.pdf",
    ],
)
def test_a_real_card_takes_under_half_of_its_link(name):
    record = formats.read(shared(f"samples/{name}").read_bytes()).card.record()
    assert len(short(record)) < len(bridgecard.run(record, {"to": "link"})["output"]) / 2
    assert_holds(short(record), record)


@quick
@given(untidy_cards(), st.dictionaries(st.text(), st.text() | st.integers() | st.floats(-1e300, 1e300)))
def test_any_card_comes_back_as_it_went(card, more):
    record = card.record()
    record["card_data"]["ours"] = more
    assert_holds(short(record), record)


def test_every_field_comes_back_in_any_order():
    values = list(full_card().settings.items())
    random.Random(1).shuffle(values)
    record = bridgecard.ConventionCard.from_values(dict(values), "All").record()
    assert_holds(short(record), record)


@pytest.mark.parametrize(
    "text",
    [
        f"{LINK}&of=k3j9x0ab",
        f"{PAYLOAD}&of=k3j9x0ab",
        f"{LINK}&amp;of=k3j9x0ab",
        f"Dear Bo,\r\n\r\nhere it is: <{LINK}>. Love, Ann",
        f"{LINK}\nSee you on Tuesday",
        "\r\n> ".join(LINK[at : at + 30] for at in range(0, len(LINK), 30)),
        f"{LINK[:70]}=\n{LINK[70:]}".replace("import=", "import=3D"),
        f"https://mail.example/?url={quote(LINK, safe='')}&data=1",
        LINK.replace("#import", "#view"),
    ],
)
def test_a_link_is_read_however_it_came(text):
    assert_holds(text, RECORD)


def test_a_suffix_after_a_long_link_is_ignored_too():
    assert_holds(f"{handoff.pack(RECORD)}&of=k3j9x0ab", RECORD)


def test_a_link_never_ends_in_what_a_chat_takes_for_punctuation():
    cards = [{**RECORD, "name": f"Pair {number}" * (1 + number % 3)} for number in range(400)]
    for card in cards:
        link = handoff.pack_short(card)
        assert link[-1].isalnum() and handoff.unpack(link) == card


@pytest.mark.parametrize("example", PINNED, ids=["odd", "beginner"])
def test_a_link_cut_anywhere_says_so(example):
    for end in range(3, len(example["link"]) - 1):
        with pytest.raises(CardError, match="cut short"):
            formats.read(example["link"][:end])


@pytest.mark.parametrize("example", PINNED, ids=["odd", "beginner"])
def test_a_changed_or_lost_character_never_gives_another_card(example):
    link, chance = example["link"], random.Random(2)
    for at in range(3, len(link)):
        for letter in ("", *chance.sample(string.ascii_letters + string.digits, 6)):
            try:
                assert handoff.unpack(link[:at] + letter + link[at + 1 :]) == example["card"]
            except CardError as error:
                assert "damaged" in error.message or "cut short" in error.message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"", "damaged"),
        (b"\x7f\0", "damaged"),
        (b"\x09no end", "damaged"),
        (b"\x12\0", "damaged"),
        (b"\x12\0\0\0", "damaged"),
        (b"\x09\xff\n\0", "damaged"),
        (b"\0", "does not hold a card"),
        (b"\x03a\n" * 100_000 + b"\0" * 100_001, "64 levels"),
        (b" " * 3_000_000, "limit of 2 MB"),
    ],
    ids=range(9),
)
def test_nonsense_with_a_right_checksum_is_refused(text, cause):
    with pytest.raises(CardError, match=cause):
        formats.read(packed(text))


@pytest.mark.parametrize("to", ["link", "short-link"])
def test_a_warning_starts_at_2000_characters(to):
    least = len(bridgecard.run(RECORD, {"to": to, "base": "x"})["output"]) - 1
    for length, severities in ((1999, []), (2000, ["warning"])):
        written = formats.write(formats.read(RECORD).card, to, {"base": "x" * (length - least)})
        assert len(written.output) == length
        assert [found.severity for found in written.diagnostics] == severities
    assert "2,000 characters" in written.diagnostics[0].message and "file" in written.diagnostics[0].hint


def test_a_long_link_to_bridge_classroom_has_the_warning_too():
    assert bridgecard.run({"card_data": {}}, {"to": "bridge-classroom"})["diagnostics"] == []
    wordy = {"card_data": {"notes": {"general": " ".join(str(n**3) for n in range(600))}}}
    result = bridgecard.run(wordy, {"to": "bridge-classroom"})
    (warning,) = result["diagnostics"]
    assert warning["severity"] == "warning" and f"{len(result['output']):,} characters" in warning["message"]
    assert "file" in warning["hint"] and "short-link" not in warning["hint"]
