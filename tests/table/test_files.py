"""PBN, LIN and links, as programs write them and as people pass them on."""

import codecs
import re
import textwrap
from dataclasses import replace
from random import Random

import pytest

from bridgecard import read_deals, write_deals
from bridgecard.game import Board, BridgeError, Contract, Deal, Note, Seat
from bridgecard.game.handviewer import handviewer_link
from bridgecard.game.records import MAX_BOARDS, MAX_CHARACTERS
from bridgecard.table.files import from_link, to_link
from bridgecard.table.stored import board_from_json, board_to_json
from tests.game.boards import DEAL, random_board
from tests.shared import shared

PBN = f"""% PBN 2.1
[Event "Café cup"]
[Board "3"]
[Dealer "S"]
[Vulnerable "EW"]
[Deal "{DEAL}"]
[Declarer "S"]
[Contract "4H"]
[Result "10"]
[Auction "S"]
1H Pass 3H =1= Pass
4H AP
[Note "1:Alert. Limit raise, 4+ !H"]
[Play "W"]
SK S2 S4 S3
SQ S6 SA S5
- - ST -
*
"""
LIN = (
    "pn|Sue,Will,Nan,Ed|st||md|1S853HAQT95D73CAKQ,SKQJH62DKT94CJ762,S762HKJ84DAQ5C853,|rh||ah|Board 3|sv|e|"
    "mb|1H|mb|p|mb|3H!|an|Limit raise, 4+ !H|mb|p|mb|4H|mb|p|mb|p|mb|p|"
    "pg||pc|SK|pc|S2|pc|S4|pc|S3|pg||pc|SQ|pc|S6|pc|SA|pc|S5|pg||pc|ST|mc|10|\n"
)
FACTS = (
    DEAL,
    "S",
    "EW",
    "1H P 3H P 4H P P P",
    "SK S2 S4 S3 SQ S6 SA S5 ST",
    10,
    {2: Note("Limit raise, 4+ ♥", True)},
)


def facts(board):
    cards = " ".join(map(str, board.cards))
    return (*map(str, (board.deal, board.dealer, board.vul, board.auction)), cards, board.tricks, board.notes)


def only(source):
    found = read_deals(source)
    assert found.problems == []
    (board,) = found.boards
    return board


SAVED = {
    "as it is": lambda text: text,
    "BOM": lambda text: codecs.BOM_UTF8 + text.encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "indented": lambda text: textwrap.indent(text, "  "),
    "a title above": lambda text: "Hands from Tuesday\n\n" + text,
    "curly quotes": lambda text: text.replace(' "', " “").replace('"]', "”]"),
    "hard spaces": lambda text: text.replace(" ", "\u00a0"),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("text", [PBN, LIN], ids=["pbn", "lin"])
def test_a_file_reads_the_same_however_it_was_saved(text, saved):
    assert facts(only(SAVED[saved](text))) == FACTS
    twice = read_deals(SAVED[saved](text + text))
    assert ([facts(board) for board in twice.boards], twice.problems) == ([FACTS, FACTS], [])


@pytest.mark.parametrize("text", [PBN, LIN], ids=["pbn", "lin"])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_letter_case_does_not_matter(text, case):
    assert facts(only(case(text)))[:6] == FACTS[:6]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('[Contract "4H"]', '[Contract "?"]'),
        ("4H AP", "{a line of its own}\n4H ; why not\nPass Pass Pass"),
        ("[Auction", '{over lines,\n\n[Board "9"] and a blank}\n[Auction'),
        ("4H AP", "4♥ all pass"),
        ("4H AP", "4H AP\nSouth was pleased"),
        ("1H Pass 3H =1=", "1H $3 - Pass 3H=1="),
        ('[Auction "S"]\n', '[Auction "N"]\n- - '),
        ("SQ S6 SA S5\n- - ST -", "SQ! S6 SA =2= S5\nST"),
        ("AT94.73.J862.T94", "-"),
        ("AQT95", "aq1095"),
        ('[Result "10"]', '[Result "EW 3"]'),
        ('[Result "10"]', '[Result "="]'),
        ('[Vulnerable "EW"]\n', ""),
        ('[Board "3"]', '[ Board  "3" ]{never closed'),
    ],
)
def test_other_ways_to_write_pbn(old, new):
    assert facts(only(PBN.replace(old, new))) == FACTS


def test_notes_may_come_after_the_play():
    note = '[Note "1:Alert. Limit raise, 4+ !H"]\n'
    assert facts(only(PBN.replace(note, "") + note)) == FACTS


@pytest.mark.parametrize("tail", ['[Auction "N"]\nAP', '[Contract "Pass"]\n[Declarer "N"]\n[Result "0"]'])
def test_a_passed_out_board(tail):
    board = only(f'[Deal "{DEAL}"]\n{tail}')
    assert (board.is_passed_out, board.score) == (True, 0)


