"""The generated types, put to tsc together with the page's own sources."""

import json
import re
import subprocess
from random import Random

import pytest

import bridgecard
from bridgecard.page import dispatch
from bridgecard.play.solver import Position, Request
from bridgecard.table.session import session_from_json, session_to_json
from bridgecard.table.stored import board_from_json, board_to_json
from buildtools import WEB, boundary, tools
from tests.game.boards import DEAL

PRELUDE = f"""import {{ python }} from "{WEB.as_posix()}/src/runtime/python.js"; \
import {{ drive }} from "{WEB.as_posix()}/src/solver/index.js"; \
declare const sitting: import("{WEB.as_posix()}/src/table/sitting.js").Sitting; \
const board = {{ deal: "" }}, cards = {{ ours: "sayc", theirs: "acol" }}, extra = {{ board, whole: true }};"""

# Each right line, with a part of it and a wrong one for it.
CALLS = [
    ('python.call("table.undo", { board })', "undo", "undone"),
    ('python.call("table.undo", { board })', "{ board }", "{}"),
    ('python.call("table.undo", { board })', ", { board }", ""),
    ('python.call("table.share", extra)', "share", "undo"),
    ('python.call("table.library", {})', "{}", "{ board }"),
    ('python.call("table.share", { board, whole: true })', "true", '"yes"'),
    ('python.call("table.sit_down", { board, way: "bid" })', "way", "how"),
    ('python.call("table.sit_down", { board, way: "bid" })', "bid", "review"),
    ('python.call("table.undo", { board: { deal: "", dealer: "N" } })', "dealer", "deeler"),
    ('python.call("pdf.recognise", { data: new Uint8Array() })', "new Uint8Array()", '"%PDF"'),
    ('(await python.call("table.undo", { board })).view.canUndo', "canUndo", "can_undo"),
    ('(await python.call("table.undo", { board })).view.play?.left', "?.", "."),
    ('python.call("table.review", { board })', "review", "makeable"),
    ('drive(python, "table.makeable", { board })', "makeable", "review"),
    ('drive(python, "table.claim", { board, tricks: 3 })', ", tricks: 3", ""),
    ('(await drive(python, "table.makeable", { board })).parWords', "parWords", "words"),
    ('sitting.ask("table.explain", { index: 0, cards })', "index: 0, ", ""),
    ('sitting.ask("table.undo", {})', "{}", "{ cards }"),
    ('sitting.ask("table.undo", {})', "undo", "library"),
    ('(await sitting.solve("table.hint_card", { cards })).card', ")).card", ")).call"),
]


@pytest.fixture
def faults_in(site_folder, tmp_path):
    """What tsc says of some lines of TypeScript, by each line's place."""

    def check(lines):
        (tmp_path / "trial.mts").write_text("\n".join([PRELUDE, *(f"{line};" for line in lines)]), "utf-8")
        declarations = [f"{WEB.as_posix()}/{folder}/**/*.d.ts" for folder in ("src", "generated")]
        config = {"extends": str(WEB / "tsconfig.json"), "include": ["trial.mts", *declarations]}
        (tmp_path / "tsconfig.json").write_text(json.dumps(config))
        command = tools.npm_tool("typescript/bin/tsc")
        said = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8").stdout
        faults = re.findall(r"^trial\.mts\((\d+),\d+\): (.*)", said, re.MULTILINE)
        assert len(faults) == said.count("error TS"), said
        return {int(line) - 2: fault for line, fault in faults}

    return check


def test_tsc_takes_each_right_call_and_refuses_each_wrong_one(faults_in):
    right, wrong = [line for line, _, _ in CALLS], [line.replace(old, new) for line, old, new in CALLS]
    lines = right + wrong
    assert [lines[place] for place in faults_in(lines)] == wrong


