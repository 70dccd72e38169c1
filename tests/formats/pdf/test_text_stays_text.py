import io

import pytest
from pypdf import PdfReader

import bridgecard

ODD = r") Tj ET \( >> /JS (x) endstream %%EOF <b>"


@pytest.mark.parametrize("to", ["pdf-new", "pdf-drawn"])
def test_pdf_syntax_in_a_card_is_only_printed(to):
    card = {"metadata": {"partner_names": ODD}, "notes": {"general": ODD}}
    file = bridgecard.run(card, {"to": to, "name": ODD})["output"]
    reader = PdfReader(io.BytesIO(file), strict=True)
    assert reader.metadata.title == ODD
    typed = [field.value for field in (reader.get_fields() or {}).values()]
    assert reader.pages[0].extract_text().count(ODD) + typed.count(ODD) >= 2
    assert bridgecard.run(file)["output"]["card_data"] == card
