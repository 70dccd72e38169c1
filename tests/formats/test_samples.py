"""Real files of other programs, which stay outside the repository."""

import json

import pytest

import bridgecard
from bridgecard import formats
from bridgecard.formats.agreed import agreements_in_force, differences
from tests.formats.helpers import read, through, warned, write
from tests.shared import shared

WITH_EXPECTED = [
    *("bbo/club-card.json", "bbo/club-card-fetch.xml", "bbo/club-card-inner.xml", "bbo/quirks.json"),
    *("bbsa/21GF-MSTandMSS.bbsa", "bbsa/21GF-SPECIALS.bbsa", "bbsa/Meckwell.bbsa"),
    *("bridgodex/dense.json", "bridgodex/quirks.json", "swan/bw-standard.json"),
    *("card/later-schema-2.json", "card/later-schema-3.json"),
]


def sample(name):
    return shared(f"samples/{name}").read_bytes()


def expected(name):
    return json.loads(sample(name.rpartition(".")[0] + ".expected.json"))


@pytest.mark.parametrize("name", WITH_EXPECTED)
def test_a_sample_gives_its_expected_file(name):
    card = read(sample(name))
    found = {**card.settings, "metadata.partner_names": card.partner_names}
    wanted = expected(name)
    assert {p: found.get(p) if v is not None else found.get(p) or None for p, v in wanted.items()} == wanted
    assert bridgecard.validate(sample(name))["ok"]


@pytest.mark.parametrize("name", ["bridgodex/dense.json", "bridgodex/quirks.json", "swan/bw-standard.json"])
def test_an_untouched_card_goes_back_unchanged(name):
    written = formats.write(through(read(sample(name)), "link"), name.partition("/")[0])
    assert written.output == json.loads(sample(name))
    assert not written.diagnostics


@pytest.mark.parametrize("name", ["bbo/club-card.json", "bbo/quirks.json"])
def test_untouched_bbo_cards_go_back_unchanged(name):
    cards = formats.read(sample(name)).cards
    assert [write(card, "bbo")["cards"][0] for card in cards] == json.loads(sample(name))["cards"]


@pytest.mark.parametrize("name", ["bbsa/21GF-MSTandMSS.bbsa", "bbsa/21GF-SPECIALS.bbsa"])
def test_a_current_bbsa_file_comes_back_byte_for_byte(name):
    assert write(read(sample(name)), "bbsa").encode() == sample(name)


def test_every_bbsa_file_keeps_its_meaning():
    for path in shared("samples/bbsa").glob("*.bbsa"):
        card = read(path.read_bytes())
        back = through(card, "bbsa")
        assert card.settings.items() <= back.settings.items(), path.name
        assert card.data["bba_passthrough"].items() <= back.data["bba_passthrough"].items(), path.name


def test_a_card_from_the_older_importer_goes_back_unchanged():
    card = read(sample("card/older-paths-export.json"))
    assert write(card, "bridgodex") == json.loads(sample("bridgodex/dense.json"))


@pytest.mark.parametrize("to", ["bridgodex", "bbo", "swan"])
@pytest.mark.parametrize("name", [*WITH_EXPECTED[3:], "card/starter-bare.json"])
def test_every_agreement_survives_every_format(name, to):
    card = read(sample(name))
    back = through(card, to)
    in_force = card.settings.items() & card.agreed.items()
    on = {path: value for path, value in in_force if value and not isinstance(value, str)}
    assert on.items() <= back.settings.items()
    assert {item.text for item in agreements_in_force(card)} <= {item.text for item in back.agreements}
    assert set(differences(card.meaning.values, back.meaning.values)) <= set(warned(formats.write(card, to)))


def test_the_new_swan_layout_is_refused_by_name():
    result = bridgecard.validate(sample("swan/new-layout-blank.json"))
    assert not result["ok"]
    assert "New ACBL layout" in result["diagnostics"][0]["message"]
