import random

from bridgecard.card import CONVENTIONS
from bridgecard.notation import Glossary
from bridgecard.notation.skimming import skimmed
from bridgecard.notation.tokens import MARKS, vocabulary, words


def test_only_the_clauses_that_may_hold_a_name_are_left():
    text = "We open light. " * 500 + "Never, ever Rev. Bergen\nLunch at one; no wk twos"
    assert skimmed(text, [words("Bergen"), words("weak two"), words("light overcalls")]) == (
        " ever Rev. Bergen \n no wk twos \n"
    )


def test_a_long_clause_is_cut_round_its_names():
    text = "la " * 1000 + "no Bergen " + "la " * 1000
    assert skimmed(text, [words("Bergen")]).split() == ["la"] * 29 + ["no", "Bergen"] + ["la"] * 30


def test_a_name_with_a_comma_stays_whole():
    name = "double even, pass odd"
    assert skimmed("We open light. " * 500 + name, [words(name)]).strip() == name


def test_a_glossary_finds_the_same_in_a_skimmed_text():
    chance = random.Random(12)
    names = [name for convention in CONVENTIONS.values() for name in convention.written_as]
    names += [other for others in vocabulary()["phrases"].values() for other in others]
    names = [name for name in names if not MARKS.issuperset(words(name))]
    glossary = Glossary({words(name): [name] for name in names})
    filler = ["no", "we", "off", "vs", "or", "lunch.", "Rev.", ",", ";", "\n", "-", "and then", "later."]
    for _ in range(25):
        some = chance.sample(names, 25)
        text = " ".join(chance.choice(some if chance.random() < 0.04 else filler) for _ in range(900))
        short = skimmed(text, map(words, names))
        assert len(short) < len(text)
        assert glossary.said(short) == glossary.said(text) != ()