class Recorder:
    """Calls as the page does, and keeps each call as a claim for tsc."""

    def __init__(self):
        self.claims = []

    def __call__(self, name, /, **args):
        given = []
        text = json.dumps(args, default=lambda data: given.append(data) or {"bytes": len(given) - 1})
        answer, blobs = dispatch.answer(name, text, given, "bytes")
        assert "error" not in json.loads(answer), answer
        self.claims.append((name, text, json.dumps(json.loads(answer)["value"])))
        return json.loads(answer, object_hook=lambda it: blobs[it["bytes"]] if "bytes" in it else it)["value"]

    def solve(self, name, /, **args):
        from bridgecard.play import native

        step = self("solver.start", job="job", name=name, args=args)
        while "request" in step:
            runs = [[Position(*each) for each in run] for run in step["request"]["runs"]]
            values, nodes = native.answer(Request(runs, step["request"]["guess"]))
            step = self("solver.resume", job="job", values=values, nodes=nodes)
        self.claims.append((name, json.dumps(args), json.dumps(step["result"])))
        return step["result"]

    def lines(self):
        for name, args, result in self.claims:
            line = f'({{ args: {args}, result: {result} }}) satisfies Py.Functions["{name}"]'
            yield re.sub(r'\{"bytes": \d+\}', "new Uint8Array()", line)


def use_cards(call):
    sayc, acol = (call("editor.start", name=name, answers={}) for name in ("sayc", "acol"))
    odd = {
        "card_data": {
            "general": {"system": "Precision", "system_category": "acol"},
            "notrump": {"one_nt": {"range_min": "lots"}, "stayman": {"plai": True}},
            "competitive": {"notes": "Landy"},
            "other_agreements": [{"text": "Relays"}],
        }
    }
    for to in ("card", "bbsa", "nowhere"):
        call("convert.run", input=odd, params={"to": to})
    pdf = call("convert.run", input=sayc, params={"to": "pdf-new"})["output"]
    assert call("pdf.recognise", data=pdf)["form"]
    call("convert.validate", input="no card")
    call("convert.read", input=odd)
    for name in ("editor.problems", "editor.readings", "editor.system_offer"):
        assert call(name, card=odd)
    assert call("editor.write", card=sayc, to="bbsa")["remarks"]
    assert call("editor.read", input=b'{"schema_version": "3.0", "unheard": 1}', file_name="a.json")[
        "remarks"
    ]
    found = call("editor.differences", cards=[sayc, acol])
    call("editor.merge", cards=[sayc, acol], picks={found[0]["key"]: 1})
    backup = {"schema": "bridge-classroom/cards@v1", "cards": [sayc], "bridgecard": {"version": 1}}
    assert call("keeping.backup", input=json.dumps(backup))
    call("keeping.in_schema_1", card_data={"schema_version": "3.0", "settings": {}})
    box = call("preview.pages", card=sayc, to="pdf-ebu")["boxes"][0]
    assert call("preview.reword", card=sayc, key=box["key"], label=box["label"], written="", words="Ours")
    assert call("preview.pages", card=odd, to="pdf-new", paper="a4", qr_code=True)["diagnostics"]
    call("preview.fonts")

    version = {"id": "a", "print": "a", "how": "shared", "after": []}
    mine = {**sayc, "versions": [{**sayc, **version}]}
    theirs = {**sayc, "card_data": {**sayc["card_data"], "notes": {"general": "Be kind"}}}
    arrived = {**theirs, "id": "b", "print": "b", "how": "arrived", "after": ["a"]}
    assert call("partners.offer", arrived=arrived, stored=[{**mine, "isFamily": True}])
    assert call("partners.changes", mine=mine, theirs=theirs, arrived=arrived)
    call("partners.merge", mine=mine, theirs=theirs, arrived=arrived, picks={})

    report = call("robots.report", card=odd)
    assert report["notPlayed"] and report["readings"]
    call("robots.verdict", card=odd, paths=[report["readings"][0]["path"]], right=False)


def use_bidding(call):
    hand = "AK3.AT62.A92.Q76"
    for params in ({"hand": hand}, {}):
        call("bidding.bid", input="sayc", params=params)
    call("bidding.explain", input="sayc", params={"auction": "1NT P 2D"})
    place = {"cards": {"ours": "sayc"}, "dealer": "N", "vul": "NS"}
    for calls in (["1NT", "P"], ["1NT", "P", "P", "P"]):
        call("explorer.position", **place, calls=calls)
    call("explorer.advice", **place, calls=[], hand=hand)
    shape = {"hcp": [8, None], "lengths": {"S": [5, 6]}, "balanced": None, "forcing": "game", "alert": True}
    rule = {"auction": "1NT P", "call": "3S", "text": "Ours", "exact": False, **shape}
    call("own.preview", card="sayc", rule=rule, replacing=[])
    defined = {"card_data": call("own.define", card="sayc", rule=rule, replacing=[])["values"]}
    call("own.draft", card=defined, auction="1NT P", call="3S")
    (own,) = call("own.listed", card=defined, most=5)["calls"]
    call("own.remove", card=defined, id=own["id"])
    call("own.followed", before=defined, card="sayc")
    for name in ("own.movable", "own.move", "own.restated", "robots.system"):
        call(name, card=defined)


