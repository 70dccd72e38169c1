"""What a card means, and what an edit carries with it."""

import pickle
from random import Random

import pytest

import bridgecard
from bridgecard.card import FIELDS, ConventionCard, heading, stock
from bridgecard.card.check import check
from bridgecard.card.choosing import choose
from bridgecard.card.compare import differences, merge
from bridgecard.card.contradictions import contradictions
from bridgecard.card.meaning.relations import FACT_KEYS, topics
from bridgecard.card.stock import stock_card
from tests.shared import shared

TWO_OVER_ONE = stock_card("two-over-one")
STRONG = "competitive.vs_1nt_strong"
TWO_DIAMONDS = "two_level.two_diamonds"
MULTI = f"{TWO_DIAMONDS}.multi"
DRURY = "major_openings.drury"
LOW, HIGH = "notrump.one_nt.range_min", "notrump.one_nt.range_max"
PLAYERS = "metadata.partner_names"
EDITS = [
    (path, value)
    for path in dict.fromkeys(path for topic in topics().values() for path in topic.paths if path in FIELDS)
    for value in ((True, False) if FIELDS[path].kind == "bool" else FIELDS[path].options)
]


def lines(card, against=STRONG):
    return [card.agreed.get(f"{against}.{call}") for call in ("dbl", "2c", "2d", "2h", "2s", "2nt")]


def is_settled(card):
    said = {path: value for path, value in card.settings.items() if value}
    return said == {path: value for path, value in card.agreed.items() if value}


def test_every_fact_is_one_that_its_field_can_hold():
    answers = [answer for topic in topics().values() for answer in topic.answers.values()]
    for path, values in (fact for answer in answers for key in FACT_KEYS for fact in getattr(answer, key)):
        if path.startswith("@"):
            assert set(values) - {None} <= topics()[path[1:]].answers.keys()
        elif path in FIELDS and len(values) < 4:
            assert [FIELDS[path].normalise(value) for value in values] == list(values), path
    assert all(set(topic.otherwise) <= topic.answers.keys() for topic in topics().values())


@pytest.mark.parametrize("name", stock.NAMES)
def test_a_stock_card_says_all_that_it_means(name):
    card = stock_card(name)
    assert card.agreed == card.settings
    assert heading.description(card) == card.description


@pytest.mark.parametrize("name", stock.NAMES)
def test_any_edit_takes_and_leaves_the_card_coherent(name):
    for path, value in EDITS:
        card = stock_card(name).with_choices({path: value})
        assert (card.agreed.get(path), check(card), is_settled(card)) == (value, [], True), (path, value)


def test_so_does_a_run_of_edits():
    for seed in range(40):
        random = Random(seed)
        card = stock_card(random.choice(stock.NAMES))
        for path, value in (made := random.choices(EDITS, k=25)):
            card = card.with_choices({path: value})
            assert (card.agreed.get(path), check(card)) == (value, []), (
                seed,
                made.index((path, value)),
                path,
            )


def test_any_fix_ends_its_contradiction_and_the_first_keeps_the_meaning():
    for seed in range(60):
        random = Random(seed)
        card = stock_card(random.choice(stock.NAMES)).with_values(dict(random.choices(EDITS, k=8)))
        for found in contradictions(card):
            fixed = [card.with_values(fix.values) for fix in found.fixes]
            assert fixed and all(found not in check(each) for each in fixed), (seed, found.message)


def test_a_defence_brings_its_lines():
    landy = ["Penalty", "Majors", "Natural", "Natural", "Natural", "Minors"]
    for name in ("two-over-one", "sayc"):
        card = stock_card(name).with_choices({f"{STRONG}.system": "landy"})
        assert lines(card) == landy and is_settled(card)


def test_lines_left_behind_by_another_defence_give_way_with_a_warning():
    card = TWO_OVER_ONE.with_values({f"{STRONG}.system": "landy"})
    (found,) = check(card)
    assert lines(card)[1:3] == ["Majors", "Natural"]
    assert [card.with_values(fix.values).get(f"{STRONG}.2c") for fix in found.fixes] == ["Majors", "One suit"]


def test_a_pairs_own_line_in_a_defence_is_played():
    card = TWO_OVER_ONE.with_choices({f"{STRONG}.dbl": "4 major, longer minor"})
    assert (lines(card)[0], check(card)) == ("4 major, longer minor", [])
    card = TWO_OVER_ONE.with_choices({f"{STRONG}.2c": "both majors"})
    assert lines(card)[1] == "both majors" and "is not Cappelletti" in check(card)[0].message


