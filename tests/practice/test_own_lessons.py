"""A teacher's own boards: marked against her, kept in links and files, and the results that come back."""

import io
import itertools
from pathlib import Path

import pytest
from pypdf import PdfReader

import bridgecard
from bridgecard import CardError
from bridgecard.cli import main
from bridgecard.formats import handoff
from bridgecard.game import BridgeError, Card, Seat, Strain
from bridgecard.page import lessons
from bridgecard.play import native
from bridgecard.practice.lesson import Lesson
from bridgecard.practice.lesson_board import lesson_board, lesson_board_json, seat_of, task_of
from bridgecard.table.stored import board_from_json, board_to_json
from tests.practice.own_boards import BOARDS, ENDING, QUESTION, TO_BID, TO_LEAD, TO_PLAY, TWO_HANDS, WHOLE

RELEASED = Path(__file__).with_name("released")
CARDS = {"ours": "sayc", "theirs": None}


@pytest.fixture(scope="module")
def lesson():
    return bridgecard.make_lesson("sayc", BOARDS, "Week 2")


def said(taught, call, board=None):
    found = lessons.consider(board or lessons.begin(taught, CARDS)["board"], call, taught, CARDS)
    return found["mark"], " ".join([found["heading"], *found["paragraphs"]]).strip()


def test_the_first_releases_link_means_the_same():
    link = (RELEASED / "link.txt").read_text().strip()
    lesson = Lesson.from_link(link)
    assert lesson.to_json() == handoff.unpack(link.removeprefix("#lesson="))
    assert [(seat_of(board), task_of(board)) for board in lesson.boards] == [(Seat.SOUTH, "bid")] * 2
    # It passed over any auction.
    data = lesson.to_json() | {"boards": [{"deal": WHOLE, "auction": "7NT"}]}
    assert Lesson.from_json(data).boards[0].auction.calls == ()


def test_the_first_releases_file_is_still_bid_by_the_robots(capsys):
    assert main(["lesson", str(RELEASED / "lesson.pbn"), "--card", "beginner", "--to", "link"]) == 0
    then = Lesson.from_link((RELEASED / "link.txt").read_text())
    assert Lesson.from_link(capsys.readouterr().out).to_json()["boards"] == then.to_json()["boards"]


def test_a_script_leaves_the_robots_calls_to_the_robots_as_the_command_does():
    boards = bridgecard.read_deals((RELEASED / "lesson.pbn").read_text()).boards
    assert all(board.notes for board in boards)
    then = Lesson.from_link((RELEASED / "link.txt").read_text())
    assert bridgecard.make_lesson("beginner", boards).to_json()["boards"] == then.to_json()["boards"]


def test_a_link_and_a_pbn_file_keep_all_that_she_set(lesson, tmp_path, capsys):
    assert [(str(seat_of(board)), task_of(board)) for board in lesson.boards] == [
        *(("S", "bid"), ("W", "bid"), ("N", "play"), ("S", "play"), ("S", "play"))
    ]
    begun = {"deal": WHOLE, "auction": "1D", "notes": {0: "Not 1NT today."}, "seat": "W"}
    more = bridgecard.make_lesson("sayc", [*BOARDS, begun, {"deal": WHOLE}], "Week 2")
    assert Lesson.from_link(more.link()).to_json() == more.to_json()
    assert more.to_json()["version"] == 2
    file = tmp_path / "week.pbn"
    file.write_text(bridgecard.export_lesson(more), "utf-8")
    assert main(["lesson", str(file), "--card", "sayc", "--to", "link"]) == 0
    assert Lesson.from_link(capsys.readouterr().out).to_json()["boards"] == more.to_json()["boards"]
    read = bridgecard.read_deals(file.read_bytes(), partial=True).boards
    assert read[5].auction.is_over
    assert bridgecard.make_lesson("sayc", read).to_json()["boards"] == more.to_json()["boards"]
    assert main(["lesson", str(file), "--card", "sayc", "--to", "link", "--rebid"]) == 0
    assert Lesson.from_link(capsys.readouterr().out).boards[0].auction.calls == ()