def use_practice(call):
    cards = {"ours": "sayc", "theirs": None}
    call("practice.stock_cards")
    topic = call("practice.topics", card="sayc")["topics"][0]["id"]
    call("practice.deals", card="sayc", topic=topic, role="start", count=1, seed="1")
    boards = call("practice.to_order", conditions={"S": "15-17 points"}, count=1, seed=1)["boards"]
    call("dealing.read_order", conditions={"S": "5-4 majors", "N": "lovely"})
    call("dealing.read_script", script=call("dealing.script_in", data=b"produce 2"), numbered=False)
    call.solve("dealing.look", order={}, card="sayc", seed=1, first_board=1, count=1, place=0, piece=0)
    for name in ("dealing.laid_out", "dealing.as_pbn"):
        call(name, boards=boards)
    board = call("practice.begin", board=boards[0], cards=cards)["board"]
    for name in ("practice.consider", "practice.make_call"):
        call(name, board=board, call="P", cards=cards)
    call("practice.system_notes", card="sayc", paper="a4")
    (taught,) = call("lessons.bring", boards=[boards[0] | {"dealer": "S", "auction": "1NT P P P"}])
    hers = {"taught": call("lessons.edit", taught=taught, cards=cards, part="adopt"), "cards": cards}
    call("lessons.set_out", **hers)
    board = call("lessons.begin", **hers)["board"]
    for name in ("lessons.consider", "lessons.make_call"):
        call(name, board=board, call="1NT", **hers)
    for name in ("lessons.her_move", "lessons.guidance"):
        call(name, board=call("lessons.for_the_table", **hers), **hers)
    lesson = {"title": "Ours", "card": "sayc", "opponents": None, "boards": [taught]}
    opened = call("lessons.open_link", link=call("lessons.link", lesson=lesson, page=""))["lesson"]
    call.solve("lessons.makeable", deal="N:A... K... Q... J...")
    call.solve("lessons.best_in_ending", board={"deal": "N:A... K... Q... J...", "contract": "1NT"})
    call("lessons.lin_losses", lesson=lesson)
    for to in ("pbn", "pdf"):
        call("lessons.export", lesson=lesson, to=to, rotate=False, paper="a4")
    tries = {"0": {"bid": {"when": "", "calls": [], "finished": True, "right": True}}}
    link = call("lessons.results_link", lesson=opened, tries=tries, pupil="Ann", sender="a", page="")
    call("lessons.class_view", sent=call("lessons.read_results", text=link)["results"], boards=None)


def use_problems(call):
    kind = call("problems.kinds")[0]["id"]
    call.solve("problems.attempt", card="sayc", kind="ruffing", seed="1", place=0, tried=0)
    shown = call("problems.lead_problem", card="sayc", kind=kind, seed="1")
    board, lead = shown["board"], shown["leads"][0]
    call("problems.mark_card", card="sayc", board=board, lead=lead)
    tricks = call.solve("problems.try_leads", card="sayc", board=board, leads=[lead], done=0)
    call("problems.weigh_lead", board=board, lead=lead, tricks=tricks)
    call.solve("problems.real_leads", board=board, lead=lead)


def use_notes(call):
    call("notes.prepare")
    text = "1N = 15-17, zebra\n  1C = too low"
    call("notes.likely_format", text=text)
    files = call("notes.brought", files={"notes.bml": text.encode(), "list.txt": b"Eggs"})["files"]
    card = call("notes.card_of", files=files, name="Ours")
    assert call("notes.rows", card=card, file="notes.bml", first=1, last=2)
    assert call("notes.survey", card=card, start=0)["faults"]


