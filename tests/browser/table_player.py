"""A person at the table, for the browser tests."""

import re

from playwright.sync_api import expect

from bridgecard.table.files import to_link
from bridgecard.table.stored import board_from_json

expect.set_options(timeout=90_000)


class Player:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.standing = page.locator(".prompt-standing")
        self.remark = page.locator(".prompt-remark")
        self.result = page.get_by_role("region", name="Result")
        self.dialog = page.locator("dialog[open]")

    def sit(self, **board):
        """Follow a link to this board."""
        self.page.goto(f"{self.site}#{to_link(board_from_json(board))}")
        self.page.wait_for_url("**/#table")
        self.page.locator(".table-bar").wait_for()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def menu(self, item):
        self.button("Menu").click()
        self.dialog.get_by_role("button", name=item).click()
        expect(self.page.get_by_role("dialog", name="Menu")).to_have_count(0)

    def choose(self, options):
        self.menu("Options")
        for label, choice in options.items():
            self.dialog.get_by_label(label).select_option(label=choice)
        self.button("Close").click()

    def without_pauses(self):
        self.choose({"The robots' pace": "At once", "A finished trick stays": "Until I move on"})

    def moves(self):
        return self.page.get_by_role("log").inner_text()

    def wait(self):
        """What the table next waits for: "call", "card", "pause", or None once the deal is over."""
        asks = self.standing.filter(has_text=re.compile("^Your|wins|is over"))
        asks.or_(self.result).wait_for()
        words = "".join(asks.all_inner_texts())
        return (
            None if not words else "call" if words == "Your call" else "card" if "Your" in words else "pause"
        )

    def play_out(self, **ways):
        """Finish the deal with a function for each of `call`, `card` and `pause`. Gives the cards played."""
        cards = 0
        while wanted := self.wait():
            before = self.moves()
            ways[wanted]()
            if wanted != "pause":
                expect(self.page.get_by_role("log")).not_to_have_text(before, use_inner_text=True)
            cards += wanted == "card"
        return cards

    def playable(self):
        return self.page.locator(".to-play button:not([aria-disabled])")

    def type(self, text):
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")
