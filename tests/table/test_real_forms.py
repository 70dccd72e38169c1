"""The forms in which other programs write deals. Each row is one kind, with its right reading."""

from pathlib import Path
from urllib.parse import quote, quote_plus

import pytest

from bridgecard import read_deals
from bridgecard.game import BridgeError, Note, Seat
from bridgecard.table.files import to_link
from tests.shared import shared

HANDS = "Q93.K862.AJ4.T75 T72.J4.K9863.QJ2 AK5.AQT73.75.K96 J864.95.QT2.A843"
HEAD = f'[Board "1"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "N:{HANDS}"]\n'
CALLS = "P P 1H P 3H P 4H P P P"
AUCTION = f'[Auction "N"]\n{CALLS}\n'
TAGS = '[Declarer "S"]\n[Contract "4H"]\n'
PLAY = '[Play "W"]\nS4 S3 ST SA\n'
MD = "3SAK5HAQT73D75CK96,SJ864H95DQT2CA843,SQ93HK862DAJ4CT75,"
BID = "".join(f"mb|{call}|" for call in CALLS.split())
VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
SEATS = "s=SAK5HAQT73D75CK96&w=SJ864H95DQT2CA843&n=SQ93HK862DAJ4CT75"


def case(name):
    return (Path(__file__).parent / "deals" / name).read_bytes()


def one(source, warning="", partial=False):
    found = read_deals(source, partial=partial)
    said = " ".join(map(str, found.problems))
    assert warning in said if warning else not said
    (board,) = found.boards
    return board


def told(board):
    """Such as `4H S, 10 calls, 4 cards, 10 tricks`."""
    contract = board.contract and f"{board.contract} {board.contract.declarer!s}"
    return f"{contract}, {len(board.auction.calls)} calls, {len(board.cards)} cards, {board.tricks} tricks"


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("star-alert.pbn", "4H S, 10 calls, 0 cards, None tricks"),
        ("names-twice.pbn", "4H S, 10 calls, 0 cards, 10 tricks"),
        ("no-declarer.pbn", "4H S, 0 calls, 1 cards, None tricks"),
        ("board.rbn", "4H S, 10 calls, 0 cards, 10 tricks"),
    ],
)
def test_the_reported_files(name, right):
    assert told(one(case(name))) == right


def test_the_details_of_the_reported_files():
    assert one(case("star-alert.pbn")).notes == {4: Note(alert=True)}
    assert one(case("names-twice.pbn")).players == ("Cy", "Di", "Ann", "Bob")
    assert str(one(case("extra-dot.pbn")).deal[Seat.EAST]) == "T72.J94.KQ98632."
    link = case("other-site-link.txt").decode()
    for form in (link, link.replace("|", "%7C")):
        assert (one(form).number, one(form).notes) == ("9", {2: Note("five hearts")})


