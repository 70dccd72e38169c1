from random import Random

import pytest

from bridgecard import data
from bridgecard.bidding.engine.language.described import condition_of
from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.game import Call, Hand, Strain
from bridgecard.notation.hands import Dialect, read_description
from bridgecard.notation.hands.tree import Aim, AllOf, Count, Length, Purpose, Shape, Which
from bridgecard.notation.ranges import Range

AFTER_THEIR_CLUBS = {Which.BID: Strain.HEARTS, Which.PARTNERS: Strain.SPADES, Which.THEIRS: Strain.CLUBS}


def shown(text):
    return condition_of(read_description(text), AFTER_THEIR_CLUBS)


def test_a_description_is_a_tree_of_values():
    description = read_description("!TRF to 3♠, 5+!s, 8--11 HCP, Gladiator")
    assert description.tree.parts[:3] == (
        Purpose(Aim.TRANSFER, (Call.parse("3S"),)),
        Length(Strain.SPADES, Range(5, None)),
        Count("points", Range(8, 11)),
    )
    assert description.unread == ("Gladiator",)
    assert read_description("(43)51").tree == Shape(((4, 3), (5,), (1,)))
    assert read_description(" ").tree == AllOf(())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("15(16) bal", "15–16 HCP, balanced"),
        ("max 7 pts", "at most 7 HCP"),
        ("5-6!S, 5-7", "5–6 spades, 5–7 HCP"),
        ("4=♠, 6+#", "4 spades, 6+ hearts"),
        ("3 card support", "3 spades"),
        ("12-14 ♦ support", "12–14 HCP, 3+ diamonds"),
        ("denies a 4-card major", "at most 3 hearts, at most 3 spades"),
        ("no 4♥ or 4♠, 6-9", "at most 3 hearts, at most 3 spades, 6–9 HCP"),
        ("5-4 majors", "5+ hearts with 4+ spades or 5+ spades with 4+ hearts"),
        ("55 mm", "5+ diamonds, 5+ clubs"),
        ("5M, 3 oM", "5 hearts with 3 spades or 5 spades with 3 hearts"),
        ("0-7 or 16+ points balanced", "at most 7 HCP or 16+ HCP with balanced"),
        ("5+♠, 8-10, or 17+", "5+ spades with 8–10 HCP or 17+ HCP"),
        ("8+, one of: a) 6♣ b) 4♥, 4♠", "8+ HCP, 6 clubs or 4 hearts with 4 spades"),
        ("4414", "4=4=1=4 shape"),
        ("4441", "4-4-4-1 shape"),
        ("5♥(440)", "5 hearts, 5-4-4-0 shape"),
        ("15-18 with stop", "15–18 HCP, a stopper in clubs"),
        ("no ♦ stopper", "no stopper in diamonds"),
        ("club shortage", "at most 1 club"),
        ("good 6+ card suit", "6+ hearts, good hearts"),
        ("1 or 4 key cards", "1 key card or 4 key cards"),
        ("no ♠ void", "1+ spades"),
        ("no majors", "at most 3 spades, at most 3 hearts"),
        ("not both majors", "not 4+ spades with 4+ hearts"),
        ("5♠-4♥", "5 spades, 4 hearts"),
        ("5+♥, 4♠ possible", "5+ hearts"),
        ("5+♥, 4♠ not required", "5+ hearts"),
        ("4♠ denied", "at most 3 spades"),
        ("stoppers in both majors", "a stopper in spades, a stopper in hearts"),
        ("♥ or ♠ stopper", "a stopper in hearts or a stopper in spades"),
        ("A!d, ♣A", "the ♦A, the ♣A"),
        ("12 to a bad 15", "12–15 HCP"),
        ("no aces", "no aces"),
        ("usually 6♥, may have 4♠", "6 hearts"),
    ],
)
def test_what_is_shown(text, words):
    assert read_description(text).unread == ()
    assert shown(text).words() == words


@pytest.mark.parametrize(
    "text",
    [
        "lovely",
        "5+♠ or lovely",
        "5+♠ or any",
        "not interested in 4♠",
        "invites to 4♠",
        "will rebid 2♠",
        "asks for a 4-card major",
        "stopper ask",
        "if partner has 5♠",
        "lead a heart",
        "(then 2♠ shows 8+)",
        "minimum",
        "3♠ = weak",
        "1♠-2♣",
        "weak 2♥",
        "5+",
        "4442",
    ],
)
def test_words_that_promise_nothing_give_no_condition(text):
    assert shown(text) is None


@pytest.mark.parametrize(
    ("text", "hand", "fits"),
    [
        ("(43)51", "K32.Q432.AJ432.2", True),
        ("(43)51", "K32.Q432.2.AJ432", False),
        ("5♥ and 4+ another", "32.AQ432.KJ32.32", True),
        ("5♥ and 4+ another", "432.AQ432.KJ3.32", False),
        ("good 5+ card major", "65432.AKQ.432.32", False),
        ("good 5+ card major", "AKQ32.654.432.32", True),
        ("solid 7+♦♣", "2.32.432.AKQ5432", True),
        ("no singleton or void", "2.5432.5432.AKQ2", False),
        ("no singleton, no void", "32.432.5432.AKQ2", True),
        ("5-5", "2.32.65432.AKQ32", True),
        ("5-5", "32.32.5432.AKQ32", False),
    ],
)
def test_which_hands_fit(text, hand, fits):
    assert shown(text).holds(holding_of(Hand.parse(hand))) is fits


@pytest.mark.parametrize(
    ("text", "aims"),
    [
        ("non-forcing", "non_forcing"),
        ("NF INV", "invitational non_forcing"),
        ("not GF", ""),
        ("INV+ relay", "invitational_or_better relay"),
        ("forcing to game", "game_forcing"),
        ("S/O", "sign_off"),
        ("to play or GF", ""),
        ("GF with 5♠ or GF balanced", "game_forcing"),
    ],
)
def test_what_a_call_is_for(text, aims):
    assert sorted(read_description(text).aims) == aims.split()


def test_an_exact_condition_leaves_nothing_out():
    description = read_description("12-14 with a stopper")
    assert condition_of(description).words() == "12–14 HCP"
    assert condition_of(description, exact=True) is None


def test_any_words_are_read_without_an_error():
    tables = [*data.load("vocabulary/hands").values(), *data.load("vocabulary/notes").values()]
    pieces = [phrase for table in tables for phrases in table.values() for phrase in phrases]
    pieces += [*"()(),;/-+=♣♥Mm1457", "or", "no", "not", "12", "4441", "43", "a)", "b)", "NT", "²", "٣"] * 8
    generator = Random(0)
    texts = [" ".join(generator.choices(pieces, k=generator.randint(1, 9))) for _ in range(1500)]
    for text in [*texts, "(" * 1999, "not " * 499, "good " * 399, "x" * 5000]:
        description = read_description(text, generator.choice(list(Dialect)))
        assert all(stretch in text for stretch in description.unread)
        condition = condition_of(description, AFTER_THEIR_CLUBS)
        assert condition is None or condition.words()
