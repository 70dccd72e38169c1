"""Small notes, as a pair would type them, and the calls that a player would make on them."""

from functools import cache

import pytest

import bridgecard

MULTI = """
2D = Weak two in a major, 5-10
2D = 20-21 balanced
  2H = Pass or correct
  2S = Pass or correct, invitational in hearts
  2N = Enquiry, 15+
    3C = Maximum with hearts
    3D = Maximum with spades
    3H = Minimum with hearts
    3S = Minimum with spades
    3N = 20-21 balanced
  3H = P/C, preemptive
2N = 22-23 balanced

2D-(2S)
  D = Pass or correct
"""
BARE_MULTI = "2D = 6+ hearts or 6+ spades, 5-10\n2D = 22-23 balanced\n  2H = P/C\n  2N = asks\n"
MUIDERBERG = "2M = 5M, 4+ minor, 5-10\n  2N = INV+, relay\n  3C = P/C\n  3M = preemptive\n  4C = P/C\n"
WEAK_TWO = """
2S = 6 spades, 5-10, two of the top three
  2N = Asks
    3C = Maximum, club shortness
    3D = Maximum, no singleton
    3H = Maximum, singleton or void
    3S = Minimum, to play
  3H = Invitational, 6+ hearts
  4S = Preemptive
"""
RAISES = """
1HS = 5+!h/!s, 11-19

1S-
2N = Game forcing, 4+ support, sets trumps
  3C = Relay, minimum
    3D = Asks for shortness
      1step = No shortness
      2steps = Short clubs
      3steps = Short diamonds
      4steps = Short hearts
  3S = Extras
    4C = Control
    4D = Control, no club control
    4N = Asks for key cards
3C = 4 spades, 8 losers
3D = 4 spades, 9 losers
4H = Splinter

1H-
1S = F, 4+#
1N = forcing
2N = NAT INV, 10-11
"""
KEY_CARDS = """
1H-3H = Game forcing, sets hearts
  4S = Key card ask
    4N = 1 or 4 key cards
    5C = 0 or 3 key cards
    5D = 2 key cards without the queen
    5H = 2 key cards with the queen
"""
NAMELESS_KEY_CARDS = "1H-3H = Game forcing, sets hearts\n  3S = Asks for key cards\n"
NOTRUMP = """
1N = 12-14 NV, 15-17 vul, balanced
  2C = Puppet to 2D, weak with diamonds or invitational
    2D = Forced
  2H = Transfer to spades
    2S = Accept transfer
  2S = Transfer to clubs
  3D = To play
  3N = To play, balanced
  4N = QUANT INV to 6NT

1N-(D) = system on
"""
SEATS = """
2S = 6 spades, 5-9 (10-13 in 4th seat)
2H = 6 hearts, 5-9, not vulnerable only
"""
DEFENCE = """
(1H)-
2H = !s+m
3H = Asks for a stopper for 3NT
3S = Lovely

(1D)-
2D = Both majors
3C = Asks partner to do something sensible
"""
STOPPERS = """
1D-2D = 10+, 4+ diamonds, no 4-card major, forcing
  2H = Heart stopper, no spade stopper
  2S = Spade stopper, denies a heart stopper
  2N = Stoppers in both majors, 12-14
  3D = Minimum, neither major stopped
"""
DISPLACED = "2C = 11-15, 6+ clubs\n  2D = 11+, 4+ hearts or 4+ spades, relay\n  2H = 8-10, 5+ hearts, NF\n"
ASKS = """
2C = 5-10, 4+ hearts, 4+ spades, artificial
  2D = Asks for the better major

1S-2N = GF, 4+ spades
  3C = Any shortness, artificial
    3D = Shortness ask
  3S = Balanced, extras
    4X = Cue bid
"""
RELAY = """
1D = 11-15, 0+ diamonds, NF
  1M = F, 4+#
  2C = Artificial game force, asks for shape
    2D = 6+ diamonds, or unbalanced with a singleton
    2H = Balanced with 4 or 5 clubs
    2S = Balanced with 4 spades
    3H = 4054
1C = 16+, artificial
  1D = Negative, artificial
    1N = 16-18 balanced
  1H = 8-11 any shape, GF

1C-(1D)
  D = 0-4 HCP
"""
TRANSFERS = """
1N = 15-17 balanced
  2C = Stayman, or invitational with 5 spades
  2D = 5+ hearts
  2H = TRF, 5+ spades
    2S = (R)
      3N = BAL P/C
    3N = Maximum, 4 card support
  4H = Texas TRF, 6+ spades
2N = 5-10, 5+ clubs, 5+ diamonds
  3H = FG relay
"""
NAMED = """
1S-
2N = Jacoby 2NT
3C = Bergen

2D = Multi

1N-
3C = Puppet Stayman

(1N)-
2C = Landy

(1S)-
2S = Michaels

1N-(2H)
  2N = Lebensohl
"""
TWO_WAY = """
2C = Weak two in diamonds, or any game force
  2D = Relay
    P = Weak two in diamonds
    2H = GF with hearts
    2N = 25+ balanced
2H = 5 hearts, 4+ minor, 5-10
  3D = INV for 4H
1H = 5 hearts, 11+
  1S = 4 spades, 6+ points
  2S = weak 3-8pts, 6+ spades
"""
CASES_OF_A_CALL = """
1N = 15-17 balanced
  2S = 6+ clubs or QUANT INV
  4N = Invitational

1N-(2H)
  3C = GF Stayman

1S-2C = NAT FG or NF 5+ hearts

1C-(1D)
  D = TRF, 4+ hearts

(2H)-3H = Stopper ask

2S = Muiderberg
"""
WAITING = """
2C = Strong, artificial
  2D = All hands without a solid zebra
  2H = 8+ points, 5+ hearts. NB 5-7 points via 2D
"""
UNSAID = """
1C-1S-3H = Splinter, 4+ spades

1D-1N-4C = Splinter, excellent diamonds

2C-2D-4C = GF, sets trumps, very good suit

1C-(1D)
  D = 4+ hearts

2N-3N = To play, 4+ points
"""
HIGH = "5S = 9+ weak to play\n"
BY_SUIT_ALONE = """
1N = 12-14
  2D = hearts
  2H = spades
  2S = clubs or range ask
  2N = diamonds
2N = 20-21
  3D = Jacoby
1S = 5+ spades, 11-19
  2N = Jacoby

(1N)
  2D = one major
    2H = P/C
"""
TRANSFER_RESPONSES = "1C = 2+ clubs, 11+\n  1D = 4+ hearts\n  1H = transfer to spades\n  1S = no major, 6+\n"
CLUB_PRECISION = """
1C = 16+ any shape
  1D = 0-7
    1N = 16-18 bal
    2C = 5+ clubs
    2N = 19-21 bal
2C = 11-15, 6 clubs or 5 clubs and a 4 card major
"""
GRADED_MULTI = """
2D = weak two in a major
  2H = P/C
  2N = asks
    3C = good weak two in hearts
    3H = bad weak two in hearts
  4C = transfer to your major
"""
NO_ANSWERS = """
2D = weak two in a major
2C = 23+ or game in hand
1S = 5+ spades, 11-19
  3S = weak
  3C = mini splinter
  4C = splinter

(1N)
  2C = a long minor or both majors
"""
RESCUES = """
1N = 12-14

1N-(X)
  XX = any 5 card suit
  2C = clubs and a higher suit
  P = forces redouble
"""
A_FEW_LINES = "1C = 2+ clubs, 11+\n1N-2N = 8-9\n"


