"""The page swaps words in Python's answers for a British player, and must leave them usable."""

import json
import subprocess

import bridgecard
from bridgecard.card import spec
from bridgecard.page import editor
from buildtools import WEB, tools


def in_britain(answer, args):
    words = next(place["words"] for place in spec.load("places")["places"] if place["id"] == "britain")
    module = json.dumps((WEB / "src/app/place/swapping.js").as_uri())
    script = f"""import {{ inLocalWords }} from {module};
        console.log(JSON.stringify(inLocalWords(...{json.dumps([answer, args, words])})));"""
    ran = subprocess.run(
        [tools.node(), "--input-type=module"], input=script, capture_output=True, encoding="utf-8", check=True
    )
    return json.loads(ran.stdout)


def test_a_choice_in_compare_still_names_its_difference():
    mine = bridgecard.load_card("acol")
    theirs = mine.with_values({"other_agreements": [{"text": "Balancing doubles may be light"}]})
    cards = [mine.export(), theirs.export()]
    (found,) = in_britain(editor.differences(cards), cards)
    merged = bridgecard.load_card(bridgecard.merge(cards, {found["key"]: 1}))
    assert [each.text for each in merged.agreements] == ["Balancing doubles may be light"]


def test_what_is_only_read_is_swapped():
    answer = {"text": "Lavinthal", "fixes": [{"values": {"carding.notes": "Lavinthal"}}]}
    assert in_britain(answer, {}) == {**answer, "text": "McKenney"}