def through_the_command(tmp_path, tags, *options):
    """The second of two like boards, as `bridgecard lesson` writes it."""
    board = f'[Dealer "N"]\n[Vulnerable "NS"]\n[Deal "{WHOLE}"]\n{tags}\n'
    file, out = tmp_path / "in.pbn", tmp_path / "out.pbn"
    file.write_text(f'[Board "1"]\n{board}\n[Board "2"]\n{board}', "utf-8")
    assert main(["lesson", str(file), "--card", "sayc", "-o", str(out), *options]) == 0
    return bridgecard.read_deals(out.read_bytes()).boards[1]


def test_files_that_the_first_release_took_are_still_taken(tmp_path):
    begun = through_the_command(tmp_path, '[Auction "N"]\n1D Pass\n+')
    assert (str(begun.auction)[:7], begun.auction.is_over) == ("1D P 1S", True)
    note = " ".join(["word"] * 190)
    noted = through_the_command(tmp_path, f'[Auction "N"]\n1NT =1= AP\n[Note "1:{note}"]')
    assert noted.notes[0].text == note


def test_a_rotated_board_keeps_no_tag_about_its_old_seats(tmp_path):
    tags = '[Declarer "N"]\n[Contract "1NT"]\n[Result "9"]\n[Score "NS 150"]\n[OptimumScore "NS 620"]\n'
    tags += '[DoubleDummyTricks "9a9999a9993344433444"]\n[SetContract "1NT N"]\n[Stage "Final"]'
    board = through_the_command(tmp_path, tags, "--rotate")
    assert (board.contract.declarer, board.score) == (Seat.WEST, -150)
    assert board.tags.keys() == {"Stage", "Student", "TeacherCalls"}
    assert str(through_the_command(tmp_path, tags, "--rebid").auction).startswith("1NT P 2H")


def test_a_tag_that_cannot_be_read_names_its_board(tmp_path, capsys):
    file = tmp_path / "in.pbn"
    file.write_text(f'[Deal "{WHOLE}"]\n[CallAccept1 "maybe"]\n[Auction "N"]\n1NT AP\n')
    assert main(["lesson", str(file), "--card", "sayc"]) == 1
    assert 'Board 1 of the lesson: "maybe" is not a call' in capsys.readouterr().err


def test_half_an_emoji_costs_no_link_or_file():
    lesson = bridgecard.make_lesson("sayc", [TO_BID | {"notes": {0: "Good \ud83d"}}], "Week \ud83d")
    assert Lesson.from_link(lesson.link()).boards[0].notes[0].text == "Good \ufffd"
    for to in ("pbn", "lin"):
        assert "Good \ufffd".encode() in bridgecard.export_lesson(lesson, to).encode()
    assert handoff.unpack(handoff.pack({"pupil": "Al \ud83d"})) == {"pupil": "Al \ufffd"}


@pytest.mark.parametrize(
    ("known", "lead", "part"),
    [
        ("NW", None, ("W", "play")),
        ("NE", "C6", ("E", "play")),
        ("W", "C6", ("W", "play")),
        ("W", None, ("W", "bid")),
        ("NS", "C6", ("S", "bid")),
    ],
)
def test_a_defenders_problem_is_played_from_his_seat(known, lead, part):
    hands = (hand if seat in known else "-" for seat, hand in zip("NESW", WHOLE[2:].split(), strict=True))
    board = lesson_board({"deal": f"N:{' '.join(hands)}", "auction": TO_BID["auction"], "lead": lead})
    assert (str(seat_of(board)), task_of(board)) == part