PBN_FORMS = [
    # Contract and declarer
    ('[Contract "4H"]', "None, 0 calls, 0 cards, None", "Nothing says who plays 4♥"),
    ('[Contract "4H"]\n[Play ""]\nS4', "4H S, 0 calls, 1 cards, None", ""),
    ('[Contract "4H"]\n[Auction "N"]\nP P 1H P 4H', "4H S, 8 calls, 0 cards, None", ""),
    ('[Contract "4H"]\n[Lead "S4"]\n[Result "9"]', "4H S, 0 calls, 0 cards, 9", ""),
    (TAGS + '[Lead "a spade"]', "4H S, 0 calls, 0 cards, None", ""),
    ('[Contract "3NT"]\n' + AUCTION, "4H S, 10 calls, 0 cards, None", "The tags say 3NT by South"),
    ('[Contract "Pass"]\n' + AUCTION, "4H S, 10 calls, 0 cards, None", "passed out"),
    ('[Contract "4♥x by S"]\n[Result "−1"]', "4HX S, 0 calls, 0 cards, 9", ""),
    ('[Contract "4HS+1"]', "4H S, 0 calls, 0 cards, 11", ""),
    (
        '[Declarer "^N"]\n[Contract "4H"]\n' + AUCTION + '[Play "E"]\nS2',
        "4H N, 9 calls, 1 cards, None",
        "North played",
    ),
    # Results
    (TAGS + '[Result "9 (claimed)"\n', "4H S, 0 calls, 0 cards, 9", ""),
    (TAGS + '[Result "4H+1"]', "4H S, 0 calls, 0 cards, 11", ""),
    (TAGS + '[Result "EW 3 NS 10"]', "4H S, 0 calls, 0 cards, 10", ""),
    (TAGS + '[Result "down 2"]', "4H S, 0 calls, 0 cards, 8", ""),
    (TAGS + '[Result "420"]', "4H S, 0 calls, 0 cards, None", "not a number of tricks"),
    ('[Result "10"]', "None, 0 calls, 0 cards, None", "a result, but no contract"),
    (TAGS + '[Result "^0"]\n' + PLAY + "*", "4H S, 0 calls, 0 cards, 0", "not what the play gives"),
    # Play that is claimed, or still going on
    (TAGS + '[Result "10"]\n' + PLAY + "*", "4H S, 0 calls, 4 cards, 10", ""),
    (TAGS + '[Result "1"]\n' + PLAY + "+", "4H S, 0 calls, 4 cards, None", ""),
    (TAGS + '[Result "1"]\n' + PLAY + "+ - - HA", "4H S, 0 calls, 5 cards, None", ""),
    (TAGS + '[Result "0"]\n[Play "W"]\n+', "4H S, 0 calls, 0 cards, None", ""),
    (TAGS + PLAY + "-- -- -- HA\n*", "4H S, 0 calls, 5 cards, None", ""),
    (
        TAGS + '[Result "10"]\n' + PLAY + "- H2 H4 HA\nH5 H6 HJ HQ",
        "4H S, 0 calls, 5 cards, 10",
        "West's card to trick 2",
    ),
    (TAGS + '[Result "9"]\n' + PLAY + "^R C3 H2 H4 HA", "4H S, 0 calls, 5 cards, 9", "a revoke"),
    (TAGS + '[Result "9"]\n' + PLAY + "C3 H2 H4 HA", "4H S, 0 calls, 5 cards, 9", "must follow suit"),
    # Auctions
    ('[Auction "N"]\n- - 1H - 4H - - -', "4H S, 6 calls, 0 cards, None", "read as a pass"),
    ('[Auction "N"]\nP P 1H * P\n4H AP', "4H S, 8 calls, 0 cards, None", ""),
    ('[Auction "N"]\nP P 1H P *', "None, 4 calls, 0 cards, None", ""),
    ('[Auction "N"]\nP P 1H P ?', "None, 4 calls, 0 cards, None", ""),
    ('[Declarer "S"]\n[Contract "1H"]\n[Auction "N"]\nP P 1H +', "None, 3 calls, 0 cards, None", ""),
    ('[Auction "N"]\nP-P-1H-(P)-4H-AP', "4H S, 8 calls, 0 cards, None", ""),
    ('[Auction "N"]\nP P 4H P P\n' + PLAY, "4H S, 6 calls, 4 cards, None", "passes are added"),
    (
        TAGS + '[Result "10"]\n[Auction "N"]\nP P 1H ^I 1C 4H AP\n' + PLAY,
        "4H S, 3 calls, 4 cards, 10",
        "insufficient",
    ),
    (TAGS + '[Result "10"]\n[Auction "N"]\n^S P 1H P 4H AP', "4H S, 0 calls, 0 cards, 10", "out of turn"),
    (TAGS + f'[Auction "W"]\n{CALLS}', "4H S, 10 calls, 0 cards, None", "North is taken to call first"),
    (AUCTION + '[Note "3:Forcing"]', "4H S, 10 calls, 0 cards, None", 'The note "Forcing" is on no call'),
    # Comments
    ('[Auction "N"]\nP P 1H {left open\nP 4H {closed} AP', "4H S, 8 calls, 0 cards, None", ""),
    ('[Auction "N"]\nP P 1H {left open\nfor a second line\nP 4H AP', "4H S, 8 calls, 0 cards, None", ""),
    (TAGS + PLAY + "{left open\nas South thinks\nH5 H2 H4 HA", "4H S, 0 calls, 8 cards, None", ""),
    ('[Auction "N"]\nP P 1H {a {b} c} P 4H AP', "4H S, 8 calls, 0 cards, None", ""),
    ('{one\n\n[Contract "7NT"]\n; two}\n' + AUCTION, "4H S, 10 calls, 0 cards, None", ""),
    ("{left open\n\n  " + AUCTION, "4H S, 10 calls, 0 cards, None", ""),
    ("{\n" + HEAD + "}", "None, 0 calls, 0 cards, None", "A deal stands between"),
    # Repeated tags
    (TAGS + '[Board "1"]\n[Contract "3NT"]', "4H S, 0 calls, 0 cards, None", '"3NT" is left out'),
    ('[Contract "?"]\n[Result ""]\n' + TAGS + '[Result "10"]', "4H S, 0 calls, 0 cards, 10", ""),
    ('[ActionTable "Type"]\nx', "None, 0 calls, 0 cards, None", "ActionTable is left out"),
]


