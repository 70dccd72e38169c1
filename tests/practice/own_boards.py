"""A teacher's own boards: one of each kind."""

WHOLE = "N:K62.AQ7.KJ85.A93 T94.J83.AT4.KJ72 AQ753.K64.Q2.854 J8.T952.9763.QT6"
TO_BID = {
    "deal": WHOLE,
    "dealer": "N",
    "vul": "EW",
    "auction": "1NT P 3S P 4S AP",
    "notes": {0: "Balanced, <b>15–17</b>.", 2: "We play no transfers yet.", 4: "Three-card support."},
    "accept": {2: ["3NT"]},
    "cards": "H2 HA H3 H4",
    "cardNotes": {0: "A safe lead.", 1: "Win in dummy."},
    "commentary": "Look for the best game.",
}
QUESTION = {
    "deal": "N:- - - KJ84.93.AQ72.T65",
    "dealer": "E",
    "vul": "All",
    "auction": "1H P 1S",
    "notes": {2: "Show the major."},
}
TO_PLAY = {
    "deal": WHOLE,
    "dealer": "W",
    "contract": "4S",
    "declarer": "N",
    "lead": "C2",
    "cardNotes": {0: "Fourth best."},
    "commentary": "Throw a club on a diamond.",
    "noteAfterwards": True,
}
TO_LEAD = TO_PLAY | {"seat": "E", "acceptLeads": ["H3"]}
ENDING = {"deal": "N:AJ.K.. 87.7.. 4.2..A KQ.A..", "contract": "6NT", "declarer": "S", "leader": "S"}
TWO_HANDS = {
    "deal": "N:K62.AQ7.KJ85.A93 - AQ753.K64.Q2.854 -",
    "contract": "4S",
    "declarer": "S",
    "lead": "C6",
}
BOARDS = [TO_BID, QUESTION, TO_PLAY, ENDING, TWO_HANDS]
