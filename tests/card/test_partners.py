"""A card that goes back and forth between partners."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from bridgecard import formats
from bridgecard.card import FIELDS, CardError, ConventionCard, stock
from bridgecard.card.check import check
from bridgecard.card.compare import differences, in_force
from bridgecard.card.model import Agreement
from bridgecard.card.partners.descent import Gap, Version, descent
from bridgecard.card.partners.kinship import Candidate, original_of
from bridgecard.card.partners.update import ASKED, Update
from bridgecard.page import partners
from tests.edits import TAPS, share

LOW, HIGH = "notrump.one_nt.range_min", "notrump.one_nt.range_max"
GAZZILLI, SMOLEN = "major_openings.gazzilli.play", "notrump.smolen.play"
DEFENCE, NOTES, NAMES = "competitive.vs_1nt_strong.system", "notes.general", "metadata.partner_names"
SAYC = stock.stock_card("sayc")
_names = count()


def notrump(card, low):
    return card.with_choices({LOW: low, HIGH: low + 2})


def with_lines(card, *texts):
    return card.with_values({"other_agreements": [{"text": text} for text in texts] or None})


def lines(card):
    return [line.text for line in card.agreements]


def since(base, mine, theirs, **more):
    return Update(mine, theirs, descent(theirs, ["v0"], [Version(base, "shared", frozenset(["v0"]))]), **more)


def guessed(mine, theirs, *versions):
    return Update(mine, theirs, descent(theirs, [], [Version(card, how) for how, card in versions]))


def who(update):
    return {change.difference.label: change.by for change in update.changes()}


def faults(card):
    return {found.message for found in check(card) if found.severity != "info"}


class Player:
    """Keeps versions and sends links as the page does."""

    def __init__(self, card, versions=()):
        self.card, self.versions = card, list(versions)

    @classmethod
    def opening(cls, link):
        return cls(link.card, [replace(link, how="arrived")])

    def share(self):
        after = frozenset(name for version in self.versions for name in version.names)
        self.versions.append(Version(self.card, "shared", frozenset([f"v{next(_names)}"]), after))
        return self.versions[-1]

    def take(self, link):
        update = Update(self.card, link.card, descent(link.card, link.after, self.versions, *link.names))
        self.card = update.card()
        self.versions.append(replace(link, how="taken"))
        return update


def pair(card=SAYC):
    ann = Player(card)
    return ann, Player.opening(ann.share())


def test_what_each_changed_is_on_the_merged_card():
    base = with_lines(SAYC, "No psychs", "Lead fourth highest from an honour", "Alert all doubles")
    mine = with_lines(base, *lines(base), "Written after sharing").with_choices(
        {GAZZILLI: True, NOTES: "Mine"}
    )
    theirs = with_lines(notrump(base, 14), "No psychs", "Lead third highest from an honour", "Theirs")
    theirs = replace(theirs, name="Tuesdays", description="As agreed").with_values({NAMES: "Ann & Bob"})
    update = since(base, mine, theirs)
    merged = update.card()
    assert lines(merged) == [
        "No psychs",
        "Lead third highest from an honour",
        "Written after sharing",
        "Theirs",
    ]
    assert (merged.name, merged.description, merged.partner_names) == ("Tuesdays", "As agreed", "Ann & Bob")
    assert merged.settings == notrump(mine, 14).settings
    assert update.tally() == (7, 0)


def test_her_own_heading_stays_and_ours_follows_the_settings():
    mine = replace(SAYC, name="Mine", description="My words")
    assert since(SAYC, mine, notrump(SAYC, 14)).card() == notrump(mine, 14)
    update = since(SAYC, SAYC.with_choices({NAMES: "Ann & Bob"}), notrump(SAYC, 14))
    assert update.tally() == (1, 0)
    assert update.card().name == "Ann & Bob: Standard American (SAYC)"
    assert "14–16" in update.card().description


def test_one_thing_changed_two_ways_is_asked_and_hers_until_she_answers():
    base = with_lines(SAYC, "Weak twos show 5 to 9", "No psychs in first seat")
    mine = with_lines(base.with_choices({LOW: 14}), "Weak twos show 6 to 9", "No psychs in any seat")
    theirs = with_lines(base.with_choices({HIGH: 18}), "Weak twos show 5 to 10")
    update = since(base, mine, theirs)
    assert who(update) == {"1NT range": "both", "The wording": "both", "No psychs in any seat": "both"}
    assert update.card() == mine
    assert update.card({change.difference.key: 1 for change in update.changes()}) == theirs
    with pytest.raises(CardError, match="1NT range should be 0 or 1"):
        update.card({LOW: 2})


def test_the_same_change_by_both_is_counted_and_not_asked():
    update = since(SAYC, notrump(SAYC, 14), notrump(SAYC, 14).with_choices({GAZZILLI: True}))
    assert (list(who(update).values()), update.tally()) == (["theirs"], (2, 0))


def test_a_detail_of_a_convention_that_she_dropped_is_one_question():
    base = SAYC.with_choices({"major_openings.drury.play": True})
    mine = base.with_choices({"major_openings.drury.play": False})
    theirs = base.with_choices({"major_openings.drury.fit": True})
    update = since(base, mine, theirs)
    [change] = update.changes()
    assert change.by == "both"
    assert differences([update.card({change.difference.key: 1}), theirs]) == []


def test_a_rebid_goes_with_its_opening_and_a_neighbour_stays_out_of_the_question():
    meaning, kokish = "two_level.two_diamonds.meaning", "two_level.two_clubs.kokish"
    base = SAYC.with_choices({meaning: "strong"})
    mine = base.with_choices({meaning: "weak"}).with_choices({kokish: True})
    theirs = base.with_choices({"two_level.two_diamonds.mini_roman": True})
    update = since(base, mine, theirs)
    [asked] = [change for change in update.changes() if change.by in ASKED]
    merged = update.card({asked.difference.key: 1})
    assert faults(merged) == set()
    assert differences([merged, theirs.with_choices({kokish: True})]) == []


def test_her_words_on_a_line_are_not_lost_to_partners_new_defence():
    line = "competitive.vs_1nt_strong.2c"
    base = SAYC.with_choices({DEFENCE: "landy"})
    mine = base.with_choices({line: "Both majors, 5-4 will do"})
    update = since(base, mine, base.with_choices({DEFENCE: "dont"}))
    assert set(who(update).values()) == {"both"}
    assert update.card() == mine


def test_an_edit_on_partners_copy_is_taken_too():
    arrived = notrump(SAYC, 14)
    update = since(SAYC, SAYC, with_lines(arrived, "Added on the copy"), arrived=arrived)
    assert update.card() == with_lines(arrived, "Added on the copy")
    assert who(since(SAYC, notrump(SAYC, 12), SAYC, arrived=arrived)) == {"1NT range": "both"}


def test_with_no_version_known_everything_is_asked_and_nothing_of_hers_goes():
    mine = with_lines(notrump(SAYC, 14).with_choices({NOTES: "Mine", SMOLEN: False}), "Hers")
    theirs = with_lines(SAYC.with_choices({GAZZILLI: True, SMOLEN: True}), "Theirs")
    update = guessed(mine, theirs)
    assert set(who(update).values()) == {"unknown"}
    assert update.tally() == (0, len(update.changes()))
    assert update.card() == with_lines(mine.with_choices({GAZZILLI: True}), "Hers", "Theirs")


def test_a_setting_changed_back_is_taken_and_an_old_link_brings_nothing():
    ann, bob = pair()
    bob.card = notrump(bob.card, 14)
    late = bob.share()
    bob.card = notrump(bob.card, 12)
    ann.take(bob.share())
    assert (ann.take(late).tally(), ann.card.get(LOW)) == ((0, 0), 12)
    bob.card = SAYC
    assert (ann.take(bob.share()).tally(), ann.card.get(LOW)) == ((1, 0), 15)


def test_links_that_cross_in_the_post():
    ann, bob = pair()
    ann.card, bob.card = notrump(SAYC, 14), SAYC.with_choices({GAZZILLI: True})
    hers, his = ann.share(), bob.share()
    ann.take(his)
    bob.take(hers)
    assert ann.card.settings == bob.card.settings == notrump(his.card, 14).settings
    ann.card, bob.card = notrump(ann.card, 12), bob.card.with_choices({GAZZILLI: False})
    assert sorted(who(ann.take(bob.share())).values()) == ["mine", "theirs"]
    assert (ann.card.get(LOW), ann.card.on(GAZZILLI)) == (12, False)


def test_a_clash_that_each_settled_their_own_way_is_asked_again():
    ann, bob = pair()
    ann.card, bob.card = notrump(SAYC, 14), notrump(SAYC, 12)
    hers, his = ann.share(), bob.share()
    ann.take(his)
    bob.take(hers)
    assert who(ann.take(bob.share())) == {"1NT range": "unknown"}


def test_without_a_links_word_the_nearest_version_is_the_base():
    first = SAYC.with_choices({NOTES: "First"})
    second = with_lines(notrump(first, 14), "Hers")
    sent = (("made", SAYC), ("exported", first), ("exported", second))
    for start in (first, second):
        update = guessed(second, start.with_choices({GAZZILLI: True}), *sent)
        assert (update.tally(), update.card()) == ((1, 0), second.with_choices({GAZZILLI: True}))
    assert who(guessed(first, first.with_choices({NOTES: "His"}), *sent[:2])) == {"General notes": "theirs"}


def test_what_may_be_a_change_back_or_an_old_version_is_asked():
    weak = notrump(SAYC, 12)
    assert who(guessed(weak, SAYC, ("arrived", SAYC), ("taken", weak))) == {"1NT range": "unknown"}
    # Partner made the same changes as she did, so her later version is nearer than the one that he had.
    agreed = weak.with_choices({GAZZILLI: True})
    mine = agreed.with_choices({NOTES: "Hers"})
    assert who(guessed(mine, agreed, ("arrived", SAYC), ("exported", mine))) == {"General notes": "unknown"}
    assert who(guessed(mine, agreed, ("made", mine))) == {"General notes": "unknown"}


@pytest.mark.parametrize("how", ["shared", "exported", "taken"])
def test_a_history_that_starts_late_overwrites_and_removes_nothing_unasked(how):
    sent = SAYC.with_values({"bba_passthrough": {"Odd": 0}})
    mine = notrump(sent, 12).with_agreements([Agreement("Hers")])
    mine = mine.with_values({NOTES: "Mine", "bba_passthrough": {"Odd": 1}})
    update = guessed(mine, sent.with_choices({SMOLEN: True}), (how, mine))
    assert [label for label, by in who(update).items() if by != "unknown"] == ["Smolen"]
    assert update.card() == mine.with_choices({SMOLEN: True})


def named(card, how, name, *after, gap=None):
    return Version(card, how, frozenset([name]), frozenset(after), gap=gap)


DROPPED = Gap(frozenset(["v2"]), frozenset([LOW, HIGH, "other_agreements"]))


@pytest.mark.parametrize("after", [["v2", "v1"], ["v2"], []])
def test_what_a_dropped_version_may_have_held_is_asked(after):
    mine = SAYC.with_choices({NOTES: "Hers"})
    theirs = with_lines(notrump(SAYC, 12), *lines(SAYC), "Try Flannery").with_choices({SMOLEN: True})
    kept = [named(SAYC, "made", "v0"), named(SAYC, "shared", "v1"), named(mine, "shared", "v3", gap=DROPPED)]
    found = descent(theirs, after, kept)
    update = Update(mine, theirs, found)
    assert not found.is_sure
    assert [who(update)[label] for label in ("1NT range", "Try Flannery")] == ["unknown", "unknown"]
    assert update.card() == mine.with_choices({SMOLEN: True})


def test_a_dropped_version_that_partner_is_past_raises_no_question():
    theirs, start = notrump(SAYC, 12), named(SAYC, "made", "v0")
    for later in (named(SAYC, "shared", "v3", gap=DROPPED), named(SAYC, "taken", "v3", "v2", gap=DROPPED)):
        assert descent(theirs, ["v2", "v3"], [start, later]).is_sure
    files = [start, named(SAYC, "taken", "v3", gap=DROPPED), named(SAYC, "taken", "v4")]
    assert who(Update(SAYC, theirs, descent(theirs, [], files))) == {"1NT range": "theirs"}


@pytest.mark.parametrize("written", ["14+", 99, [14]])
def test_a_value_that_we_cannot_read_is_a_change_like_any_other(written):
    odd = SAYC.with_values({LOW: written})
    update = since(SAYC, SAYC, odd)
    assert (update.tally(), update.card()) == ((1, 0), odd)
    assert str(written) in update.changes()[0].difference.words[1]
    assert since(odd, odd, SAYC).card() == SAYC
    assert since(SAYC, odd, SAYC.with_choices({SMOLEN: True})).card() == odd.with_values({SMOLEN: True})
    clash = since(SAYC, odd, SAYC.with_choices({HIGH: 18}))
    assert (who(clash), clash.card()) == ({"1NT range": "both"}, odd)
    assert clash.changes()[0].difference.words == (f"15 to 17 (written: {written})", "15 to 18")
    assert clash.card({LOW: 1}).unreadable == {}
    wider = since(odd, odd, odd.with_values({HIGH: 18})).card()
    assert (wider.unreadable, wider.get(HIGH)) == ({LOW: written}, 18)


def test_so_is_a_line_that_we_cannot_read():
    base = with_lines(SAYC, "No psychs")
    odd = base.with_values({"other_agreements": [{"text": "No psychs"}, "Bare words"]})
    update = since(base, with_lines(base, "No psychs", "Hers"), odd)
    assert update.tally() == (1, 0)
    assert update.card().data["other_agreements"] == [{"text": "No psychs"}, {"text": "Hers"}, "Bare words"]
    assert since(base, odd, with_lines(base)).card().data["other_agreements"] == ["Bare words"]
    assert since(odd, odd, base).card() == base


def test_a_line_that_both_added_is_no_rewording_of_one_that_went():
    old, new = "Over 1NT we play transfers", "Over 2NT we play Puppet"
    base, kept, deleted = (with_lines(SAYC, *texts) for texts in ([old], [old, new], [new]))
    for mine, theirs in ((kept, deleted), (deleted, kept), (deleted, deleted)):
        update = since(base, mine, theirs)
        assert lines(update.card()) == [new]
        assert not {*who(update).values()} & {*ASKED}


@pytest.mark.parametrize(
    ("description", "after"),
    [
        ("Imported from BBO, checked in May", ["sent"]),
        ("Imported from BBO, checked in May", []),
        ("Imported from our old card", ["sent"]),
    ],
)
def test_partner_may_edit_the_description_of_an_imported_card(description, after):
    def stored(card, how, id, *after):
        return {**card.record(), "id": id, "print": id, "after": [*after], "how": how}

    base = replace(SAYC, description="Imported from BBO")
    theirs = replace(notrump(base, 14), description=description)
    arrived = stored(theirs, "arrived", "back", *after)
    versions = [stored(base, "arrived", "read"), stored(base, "shared", "sent", "read")]
    mine = {**base.with_choices({NOTES: "Hers"}).record(), "versions": versions}
    assert sorted(each["by"] for each in partners.changes(mine, arrived, arrived)) == [
        "mine",
        *["theirs"] * 2,
    ]
    assert partners.merge(mine, arrived, arrived, {}) == theirs.with_choices({NOTES: "Hers"}).record()


def test_a_card_filled_in_separately_has_no_base():
    assert set(who(guessed(SAYC, stock.stock_card("precision"), ("exported", SAYC))).values()) == {"unknown"}


@pytest.mark.parametrize(("to", "read_as"), [("bbsa", "bbsa"), ("bbo", "bbo"), ("bridgodex", "bridgeodex")])
@pytest.mark.parametrize("comes_back_as", ["file", "link"])
def test_what_a_format_cannot_hold_is_not_taken_for_partners_change(to, read_as, comes_back_as):
    def stored(card, how, format):
        return {**card.record(), "id": how, "print": how, "after": [], "how": how, "format": format}

    mine = replace(with_lines(SAYC, "Hers").with_choices({NAMES: "Ann & Bob"}), description="Her words")
    [theirs] = formats.read(formats.write(mine.with_choices({SMOLEN: True}), to).output).cards
    arrived = stored(
        theirs.renamed(theirs.name or mine.name), "arrived", read_as if comes_back_as == "file" else None
    )
    record = {**mine.record(), "versions": [stored(mine, "made", None), stored(mine, "exported", to)]}
    assert partners.offer(arrived, [{**record, "isFamily": True}])["changes"] == 1
    assert partners.merge(record, arrived, arrived, {}) == mine.with_choices({SMOLEN: True}).record()


def tapped(card, random, near=""):
    """After a few taps; `near` is how their paths start, so that two players' taps meet."""
    taps = [tap for tap in TAPS if tap[0].startswith(near)]
    for _ in range(random.randint(1, 4)):
        path, value = random.choice(taps)
        card = card.with_choices({path: value})
    return card