@pytest.mark.parametrize(("tail", "right", "warning"), PBN_FORMS, ids=range(len(PBN_FORMS)))
def test_pbn(tail, right, warning):
    assert told(one(HEAD + tail, warning)) == f"{right} tricks"


def test_a_mark_is_no_alert_and_each_section_has_its_own_notes():
    board = one(
        HEAD + '[Auction "N"]\nP P 1H! P $2 3H =1= =2= P 4H=3 AP\n[Note "1:Limit"]\n[Note "2:Four trumps"]\n'
        '[Note "03:Alert"]\n[Play "W"]\nS4 =1= S3 ST?! SA $7\n[Note "1:Fourth best"]'
    )
    assert board.notes == {4: Note("Limit; Four trumps"), 6: Note(alert=True)}
    assert board.card_notes == {0: "Fourth best"}
    assert board.tags == {"CallMark3": "!", "CallMark4": "?", "CardMark3": "?!", "CardMark4": "!"}
    assert board.back_to(calls=3).tags == {"CallMark3": "!"}


def test_a_footnote_alerts_no_call_and_a_mark_may_stand_apart():
    board = one(HEAD + '[Auction "N"]\nP P 1H P 2C* P 4H ?! AP\n* Drury')
    assert (board.notes, board.tags) == ({4: Note(alert=True)}, {"CallMark7": "?!"})


def test_notes_numbered_from_nought():
    board = one(HEAD + '[Auction "N"]\nP P 1H=1 P 3H=2\n[Note "0:Five"]\n[Note "1:Limit"]')
    assert board.notes == {2: Note("Five"), 4: Note("Limit")}


@pytest.mark.parametrize("between", ["", "\n"])
def test_records_part_in_the_right_place_whichever_tag_comes_first(between):
    record = '[Dealer "{}"]\n[West "{}"]\n[Deal "N:' + HANDS + '"]\n'
    second_table = '[Declarer "N"]\n[Contract "1C"]\n[Auction "N"]\n1C AP\n'
    records = [record.format("E", "Ann"), record.format("N", "Bo") + TAGS + AUCTION, second_table]
    found = read_deals(between.join(records))
    assert [(str(board.dealer), str(board.contract)) for board in found.boards] == [
        ("E", "None"),
        ("N", "4H"),
        ("N", "1C"),
    ]
    assert (found.boards[0].players[3], found.boards[1].players[3], found.problems) == ("Ann", "Bo", [])


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ('"None"', '""', ""),
        ('"None"', '"Wij"', "taken to be NS"),
        ('[Vulnerable "None"]\n', "", ""),
    ],
)
def test_a_vulnerability_that_is_not_given_is_the_boards(old, new, warning):
    assert str(one(HEAD.replace('"1"', '"2"').replace(old, new), warning).vul) == "NS"