def use_system(call):
    card = bridgecard.with_notes("sayc", "1N = 10-14 HCP, balanced\n  2S = 11+ HCP, asks\n    3C = 20 HCP\n")
    card = {"card_data": card["card_data"]}
    row = call("system.rows", card=card, search="1N")["rows"][0]
    assert call("system.examples", card=card, file=row["file"], line=row["line"])["calls"]
    assert call("system.check", card=card)["findings"]
    assert call("system.alerts", card=card) is None
    for rival in ({}, {"row": row}, {"card": "acol"}):
        call.solve("system.match", card=card, rival=rival, seed=0, scoring="imps", earlier=[], boards=1)


def use_together(call):
    weak_south = DEAL.replace("N:", "E:")
    boards, cards = (
        [{"deal": weak_south, "dealer": "S"}],
        {"card": "sayc", "opponents": "sayc", "silent": True},
    )
    about = {"title": "Ours", "name": "Ann", "on_a_convention": False, "scoring": "imps", "salt": 1}
    state = call("together.start", boards=boards, **cards, **about)["state"]
    state = call("together.join", state=state, name="Bob", card="acol")["state"]
    call("together.turn", state=state, seat="S")
    other = call("together.make_calls", state=state, seat="S", calls={"0": "1H"})["state"]
    for seat, made in (("S", "1NT"), ("N", "P")):
        state = call("together.make_calls", state=state, seat=seat, calls={"0": made})["state"]
    link = call("together.link", state=other, sender="S", page="", brief=False)
    for name in ("together.address_in", "together.read_link"):
        call(name, link=link)
    forked = call("together.receive", link=link, state=state)["state"]
    call("together.favour", state=forked, place=0, calls=["1H", "P"])
    call("together.sheets", state=state, seats=["N"], paper="a4")
    assert call("together.gone_over", state=state, place=0)["departures"]
    keys = [each["key"] for each in call("together.misunderstood", state=state, place=0)[0]["causes"]]
    call.solve("together.weigh", state=state, place=0, tricks={})
    played = call.solve("together.session_board", state=state, place=0, seat="S")
    call("together.session", state=state, seat="S", boards=[played], card_id="")
    state = call("together.settle", state=state, calls="1NT", by="S", way="N", keys=keys, meanings=[])[
        "state"
    ]
    call("together.settlements", state=state)
    call("together.settled_card", state=state, calls="1NT", card=call("together.card", state=state, seat="S"))


def use_sessions(call):
    played = {"deal": DEAL, "dealer": "S", "auction": "1H P 4H P P P", "claimed": 10}
    field = [{"table": "Acol", "contract": "3NT S =", "score": 400}]
    boards = [{"id": "1", "board": played, "seat": "E", "field": field}]
    session = session_to_json(session_from_json({"boards": boards}))
    call("sessions.from_link", link=call("sessions.to_link", session=session, address="review"))
    call("sessions.summary", session=session)
    call("sessions.write", session=session, format="lin")
    line = call("table.rubber_score", board=played, laws="current")
    call("sessions.sheet_board", board=played, id="1", sheet={"scoring": "rubber", "lines": [line]})
    (entry,) = call("sessions.match_boards", boards=[played], scoring="imps", records=[played])
    entry = call("sessions.scored", entry={**entry, "board": played, "help": ["undo"]})
    match = {**session, "source": "match", "playerId": "ann", "boards": [entry]}
    sent = call("sessions.from_link", link=call("sessions.match_link", session=match))
    both = call("sessions.match_received", sent=sent, mine={**match, "playerId": "bo"}, player_id="")
    assert call("sessions.match_view", session=both)["boards"][0]["friends"]
    call("table.replay", board=played, seat="E", way="play")
    call("table.replay_result", board=played, first=played, seat="E")
    call("table.are_new", boards=[played], known=[])
    call.solve("table.review_claim", board={**played, "claimed": 9})


def use_review(call):
    files = [
        {"name": "", "input": f'[South "Ann"]\n[Deal "{DEAL}"]\n[Auction "S"]\n2H Pass 4H AP\n[Result "9"]'}
    ]
    assert call("review.most_bytes") and call("review.players", files=files)["usual"] == "Ann"
    session = call("review.bring", files=files, card="sayc", card_id="", player="Ann", seat=None)["session"]
    session["boards"][0] |= call("review.bidding", session=session)[0]
    session["boards"][0] |= call.solve("review.play", session=session)[0]
    assert call("review.rows", session=session)["rows"][0]["deal"]
    call("review.findings", session=session)
    session["boards"][0]["findings"]["second_try"] = {"way": "bid", "board": session["boards"][0]["board"]}
    call.solve("review.second_try", session=session, id="1")
    call("review.board", session=session, id="1")