@pytest.mark.parametrize(
    ("box", "details"),
    [
        (f"{DRURY}.play", [f"{DRURY}.reverse"]),
        ("slam.gerber.play", ["slam.gerber.directly_over_nt"]),
        ("notrump.transfers.texas", ["notrump.transfers.texas_4d", "notrump.two_nt.transfers_4level"]),
        ("competitive.michaels.play", ["direct_cuebids.nat_majors_michaels"]),
        ("competitive.unusual_2nt.play", ["nt_overcalls.jump_2nt_lowest_unbid"]),
        ("major_openings.splinters.play", ["major_openings.splinters.by_opener"]),
        ("other_conventions.fourth_suit_forcing.play", ["other_conventions.fourth_suit_forcing.game_force"]),
        ("notrump.stayman.play", ["notrump.stayman.garbage", "notrump.smolen.play"]),
    ],
)
def test_unticking_a_convention_unticks_its_details(box, details):
    card = TWO_OVER_ONE.with_choices({box: False})
    assert [card.settings[path] for path in (box, *details)] == [False] * (1 + len(details))


def test_an_unticked_box_overrules_details_that_arrive_ticked():
    card = TWO_OVER_ONE.with_values({"slam.gerber.play": False})
    (found,) = check(card)
    assert card.agreed["slam.gerber.directly_over_nt"] is False
    assert card.settings["slam.gerber.directly_over_nt"] is True
    assert [card.with_values(fix.values).agreed["slam.gerber.play"] for fix in found.fixes] == [False, True]


def test_reverse_drury_as_bba_says_it_keeps_its_meaning():
    ticks = {f"{DRURY}.play": False, f"{DRURY}.reverse": True}
    card = ConventionCard.from_values({**ticks, "bba_passthrough": {}})
    assert (card.meaning.answer("drury"), card.agreed[f"{DRURY}.play"], check(card)) == ("reverse", True, [])
    assert card.with_choices({f"{DRURY}.reverse": False}).meaning.answer("drury") == "played"
    assert card.with_choices({f"{DRURY}.play": False}).meaning.answer("drury") is None


def test_the_notrump_range_its_style_and_the_description_move_together():
    weak = TWO_OVER_ONE.with_choices({LOW: 12, HIGH: 14})
    assert weak.get("general.nt_open_style") == "weak"
    assert weak.description == TWO_OVER_ONE.description.replace("15–17", "12–14")
    assert TWO_OVER_ONE.with_choices({"general.nt_open_style": "weak"}) == weak
    assert heading.description(TWO_OVER_ONE.with_values({LOW: 12, HIGH: 14})) == weak.description


def test_our_name_for_a_card_follows_its_players_and_system():
    card = TWO_OVER_ONE.with_choices({PLAYERS: "Ann and Bob"}).with_choices({PLAYERS: "Ann and Cy"})
    assert card.name == "Ann and Cy: 2/1 Game Force"
    acol = card.with_choices({"general.system_category": "acol"})
    assert (acol.name, acol.get("general.system")) == ("Ann and Cy: Acol", "Acol")
    assert acol.description == "Five-card majors and a 15–17 notrump."


def test_a_players_own_name_and_description_stay():
    card = ConventionCard("Tuesdays", "Our 15–17 notrump card", TWO_OVER_ONE.data)
    edited = card.with_choices({PLAYERS: "Ann", LOW: 12, "general.system_category": "acol"})
    assert (edited.name, edited.description) == (card.name, card.description)


def test_the_multi_takes_the_two_diamond_line_and_gives_it_back():
    multi = TWO_OVER_ONE.with_choices({MULTI: True})
    said = {path.rpartition(".")[2]: v for path, v in multi.settings.items() if path.startswith(TWO_DIAMONDS)}
    assert said == {
        "meaning": "conventional",
        "min_hcp": 5,
        "max_hcp": 10,
        "two_nt_force": True,
        "multi": True,
        "description": "Multi: a weak two in either major",
    }
    assert differences([multi.with_choices({MULTI: False}), TWO_OVER_ONE]) == []


def test_a_range_left_behind_by_another_opening_gives_way():
    card = TWO_OVER_ONE.with_values({"two_level.flannery.play": True})
    assert [card.agreed[f"{TWO_DIAMONDS}.{end}_hcp"] for end in ("min", "max")] == [11, 15]