@pytest.mark.parametrize("east", ["T72.J94.KQ98632", ".T72.J94.KQ98632.", "T72..J94.KQ98632."])
def test_the_other_hands_show_which_dot_is_astray(east):
    deal = one(f'[Deal "N:Q93.K862.AJ4.T75 {east} AK5.AQT73.75.K96 J864.5.T.AQJ8432"]').deal
    assert str(deal[Seat.EAST]) == "T72.J94.KQ98632."


def test_a_match_that_names_its_rooms_once():
    boards = read_deals(shared("samples/deals/championship-inherited-tags.pbn").read_bytes()).boards
    assert [(board.room, board.teams[0], board.players[Seat.WEST]) for board in boards] == [
        ("Open", "Poland", "Player 1"),
        ("Closed", "Sweden", "Player 5"),
    ] * 8


def test_the_closed_room_may_follow_all_of_the_open():
    other = HEAD.replace('"1"', '"2"').replace('"N:', '"E:')
    boards = read_deals(f'{HEAD}\n{other}\n[Board "1"]\n[Room "Closed"]\n{TAGS}').boards
    assert (boards[2].deal, boards[2].room) == (boards[0].deal, "Closed")


TRAVELLER = r"""
[ScoreTable "PairId_NS\2R;PairId_EW\2R;Contract\4L;Declarer\1R;Result\2R;Lead;-Score_NS\6R;Score_EW;MP_NS"]
 1  1 4H   S 10 S4 "420"    -   6
 2  3 3Nx  N -1 D6     - "100"  0
 3  2 Pass -  -  -     -    -   2
 4  4 -    -  -  - "60%" "40%"  -
 5  5 4H   N 11  -     -    -   8
"""
PAIRS = """[TotalScoreTable "Rank;PairId;Direction;Names"]
1 1 "N-S" "Ann Lee; Bo Park"
2 1 "E-W" "Cy & Di"
"""


@pytest.mark.parametrize("text", [HEAD + PAIRS + TRAVELLER, f'{HEAD}{TRAVELLER}\n[Event "x"]\n{PAIRS}'])
def test_a_traveller(text):
    results = one(text).results
    assert [(str(line.contract), line.tricks, line.score) for line in results] == [
        ("4H", 10, 420),
        ("3NTX", 8, -100),
        ("None", None, 0),
        ("None", None, None),
        ("4H", 11, 450),
    ]
    first = results[0]
    assert (first.pairs, first.names) == (("1", "1"), ("Ann Lee; Bo Park", "Cy & Di"))
    assert (str(first.lead), first.columns, results[2].is_passed_out) == ("S4", {"MP_NS": "6"}, True)


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [('"420"', '"620"', "scores 420, not 620"), ("S4 ", "", "do not fit"), ("3Nx", "9Z", '"9Z N -1" cannot')],
)
def test_a_fault_in_a_traveller_is_named(old, new, warning):
    assert one(HEAD + TRAVELLER.replace(old, new), warning).results[-1].score == 450


@pytest.mark.parametrize(
    ("table", "scores", "warning"),
    [
        ('Contract;Declarer;Tricks"]\n4H S 10\n4H S 9', [420, -50], ""),
        ('PairId_NS;Score"]\n1 "NS 420"\n2 "EW 50"', [420, -50], ""),
        ('PairId_NS;Score"]\n1 420', [None], "names no side"),
    ],
)
def test_a_traveller_with_other_columns(table, scores, warning):
    assert [line.score for line in one(f'{HEAD}[ScoreTable "{table}', warning).results] == scores


def test_results_that_fit_no_table_are_not_dropped_silently():
    assert one(f"rs|4HS=,4HS-1|md|{MD}|", "list of results is left out").contract is None


def test_a_lin_match():
    found = read_deals(case("match.lin"))
    assert found.problems == []
    assert [
        (told(board), board.room, board.teams, board.players[Seat.SOUTH], board.title)
        for board in found.boards
    ] == [
        ("4H S, 10 calls, 1 cards, 10 tricks", "Open", ("Reds", "Blues"), "a", "Club final"),
        ("3H S, 0 calls, 0 cards, 10 tricks", "Closed", ("Blues", "Reds"), "e", "Club final"),
    ]
    assert [[(line.score, line.names[0]) for line in board.other_results] for board in found.boards] == [
        [(170, "g - e")],
        [(420, "c - a")],
    ]


