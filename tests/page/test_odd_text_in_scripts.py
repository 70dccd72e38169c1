"""The page's helpers that touch a user's keys and titles, run in Node."""

import json

from buildtools import WEB, tools


def evaluated(module, expression):
    address = json.dumps((WEB / "src" / module).as_uri())
    script = f"import * as it from {address}; console.log(JSON.stringify({expression}))"
    return json.loads(tools.run(tools.node(), "--input-type=module", "--eval", script))


def test_a_title_cannot_be_a_path_or_hide_its_ending():
    titles = ["../../a\\b", "card\u202efdp.exe", 'a\n"<b>":*?', " . ", "😀" * 99]
    names = evaluated("app/files.js", f"{json.dumps(titles)}.map((title) => it.fileName(title, '.pdf'))")
    assert names == ["a b.pdf", "card fdp.exe.pdf", "a b.pdf", "card.pdf", "😀" * 60 + ".pdf"]


def test_a_slash_between_words_becomes_a_hyphen():
    titles = ["2/1 Game Force", "Ann/Zoë: 2/1", "1♥/♠ 4/5/6", "Ann / Bob", "a/../b"]
    names = evaluated("app/files.js", f"{json.dumps(titles)}.map((title) => it.fileName(title, ''))")
    assert names == ["2-1 Game Force", "Ann-Zoë 2-1", "1♥-♠ 4-5-6", "Ann Bob", "a .. b"]


def test_undo_and_merging_take_proto_as_data():
    card = {"__proto__": {"polluted": 1}, "constructor": {"prototype": {"polluted": 1}}}
    edit = f"it.patched({{}}, it.difference({{}}, JSON.parse({json.dumps(json.dumps(card))})))"
    assert evaluated("app/patches.js", f"[{edit}, 'polluted' in {{}}]") == [card, False]