@cache
def robot(notes):
    return bridgecard.Robot(bridgecard.with_notes(None, notes), "two-over-one")


CASES = {
    "2D = 6+!h or 6+!s, 5-10\n  2H = P/C\n    2S = 6 spades": [
        ("AQT9764.J4.972.8", "2D P 2H P", "2S"),
        ("J4.AQT9764.972.8", "2D P 2H P", "P"),
    ],
    "1N = 15-17\n  2S = range ask or clubs\n    2N = minimum\n    3C = maximum": [
        ("Q43.K72.A952.863", "1NT P", "2S"),
        ("43.72.952.KJ8763", "1NT P", "2S"),
        ("Q43.J72.9752.863", "1NT P", "P"),
        ("AK4.AQ7.K952.J63", "1NT P 2S P", "3C"),
        ("KJ4.AQ7.K952.Q63", "1NT P 2S P", "2NT"),
        ("43.72.952.KJ8763", "1NT P 2S P 2NT P", "3C"),
        ("43.72.952.KJ8763", "1NT P 2S P 3C P", "P"),
        ("Q43.K72.A952.863", "1NT P 2S P 3C P", "3NT"),
    ],
    MULTI: [
        ("KQJ432.762.92.65", "", "2D"),
        ("AKQ.AQ62.KQ2.765", "", "2D"),
        ("K43.Q6.9532.J652", "2D P", "2H"),
        ("4.KQ62.A532.K652", "2D P", "2S"),
        ("K43.Q62.9532.J65", "2D P", "3H"),
        ("AK3.KQ6.A532.J65", "2D P", "2NT"),
        ("AKQ.AQ62.KQ2.765", "2D P 2H P", "2NT"),
        ("762.KQJ432.92.65", "2D P 2H P", "P"),
        ("762.KJ9432.92.J5", "2D P 2S P", "3H"),
        ("KQJ432.762.92.65", "2D P 2S P", "P"),
        ("KQJ432.762.92.65", "2D P 3H P", "3S"),
        ("762.AQJ432.K2.65", "2D P 2NT P", "3C"),
        ("AQJ432.762.K2.65", "2D P 2NT P", "3D"),
        ("KQJ432.762.92.65", "2D P 2NT P", "3S"),
        ("AKQ.AQ62.KQ2.765", "2D P 2NT P", "3NT"),
        ("AK3.KQ6.A532.J65", "2D P 2NT P 3C P", "4H"),
        ("KQJ432.762.92.65", "2D X 2H P", "2S"),
        ("43.KQ6.A532.9652", "2D 2S", "X"),
        ("762.KQJ432.92.65", "2D 2S X P", "3H"),
        ("KQJ432.762.92.65", "2D 2S X P", "P"),
        ("KQJ432.762.92.65", "2D P 2H X", "2S"),
        ("762.KQJ432.92.65", "2D P 2H 3C", "P"),
        ("K43.Q6.9532.J652", "2D P 2H P 2S P", "P"),
        ("K43.Q6.K532.J652", "2D P 2H P 2NT P", "3NT"),
        ("K2.KQ9842..JT972", "2D P 2NT P 3C P 4H P", "P"),
    ],
    BARE_MULTI: [
        ("AKQ.AQ62.KQ2.Q65", "2D P 2H P", "2NT"),
        ("KQJ432.762.92.65", "2D P 2NT P", "3S"),
        ("K43.Q6.9532.J652", "2D P", "2H"),
        ("K43.Q6.9532.J652", "2D 3C", "P"),
    ],
    MUIDERBERG: [
        ("J6.K62.AKT42.976", "2S P", "P"),
        ("6.K962.KT42.A976", "2S P", "3C"),
        ("J842.K63.8.Q9872", "2S P", "3S"),
        ("AK2.KJ96.J3.AJ94", "2S P", "2NT"),
        ("KQ432.2.KT42.976", "2S P 3C P", "3D"),
    ],
    WEAK_TWO: [
        ("KQJ432.762.92.65", "", "2S"),
        ("KJ9432.Q62.92.65", "", "P"),
        ("KQJ432.762.92.65", "2S P 2NT P", "3S"),
        ("AQJ432.K62.982.5", "2S P 2NT P", "3C"),
        ("AQJ432.K62.92.65", "2S P 2NT P", "3D"),
        ("AQJ432.6.K92.965", "2S P 2NT P", "3H"),
        ("65.AQJ3.KQ54.K32", "2S P 2NT P 3S P", "P"),
        ("85.QJT86.QJ5.QT8", "2S P", "P"),
        ("8765.QJT86.Q75.8", "2S P", "4S"),
    ],
    RAISES: [
        ("AQT642.J94.A7.T2", "", "1S"),
        ("KJ43.AQ6.K532.65", "1S P", "2NT"),
        ("AQT62.K94.K7.T42", "1S P 2NT P", "3C"),
        ("AQT62.K94.AK.Q42", "1S P 2NT P", "3S"),
        ("AQT62.K94.K7.T42", "1S P 2NT P 3C P 3D P", "3H"),
        ("AQT62.K94.K742.4", "1S P 2NT P 3C P 3D P", "3S"),
        ("AQT62.4.K742.K94", "1S P 2NT P 3C P 3D P", "4C"),
        ("KJ43.AQ6.K532.65", "1S P 2NT P 3C P", "4S"),
        ("KJ43.AQ6.A532.65", "1S P 2NT P 3S P", "4D"),
        ("KJ43.A76.K532.65", "1S P", "3C"),
        ("KJ43.A76.8532.65", "1S P", "3D"),
        ("KJ43.6.AQ32.K652", "1S P", "4H"),
        ("AQT642.J9.A7.T42", "1H P", "1S"),
        ("AQT6.J9.A72.T432", "1H P", "1S"),
        ("AQ64.KQ873.83.74", "1H P 1NT P", "2C"),
    ],
    KEY_CARDS: [
        ("A43.KJ62.Q532.K5", "1H P 3H P 4S P", "5D"),
        ("A43.KQ62.Q532.K5", "1H P 3H P 4S P", "5H"),
        ("A43.QJ62.KQ32.K5", "1H P 3H P 4S P", "4NT"),
        ("KQ2.AQ8732.AK4.2", "1H P 3H P", "4S"),
        ("Q72.AQ873.A8.742", "1H P 3H P", "4H"),
        ("KQ2.AQ8732.AK4.2", "1H P 3H P 4S P 5D P", "6H"),
        ("KQ2.KQ8732.AK4.2", "1H P 3H P 4S P 4NT P", "5H"),
    ],
    NAMELESS_KEY_CARDS: [
        ("A43.QJ62.KQ32.K5", "1H P 3H P 3S P", "3NT"),
        ("A43.KQ62.Q532.K5", "1H P 3H P 3S P", "4H"),
    ],
    NOTRUMP: [
        ("KJ4.Q76.AQ52.J65", "", "1NT"),
        ("KJ4.AQ6.AQ52.765", "", "1D"),
        ("KJ4.AQ6.AQ52.765", "vul", "1NT"),
        ("KJ4.Q76.AQ52.J65", "vul", "1D"),
        ("43.762.QJ8652.65", "1NT P", "2C"),
        ("KJ4.Q76.AQ52.J65", "1NT P 2C P", "2D"),
        ("43.762.QJ8652.65", "1NT P 2C P 2D P", "P"),
        ("QJ953.J764.754.K", "1NT P 2H P 2S P", "P"),
        ("QJ953.J764.754.K", "1NT X", "2H"),
        ("KJ4.Q76.AQ52.J65", "1NT P 2S P", "3C"),
        ("43.762.65.QJ8652", "1NT P 2S P 3C P", "P"),
        ("KJ4.Q76.AQ52.J65", "1NT P 3D P", "P"),
        ("AJ.Q32.KQT643.K3", "1NT P", "3NT"),
        ("AJ97.J7.87.QT987", "1S 1NT P", "2C"),
    ],
    SEATS: [
        ("KQJ432.762.92.65", "", "2S"),
        ("KQJ432.762.92.65", "P P P", "P"),
        ("KQJ432.A62.Q2.65", "P P P", "2S"),
        ("762.KQJ432.92.65", "", "2H"),
        ("762.KQJ432.92.65", "vul", "P"),
    ],
    DEFENCE: [
        ("AK976.4.KJ962.42", "1H", "2H"),
        ("AK97.432.KJ96.72", "1H", "P"),
        ("AKQJ643.K.QJ65.T", "1H", "1S"),
        ("AQ3.92.JT42.AQJ2", "1H", "X"),
        ("A3.92.AKQJ742.K2", "1H", "3H"),
        ("9875.AJT3.J2.754", "1H 3H P", "3NT"),
        ("KQJ9752.2.J74.54", "1H", "2S"),
        ("AK97.KJ96.432.72", "1D", "P"),
        ("A97.KJ9.432.Q742", "1D", "P"),
    ],
    STOPPERS: [
        ("762.AK3.KQJ32.65", "1D P 2D P", "2H"),
        ("AK3.762.KQJ32.65", "1D P 2D P", "2S"),
        ("A73.K62.KQJ32.65", "1D P 2D P", "2NT"),
        ("73.862.KQJ32.AQ5", "1D P 2D P", "3D"),
        ("KQ73.62.KQJ32.65", "1D P", "1S"),
    ],
    DISPLACED: [("T2.AKQJT532.AK.4", "2C P", "2D"), ("AQ2.KJ3.KQ32.432", "2C P", "3NT")],
    ASKS: [
        ("KJ842.J952.KQ8.3", "2C P 2D P", "2S"),
        ("KJ84.J952.KQ873.", "2C P 2D P", "2H"),
        ("AQT62.K94.4.K742", "1S P 2NT P 3C P 3D P", "4D"),
        ("KJ43.AQ6.AQ32.65", "1S P 2NT P 3S P", "4D"),
        ("KJ43.AQ6.Q32.Q65", "1S P 2NT P 3S P", "4H"),
    ],
    RELAY: [
        ("93.QT8.J7432.T72", "1D P", "P"),
        ("93.KQT8.J743.J72", "1D P", "1H"),
        ("KQJT.82.862.AQT6", "1D P 2C P", "2H"),
        ("AK92.K.K87.T9876", "1D P 2C P", "2D"),
        ("AK92..KJ987.T987", "1D P 2C P", "3H"),
        ("AJ93.Q8.K9742.AJ", "1D P 2C P", "2S"),  # the nearest answer
        ("AKJ83.AK3.AQ2.K9", "1C 1D X P", "3NT"),
        ("J98632.T.K54.Q63", "1C P", "1D"),
        ("T876.AJ3.KJ87.92", "1C P", "1H"),
        ("Q765.J8.K2.JT643", "1C P 1D P 1NT P", "2C"),
    ],
    TRANSFERS: [
        ("KJ43.Q76.AQ52.62", "1NT P", "2C"),
        ("KQ432.Q76.J32.65", "1NT P", "2C"),
        ("AQ3.KJ62.AQ2.652", "1NT P 2C P", "2H"),
        ("43.J8762.432.652", "1NT P", "2D"),
        ("AQ3.KJ6.AQ52.652", "1NT P 2D P", "2H"),
        ("KQJ432.76.A2.652", "1NT P", "4H"),
        ("J8432.762.Q92.65", "1NT P 2H P 2S P", "P"),
        ("AJ864.642.542.AK", "1NT P 2H P 2S P", "3NT"),
        ("K5.KJ75.AK3.QJ95", "1NT P 2H P 2S P 3NT P", "P"),
        ("K52.KJ75.AK.Q952", "1NT P 2H P 2S P 3NT P", "4S"),
        ("AJT75.T42.Q8.T96", "1NT P 2H P 3NT P", "4S"),
        ("K52.AT.AK643.KQ2", "2S 2NT P 3D P", "3H"),
    ],
    NAMED: [
        ("AQT62.K94.4.K742", "1S P 2NT P", "3D"),
        ("KJ43.K76.8532.65", "1S P", "3C"),
        ("KQJ432.762.92.65", "", "2D"),
        ("KQJ432.762.92.65", "2D P 2H P", "2S"),
        ("AQ3.KJ652.AQ2.65", "1NT P 3C P", "3H"),
        ("KQ432.KJ65.Q2.65", "1NT", "2C"),
        ("J2.Q763.8532.J65", "1NT 2C P", "2H"),
        ("4.KQJ65.AJ932.65", "1S", "2S"),
        ("4.KQJ65.AJ932.65", "1S 2S P 2NT P", "3D"),
        ("43.62.952.KJ9765", "1NT 2H", "2NT"),
        ("AQ3.KJ6.AQ52.652", "1NT 2H 2NT P", "3C"),
    ],
    TWO_WAY: [
        ("A42.J9.KQJ742.Q2", "", "1D"),
        ("842.J9.KQJ742.T2", "", "2C"),
        ("AK2.AKQJ74.AK2.2", "", "2C"),
        ("K42.AQJ74.K32.42", "", "1H"),
        ("842.J9.KQJ742.T2", "2C P 2D P", "P"),
        ("AK2.AKQJ74.AK2.2", "2C P 2D P", "2H"),
        ("KQ74.KT7.AQ75.82", "2H P", "P"),
        ("KQ74.KT7.AQ753.8", "2H P", "3D"),
        ("KQ854.5.K875.J84", "1H P", "1S"),
        ("KJ8542.5.875.J84", "1H P", "2S"),
    ],
    CASES_OF_A_CALL: [
        ("43.762.65.QJ8652", "1NT P", "2S"),
        ("KQ3.AQ6.KJ5.J652", "1NT P", "4NT"),
        ("KQ32.AQ6.52.J652", "1NT 2H", "3C"),
        ("AJ54.K5.AQ4.K983", "1NT 2H 3C P", "3S"),
        ("43.A62.K5.AKJ652", "1S P", "2C"),
        ("43.KQ652.K52.652", "1S P", "2C"),
        ("43.J8652.852.652", "1S P", "P"),
        ("K43.A52.KJ3.Q652", "1C 1D X P", "1H"),
        ("A3.92.AKQJ742.K2", "2H", "3H"),
        ("9875.873.53.Q754", "2H 3H P", "4C"),
        ("A3.92.AKQJ742.K2", "2H 3H P 4C P", "4D"),
        ("KQ432.2.KT42.976", "", "2S"),
    ],
    WAITING: [
        ("Q32.Q6.QJ84.9643", "2C P", "2D"),
        ("K32.KQJ65.84.964", "2C P", "2H"),
        ("K32.QJ652.84.964", "2C P", "2D"),
        ("AK2.AQJ65.AK43.9", "", "1H"),
    ],
    UNSAID: [
        ("9832.A.AQ52.Q975", "1C P 1S P", "2S"),
        ("KQ32.A.AQ52.KQ75", "1C P 1S P", "3H"),
        ("A54.K43.AKQJ62.3", "1D P 1NT P", "4C"),
        ("AK.A6.AK.AKQJ874", "2C P 2D P", "4C"),
        ("AK.QT6.AKT.AK874", "2C P 2D P", "2NT"),
        ("98.9542.Q76.7543", "1C 1D", "P"),
        ("K8.KJ42.Q76.7543", "1C 1D", "X"),
        ("J5.QJ985.K42.852", "2NT P", "3H"),
    ],
    BY_SUIT_ALONE: [
        ("43.J8762.432.652", "1NT P", "2D"),
        ("K432.AJ62.K3.Q52", "1NT P", "2C"),
        ("AQ3.KJ6.Q952.652", "1NT P 2D P", "2H"),
        ("QT9852.T76.3.Q98", "1NT P", "2H"),
        ("96.J2.QJ97432.J9", "1NT P", "2NT"),
        ("43.J8762.432.652", "2NT P", "3D"),
        ("KJ43.AQ6.K532.K5", "1S P", "2NT"),
        ("KQJ432.762.A2.65", "1NT", "2D"),
        ("KQ43.2.A2.J98652", "1NT", "2C"),
        ("97.T.K9873.KT985", "1NT 2D P", "2H"),
        ("KQJ432.762.A2.65", "1NT 2D P 2H P", "2S"),
    ],
    TRANSFER_RESPONSES: [
        ("KJ93.8743.87.Q86", "1C P", "1D"),
        ("Q9742.J742.KT.T6", "1C P", "1H"),
        ("Q974.J7.KT93.T62", "1C P", "1H"),
        ("T764.764.2.T9876", "1C P", "P"),
        ("K73.A7.QT9.KJ762", "1C P 1H P", "1S"),
        ("K732.A7.Q9.KJ762", "1C P 1H P", "2S"),
        ("K7.A73.QT9.KJ762", "1C P 1H P", "1NT"),
    ],
    CLUB_PRECISION: [
        ("K97.A9.972.AKQ96", "1C P 1D P", "1NT"),
        ("K97.A.972.AKQ962", "1C P 1D P", "2C"),
        ("K7.A9.9.AQJ96532", "", "2C"),
    ],
    GRADED_MULTI: [
        ("762.AQJ432.K2.65", "2D P 2NT P", "3C"),
        ("762.KQJ432.92.65", "2D P 2NT P", "3H"),
        ("872.K.J85432.752", "2D P", "2H"),
    ],
    A_FEW_LINES: [
        ("AQJ32.K76.92.K65", "", "1S"),
        ("AQ3.KJ6.A952.Q65", "", "1NT"),
        ("AK93..AK53.AKQ93", "", "2C"),
        ("AQ32.K76.92.K652", "", "1C"),
        ("K762.K85.T875.K4", "1NT P", "2C"),
        ("K76.K85.T875.K42", "1NT P", "2NT"),
    ],
    NO_ANSWERS: [
        ("T764.764.2.T9876", "2D P", "2H"),
        ("KQJ432.762.92.65", "2D P 2H P", "2S"),
        ("AKQJ762.AKQ.K2.5", "", "2C"),
        ("J76.AKT8.42.J985", "1S P", "2S"),
        ("T764.764.2.K9876", "1S P", "3S"),
        ("QJT8.KQT2.AQ53.8", "1S P", "4C"),
        ("AQ652.J6.Q72.K93", "1S P 3C P", "3S"),
        ("985.QJT.T62.K974", "1NT 2C P", "2D"),
    ],
    RESCUES: [
        ("982.J9742.T93.T6", "1NT X", "XX"),
        ("9842.J7.T93.Q962", "1NT X", "2C"),
        ("985.QJT.T62.K974", "1NT X", "P"),
        ("K53.Q5.AK32.T872", "1NT X XX P", "2C"),
        ("982.J9742.T93.T6", "1NT X XX P 2C P", "2H"),
    ],
    HIGH: [("QT98543.AJ5.A5.3", "", "1S")],
}