def test_results_are_found_by_board_number_and_match():
    text = (
        f"vg|Cup, final,2,I,17,19,A,0,B,0|rs|1CN=,1DN=,,,PASS,4SWx-4|pn|a,b,c,d|qx|o17|md|{MD}|sv|o|"
        f"pn|e,f,g,h|qx|c19|md|{MD}|sv|o|qx|o19|mb|p|mb|p|mb|p|mb|p|\n"
        f"vg|Plate,1,I,1,1,C,0,D,0|rs|3NS+1,|qx|o1|md|{MD}|"
    )
    found = read_deals(text)
    assert found.problems == []
    assert [
        (
            board.title,
            board.teams[0],
            board.players[Seat.SOUTH],
            board.score,
            [it.score for it in board.other_results],
        )
        for board in found.boards
    ] == [
        ("Cup, final", "A", "a", 70, [70]),
        ("Cup, final", "B", "e", 800, [0]),
        ("Cup, final", "A", "a", 0, [800]),
        ("Plate", "C", "", 430, []),
    ]


@pytest.mark.parametrize(
    ("heading", "tables", "tricks"),
    [
        ("vg|T,1,I,1,2,A,0,B,0|rs|4HS=,4HS-1|", "o1 c1", [10, 9]),
        ("vg|T,1,P,1,2,,0,,0|rs|4HS=,4HS-1|", "o1 o2", [10, 9]),
        ("vg|T,2,I,1,16,A,0,B,0|rs|4HS=,4HS-1,4HS+1,|", "o17 c17 o18", [10, 9, 11]),
        ("vg|T,1,I,32,1,A,0,B,0|rs|4HS=,4HS-1,4HS+1,4HS+2|", "o32 c32 o1 c1", [10, 9, 11, 12]),
        ("rs|4HS=,4HS-1|vg|T,1,I,1,1,A,0,B,0|", "o1 c1", [10, 9]),
    ],
    ids=["half played", "one table", "counted afresh", "numbers begin again", "results first"],
)
def test_each_table_gets_its_own_result(heading, tables, tricks):
    found = read_deals(heading + "".join(f"qx|{table}|md|{MD}|" for table in tables.split()))
    assert ([board.tricks for board in found.boards], found.problems) == (tricks, [])


LIN_FORMS = [
    ("mb|1h-2h|", "None, 2 calls, 0 cards, None", "Dashes in the auction"),
    (BID + "pc|s4s3|pc|s|pc|sa|", "4H S, 10 calls, 4 cards, None", ""),
    (BID + "pc|S4|mc|13|pc|S3|", "4H S, 10 calls, 2 cards, None", ""),
    (BID + "pc|S4|pc|SQ|up|1|pc|S3|", "4H S, 10 calls, 2 cards, None", "takes back"),
    (BID + "mb|p|pc|S4|pc|H2|mc|10|", "4H S, 10 calls, 1 cards, 10", "must follow suit"),
    ("mb|pp4h|pc|S4|", "4H S, 6 calls, 1 cards, None", "passes are added"),
    ("mb|pp1h*p?|", "None, 4 calls, 0 cards, None", ""),
    ("rs|3NS=,|" + BID, "4H S, 10 calls, 0 cards, None", "The list of results says 3NT by South"),
    ("rs|4HS=,|" + BID + "mc|9|", "4H S, 10 calls, 0 cards, 9", "says 10 tricks"),
    ("rs|A+,|" + BID, "4H S, 10 calls, 0 cards, None", '"A+" cannot be read'),
]


@pytest.mark.parametrize(("tail", "right", "warning"), LIN_FORMS, ids=range(len(LIN_FORMS)))
def test_lin(tail, right, warning):
    assert told(one(f"qx|o1|md|{MD}|{tail}", warning)) == f"{right} tricks"


def test_an_explanation_after_a_card_is_the_cards():
    board = one(f"md|{MD}|{BID}pc|S4|an|Fourth best|")
    assert (board.notes, board.card_notes) == ({}, {0: "Fourth best"})