@pytest.mark.parametrize("seed", range(round(3000 * share(0.03))))
def test_any_two_sets_of_taps_merge_without_loss_or_contradiction(seed):
    random = Random(seed)
    near = random.choice(TAPS)[0].rsplit(".", random.randint(1, 2))[0]
    base = tapped(stock.stock_card(random.choice(stock.NAMES)), random, near)
    mine, theirs = tapped(base, random, near), tapped(base, random, near)
    assert since(base, mine, base).card() == mine
    assert differences([since(base, base, theirs).card(), theirs]) == []
    update = since(base, mine, theirs)
    changes = update.changes()
    picks = {change.difference.key: random.randint(0, 1) for change in changes if change.by in ASKED}
    merged = update.card(picks)
    assert faults(merged) <= faults(mine) | faults(theirs)
    answered = {
        path: (mine, theirs)[picks[change.difference.key]]
        for change in changes
        if change.by in ASKED
        for path in change.difference.paths
    }
    for path in {*mine.settings, *theirs.settings}:
        side = answered.get(path) or (theirs if in_force(mine, path) == in_force(base, path) else mine)
        assert in_force(merged, path) == in_force(side, path), path


@pytest.mark.parametrize("seed", range(round(500 * share(0.04))))
def test_partners_who_trade_links_in_any_order_end_with_each_ones_last_word(seed):
    """Each edits only their own notes and lines, so nothing clashes, however the links are delayed."""
    random = Random(seed)
    players, post = pair(ConventionCard()), ([], [])
    notes = [path for path in FIELDS if path.startswith("notes.")]
    last, own_lines = {}, (set(), set())
    for _ in range(40):
        side = random.randint(0, 1)
        player, step = players[side], random.random()
        if step < 0.25:
            path = random.choice(notes[side:4:2])
            last[path] = random.choice([None, "Red", "Green"])
            player.card = player.card.with_values({path: last[path]})
        elif step < 0.4:
            line = f"Line{side}{random.randint(0, 2)}"
            own_lines[side].symmetric_difference_update({line})
            player.card = with_lines(player.card, *sorted({*lines(player.card)} ^ {line}))
        elif step < 0.7:
            post[1 - side].append(player.share())
        elif post[side]:
            update = player.take(post[side].pop(random.randrange(len(post[side]))))
            assert not {*who(update).values()} & {*ASKED}
    for side in (0, 1):
        players[side].take(players[1 - side].share())
    for player in players:
        assert player.card.settings == {path: text for path, text in last.items() if text}
        assert sorted(lines(player.card)) == sorted(own_lines[0] | own_lines[1])


