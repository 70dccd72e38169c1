"""The robots play what the card says after any one tap, or coverage names the difference.

`BRIDGECARD_SHARE=1` makes every tap from every stock card.
"""

import pytest

from bridgecard.bidding import Bidder
from bridgecard.bidding.conventions.notrump.slam_tries import GERBER
from bridgecard.bidding.coverage import coverage
from bridgecard.bidding.engine.book import book_rules
from bridgecard.bidding.engine.language.parts import with_parts
from bridgecard.bidding.engine.language.settings import PLAYED_CONVENTIONS, SETTINGS
from bridgecard.card import FIELDS, stock
from bridgecard.game import Auction, Vulnerability
from bridgecard.play.methods import fields_played
from tests.edits import edited_stock_cards, share

SHARE = share(1 / len(stock.NAMES))
USES = [use for id in PLAYED_CONVENTIONS for use in with_parts(id)]
THEIR_CARDS = {
    "strong": stock.stock_card("sayc"),
    "weak": stock.stock_card("precision"),
    "multi": stock.stock_card("polish-club"),
}
# A box that stays ticked while a form of the convention is played.
FORMS = {
    "drury": ("reverse_drury", "two_way_drury"),
    "jacoby_2nt": ("modified_jacoby_2nt",),
    "control_bids": ("controls-before-4nt",),
    "blackwood": ("control-answers-to-4nt",),
}


def name_of(convention):
    return convention.id.rpartition("/")[2]


class Table:
    """A card and its robots, against a strong notrump, a weak one and a strong club, or a Multi."""

    def __init__(self, card, their_notrump):
        self.card, self.defence = card, f"competitive.vs_1nt_{their_notrump}.system"
        self.robot = Bidder(card, THEIR_CARDS[their_notrump])

    def ticks(self, use):
        """The paths that say this use of a convention is played: its boxes, or the option that names it."""
        agreed = self.card.agreed
        named = agreed.get(self.defence) == name_of(use) and "1NT" in use.after
        return [switch.path for switch in use.switches if agreed.get(switch.path)] + [self.defence] * named

    def offered(self, auction):
        return self.robot.position(Auction.parse(auction), Vulnerability.NONE).derived(book_rules)

    def rules(self, use, forms=False):
        """Those of its convention, where it starts. Gerber's box stands for any of its ways."""
        names = (name_of(use), *(FORMS.get(name_of(use), ()) if forms else ()))
        parts = with_parts(use.id) if use is GERBER else [use]
        return {
            (after, str(rule.call), rule.text)
            for after in {after for part in parts for after in part.after}
            for rule in self.offered(after)
            if rule.convention and name_of(rule.convention) in names
        }

    def plays_unticked(self, use):
        """Uses of one convention that start in the same auction cannot be told apart by its rules."""
        sharing = [each for each in with_parts(use.id) if set(each.after) & set(use.after)]
        return not any(map(self.ticks, sharing)) and bool(self.rules(use))

    def is_reported(self, paths):
        return not set(paths).isdisjoint(coverage(self.card)["not_played"])


def differences(before, after):
    for use in USES:
        was, now = before.ticks(use), after.ticks(use)
        if was and not now:
            if after.plays_unticked(use) or (before.rules(use) and after.rules(use) >= before.rules(use)):
                yield f"{was[0]} is off, but played"
        elif now and not was:
            played = bool(after.rules(use, forms=True) - before.rules(use))
            if played == after.is_reported(now):
                yield f"{now[0]} is on, and {'played, but reported' if played else 'not played'}"


@pytest.mark.parametrize("name", stock.NAMES)
def test_the_robots_follow_each_tap(name):
    starts = {theirs: Table(stock.stock_card(name), theirs) for theirs in THEIR_CARDS}
    found = []
    for (path, value), card in edited_stock_cards(name, SHARE):
        theirs = (
            "weak"
            if path.startswith(("competitive.vs_1nt_weak.", "direct_cuebids.art", "direct_cuebids.quasi"))
            else "multi"
            if path == "vs_preempts.dixon"
            else "strong"
        )
        found += [f"{path}={value}: {each}" for each in differences(starts[theirs], Table(card, theirs))]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("name", stock.NAMES)
def test_a_stock_card_ticks_the_conventions_that_its_robots_play_and_no_others(name):
    table = Table(stock.stock_card(name), "strong")
    boxed = [use for use in USES if use.switches]
    assert [
        use.switches[0].path for use in boxed if table.ticks(use) and not table.rules(use, forms=True)
    ] == []
    assert [use.switches[0].path for use in boxed if table.plays_unticked(use)] == []
    assert coverage(table.card, fields_played(table.card))["not_played"] == []


# The boxes that count as ticked on a silent card, each with an auction where that tells.
ASSUMED = {
    "general.forcing_opening_2c": "",
    "general.jump_shifts.weak_3": "1S P",
    "notrump.one_nt_alt.same_responses": "1NT P",
    "notrump.transfers.spades_relay": "1NT P",
    "notrump.two_nt_natural": "1NT P",
    "major_openings.drury.fit": "P P 1S P",
    "slam.quantitative_4nt.play": "1NT P",
    "nt_overcalls.direct.systems_on": "1D 1NT P",
    "nt_overcalls.balance.systems_on": "1D P P 1NT P",
    "competitive.new_suit_after_overcall_forcing": "1D 1S",
    "other_conventions.weak_jump_shifts_in_comp": "1D 1H",
    "vs_to_double.redouble.ten_plus": "1S X",
    "vs_to_double.new_suit_forcing_1lvl": "1D X",
    "slam.blackwood.queen_ask": "1S P 3S P 4NT P 5C P",
    "slam.king_ask.five_nt": "1S P 3S P 4NT P 5D P",
    "vs_preempts.takeout_double": "2H",
}


def test_no_assumed_box_is_left_out():
    assumed = {path for path, read in SETTINGS.items() if any(each.unset is True for each in read)}
    assert {path for path in assumed if FIELDS[path].kind == "bool"} == set(ASSUMED)


@pytest.mark.parametrize("name", stock.NAMES)
def test_a_stock_card_states_what_its_robots_would_otherwise_assume(name):
    def meanings(card, auction):
        rules = Table(card, "strong").offered(auction)
        return [(rule.call, rule.text, rule.force, rule.shows.words()) for rule in rules]

    card = stock.stock_card(name)
    silent = {path: auction for path, auction in ASSUMED.items() if path not in card.agreed}
    assert [
        path
        for path, auction in silent.items()
        if meanings(card, auction) != meanings(card.with_values({path: False}), auction)
    ] == []