def test_her_own_words_are_replaced_only_if_she_agrees():
    own = TWO_OVER_ONE.with_choices({f"{TWO_DIAMONDS}.description": "Sound in second seat"})
    card, proposed = choose(own, {MULTI: True})
    assert card.get(f"{TWO_DIAMONDS}.description") == "Sound in second seat"
    assert proposed == {f"{TWO_DIAMONDS}.description": "Multi: a weak two in either major"}


@pytest.mark.parametrize(
    ("path", "text", "topic", "answer"),
    [
        (f"{TWO_DIAMONDS}.description", "Multi, weak major", "opening_2d", "multi"),
        (f"{TWO_DIAMONDS}.description", "weak, not Multi", "opening_2d", "weak"),
        (f"{TWO_DIAMONDS}.description", "no Flannery", "opening_2d", "weak"),
        (f"{TWO_DIAMONDS}.description", "Benji", "opening_2d", "benjamin"),
        (f"{TWO_DIAMONDS}.description", "Reverse Benji", "opening_2d", "reverse_benjamin"),
        (f"{TWO_DIAMONDS}.description", "Rev. Flannery", "opening_2d", "reverse_flannery"),
        (f"{TWO_DIAMONDS}.description", "Flannery with extras allowed", "opening_2d", "flannery"),
        (f"{TWO_DIAMONDS}.description", "weak, 5-10, 4♣ = Roman keycard", "opening_2d", "weak"),
        ("two_level.two_hearts.description", "5+ cards, 5-10 HCP", "opening_2h", "weak"),
        ("two_level.two_hearts.description", "4-5 playing tricks", "opening_2h", "weak"),
        ("two_level.two_hearts.description", "Weak; Acol style", "opening_2h", "weak"),
        ("two_level.two_hearts.description", "good suit, rarely 5-5", "opening_2h", "weak"),
        ("two_level.two_hearts.description", "5-5 with a minor", "opening_2h", "polish"),
        (
            "notrump.responses.2d_other",
            "5+♥, any strength, natural continuations",
            "jacoby_transfers",
            "played",
        ),
        ("notrump.responses.2s_other", "Transfer to ♣, any range", "response_2s", "to_clubs"),
        ("notrump.responses.3c", "Puppet", "response_3c", "puppet"),
        ("notrump.responses.3c", "not Puppet", "response_3c", None),
        ("notrump.responses.3c", "non-forcing", "response_3c", "weak"),
        ("notrump.responses.3c", "5-5 minors, weak", "response_3c", "weak_minors"),
        ("notrump.responses.3d", "5-5 majors, inv+", "response_3d", "strong_majors"),
        ("notrump.responses.3d", "5-5 majors, inv", "response_3d", "inviting_majors"),
        ("notrump.responses.3h", "3-1-(4-5)", "response_3h", "splinter"),
        ("notrump.responses.3s", "31(45)", "response_3s", "fragment"),
        ("notrump.responses.2s_other", "range ask or clubs", "response_2s", "range_or_clubs"),
        ("major_openings.art_raises_other", "Bergen", "three_of_a_minor_over_a_major", "bergen"),
        ("major_openings.art_raises_other", "Bergen off", "three_of_a_minor_over_a_major", None),
    ],
)
def test_what_a_line_names(path, text, topic, answer):
    assert TWO_OVER_ONE.with_values({path: text}).meaning.answer(topic) == answer


def test_a_line_that_denies_a_tick_is_reported():
    card = TWO_OVER_ONE.with_choices({"notrump.stayman.puppet_1nt": True})
    (found,) = check(card.with_values({"notrump.responses.3c": "not Puppet"}))
    assert "not Puppet" in found.message


def test_a_call_of_the_pairs_own_takes_its_box_and_line():
    entry = {"id": "bridgecard.example/own/1nt-p-2s", "text": "1NT 2♠: Range ask (8–9 HCP)"}
    card = TWO_OVER_ONE.with_values({"other_agreements": [entry]})
    assert card.agreed["notrump.responses.2s_other"] == "Range ask (8–9 HCP)"
    assert (card.agreed["notrump.transfers.spades_relay"], check(card)) == (False, [])
    assert choose(card, {"notrump.minor_suit_stayman.play": True}).proposed == {"other_agreements": None}


def test_two_defences_are_one_difference_and_a_pick_brings_its_details():
    theirs = TWO_OVER_ONE.with_choices({f"{STRONG}.system": "landy", MULTI: True})
    found = {each.key: each for each in differences([TWO_OVER_ONE, theirs])}
    assert [key for key in found if key.startswith(STRONG)] == [f"{STRONG}.system"]
    merged = merge([TWO_OVER_ONE, theirs], {f"{STRONG}.system": 1, MULTI: 1})
    assert (differences([merged, theirs]), check(merged)) == ([], [])


