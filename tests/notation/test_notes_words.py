import pytest

import bridgecard
from bridgecard.bidding.engine.language.described import condition_of, suits_of
from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.game import Auction, Call, Hand, Strain
from bridgecard.notation.hands import Dialect, read_answer, read_description
from bridgecard.notation.hands.tree import Aim, Purpose, Which

# We bid 3♦ after partner's spades and their clubs.
SUITS = suits_of(Call.parse("3D"), {"X": Strain.HEARTS}, Auction.parse("1S 2C").calls)


def shown(text, suits=SUITS):
    condition = condition_of(read_description(text), suits)
    return condition and condition.words()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("9-12 w/ stopper", "9–12 HCP, a stopper in clubs"),
        ("10-15(bad 16)", "10–16 HCP"),
        ("0-poor 6 pts", "at most 6 HCP"),
        ("15/16 HCP 5♥", "15–16 HCP, 5 hearts"),
        ("between 13 and 15", "13–15 HCP"),
        ("at least a good 12", "12+ HCP"),
        ("about 11", "10–12 HCP"),
        ("7.5-8.5 playing tricks", "7–9 playing tricks"),
        ("8+ playing tricks in hearts", "8+ playing tricks, 5+ hearts"),
        ("15-17 NT", "15–17 HCP, balanced"),
        ("4c support", "4 spades"),
        ("4-card limit raise", "4 spades, 3+ spades"),
        ("fit for ♥", "3+ hearts"),
        ("good ♥ support", "3+ hearts"),
        ("tolerance", "2+ spades"),
        ("five card or longer major", "5+ hearts or 5+ spades"),
        ("♠5+ ♥4+", "5+ spades, 4+ hearts"),
        ("5♠/4♥", "5 spades, 4 hearts"),
        ("4♠/4♥", "4 spades or 4 hearts"),
        ("6-4 ♥/♣", "6+ hearts, 4+ clubs"),
        ("5+5+ minors", "5+ diamonds, 5+ clubs"),
        ("5-5 in the two lowest unbid suits", "5+ hearts, 5+ diamonds"),
        ("5+X", "5+ hearts"),
        ("5♥4♣31", "5 hearts, 4 clubs, 5-4-3-1 shape"),
        ("45(xx)", "4 spades, 5 hearts"),
        ("9+ cards in the majors", "9+ cards in spades and hearts"),
        ("♥ longer than ♠", "more hearts than spades"),
        ("no other 4-card suit", "no suit of 4+ cards with a second suit of 4+ cards"),
        ("denies 4♥ and 4♠", "at most 3 hearts, at most 3 spades"),
        ("5+♥, does not deny 4♠", "5+ hearts"),
        ("5+♥, maybe 4♠ with 3♣", "5+ hearts"),
        ("two of the top three", "2+ of the top 3 diamonds"),
        ("6♥, 2 top honours", "6 hearts, 2+ of the top 3 hearts"),
        ("6♥, good suit", "6 hearts, good hearts"),
        ("weak 6♥", "6 hearts"),
        ("weak two in ♥", "6 hearts"),
        ("3-5 points in spades", "3–5 HCP in spades"),
        ("♥ and ♣ stopped", "a stopper in hearts, a stopper in clubs"),
        ("A/K in ♣", "the ♣A or the ♣K"),
        ("1 or 4", "1 key card or 4 key cards"),
        ("2 KC, no queen", "2 key cards, not the ♠Q"),
        ("natural, 5+", "5+ diamonds"),
        ("6+, 4-8 points", "6+ diamonds, 4–8 HCP"),
        ("4+♥, 6+", "4+ hearts, 6+ HCP"),
        ("void", "no diamonds"),
        ("splinter, GF", "at most 1 diamond"),
        ("6♥, shortness", "6 hearts, a singleton or void"),
        ("transfer to ♠, 6+ cards", "6+ spades"),
        ("8-10 with 4♥ or 4♠", "8–10 HCP, 4 hearts or 4 spades"),
        ("12-14 or 18-19 balanced", "12–14 HCP or 18–19 HCP, balanced"),
        ("weak, 6♥ or GF, 5♠", "6 hearts or 5 spades"),
        ("11-13 bal; 17+", "11–13 HCP with balanced or 17+ HCP"),
        ("(a) 6♥ (b) 5♠", "6 hearts or 5 spades"),
        ("either:\n- 6♥\n- 5♠", "6 hearts or 5 spades"),
        ("4333, 4432", "4-3-3-3 shape or 4-4-3-2 shape"),
        ("12+, either 5♠ and 4♥, or 6♣", "12+ HCP, 5 spades with 4 hearts or 6 clubs"),
        ("INV/GF 5+♥", "5+ hearts"),
        ("4+♥ ♣ stopper", "4+ hearts, a stopper in clubs"),
        ("♥ probably stopped", "a stopper in hearts"),
        ("max 2♥", "at most 2 hearts"),
        ("11(10)-15", "10–15 HCP"),
        ("8+ cards in ♠ and ♥", "8+ cards in spades and hearts"),
        ("takeout of ♣", None),
        ("no 4♥ unless 13+", "at most 3 hearts or 13+ HCP"),
    ],
)
def test_the_words_of_notes(text, words):
    assert read_description(text).unread == ()
    assert shown(text) == words