def test_passes_left_out_before_the_opening_bid_are_put_back():
    board = only(PBN.replace('[Dealer "S"]', '[Dealer "N"]').replace('[Auction "S"]', '[Auction "N"]'))
    assert (str(board.auction), list(board.notes), board.tricks) == ("P P 1H P 3H P 4H P P P", [4], 10)


def test_later_records_inherit():
    more = '\n[Event "#"]\n[Declarer "N"]\n[Contract "3NT"]\n\n[Board "4"]\n[Contract "1C"]\n'
    found = read_deals(PBN + more)
    second = found.boards[1]
    assert (str(second.deal), second.number, second.title, str(second.contract)) == (
        DEAL,
        "3",
        "Café cup",
        "3NT",
    )
    assert [str(problem) for problem in found.problems] == [
        "Board 4 (record 3) was skipped: It has no Deal tag."
    ]


@pytest.mark.parametrize(
    ("text", "old", "new", "fault"),
    [
        (PBN, "762.KJ84", "A62.KJ84", "North and East both hold the ♠A"),
        (LIN, "S853H", "S85H", "South has 12"),
    ],
    ids=["pbn", "lin"],
)
def test_a_bad_board_is_named_and_skipped(text, old, new, fault):
    found = read_deals("\n".join((text, text.replace(old, new), text)))
    (problem,) = found.problems
    assert (len(found.boards), problem.board, problem.skipped) == (2, "Board 3 (record 2)", True)
    assert fault in problem.message


def test_a_bad_auction_costs_only_the_rest_of_the_record():
    found = read_deals(PBN.replace("4H AP", "2H AP"))
    assert str(found.boards[0].auction) == "1H P 3H P"
    assert "2♥ by South, is illegal" in found.problems[0].message


def test_a_lin_line_cut_short_spares_the_next():
    found = read_deals(LIN[: LIN.index("4+")] + "\n" + LIN)
    assert [len(board.auction.calls) for board in found.boards] == [3, 8]


def test_a_vugraph_file():
    body = (
        LIN[LIN.index("md|") :].replace("ah|Board 3|", "").replace("mb|p|mb|p|mb|p|", "mb|ppp|nt|Well bid|")
    )
    found = read_deals(f"vg|Final,1,I|\nrs|4HS=|\npn|a,b,c,d,e,f,g,h|pg||\nqx|o3|{body}qx|c3|{body}")
    assert [facts(board) for board in found.boards] == [FACTS, FACTS]
    told = [
        (board.title, board.number, board.players[Seat.SOUTH], board.commentary) for board in found.boards
    ]
    assert told == [("Final", "3", "a", "Well bid"), ("Final", "3", "e", "Well bid")]


PASSED_ON = {
    "bare": lambda link: link,
    "a full stop": lambda link: f"Look at this: {link}.",
    "in brackets": lambda link: f"(see <{link}>)",
    "wrapped": lambda link: "\r\n".join(textwrap.wrap(link, 70)),
    "quoted": lambda link: "".join(f"> {line}\n" for line in textwrap.wrap(link, 70)) + "\nYours, Ann",
}


@pytest.mark.parametrize("passed_on", PASSED_ON)
@pytest.mark.parametrize("write", [handviewer_link, lambda board: f"https://example.org/#{to_link(board)}"])
def test_links_survive_the_mail(write, passed_on):
    assert facts(only(PASSED_ON[passed_on](write(only(LIN))))) == FACTS


def test_a_hand_viewer_link_with_a_parameter_for_each_part():
    link = (
        "https://www.bridgebase.com/tools/handviewer.html?s=s853haqt95d73cakq&w=skqjh62dk1094cj762"
        "&n=s762hkj84daq5c853&d=s&v=e&b=3&a=1hp3h!(Limit%20raise,%204+%20!H)p4hppp&p=sks2s4s3sqs6sas5st&c=10."
    )
    assert facts(only(link)) == FACTS


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("", "No deal"),
        (b"%PDF-1.7 \xff\xfe", "No deal"),
        ("https://www.bridgebase.com/tools/handviewer.html?myhand=M-1-2", "only points to a deal"),
        ("https://example.org/#deal=", "holds no deal"),
        ("https://example.org/#" + to_link(random_board(1))[:60], "cut short"),
        ('[Deal "x"]\n' * (MAX_BOARDS + 1), "limit of 10,000 boards"),
        ("md||" * (MAX_BOARDS + 1), "limit of 10,000 boards"),
        (bytes(MAX_CHARACTERS + 1), "limit of 20 MB"),
    ],
    ids=range(8),
)
def test_what_cannot_be_read_is_refused_by_name(source, fault):
    with pytest.raises(BridgeError, match=fault):
        read_deals(source)


def test_a_long_tag_is_not_copied_to_every_board():
    found = read_deals(f'[Event "##{"x" * 50_000}"]\n' + f'[Deal "{DEAL}"]\n\n' * 3)
    assert [board.title for board in found.boards] == ["x" * 998] * 3


def test_a_bare_deal():
    assert str(only(f" {DEAL}\n").deal) == DEAL