def test_a_pick_is_never_overridden_by_another():
    cards = [stock_card("sayc"), TWO_OVER_ONE]
    picks = {found.key: 0 for found in differences(cards)} | {"major_openings.two_over_one.game_force": 1}
    assert merge(cards, picks).settings == cards[0].settings | {
        "major_openings.two_over_one.game_force": True
    }


def test_a_range_that_does_not_suit_the_call_is_kept_and_offers_the_call_that_it_suits():
    low, high = "two_level.two_hearts.min_hcp", "two_level.two_hearts.max_hcp"
    card = TWO_OVER_ONE.with_choices({high: 14}).with_choices({low: 11})
    assert (card.get(low), card.get(high)) == (11, 14)
    fixed = [card.with_values(fix.values) for fix in check(card)[0].fixes]
    assert [(each.meaning.answer("opening_2h"), each.get(low), each.get(high)) for each in fixed] == [
        ("weak", 5, 10),
        ("intermediate", 11, 14),
    ]


def test_a_note_is_never_cleared_by_a_fix_and_may_qualify_a_tick():
    assert check(TWO_OVER_ONE.with_values({"slam.notes": "Last train. No DOPI at the six level."})) == []
    card = TWO_OVER_ONE.with_values({"slam.notes": "Last train. No DOPI."})
    (found,) = pickle.loads(pickle.dumps(check(card)))
    fixed = card.with_values(found.fix)
    assert (fixed.settings, check(fixed)) == (card.settings, [])


@pytest.mark.parametrize(
    ("call", "text", "warns"),
    [
        ("2c", "Clubs", True),
        ("2d", "5+ diamonds", False),
        ("2c", "5-4 majors", False),
        ("2c", "Hearts and another (Aspro)", True),
        ("2c", "♥+♠, 2♦ asks", False),
    ],
)
def test_a_line_that_is_not_the_named_defence_is_reported(call, text, warns):
    card = stock_card("acol").with_choices({f"{STRONG}.{call}": text})
    assert bool(check(card)) == warns


def test_on_another_card_reverse_drury_beside_an_unticked_drury_is_asked_about():
    card = TWO_OVER_ONE.with_values({f"{DRURY}.play": False})
    (found,) = check(card)
    answers = [card.with_values(fix.values).meaning.answer("drury") for fix in found.fixes]
    assert (card.meaning.answer("drury"), answers) == ("reverse", ["reverse", None])


def test_bbas_own_files_hold_no_contradiction():
    for file in shared("samples/bbsa").glob("*.bbsa"):
        assert list(contradictions(bridgecard.load_card(file.read_text("utf-8")))) == [], file.name


def test_a_variable_notrump_says_both_ranges():
    second = [f"notrump.one_nt_alt.{key}" for key in ("range_min", "range_max", "seat_vul")]
    for name, said in (("sayc", [12, 14, "When not vulnerable"]), ("acol", [15, 17, "When vulnerable"])):
        card = stock_card(name).with_choices({"general.nt_open_style": "variable"})
        assert list(map(card.get, second)) == said
        back = card.with_choices({"general.nt_open_style": stock_card(name).get("general.nt_open_style")})
        assert back.settings == stock_card(name).settings


def test_a_strong_club_takes_the_place_of_the_natural_ones_responses():
    card = TWO_OVER_ONE.with_choices({"general.system_category": "precision"})
    club = {
        path for path, value in card.settings.items() if value and path.startswith("minor_openings.one_club")
    }
    assert club == {
        "minor_openings.one_club.art_forcing",
        "minor_openings.one_club.jump_raise_after_overcall.weak",
    }
    assert "16+" in card.get("minor_openings.notes")


def test_a_notrump_of_the_pairs_own_gives_the_range():
    card = bridgecard.load_card(bridgecard.define_call(TWO_OVER_ONE, "", "1NT", "Weak notrump", hcp=(12, 14)))
    assert [card.agreed[path] for path in (LOW, HIGH, "general.nt_open_style")] == [12, 14, "weak"]


def test_a_second_range_may_say_when_it_applies_in_our_words():
    second = {"range_min": 14, "range_max": 16, "seat_vul": "When not vulnerable"}
    card = TWO_OVER_ONE.with_values({f"notrump.one_nt_alt.{key}": value for key, value in second.items()})
    assert (card.agreed, check(card)) == (card.settings, [])