def use_table(call):
    cards, board = {"ours": "sayc", "theirs": "acol"}, {"deal": DEAL, "dealer": "S", "title": "Ours"}
    call("table.stock_cards")
    call("table.library")
    call("table.card_names", cards=cards)
    call("table.deal", number=1, seed="1")
    ending = {"version": 2, "deal": "N:A... K... Q... J...", "contract": "1NT", "cards": "SJ SA SK SQ"}
    parts = call("table.take_apart", board=ending)
    hands = call("table.lay_out", hands=parts["laidOut"]["hands"], action="type", seat="N", text="x...")[
        "hands"
    ]
    call("table.construct", hands=hands, details=parts["details"], cards=cards, base=ending)
    call("table.is_to_look_at", board=ending)
    call.solve("table.ending_result", board=ending)
    call.solve("table.ending_tricks", board=ending)
    call("table.hint_call", board=board, cards=cards)
    call("table.consider", board=board, text="1NT", cards=cards)
    opened = call("table.act", board=board, text="1NT", cards=cards)["board"]
    call("table.undo", board=call("table.robot_call", board=opened, cards=cards)["board"])
    for notes in ({}, {"0": {"text": "A joke", "alert": True}}):
        call("table.explain", board={**opened, "notes": notes}, index=0, cards=cards)

    auction = "1H P 3H P 4H P P P"
    board = {**board, "auction": auction}
    board = call.solve("table.robot_card", board=board, cards=cards)["board"]
    card = call.solve("table.hint_card", board=board, cards=cards)["card"]
    call("table.consider", board=board, text=card, cards=cards)
    # Cards played at random cost somebody a trick.
    held, random = board_from_json(board), Random(1)
    for _ in range(32):
        held = held.after_card(random.choice(held.play.legal_cards(held.deal[held.play.turn])))
    board = board_to_json(held)
    call.solve("table.weigh_claim", board=board, tricks=0)
    board = call.solve("table.claim", board=board, tricks=0)["board"]
    rubber = [call("table.rubber_score", board=board, laws="current")]
    duplicate = [call.solve("table.duplicate_score", board=board)]
    auctions = call("table.field_call", board=board, auctions=[auction] * 6)["auctions"]
    others = call.solve("table.field_results", board=board, auctions=[*auctions[:6], "P P P P"])
    matchpoints = [call("table.matchpoint_score", board=board, others=others)]
    call("table.sheet", rubber=rubber, duplicate=duplicate, matchpoints=matchpoints)
    for scoring, lines in (("rubber", rubber), ("duplicate", duplicate), ("matchpoints", matchpoints)):
        call("table.sit_down", board=board, way="bid", sheet={"scoring": scoring, "lines": lines})
    call("table.review", board=board)
    call("table.review_calls", board=board, cards=cards)
    assert call.solve("table.review_cards", board=board)
    call.solve("table.makeable", board=board)
    call("table.about", board=board)
    call("table.read", input=call("table.write", boards=[board], format="pbn").encode())
    call("table.from_link", link=call("table.share", board=board, whole=True)["link"])
    call.solve("play.double_dummy", deal=DEAL)
    west = DEAL.split()[3]
    call.solve(
        "play.choose", card="sayc", hand=west, dummy=None, auction=auction, cards_played=[], dealer="S"
    )
    call("solver.abandon", job="job")
    assert call("solver.resume", job="job", values=[], nodes=0) == {"lost": True}


def test_real_results_of_every_function_fit_their_types(faults_in):
    pytest.importorskip("endplay")
    call = Recorder()
    for use in (use_cards, use_bidding, use_practice, use_problems, use_notes, use_system, use_table):
        use(call)
    use_together(call)
    use_sessions(call)
    use_review(call)
    assert {name for name, _, _ in call.claims} == set(boundary.page_functions())
    assert {call.claims[place][0]: fault for place, fault in faults_in(call.lines()).items()} == {}