@pytest.mark.parametrize("format", ["pbn", "lin"])
def test_what_is_written_reads_back(format):
    boards = [replace(random_board(seed), commentary="Duck the ♠K.\nThen think.") for seed in range(60)]
    found = read_deals(write_deals(boards, format))
    assert (found.boards, found.problems) == (boards, [])
    assert [from_link(to_link(board)) for board in boards] == boards


def test_endplay_reads_what_we_write():
    pbn, lin = (pytest.importorskip(f"endplay.parsers.{name}") for name in ("pbn", "lin"))
    boards = [board for board in map(random_board, range(40)) if len(board.cards) == 52]
    for parser, format in ((pbn, "pbn"), (lin, "lin")):
        for ours, theirs in zip(boards, parser.loads(write_deals(boards, format)), strict=True):
            assert Deal.parse(theirs.deal.to_pbn()) == ours.deal
            assert (len(theirs.auction), len(theirs.play)) == (len(ours.auction.calls), 52)
            assert [card.suit.name[0].upper() + card.rank.abbr for card in theirs.play] == list(
                map(str, ours.cards)
            )


@pytest.mark.parametrize("format", ["pbn", "lin"])
def test_text_stays_text(format):
    text = f'x"] \\ }} |mb|7N| ; {{\n\n[Deal "{DEAL}"]\n% <b>\x1b[2J md|'
    board = replace(only(PBN), title=text, commentary=text, players=(text,) * 4, notes={0: Note(text)})
    read = only(write_deals([board], format))
    assert facts(read)[:6] == FACTS[:6]
    assert read.notes[0].text.startswith('x"] \\ } ')
    assert "\x1b" not in read.title


def test_a_contract_without_an_auction():
    board = Board(Deal.parse(DEAL), stated_contract=Contract.parse("4HX", Seat.SOUTH))
    assert only(write_deals([board])) == board
    assert str(only(write_deals([board], "lin")).auction) == "P P 4H X P P P"


def test_version_1_of_a_stored_board_always_opens():
    stored = {
        **{"version": 1, "deal": DEAL, "dealer": "S", "vul": "EW", "auction": FACTS[3], "cards": FACTS[4]},
        **{"notes": {"2": {"text": "Limit raise, 4+ ♥", "alert": True}}, "claimed": 10},
    }
    assert facts(board_from_json(stored)) == FACTS
    assert board_to_json(board_from_json(stored)) == stored


@pytest.mark.parametrize(
    "damage",
    [{"version": 3}, {"deal": 7}, {"notes": {"0": []}, "auction": "P"}, {"cards": "SA"}, {"claimed": "9"}],
)
def test_a_damaged_stored_board_is_refused(damage):
    with pytest.raises(BridgeError):
        board_from_json({"deal": DEAL, **damage})


@pytest.mark.parametrize("text", [PBN, LIN, handviewer_link(random_board(5))], ids=["pbn", "lin", "link"])
def test_garbled_files_give_only_boards_and_messages(text):
    dice, outcomes = Random(1), set()
    for _ in range(400):
        garbled = list(text)
        for _ in range(3):
            garbled[dice.randrange(len(garbled))] = dice.choice(["", "²", "99", *'[]{}"|,;=-*!#%\n\\ AS'])
        try:
            found = read_deals("".join(garbled))
        except BridgeError:
            continue
        outcomes.add((bool(found.boards), bool(found.problems)))
        assert [board_from_json(board_to_json(board), partial=True) for board in found.boards] == found.boards
    assert outcomes >= {(True, False), (False, True)}


@pytest.mark.parametrize(
    ("name", "count", "faulty"),
    [
        ("bbo-daylong.pbn", 8, []),
        ("bbo-robot-game.lin", 8, []),
        ("bridgecomposer-headers.pbn", 1, []),
        ("championship-inherited-tags.pbn", 16, ["Board 6 (record 11)"]),
        ("claim-and-passed-out.lin", 3, ["Board 17 (record 2)"]),
        ("comments.pbn", 1, []),
        ("crlf-note-on-every-call.pbn", 8, []),
        ("realbridge-teams.pbn", 19, []),
        ("wbridge5-import-format.pbn", 8, []),
    ],
)
def test_real_files(name, count, faulty):
    data = shared(f"samples/deals/{name}").read_bytes()
    found = read_deals(data)
    assert (len(found.boards), [problem.board for problem in found.problems]) == (count, faulty)
    tricks = b" ".join(re.findall(rb"(?im)^(?:[SHDC][2-9TJQKA][ \t]*|- *){4}\r?$|pc\|..", data))
    assert sum(len(board.cards) for board in found.boards) == len(
        re.findall(rb"(?i)[SHDC][2-9TJQKA]", tricks)
    )
    assert read_deals(write_deals(found.boards)).boards == found.boards
    assert list(map(facts, read_deals(write_deals(found.boards, "lin")).boards)) == list(
        map(facts, found.boards)
    )