def test_a_play_problem_does_not_say_how_her_play_turned_out():
    board = lesson_board(TO_PLAY)
    while board.turn is not None:
        board = board.after_card(next(iter(board.play.legal_cards(board.deal[board.turn]))))
    assert lessons.set_out(lesson_board_json(board), CARDS)["result"] == "4♠ by North"


def test_rotation_carries_the_contract_the_lead_and_the_seat(lesson):
    for seat, board, hers in zip("SWNES", lesson.bid(rotate=True), lesson.boards, strict=True):
        assert str(seat_of(board)) == seat
        assert (board.deal[Seat.parse(seat)], board.cards) == (hers.deal[seat_of(hers)], hers.cards)
    assert lesson.bid(rotate=True)[3].play.turn is Seat.EAST


def test_the_pupil_is_marked_against_her_calls():
    assert said(TO_BID, "3S") == ("right", "3♠ is your teacher's call. We play no transfers yet.")
    assert said(TO_BID, "3NT")[1].startswith("3NT is accepted too. Your teacher bids 3♠.")
    mark, words = said(TO_BID, "2H")
    assert (mark, words.partition(" We play")[0]) == ("differs", "Your teacher bids 3♠.")
    assert "The card allows 2♥" in words
    assert "card says" not in words
    assert "Your teacher bids 1♠. Show the major. The card says so too." in said(QUESTION, "P")[1]


def test_no_note_is_told_before_its_call():
    begun = lessons.begin(TO_BID, CARDS)
    assert begun["notes"] == ["North's 1NT: Balanced, <b>15–17</b>."]
    assert "transfers yet" not in str(begun)
    followed = lessons.make_call(begun["board"], "3S", TO_BID, CARDS)
    assert (followed["board"]["auction"], followed["notes"]) == (
        "1NT P 3S P 4S P",
        ["North's 4♠: Three-card support."],
    )
    left = lessons.make_call(begun["board"], "2H", TO_BID, CARDS)
    assert (left["board"]["auction"], left["notes"]) == ("1NT P 2H P 2S P", [])
    assert "teacher" not in said(TO_BID, "3NT", left["board"])[1]


def test_a_question_ends_with_its_answer_and_two_known_hands_bid_on():
    begun = lessons.begin(QUESTION, CARDS)
    assert (begun["seat"], begun["canGoOn"], begun["result"]) == ("W", False, None)
    assert lessons.make_call(begun["board"], "1S", QUESTION, CARDS)["result"] == "The question is answered"
    assert lessons.begin({"deal": TWO_HANDS["deal"]}, CARDS)["board"]["auction"] == "1NT P"


def test_at_the_table_her_cards_are_followed_and_her_notes_wait():
    def after(*cards):
        board = lesson_board(TO_BID).back_to()
        for card in cards:
            board = board.after_card(Card.parse(card))
        return board_to_json(board)

    def on_cards(board):
        return lessons.guidance(board, TO_BID, CARDS)["remarks"][3:]

    assert (lessons.her_move(after(), TO_BID, CARDS)["card"], on_cards(after())) == ("H2", [])
    assert on_cards(after("H2")) == ["West's ♥2: A safe lead."]
    assert lessons.her_move(after("H2"), TO_BID, CARDS)["hint"] == "Your teacher's card. Win in dummy."
    assert on_cards(after("H2", "H7"))[1] == "Your teacher plays the ♥A in place of the ♥7. Win in dummy."
    assert lessons.her_move(after("H2", "H7"), TO_BID, CARDS) is None


def test_a_play_problem_is_turned_to_south_and_its_result_turned_back():
    start = lessons.for_the_table(TO_PLAY, CARDS)
    assert (start["declarer"], start["dealer"], "cards" in start) == ("S", "E", False)
    assert start["tags"] == {"PlayThis": "Yes"}
    assert "Throw a club" not in start["commentary"]
    led = lessons.her_move(start, TO_PLAY, CARDS)["board"]
    over = lessons.guidance(board_to_json(board_from_json(led).after_claim(10)), TO_PLAY, CARDS)
    assert over == {
        "led": None,
        "remarks": ["West's ♣2: Fourth best.", "Throw a club on a diamond."],
        "played": {"contract": "4S", "declarer": "N", "tricks": 10},
    }


