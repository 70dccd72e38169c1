"""What the fuzzer and the scaling benchmark have found."""

import pytest

import bridgecard
from bench.scaling import pdf


def error(source):
    result = bridgecard.validate(source)
    assert not result["ok"]
    return result["diagnostics"][0]["message"]


def test_a_bbsa_name_too_long_to_be_a_key_of_the_card():
    assert "line 2 of this .bbsa file is over the limit of 200" in error(f"Gerber = 1\n{'9' * 5000} = 1\n")


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: pdf(packed=20_000), "limit of 14,000 objects"),
        (lambda: b"%PDF-1.4\n" + b"1 0 obj 1 endobj\n" * 20_001, "limit of 14,000 objects"),
        (lambda: pdf(fields=90_000), "limit of 14,000 objects"),
        (lambda: pdf(fields=120_000), "objects inflate to more than the limit of 2 MB"),
    ],
)
def test_a_small_pdf_that_would_take_long_to_parse(make, limit):
    assert limit in error(make())


def test_bare_data_with_no_known_key_reads_back_when_its_format_is_named():
    bare = bridgecard.run({"card_data": {"x": {"y": 1}}}, {"to": "card_data"})["output"]
    assert not bridgecard.validate(bare)["ok"]
    assert bridgecard.run(bare, {"from": "card", "to": "card_data"})["output"] == {"x": {"y": 1}}
