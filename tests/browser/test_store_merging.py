"""The store's pure parts, run in the browser: merging, Undo, and the backup's files."""

import json
import random

import pytest

import bridgecard
from bridgecard.card import CardError
from bridgecard.formats import limits
from bridgecard.notes.model import NotesFile
from bridgecard.notes.stored import with_files
from bridgecard.page import keeping
from buildtools import WEB, scripts


@pytest.fixture(scope="module")
def js(visitor, site, tmp_path_factory):
    entry = tmp_path_factory.mktemp("store") / "entry.js"
    modules = ("merge", "history", "backup-file")
    imports = "".join(
        f"import * as m{at} from {json.dumps(str(WEB / f'src/store/{name}.js'))};"
        for at, name in enumerate(modules)
    )
    entry.write_text(imports + "window.ours = {...m0, ...m1, ...m2};")
    with visitor() as page:
        page.goto(f"{site}licences.txt")
        page.evaluate(scripts.text(entry, **{"import.meta.url": site}))
        yield page.evaluate


def lines(*texts):
    return {"other_agreements": [{"text": text} for text in texts]} if texts else {}


def scores(score, imps):
    return {"lines": [{"id": "a", "score": score, "imps": imps}]}


def boards(*notes):
    return {"boards": [{"id": note[0], "deal": "the same", "note": note[1:]} for note in notes]}


def match(**parts):
    return {"boards": [{"id": "1", "board": {"deal": "the same"}, **parts}]}


def notes(**texts):
    """A row to each word, and a dash for each step of its indentation."""
    rows = {name: text.replace(" ", "\n").replace("-", " ") for name, text in texts.items()}
    files = [NotesFile(name, "bml", text + "\n") for name, text in rows.items()]
    return with_files(bridgecard.ConventionCard(), files).data


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "both"),
    [
        (lines(), lines("a"), lines("b"), lines("a", "b")),
        (lines("a"), lines(), lines("a", "b"), lines("b")),
        (lines("a", "b"), lines("b"), lines("a"), {"other_agreements": []}),
        (lines("a", "b"), lines("a1", "b"), lines("a", "b1"), lines("a1", "b1")),
        (lines("", ""), lines(""), lines("", "", "c"), lines("", "c")),
        (boards("1", "2"), boards("1x", "2"), boards("1", "2y", "3"), boards("1x", "2y", "3")),
        (boards("1", "2"), boards("2", "1"), boards("1x", "2"), boards("2", "1x")),
        (boards("1", "2"), boards("2"), boards("1x", "2"), boards("1x", "2")),
        (notes(a="1 2 3"), notes(a="1 2x 3"), notes(a="1y 2 3y 4"), notes(a="1y 2x 3y 4")),
        (notes(a="1 2 3"), notes(a="1 2x 3"), notes(a="1 2y"), notes(a="1 2y 2x")),
        (notes(a="1 2 3"), notes(a="1 3"), notes(a="1 2y 3"), notes(a="1 2y 3")),
        (notes(a="1"), notes(a="1 -3"), notes(a="1 2"), notes(a="1 -3 2")),
        (notes(a="1"), notes(a="1", b="2"), notes(a="1y"), notes(a="1y", b="2")),
        (lines(), notes(a="1"), notes(a="2"), notes(a="2 1")),
        (
            match(),
            match(outcome={"top": 2}),
            match(friends={"a": 1}),
            match(outcome={"top": 2}, friends={"a": 1}),
        ),
        (match(), match(friends={"a": 1}), match(friends={"b": 2}), match(friends={"a": 1, "b": 2})),
        (match(), match(findings={"bidding": 1}), match(findings={"bidding": 2, "play": 2}), None),
        (scores(2, 1), scores(1, 1), scores(3, 3), None),
        ({"a": {"x": 1}}, {}, {"a": {"x": 1, "y": 2}}, {"a": {"y": 2}}),
        ({"board": {"a": 1, "b": 1}}, {"board": {"a": 2, "b": 1}}, {"board": {"a": 1, "b": 2}}, None),
    ],
)
def test_two_changes_make_one(js, base, mine, theirs, both):
    assert js("(all) => ours.merged(...all)", [base, mine, theirs]) == (both or mine)