def test_unknown_cards_are_dealt_for_the_table_around_her_lead():
    start = board_from_json(lessons.for_the_table(TWO_HANDS, CARDS))
    assert (start.holder(Card.parse("C6")), str(start.deal[Seat.SOUTH])) == (Seat.WEST, "AQ753.K64.Q2.854")
    asked = board_from_json(lessons.for_the_table(QUESTION, CARDS))
    assert asked.dealer is Seat.NORTH
    assert asked.deal[Seat.NORTH].lengths[Strain.HEARTS] >= 5


def test_an_edit_keeps_what_still_fits():
    def edited(part, text, place=0, taught=TO_BID):
        return lessons.edit(taught, CARDS, part, text, place)

    higher = edited("auction", "1nt - pass - 3♠ - pass - 6 s all pass")
    assert (sorted(higher["notes"]), higher["accept"], higher["cards"]) == (
        ["0", "2"],
        {"2": ["3NT"]},
        "H2 HA H3 H4",
    )
    assert "cards" not in edited("auction", "1NT P 3NT AP")
    assert edited("contract", "") == lesson_board_json(lesson_board(TO_BID))
    assert "contract" not in edited("contract", "", taught=TO_PLAY)
    assert edited("accept", "4 s, pass or 3♠", 2)["accept"] == {"2": ["4S", "P"]}
    assert edited("cards", "♥ 2, ♥7")["cardNotes"] == {"0": "A safe lead."}
    for text, contract in {
        "6 S": "6S S",
        "6♠ by North": "6S N",
        "4h x w": "4HX W",
        "3 NT n": "3NT N",
    }.items():
        assert "{contract} {declarer}".format(**edited("contract", text)) == contract
    assert edited("leader", "N", taught=ENDING | {"lead": "CA"}).keys() & {"leader", "cards"} == {"leader"}
    adopted = edited("adopt", "", taught={"deal": WHOLE})
    assert (adopted["auction"][:8], "notes" in adopted) == ("1NT P 2H", False)
    with pytest.raises(BridgeError, match="1♣ cannot be accepted as call 3"):
        edited("accept", "1C", 2)


def test_the_tables_explanations_are_not_taken_for_her_notes():
    (board,) = bridgecard.make_lesson("sayc", [{"deal": WHOLE}]).bid()
    data = lesson_board_json(board)
    played, exported = lessons.bring([data, board_to_json(board)])
    assert (played["auction"], "notes" in played) == (data["auction"], False)
    assert "auction" not in exported
    hers = board_to_json(lesson_board(TO_BID))
    assert lessons.bring([hers]) == [lesson_board_json(lesson_board(TO_BID))]


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (QUESTION | {"seat": "S"}, "South, whose hand is not all known"),
        ({"deal": QUESTION["deal"]}, "as far as West's turn"),
        (QUESTION | {"task": "play"}, "needs a contract"),
        ({"deal": ENDING["deal"]}, "what is trumps"),
        (QUESTION | {"task": "sing"}, "bid or play"),
        (QUESTION | {"notes": {7: "Lost"}}, "note on call 8"),
        (QUESTION | {"accept": {"1S": "2C"}}, "by place"),
        (TO_PLAY | {"lead": "SA"}, "♠A"),
    ],
)
def test_a_board_that_cannot_be_done_says_why(board, message):
    with pytest.raises(CardError, match=f"Board 2 of the lesson: .*{message}"):
        bridgecard.make_lesson("sayc", [TO_BID, board])


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def test_hand_records_show_what_makes_and_par_as_the_boards_are_turned():
    pytest.importorskip("endplay")
    suits = {
        "deal": "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432",
        "contract": "7S",
    }
    lesson = bridgecard.make_lesson("sayc", [suits, suits, QUESTION])
    first = pages_of(bridgecard.export_lesson(lesson, "pdf", rotate=True, makeable=True))[0].replace(" ", "")
    assert "N–Smake7♦,7♠E–Wmake7♣,7♥Par+1510:7♠byNorth–South" in first
    assert "N–Smake7♣,7♥E–Wmake7♦,7♠Par−1510:7♠byEast–West" in first
    solved = {suits["deal"]: native.run(lessons.makeable(suits["deal"])), QUESTION["deal"]: []}
    assert (
        pages_of(lessons.export(lesson.to_json(), "pdf", True, "letter", solved))[0].replace(" ", "") == first
    )