@pytest.mark.parametrize(
    ("notes", "hand", "auction", "call"),
    [pytest.param(notes, *case, id=" ".join(case)) for notes, cases in CASES.items() for case in cases],
)
def test_the_call_is_a_players(notes, hand, auction, call):
    vul = "All" if auction == "vul" else "None"
    assert robot(notes).call(hand, auction.removeprefix("vul"), vul=vul).call == call


def test_an_explanation_does_not_repeat_the_pairs_figures():
    assert robot("1N = 15-17").call("KJ4.AQ7.K952.Q63", "").text == "15-17. Balanced."


def test_an_opponents_robot_reads_the_calls_by_the_pairs_notes():
    opponent = bridgecard.Robot("two-over-one", bridgecard.with_notes(None, TWO_WAY))
    opening = opponent.explain("2H")[0]
    assert (opening.hcp, opening.lengths["H"]) == ((5, 10), (5, 5))
    # Their transfer shows spades, so hearts can still be ours.
    opponent = bridgecard.Robot("two-over-one", bridgecard.with_notes(None, "2H = 5-10, 6+ spades, transfer"))
    assert opponent.call("43.AKQJ652.K5.A2", "2H").call in ("3H", "4H")


def test_a_line_that_was_not_read_promises_nothing_of_the_cards_meaning():
    meaning = bridgecard.Robot(bridgecard.with_notes("sayc", "1S-3C = Zebra crossing")).explain("1S P 3C P")[
        2
    ]
    assert (meaning.lengths["C"][0], meaning.hcp[0]) == (0, 0)


