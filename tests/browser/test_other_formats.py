"""Other programs' formats in the page, whose Python has fewer modules than CPython's."""

from playwright.sync_api import expect

from tests.browser.editor_steps import button, drop
from tests.formats.pdf.helpers import edited, printed, with_inside

XML = '<cc_card err="0" title="A &amp;amp; B" cc="&lt;cc&gt;&lt;C_dopi c=&quot;y&quot;/&gt;&lt;/cc&gt;"/>'
RUN = "([input, to]) => card.run(input, {to})"


def test_bbo_xml_goes_through_every_format(warm_page):
    result = warm_page.evaluate(RUN, [XML, "swan"])
    assert (result["from"], result["name"]) == ("bbo", "A & B")
    for to in ("bridgodex", "bbo", "bbsa", "card_data"):
        result = warm_page.evaluate(RUN, [result["output"], to])
    assert result["output"]["slam"]["dopi"] is True


def test_schema_3_is_translated(warm_page):
    card = {"schema_version": "3.0", "conventions": {"bidding_conventions/smolen": {}}}
    assert warm_page.evaluate(RUN, [card, "card_data"])["output"]["notrump"] == {"smolen": {"play": True}}


def test_a_box_that_is_not_read_from_a_pdf_is_told(warm_page):
    older = with_inside(printed({"slam.notes": "4♣ asks"}), lambda export: export.pop("pdf_fields"))
    drop(warm_page, "ours.pdf", edited(older, {"SL.t.11": "<b>Kickback</b>", "1NT.c.21": True}))
    expect(warm_page.get_by_role("heading", level=1)).to_have_text("Our card")
    expect(warm_page.locator(".notice")).to_contain_text("Not everything could be read.")
    button(warm_page, "See 2 notes").click()
    expect(warm_page.locator(".remarks > li")).to_have_text(
        [
            'Not read from the PDF: “Slams, other” now says "<b>Kickback</b>".',
            "Not read from the PDF, where it is now ticked: “1NT, Smolen”.",
        ]
    )