def test_hand_records_show_her_notes(lesson):
    first, *rest = pages_of(bridgecard.export_lesson(lesson, "pdf"))
    assert "Par" not in first
    assert "transfers yet" not in first
    for words in ("We play no transfers yet.", "Also accepted: 3NT.", "Win in dummy.", "South to lead"):
        assert words in " ".join(rest)
    assert main(["lesson", lesson.link(), "--makeable"]) == 2


def sent(lesson, pupil, tries, sender="a"):
    link = lessons.results_link(lesson.identified().to_json(), tries, pupil, sender, "https://club.example/")
    return lessons.read_results(link)["results"][0]


def bidding(made, when="1", finished=True):
    call = {"after": "1NT P", "made": made, "better": "3S", "mark": "right" if made == "3S" else "differs"}
    return {"bid": {"when": when, "calls": [call], "finished": finished, "right": made == "3S"}}


def test_the_class_is_the_same_in_whatever_order_the_links_come(lesson):
    played = {"play": {"when": "2", "contract": "4S", "declarer": "N", "tricks": 9, "help": ["hint"]}}
    links = [
        sent(lesson, "Ann", {"0": bidding("3S", finished=False)}),
        sent(lesson, "Ann", {"0": bidding("3S"), "2": played}),
        sent(lesson, "Bo", {"0": bidding("2H")}),
        sent(lesson, "Bo", {"0": bidding("3S", when="9")}),
        sent(lesson, "bo", {"0": bidding("3S", when="5"), "2": played}, sender="b"),
        sent(lesson, "Cy", {"0": bidding("P")}),
    ]
    for order in itertools.islice(itertools.permutations(links), 0, None, 97):
        view = lessons.class_view([*order, order[0]], None)
        assert [(row["name"], *row["cells"][0].values()) for row in view["pupils"]] == [
            *(("Ann", "right", "", "", ""), ("Bo", "wrong", "2♥", "", ""), ("Cy", "wrong", "Pass", "", ""))
        ]
        assert [row["cells"][2]["play"] for row in view["pupils"]] == ["4♠, down 1 (hint)"] * 2 + [""]
        assert "more than one browser for Bo. " in view["note"]
        (stumble,) = view["stumbles"]
        assert (stumble["question"], stumble["answer"], stumble["count"]) == (
            "South, after 1NT – Pass",
            "3♠",
            "2 of 3 wrong",
        )


def test_a_mark_says_what_the_pupil_had_seen_at_the_table(lesson):
    def played(when):
        return {"play": {"when": when, "contract": "4S", "declarer": "N", "tricks": 9, "help": []}}

    tries = [
        {"bid": bidding("3S")["bid"] | {"hinted": True}},
        bidding("2H", when="2") | played("1"),
        bidding("3S", when="2") | played("3"),
    ]
    results = [sent(lesson, name, {"0": each}) for name, each in zip("ABC", tries, strict=True)]
    said = [row["cells"][0]["calls"] for row in lessons.class_view(results, None)["pupils"]]
    assert said == ["(after a hint)", "2♥ (after playing it)", ""]