def test_a_hand_is_not_taken_for_the_alternative_that_was_not_read():
    notes = robot("1S-3C = 8-11, 4+ spades or a zebra, artificial")
    assert notes.call("KJ43.Q76.K532.65", "1S P").call == "3C"
    assert notes.call("J4.KQ76.K532.654", "1S P").call == "1NT"


@pytest.mark.parametrize(
    ("words", "reading"),
    [
        ("12-14 NV, 15-17 V, balanced", "balanced; not vulnerable: 12–14 HCP; vulnerable: 15–17 HCP"),
        (
            "11-13 HCP; not vulnerable; 14-16 HCP; vulnerable",
            "not vulnerable: 11–13 HCP; vulnerable: 14–16 HCP",
        ),
        ("12-14 (NV) or 15-17 (vul)", "not vulnerable: 12–14 HCP; vulnerable: 15–17 HCP"),
        (
            "14-16 in 1st/2nd, 15-17 in 3rd/4th",
            "in first or second seat: 14–16 HCP; in third or fourth seat: 15–17 HCP",
        ),
        ("10-12 at favourable vulnerability", "10–12 HCP; at favourable vulnerability only"),
        (
            "12-14 when they are vulnerable, 14-16 against NV opponents",
            "they are not vulnerable: 14–16 HCP; they are vulnerable: 12–14 HCP",
        ),
        ("20+ or zebra", "20+ HCP; or something else"),
        ("10-12, not vulnerable only", "10–12 HCP; not vulnerable only"),
    ],
)
def test_the_reading_says_when_the_words_apply(words, reading):
    assert bridgecard.notes_report(f"1N = {words}")[0]["reading"] == reading


