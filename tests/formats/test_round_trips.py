"""Properties of writing any card and reading it back."""

import copy
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from bridgecard import formats
from bridgecard.card import CONVENTIONS, FIELDS, Agreement
from bridgecard.card.check import check
from bridgecard.formats import bbo, bridgodex, swan
from bridgecard.formats.agreed import agreements_in_force, differences
from bridgecard.formats.boxes import rewritten
from tests.formats.helpers import card_of, read, through, warned, write

BOXED = {"bridgodex": bridgodex.FORMAT, "bbo": bbo.FORMAT, "swan": swan.FORMAT}
TEXTS = [
    *("natural", "4♥", "Zoë's way", 'the "good" hand; or [any]', "one\ntwo", "a\nb\nc\nd\ne\nf\ng\nh"),
    *("Bergen", "no Ogust", "2/1", "Landy", "Drury: on", "light", "<b>&amp;</b>", "[Also: nonsense]"),
]
TYPED = [
    "15",
    " 14+ ",
    "17- Vul",
    "12-14",
    "99",
    "lots",
    "2!h",
    "Hamilton",
    "a\nb",
    " ",
    "Ogust",
    2,
    None,
    [1],
]
quick = settings(
    max_examples=25,
    derandomize=True,
    phases=[Phase.generate],
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
randoms = st.randoms(use_true_random=True)


def any_value(field, rng):
    if field.kind == "int":
        return rng.randint(field.low, field.high)
    return rng.choice({"bool": (True, True, False), "enum": field.options, "text": TEXTS}[field.kind])


def any_values(rng):
    fields = rng.sample(list(FIELDS.values()), rng.choice([2, 20, 150, 400]))
    return {field.path: any_value(field, rng) for field in fields}


def any_card(rng):
    ids = [None, "example.org/club/relay-2c", rng.choice(list(CONVENTIONS))]
    texts = rng.sample(["Relays after 1♣", 'say "stop"; then bid', "[x]"], rng.randrange(3))
    return card_of(any_values(rng)).with_agreements(Agreement(text, rng.choice(ids)) for text in texts)


def any_file(to, rng):
    format = BOXED[to]
    rows = rng.sample([row for row in format.rows.values() if row["box"] != ".notes"], rng.choice([5, 150]))
    boxes = {r["box"]: format.mark if r["kind"] in ("tick", "circle") else rng.choice(TYPED) for r in rows}
    if to == "swan":
        return {"Convention_Card": rewritten(write(card_of({}), to)["Convention_Card"], {}, boxes)}
    if to == "bbo":
        return {
            "schema_version": "1.1",
            "source": "bbo-acbl",
            "cards": [rewritten({"title": "x"}, {}, boxes)],
        }
    return {"settings": rewritten({"future": {"box": "x"}}, {}, boxes), "notes": rng.choice(["", " 2h\n"])}


def assert_nothing_lost(card, to):
    back, named = through(card, to), warned(formats.write(card, to))
    assert set(differences(card.meaning.values, back.meaning.values)) <= set(named)
    all_text = "\n".join(value for value in back.settings.values() if isinstance(value, str))
    for path, value in card.settings.items():
        if card.agreed.get(path) != value:
            assert not value or path in named, path
        elif FIELDS[path].kind == "text":
            assert all(line.strip() in all_text for line in value.splitlines()), path
        elif value is not False:
            assert back.settings.get(path) == value, path
        else:
            assert not back.get(path), path
    assert {item.text for item in agreements_in_force(card)} <= {item.text for item in back.agreements}


@pytest.mark.parametrize("to", BOXED)
@quick
@given(rng=randoms)
def test_nothing_is_lost_and_the_card_is_not_changed(to, rng):
    card = any_card(rng)
    before = copy.deepcopy(card.data)
    back = through(card, to)
    assert_nothing_lost(card, to)
    assert card.data == before
    assert not [found for found in check(back) if found.severity == "error"]


@pytest.mark.parametrize("to", BOXED)
@quick
@given(rng=randoms)
def test_text_does_not_pile_up(to, rng):
    def afresh(card):
        data = {key: value for key, value in through(card, to).data.items() if not key.startswith("_")}
        return replace(card, data=data)

    first = any_card(rng)
    back = through(first, to)
    assert through(back, to).settings == back.settings
    assert len(str(write(back, to))) <= len(str(write(first, to)))
    second = afresh(afresh(first))
    assert write(afresh(second), to) == write(second, to)


@pytest.mark.parametrize("to", BOXED)
@quick
@given(rng=randoms)
def test_any_file_goes_back_unchanged_and_takes_any_edit(to, rng):
    file = any_file(to, rng)
    card = read(file)
    assert write(card, to) == file
    assert not [found for found in check(card) if found.severity == "error"]
    edited = card.with_values(any_values(rng))
    if write(edited, to) != file:
        assert_nothing_lost(edited, to)


@quick
@given(rng=randoms)
def test_a_bbsa_file_says_what_it_loses(rng):
    card = any_card(rng)
    written = formats.write(card, "bbsa")
    back = read(written.output)
    assert write(back, "bbsa") == written.output
    named = {found.path for found in written.diagnostics}
    one_nt = ("notrump.one_nt.range_min", "notrump.one_nt.range_max")
    if any(back.get(end) != card.agreed.get(end, FIELDS[end].default) for end in one_nt):
        assert one_nt[0] in named
    for path, value in card.agreed.items():
        if FIELDS[path].kind in ("int", "text") and path in card.settings and path not in one_nt:
            assert (back.settings.get(path) == value) != (path in named), path