@pytest.mark.parametrize(
    ("board", "play", "mark"),
    [
        (TO_PLAY, {"tricks": 10}, "right"),
        (TO_PLAY, {"tricks": 9}, "wrong"),
        (TO_PLAY | {"seat": "W"}, {"tricks": 10}, "wrong"),
        (TO_PLAY | {"seat": "W"}, {"tricks": 9}, "right"),
        (ENDING, {"tricks": 3, "best": 3}, "right"),
        (ENDING, {"tricks": 2, "best": 3}, "wrong"),
        (ENDING | {"seat": "W"}, {"tricks": 3, "best": 3}, "right"),
        (ENDING, {"tricks": 2}, ""),
    ],
)
def test_a_played_board_is_marked_and_counted(board, play, mark):
    tries = {"0": {"play": {"when": "1", "contract": "4S", "declarer": "N", "help": []} | play}}
    (row,) = lessons.class_view([sent(bridgecard.make_lesson("sayc", [board]), "Ann", tries)], None)["pupils"]
    assert (row["cells"][0]["mark"], row["total"]) == (
        mark,
        {"right": "1 of 1", "wrong": "0 of 1"}.get(mark, ""),
    )


def test_a_lead_is_marked_against_hers_whatever_the_contract_did():
    start = board_from_json(lessons.for_the_table(TO_LEAD, CARDS))
    told = [
        lessons.guidance(board_to_json(start.after_card(Card.parse(card))), TO_LEAD, CARDS)
        for card in ("C2", "H3", "DA")
    ]
    assert [each["led"]["right"] for each in told] == [True, True, False]
    assert told[1]["remarks"] == ["The ♥3 is accepted too. Your teacher leads the ♣2. Fourth best."]
    declaring = board_from_json(lessons.for_the_table(TO_PLAY, CARDS)).after_card(Card.parse("C2"))
    assert lessons.guidance(board_to_json(declaring), TO_PLAY, CARDS)["led"] is None
    made = {"play": {"when": "2", "contract": "4S", "declarer": "N", "tricks": 10, "help": []}}
    lesson = bridgecard.make_lesson("sayc", [TO_LEAD])
    results = [
        sent(lesson, name, {"0": {"lead": each["led"] | {"when": "1", "hinted": False}} | more})
        for name, each, more in zip("ABC", told, (made, bidding("2H"), {}), strict=True)
    ]
    cells = [row["cells"][0] for row in lessons.class_view(results, None)["pupils"]]
    assert [(cell["mark"], cell["playMark"], cell["play"]) for cell in cells] == [
        ("right", "", "Led the ♣2; against 4♠, made"),
        ("wrong", "right", "Led the ♥3"),
        ("wrong", "", "Led the ♦A"),
    ]
    with pytest.raises(BridgeError, match="♠A cannot be accepted: it is not in East's hand"):
        lessons.edit(TO_LEAD, CARDS, "leads", "h3 or ♠ A")
    assert "acceptLeads" not in lessons.edit(TO_LEAD, CARDS, "contract", "4S by South")


def test_a_deals_own_name_goes_with_it_and_an_events_does_not():
    boards = [{"deal": WHOLE, "title": title} for title in ("Club night", "Club night", "Ann's slam")]
    assert [each["title"] for each in lessons.bring(boards)] == [each["title"] for each in boards]
    assert [each.get("title") for each in lessons.bring(boards, from_a_file=True)] == [
        None,
        None,
        "Ann's slam",
    ]
    lesson = bridgecard.make_lesson("sayc", list(map(board_from_json, boards)), "Week 2")
    *_, taught = lessons.open_link(lesson.link())["lesson"]["boards"]
    assert lessons.for_the_table(taught, CARDS)["title"] == "Ann's slam"
    assert "Board 3, Ann's slam: " in " ".join(pages_of(bridgecard.export_lesson(lesson, "pdf")))