@pytest.mark.parametrize(("vul", "call"), [("None", "P"), ("NS", "P"), ("EW", "2S"), ("All", "P")])
def test_words_for_one_vulnerability_take_in_the_opponents(vul, call):
    notes = "2S = 6 spades, 6-10 (3-8 NV vs vul)"
    assert robot(notes).call("QJT432.762.92.65", "", vul=vul).call == call


@pytest.mark.parametrize(
    ("notes", "path", "value"),
    [
        ("1C = Strong, artificial", "general.system_category", "precision"),
        ("1C = 12-14 balanced, or 15+ with 5+ clubs, or 18+ any", "general.system_category", "polish_club"),
        ("1C = 12-14 balanced\n1C = 18+ any shape", "general.system_category", "polish_club"),
        (
            "1C = 12-14 balanced or 18-19 balanced or 11+ with 4+ clubs",
            "general.system_category",
            "two_over_one",
        ),
        ("1N = 12-14\n1M = 4+M", "general.system_category", "acol"),
        ("1HS = 4+!h/!s, 11+", "major_openings.min_length_1st_2nd", "4"),
        ("1N = 11-13 NV, 14-16 vul", "notrump.one_nt.range_max", 13),
        ("1S-2D = 4+ diamonds, GF", "major_openings.two_over_one.game_force", True),
        ("1N-2H = Transfer to spades", "notrump.two_nt.transfers_3level", True),
        ("1H-3H-4N = RKCB 0314", "slam.blackwood.rkcb_0314", True),
    ],
)
def test_notes_alone_imply_the_cards_boxes(notes, path, value):
    assert bridgecard.load_card(bridgecard.with_notes(None, notes)).get(path) == value