@pytest.mark.parametrize(
    ("query", "right"),
    [
        ("b=2", "N None None, 0 calls, 0 cards, None"),
        ("b=2&d=w&v=b", "W All None, 0 calls, 0 cards, None"),
        ("a=-4sn& c= 9", "N None 4S N, 0 calls, 0 cards, 9"),
        ("a=-4sn", "N None 4S N, 0 calls, 0 cards, None"),
        ("a=-4sdn", "N None 4SX N, 0 calls, 0 cards, None"),
        ("a=-3nxs&v=-&p=s4{why?}s&c=9", "N None 3NTX S, 0 calls, 2 cards, 9"),
        ("a=pp1h(five (or more))p4hppp What do you lead?", "N None 4H S, 8 calls, 0 cards, None"),
        ("a=pp4hppp&v=e#top", "N EW 4H S, 6 calls, 0 cards, None"),
    ],
)
def test_hand_viewer_parameters(query, right):
    board = one(f"{VIEWER}{SEATS}&{query}")
    assert f"{board.dealer!s} {board.vul!s} {told(board)}" == f"{right} tricks"


LIN = f"pn|a,b,c,d|md|{MD}|ah|Board 9|mb|p|mb|p|mb|1H|an|5+ hearts & 12+|mb|p|"
ENCODED = VIEWER + "lin=" + quote(LIN, safe="")


@pytest.mark.parametrize(
    "link",
    [
        f"{VIEWER}bbo=y&lin={LIN}&k=s",
        ENCODED.replace("%20", "+"),
        VIEWER + "lin=" + quote(quote(LIN, safe=""), safe=""),
        f"https://mail.example/?url={quote(ENCODED, safe='')}&data=05%7C01",
        "https://club.example/view.php?id=3&amp;lin=" + quote(LIN),
        quote(LIN, safe=""),
        LIN.replace(" ", "%20"),
        ENCODED.replace("%20", "%2520"),
        ENCODED.replace("%20", "%u0020"),
    ],
    ids=range(9),
)
def test_a_link_however_it_is_encoded(link):
    board = one(link)
    assert (board.number, str(board.auction), board.notes) == ("9", "P P 1H P", {2: Note("5+ hearts & 12+")})


def test_a_form_writes_a_plus_for_a_space_after_a_number_too():
    link = VIEWER + "lin=" + quote_plus(f"md|{MD}|mb|1N|an|15 to 17 points|")
    assert one(link).notes == {0: Note("15 to 17 points")}


@pytest.mark.parametrize(
    "markup",
    [
        f'<iframe src="{VIEWER}%s" width="350"></iframe>',
        f"[url={VIEWER}%s]hand[/url]",
        "[hv=pc=n&%s]399|300[/hv]",
    ],
    ids=["web page", "forum", "BBO's forum"],
)
def test_a_link_in_markup(markup):
    assert told(one(markup % f"{SEATS}&d=s&a=1hp4hppp")) == "4H S, 6 calls, 0 cards, None tricks"


def test_a_results_pages_viewer():
    north, east, south, west = HANDS.split()
    board = one(
        f"https://club.example/ddummy.htm?board=7&dealer=S&vul=All&north={north}&east={east}&south={south}"
        f"&west={west}&contract=4H&declarer=S&leadcard=4S"
    )
    assert (board.number, board.dealer, str(board.vul)) == ("7", Seat.SOUTH, "All")
    assert (str(board.deal), told(board)) == (f"N:{HANDS}", "4H S, 0 calls, 1 cards, None tricks")


@pytest.mark.parametrize("between", ["\n", " ", ", and\n\nthen: ", "\nNext:\n\n"])
def test_links_of_every_kind_pasted_together(between):
    links = [
        f"{VIEWER}{SEATS}&b=3&a=pp",
        ENCODED,
        f"{VIEWER}myhand=M-1",
        f"https://x.example/#{to_link(one(HEAD))}",
    ]
    found = read_deals(between.join(links * 2))
    assert [(board.number, len(board.auction.calls)) for board in found.boards] == [
        ("3", 2),
        ("9", 4),
        ("1", 0),
    ] * 2
    assert [problem.board for problem in found.problems] == ["Record 3", "Record 7"]


