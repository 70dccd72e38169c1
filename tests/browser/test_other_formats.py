"""Other programs' formats in the page, whose Python has fewer modules than CPython's."""

XML = '<cc_card err="0" title="A &amp;amp; B" cc="&lt;cc&gt;&lt;C_dopi c=&quot;y&quot;/&gt;&lt;/cc&gt;"/>'
RUN = "([input, to]) => card.run(input, {to})"


def test_bbo_xml_goes_through_every_format(shared_page):
    result = shared_page.evaluate(RUN, [XML, "swan"])
    assert (result["from"], result["name"]) == ("bbo", "A & B")
    for to in ("bridgodex", "bbo", "bbsa", "card_data"):
        result = shared_page.evaluate(RUN, [result["output"], to])
    assert result["output"]["slam"]["dopi"] is True


def test_schema_3_is_translated(shared_page):
    card = {"schema_version": "3.0", "conventions": {"bidding_conventions/smolen": {}}}
    assert shared_page.evaluate(RUN, [card, "card_data"])["output"]["notrump"] == {"smolen": {"play": True}}