def played_by(names, name=SAYC.name, note=None):
    return SAYC.with_values({NAMES: names, NOTES: note}).renamed(name)


SENTENCE = "We never open light when vulnerable"


@pytest.mark.parametrize(
    ("mine", "theirs", "is_version"),
    [
        (SAYC, SAYC, False),
        (played_by(None, "My 2/1 card (copy)"), played_by(None, "My 2/1 card (copy)"), False),
        (played_by(None, None), played_by(None, None), False),
        (played_by(None, note="Natural and forcing"), played_by(None, note="Natural and forcing"), False),
        (played_by("Ann & Bob"), SAYC, False),
        (played_by("North / South"), played_by("North / South"), False),
        (played_by("Ann & Bob"), played_by("Ann & Carol"), False),
        (played_by("Ann Lee & Bob Ray"), played_by("Ann Fox & Bob Kay"), False),
        (played_by("Ann & Bob", "Tuesdays", SENTENCE), played_by("Cy & Di", "Tuesdays", SENTENCE), False),
        (played_by("Ann & Bob"), played_by("bob and ann"), True),
        (played_by("Zoë Lee / Bob Ray"), played_by("B. Ray - Zoe Lee"), True),
        (played_by("Lee, Ann & Ray, Bob"), played_by("Ann Lee, Bob Ray"), True),
        (played_by(None, "Tuesdays"), played_by("Ann & Bob", "tuesdays"), True),
        (played_by(None, note=SENTENCE), played_by(None, "His", SENTENCE), True),
    ],
)
def test_a_card_is_a_version_of_hers_only_on_evidence(mine, theirs, is_version):
    assert original_of(notrump(theirs, 14), [Candidate(mine)]) == (0 if is_version else None)


def test_a_family_is_known_for_sure_unless_another_pair_has_made_it_theirs():
    pupil = Candidate(played_by("Ann & Bob"), [SAYC], is_family=True)
    assert original_of(notrump(SAYC, 14), [Candidate(SAYC), pupil]) == 1
    assert original_of(played_by("Cy & Di"), [pupil]) is None


def test_of_a_pairs_several_cards_the_likest_is_meant():
    hers = [
        stock.stock_card(name).with_choices({NAMES: "Ann & Bob"}) for name in ("acol", "sayc", "precision")
    ]
    assert original_of(notrump(hers[1], 14), [*map(Candidate, hers)]) == 1