@pytest.mark.parametrize("to", ["pbn", "lin"])
def test_either_file_is_read_back_as_the_lesson(to):
    named = TO_PLAY | {"title": "Ann's slam", "hint": "The theme is a discard."}
    begun = {"deal": WHOLE, "auction": "1D", "accept": {0: ["1NT"]}, "seat": "N", "task": "bid"}
    lesson = bridgecard.make_lesson("sayc", [*BOARDS, named, TO_LEAD, begun, {"deal": WHOLE}], "Week 2")
    again = bridgecard.make_lesson("sayc", bridgecard.read_deals(bridgecard.export_lesson(lesson, to)).boards)

    def as_set(boards):
        return [lesson_board_json(each) | {"seat": seat_of(each), "task": task_of(each)} for each in boards]

    assert as_set(again.boards) == as_set(lesson.boards)


@pytest.mark.parametrize("to", ["pbn", "lin"])
@pytest.mark.parametrize("note", ["Only the contract is given.", "South is to play it.\nFirst hint: count."])
def test_a_note_that_looks_like_our_remarks_stays_hers(to, note):
    lesson = bridgecard.make_lesson("sayc", [TO_BID | {"commentary": note}], "Week 2")
    boards = bridgecard.read_deals(bridgecard.export_lesson(lesson, to)).boards
    assert bridgecard.make_lesson("sayc", boards).to_json()["boards"] == lesson.to_json()["boards"]
    (saved,) = lessons.bring(lesson.to_json()["boards"])
    assert (saved["commentary"], saved["auction"]) == (note, "1NT P 3S P 4S P P P")


def test_the_robots_calls_in_our_lin_do_not_become_hers():
    lesson = bridgecard.make_lesson("sayc", [{"deal": WHOLE}], "Week 2")
    boards = bridgecard.read_deals(bridgecard.export_lesson(lesson, "lin")).boards
    assert lessons.bring(list(map(board_to_json, boards)), from_a_file=True) == lesson.to_json()["boards"]


def test_she_is_told_what_lin_loses(lesson, capsys):
    rubber = bridgecard.make_lesson(
        "sayc", [{"deal": WHOLE}, {"deal": WHOLE, "tags": {"PartScore": "NS 60 EW 0"}}]
    )
    assert lessons.lin_losses(rubber.to_json()) == [
        "LIN drops the form of scoring and any part-score (board 2)."
    ]
    assert main(["lesson", lesson.link(), "--to", "lin"]) == 0
    assert "is made up (boards 3, 4 and 5)." in capsys.readouterr().err


def test_results_find_their_boards_after_she_edits_the_lesson(lesson):
    boards = lesson.identified().to_json()["boards"]
    results = [sent(lesson, "Ann", {"0": bidding("2H")})]

    def marks(now):
        view = lessons.class_view(results, now)
        return {each["label"]: each["total"] for each in view["columns"] if each["total"]}

    assert marks(boards[::-1]) == {"5": "0 of 1"}
    assert marks(boards[1:]) == {"Other 1": "0 of 1"}
    assert marks([{"id": "new", "deal": QUESTION["deal"]}, {"id": "copy", "deal": WHOLE}]) == {"2": "0 of 1"}


def test_many_links_are_read_from_mail_and_a_bad_one_costs_no_other(lesson):
    link = lessons.results_link(
        lesson.to_json(), {"0": bidding("3S")}, " Zoë  Ng ", "a", "https://club.example/"
    )
    quoted = "\n> ".join(link[at : at + 70] for at in range(0, len(link), 70))
    newer = "#results=" + handoff.pack({"version": 2, "pupil": "Cy"})
    read = lessons.read_results(f"Dear Jo,\n{link}\nLove Zoë\n{link[:-30]}\n\n> {quoted}\n{newer}")
    assert [each["pupil"] for each in read["results"]] == ["Zoë Ng"] * 2
    assert [problem[:7] for problem in read["problems"]] == ["Link 2:", "Link 4:"]
    assert "newer" in read["problems"][1]