@pytest.mark.parametrize(
    ("before", "after", "now", "undone"),
    [
        (lines("a", "b"), lines("a1", "b"), lines("a1 more", "b"), lines("a1 more", "b")),
        (lines("a", "b"), lines("a1", "b"), lines("a1", "b1"), lines("a", "b1")),
        (lines("a", "b"), lines("b"), lines("b1"), lines("a", "b1")),
        (notes(a="1 2"), notes(a="1x 2x"), notes(a="1x 2y 3"), notes(a="1 2y 3")),
        (scores(1, 1), scores(2, 1), scores(3, 3), scores(3, 3)),
    ],
)
def test_undo_leaves_what_has_been_changed_again(js, before, after, now, undone):
    assert (
        js("([now, change]) => ours.undone(now, change)", [now, {"before": before, "after": after}]) == undone
    )


def test_undo_takes_back_only_this_tabs_steps_even_after_a_reload(js):
    for seed in range(40):
        dice = random.Random(seed)
        moves = [(dice.choice("AB"), dice.choice(["add", "type", "remove", "tick"]), n) for n in range(14)]
        found = js(
            """(moves) => {
              const move = (card, [tab, what, n]) => {
                const all = [...(card.other_agreements ?? [])];
                const at = all.findLastIndex(({text}) => text[0] === tab);
                if (what === "tick") return {...card, [tab]: {...card[tab], [n % 3]: n}};
                if (what === "add" || at < 0) all.push({text: tab + n});
                else all.splice(at, 1, ...(what === "type" ? [{text: `${all[at].text}.${n}`}] : []));
                return {...card, other_agreements: all};
              };
              let [card, history] = [{other_agreements: [{text: "kept"}]}, new ours.History()];
              const onlyB = moves.filter(([tab]) => tab === "B").reduce(move, card);
              for (const each of moves) {
                const next = move(card, each);
                if (each[0] === "A") history.record(card, next, each[1] === "type" ? "box" : undefined);
                card = next;
              }
              const both = card;
              history = new ours.History(JSON.parse(JSON.stringify(history)));
              while (history.canUndo) card = history.undo(card);
              const undone = card;
              while (history.canRedo) card = history.redo(card);
              return {onlyB, undone, both, redone: card};
            }""",
            moves,
        )
        assert found["undone"] == found["onlyB"], seed
        for card in (found["both"], found["redone"]):
            card["other_agreements"].sort(key=str)
        assert found["redone"] == found["both"], seed


def card_record(number, **data):
    return [
        "cards",
        {"id": str(number), "name": None, "description": None, "updated": "2026", "card_data": data},
    ]


def nested(levels):
    return {"deep": nested(levels - 1)} if levels else True


@pytest.mark.parametrize(
    ("entries", "files"),
    [
        ([card_record(number) for number in range(11)], 2),
        ([card_record(number, notes="," * 400) for number in range(6)], 3),
        ([card_record(number, notes="♠" * 4000) for number in range(3)], 2),
        ([card_record(0, _raw=nested(limits.NESTING - 2)), card_record(1, **{"k" * 990: 1})], 1),
    ],
    ids=["cards", "values", "bytes", "depth"],
)
def test_no_backup_is_written_that_we_would_refuse(js, entries, files, monkeypatch):
    # Small limits, so that the files can be.
    small = {"bytes": 32_000, "values": 2000, "cards": 10, "nesting": limits.NESTING, "keyLength": 1000}
    for name, key in (("FILE_BYTES", "bytes"), ("VALUES", "values"), ("CARDS", "cards")):
        monkeypatch.setattr(limits, name, small[key])
    lesson = ["lessons", {"id": "l", "card": entries[0][1] if files == 1 else "acol"}]
    texts = js("(text) => ours.backupTexts(...JSON.parse(text))", json.dumps([[*entries, lesson], small]))
    assert len(texts) == files
    assert all(bridgecard.run(text.encode())["ok"] for text in texts)
    read = json.dumps([keeping.backup(text.encode()) for text in texts])
    script = """(text) =>
      JSON.stringify(JSON.parse(text).flatMap((one) => ours.backupEntries(one, ["cards", "lessons"])))"""
    assert json.loads(js(script, read)) == [*entries, lesson]


def test_a_backup_is_told_from_other_files_however_it_was_saved():
    backup = {"schema": "bridge-classroom/cards@v1", "cards": [], "bridgecard": {"version": 1}}
    assert keeping.backup(json.dumps(backup, indent=1).replace("\n", "\r\n").encode("utf-16")) == backup
    assert keeping.backup(json.dumps({**backup, "bridgecard": None})) is None
    with pytest.raises(CardError, match="newer"):
        keeping.backup(json.dumps({**backup, "bridgecard": {"version": 2}}))