def test_an_rbn_match():
    found = read_deals(
        f"% RBN\nD 20200102\nK Reds:Blues\nN Ann+Bo:Cy+Di\nB 1\nH N:{HANDS.replace(' ', ':')}\n"
        "A NB:PP1HP:3H^1P4H*A\n1 Limit\nC 4H:S\nP S43TA:HA524\nR 10+620\n\nN Ed+Flo:Gus+Hal\nC 3NR:N\nR 8\n"
    )
    first, second = found.boards
    assert (told(first), first.notes) == (
        "4H S, 10 calls, 8 cards, 10 tricks",
        {4: Note("Limit"), 6: Note(alert=True)},
    )
    assert (first.players, first.tag("Date")) == (("Ann", "Di", "Bo", "Cy"), "2020.01.02")
    assert (second.score, second.teams, found.problems) == (-400, ("Blues", "Reds"), [])


def test_the_reported_problems_and_ending():
    two_hands = one(case("two-hands.pbn"), partial=True)
    assert (two_hands.deal.unknown, told(two_hands)[:4]) == ((Seat.EAST, Seat.WEST), "4H S")
    question = one(case("question-link.txt"), partial=True)
    assert (str(question.deal), str(question.auction)) == ("N:- - AK5.AQT73.75.K96 -", "P P")
    assert question.turn == Seat.SOUTH
    ending = one(case("ending.pbn"), "Nothing says who is on lead, so South is", partial=True)
    assert (ending.deal.size, ending.turn) == (3, Seat.SOUTH)


@pytest.mark.parametrize("said", [b'[Play "N"]', b"{North to lead}", b'[Play ""]\nSA'])
def test_an_ending_may_say_who_leads(said):
    assert one(case("ending.pbn") + said, partial=True).leader == Seat.NORTH


@pytest.mark.parametrize("name", ["two-hands.pbn", "question-link.txt", "ending.pbn"])
def test_partial_deals_are_read_unless_a_script_refuses_them(name):
    assert [board.deal.is_whole for board in read_deals(case(name)).boards] == [False]
    found = read_deals(case(name), partial=False)
    assert (found.boards, found.problems[0].skipped) == ([], True)
    assert "All 52 cards are needed" in found.problems[0].message


def test_small_cards_and_a_lead_from_an_unknown_hand():
    link = f"{VIEWER}s=sakxhaqxxxdxxckxx&n=sqxxhkxxxdajxcxxx&a=-4hs&p=sj"
    board = one(link, "Each x is read as the lowest", partial=True)
    assert str(board.deal) == "N:Q43.K765.AJ4.654 - AK2.AQ432.32.K32 -"
    assert board.play.plays[0][0] == Seat.WEST


@pytest.mark.parametrize(
    ("deal", "fault"),
    [
        ("N:Q93.K862.AJ4.T7 - AK5.AQT73.75.K96 -", "North has 12"),
        ("N:AJ.K.. 87... 4.2..A KQ.A..", "East has 2"),
        ("N:- - - -", "no cards"),
        ("N:xxxxxxx... xxxxxxx... - -", "more than 13 spades"),
    ],
)
def test_a_slip_is_not_taken_for_a_partial_deal(deal, fault):
    assert fault in read_deals(f'[Deal "{deal}"]', partial=True).problems[0].message
    with pytest.raises(BridgeError, match=fault):
        read_deals(deal, partial=True)


@pytest.mark.parametrize("name", ["Ren%E9e", "Ren%C3%A9e", "Ren%u00E9e", "Ren%25E9e%2520"])
def test_an_accent_in_a_link_is_read_however_it_was_escaped(name):
    hands = ",".join(f"{suit}23456789TJQKA" for suit in "SHDC")
    link = f"https://www.bridgebase.com/tools/handviewer.html?lin=pn|{name},,,|md|1{hands}|"
    assert read_deals(link).boards[0].players[Seat.SOUTH] == "Renée"