@pytest.mark.parametrize(
    "rest",
    [
        "<br/><br/>4♠ and a minimum",
        "; 3♠ = 4♥, weak",
        "; 3♥- good suit",
        "; new suit - singleton",
        ". If 16+: 4♠, unbalanced",
        ", e.g. 4♠, 4♥",
        "; by a passed hand 5♠",
        "; must not have: a) 4♠ b) 4♥",
        " (2♣)",
        ", 4♠ if partner is weak",
        ", opener with 4♠ bids on",
        ", wibble 4♠",
        ", a control in every other suit",
        " (natural)",
        ", with 4♠ you bid them",
        ", rule of 20",
        ", poor support",
    ],
)
def test_what_is_not_about_this_hand_is_unread(rest):
    description = read_description("8-11" + rest)
    assert shown("8-11" + rest) == "8–11 HCP"
    assert description.unread
    assert not description.aims


@pytest.mark.parametrize(
    ("text", "hand", "fits"),
    [
        ("♦KQxxx", "32.432.AQ432.432", True),
        ("♦KQxxx", "32.432.AJ432.432", False),
        ("♥Hx+", "32.Q432.5432.432", True),
        ("♥Hx", "32.Q432.5432.432", False),
        ("♥xxx", "32.K32.65432.432", False),
        ("no outside ace", "32.K2.AKQ5432.32", True),
        ("no outside A/K", "32.K2.AKQ5432.32", False),
        ("semi-solid 6♦", "32.432.AQJ432.32", True),
        ("first round control", "32.5432.K432.432", False),
    ],
)
def test_which_holdings_fit(text, hand, fits):
    assert condition_of(read_description(text), SUITS).holds(holding_of(Hand.parse(hand))) is fits


def test_ranges_that_depend_on_unread_words_are_alternatives():
    assert shown("3-9 NV, 6-11 vul") == "3–9 HCP or 6–11 HCP"


def test_support_for_an_unknown_suit_is_not_length_in_the_suit_bid():
    assert shown("4+ support", {Which.BID: Strain.CLUBS}) is None


def test_low_and_high_are_among_the_side_suits():
    suits = {**SUITS, Which.TRUMPS: Strain.HEARTS}
    found = [shown(f"{side} shortness", suits) for side in ("lo", "mid", "hi")]
    assert found == ["at most 1 club", "at most 1 diamond", "at most 1 spade"]


@pytest.mark.parametrize(
    ("text", "purpose"),
    [
        ("forces 3♥", Purpose(Aim.PUPPET, (Call.parse("3H"),))),
        ("asks partner to bid 3♥", Purpose(Aim.PUPPET, (Call.parse("3H"),))),
        ("invites 4♠", Purpose(Aim.INVITATIONAL, (Call.parse("4S"),))),
        ("♥ agreed", Purpose(Aim.SETS_TRUMPS, (Strain.HEARTS,))),
        ("RKCB 1430", Purpose(Aim.KEY_CARD_ASK)),
        ("completes the transfer", Purpose(Aim.FORCED)),
        ("which major?", Purpose(Aim.ASK)),
        ("otherwise", Purpose(Aim.LAST_RESORT)),
        ("first choice", Purpose(Aim.FIRST_CHOICE)),
    ],
)
def test_purposes(text, purpose):
    assert read_description(text).tree == purpose


def test_names_of_conventions():
    assert read_description("STAY, 8+").conventions == ("bidding_conventions/stayman",)
    assert read_description("not Stayman").conventions == ()
    assert read_description("Stayman", Dialect.LINE).unread == ("Stayman",)


def test_yes_and_no_answer_the_question():
    question = read_description("♥Q ask")
    assert condition_of(read_answer("Yes, and the ♣K", question)).words() == "the ♥Q, the ♣K"
    assert condition_of(read_answer("No", question)).words() == "not the ♥Q"
    assert read_answer("Yes", read_description("relay")).unread == ("Yes",)


def test_a_line_for_a_passed_hand_says_so():
    assert read_description("(passed hand) 9-11").passed_hand is True
    assert read_description("9-11").passed_hand is None


def test_filler_alone_is_not_every_hand():
    assert read_description("standard overcall").unread == ("standard overcall",)
    assert read_description("any hand").unread == ()


def test_a_meaning_holds_the_words_alone():
    meaning = bridgecard.read_meaning("8-10, 3 card support, Blackout", "1S P", "2c")
    assert isinstance(meaning, bridgecard.Meaning)
    assert (meaning.call, meaning.hcp, meaning.lengths["S"]) == ("2C", (8, 10), (3, 3))
    assert meaning.unread == ("Blackout",)
    silent = bridgecard.read_meaning("lovely", ["1S", "P"], "2C")
    assert (silent.hcp, set(silent.lengths.values())) == ((0, 37), {(0, 13)})


@pytest.mark.parametrize(
    ("text", "force", "forcing"),
    [
        ("FG", "game", True),
        ("INV+", "round", True),
        ("4SF", "round", True),
        ("NF INV", "invite", False),
        ("INV with 6♦ or GF", "round", True),
        ("P/C", "no", False),
        ("transfer", None, True),
        ("5+♦", None, False),
    ],
)
def test_how_far_a_call_forces(text, force, forcing):
    meaning = bridgecard.read_meaning(text, "1NT P", "3C")
    assert (meaning.force, meaning.forcing) == (force, forcing)


def test_words_that_fit_no_hand_are_unread():
    meaning = bridgecard.read_meaning("5♠, no major", "", "1S")
    assert (meaning.lengths["S"], meaning.unread) == ((0, 13), ("5♠, no major",))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((None, "", "1C"), "description must be text"),
        (("weak", 3, "1C"), "auction must be calls"),
        (("weak", "", None), "call must be text"),
        (("weak", "1S P", "1H"), "not higher than 1♠"),
        (("weak", "1S Z", "2S"), "is not a call"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        bridgecard.read_meaning(*arguments)
