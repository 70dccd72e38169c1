"""Our own words for a two-bid stay on the card."""

import pytest

from bridgecard import formats
from bridgecard.card import stock
from bridgecard.card.meaning.relations import topics
from bridgecard.formats.pdf.options import Options
from bridgecard.formats.pdf.printout import print_card
from bridgecard.formats.pdf.template import official_panels
from tests.formats.pdf.helpers import OUTPUTS, as_card, blank, laid_out, opened, printed, seen_text, widgets

WORDINGS = sorted(
    {
        (path, words)
        for topic in topics().values()
        for answer in topic.answers.values()
        for path, words in answer.writes.items()
        if path.startswith("two_level.")
    }
)


def cut(**params):
    assert len(WORDINGS) > 15
    return [words for path, words in WORDINGS if laid_out({path: words}, **params).continued]


@pytest.mark.parametrize("params", OUTPUTS)
def test_no_wording_of_ours_needs_a_footnote(params):
    assert cut(**params) == []


@pytest.mark.parametrize("form", ["classic", "new"])
def test_nor_on_the_acbls_blank(form):
    template = opened(blank(form))
    options, official = Options.from_params({"to": f"pdf-{form}"}), official_panels(template, form)
    cards = (as_card({path: words}) for path, words in WORDINGS)
    assert [found for card in cards if (found := print_card(card, options, official).continued)] == []


def test_the_multi_stands_two_deep_on_the_classic_and_reads_back():
    card = stock.stock_card("two-over-one").with_choices({"two_level.two_diamonds.multi": True})
    data = printed(card, "pdf-classic")
    field, _ = widgets(opened(data))["2D Force New describe"]
    assert field["/V"] == "Multi: a weak two in either major"
    assert field["/Ff"] & 1 << 12
    assert "Multi: a weak two in either major" in seen_text(data)
    assert formats.read(data).card.settings == card.settings
