from random import Random

import pytest

from bridgecard.notation import Glossary
from bridgecard.notation.tokens import tokens, words

NAMES = Glossary(
    {
        "weak": ["weak"],
        "multi": ["multi"],
        "multi-landy": ["multi landy", "woolsey"],
        "flannery": ["flannery"],
        "reverse flannery": ["reverse flannery"],
        "benji": ["benjamin"],
        "bergen": ["bergen"],
        "puppet": ["puppet"],
        "stayman": ["stayman"],
        "dont": ["DONT"],
        "forcing": ["forcing"],
        "game force": ["GF"],
        "minors": ["minors"],
        "weak minors": ["minors + weak"],
        "to clubs": ["transfer + clubs"],
        "odd-even": ["odd/even"],
        "2/1": ["2/1", "two over one"],
    }
)


@pytest.mark.parametrize(
    ("text", "usual"),
    [
        ("Trf to 2!h", "transfer to 2 ♥"),
        ("xfer→♣️, ->2c", "transfer transfer ♣ , transfer 2 ♣"),
        ("5+ Clubs & 4M", "5 + ♣ and 4 major"),
        ("55 mm, 4oM", "55 minors , 4 other major"),
        ("FG; game-forcing; forcing to game", "game forcing ; game forcing ; game forcing"),
        ("NF non-forcing", "not forcing not forcing"),
        ("1N 1nt one no-trump", "1 nt 1 nt 1 nt"),
        ("15+ – 17 HCP", "15 + - 17 point"),
        ("12--14", "12 - 14"),
        ("six-card suits", "6 card suit"),
        ("Michael's cuebids", "michael cue bid"),
        ("limit or better, S/O", "limit + , signoff"),
        ("3rd/fifth", "3rd / 5th"),
        ("vs. Multi.", "vs multi ."),
    ],
)
def test_words_have_one_spelling(text, usual):
    assert " ".join(words(text)) == usual
    assert " ".join(token.word for token in tokens(text)) == usual


@pytest.mark.parametrize(
    ("text", "said", "denied", "unread"),
    [
        ("Multi", ["multi"], [], ""),
        ("weak, not Multi", ["weak"], ["multi"], ""),
        ("Multi not Flannery", ["multi"], ["flannery"], ""),
        ("no Flannery", [], ["flannery"], ""),
        ("no Flannery or Multi, Bergen", ["bergen"], ["flannery", "multi"], ""),
        ("not Puppet but Stayman", ["stayman"], ["puppet"], ""),
        ("Stayman (not Puppet)", ["stayman"], ["puppet"], ""),
        ("non-forcing", [], ["forcing"], ""),
        ("NF Stayman", ["stayman"], ["forcing"], ""),
        ("NV Multi", ["multi"], [], "NV"),
        ("Bergen off", [], ["bergen"], ""),
        ("Bergen raises are off", [], ["bergen"], ""),
        ("Multi: no", [], ["multi"], ""),
        ("Flannery not played", [], ["flannery"], ""),
        ("Bergen off in competition", ["bergen"], [], "off in competition"),
        ("never Multi", [], ["multi"], ""),
        ("Stayman w/o Puppet", ["stayman"], ["puppet"], ""),
        ("We don't play Multi", [], ["multi"], ""),
        ("we dont play Multi", [], ["multi"], ""),
        ("DONT", ["dont"], [], ""),
        ("no trump Stayman", ["stayman"], [], "no trump"),
        ("vs Multi", [], [], ""),
        ("Woolsey over their Flannery", ["multi-landy"], [], ""),
        ("Multi-Landy", ["multi-landy"], [], ""),
        ("Rev. Flannery", ["reverse flannery"], [], ""),
        ("Flannery (reversed)", ["reverse flannery"], [], ""),
        ("Reverse Benji", [], [], "Reverse Benji"),
        ("mod Bergen", [], [], "mod Bergen"),
        ("mini-Multi", [], [], "mini-Multi"),
        ("semi-forcing", [], [], "semi-forcing"),
        ("game forcing", ["game force"], [], ""),
        ("wk with both minors", ["weak minors"], [], ""),
        ("mm, weak", ["weak minors"], [], ""),
        ("minors; weak", ["minors", "weak"], [], ""),
        ("minors, not weak", ["minors"], ["weak"], ""),
        ("→ !c", ["to clubs"], [], ""),
        ("transfer", [], [], "transfer"),
        ("odd-even", ["odd-even"], [], ""),
        ("2 over 1", ["2/1"], [], ""),
        ("", [], [], ""),
    ],
)
def test_what_a_text_says(text, said, denied, unread):
    found = NAMES.read(text)
    assert (list(found.said), list(found.denied), " ".join(found.unread)) == (said, denied, unread)
    assert found.first == (said[0] if said else None)
    assert NAMES.said(text) == found.said


def test_the_opponents_methods_are_kept_apart():
    assert NAMES.read("defence to the Multi or Flannery: DONT") == (("dont",), (), (), ("multi", "flannery"))


def test_a_phrase_with_a_denial_in_it_wins():
    forces = Glossary({"no": ["not forcing"], "yes": ["forcing"]})
    assert [forces.read(text).said for text in ("NF", "Non forcing", "F")] == [("no",), ("no",), ("yes",)]


def test_a_phrase_needs_words():
    with pytest.raises(ValueError, match="without words"):
        Glossary({"empty": ["!"]}).read("weak")


def test_the_quick_search_says_what_a_full_reading_does():
    glossary = Glossary({"bergen": ["Bergen"], "reverse": ["reverse Bergen"], "multi": ["Multi", "Multi 2♦"]})
    pieces = [
        "Bergen",
        "Multi",
        "2♦",
        "reverse",
        "inverted",
        "no",
        "not",
        "off",
        "never",
        "vs",
        "defence",
        "to",
        "or",
        ",",
        "(",
        ")",
        "raises",
        "weak",
    ]
    generator = Random(0)
    for _ in range(2000):
        text = " ".join(generator.choices(pieces, k=generator.randint(1, 6)))
        assert glossary.said(text) == glossary.read(text).said, text
