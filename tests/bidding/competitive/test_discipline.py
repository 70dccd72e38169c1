"""Later calls in competition, with the calls that a teacher accepts. They are model-labelled."""

import pytest

from tests.bidding.book import bidder, call

# card, vulnerable, hand, auction from North's deal, acceptable calls
ROWS = """
# The same values are not bid twice
sayc          None  T5.K52.AQJT4.A94     1D_1S_P_2D_P_2S_P_P                 P|X
precision     None  A5.76.AQ.KQJ8542     1C_P_1D_P_2C_P_P_X_P_2H_P_P_3C_P_P_3H  P
sayc          EW    JT984.AJ987.75.J     1C_2C_2H_2S_3C                      P
two-over-one  EW    4.AJT654.2.A6432     2D_P_2NT_P_3D_3H_4D_P_P             P
precision     None  A62.854.A9.KQJ73     1NT_P_P_2C_P_2H_P_P                 P
# The five level belongs to the opponents
two-over-one  None  T6.AKQ9732.A7.J8     1H_P_P_1S_2H_2S_3H_3S_4H_4S_P_P     P|X
acol          All   74.AKQJT8.97.AK6     2S_4H_4S_P_P                        P|X
sayc          EW    AT965.T.9.KT9642     1D_2C_X_3C_3H_P_4H_5C_X_P_5H        P
acol          None  .93.KQ63.QJT9654     1H_1S_P_P_X_4S_P                    P
# One rescue is enough
two-over-one  All   AJT43.97432.Q.K4     1D_2D_X_2H_P_P_X_3C_X               P
# Hands that may not sell out
sayc          None  AKQ42.72.87.K953     1D_P_1S_2H_P_P                      X|3H|3C
precision     None  A2.AKQ2.QJT.A632     1D_X_3D_P_P                         X|3NT
precision     None  AT875.KT.AK84.A9     1H_X_3H_P_P                         X|3S
acol          None  AJ932.AK95.6.A53     1S_3C_P_P                           X|3H
two-over-one  None  KT.5.AKQT96432.9     1D_1S_P_2D                          3D|4D|5D
sayc          None  .Q98732.J872.952     1D_X_1S                             2H
# A takeout double is left in only with trumps
precision     All   J7643.T2.A5.T973     1C_P_1D_2C_X_P                      2S|3S|4S
precision     All   J942.Q963.K96.JT     4C_X_P                              4H|4S
sayc          None  K84.Q73.874.AQ62     3D_X_P                              4C|3H|3S
sayc          None  AKT84.Q4.AJ.K542     3H_X_P                              4S|4H
sayc          None  T98.A82.832.9743     1D_X_1H_P_P_X_P                     2C
# A penalty double needs trumps
sayc          None  72.QJ432..AQ9875     1S_5D                               P|5H|5S
precision     None  J987.KT72.5.J985     1D_1NT_2D_P_P_X_P_2H_3D_P_P         P|3H
two-over-one  None  JT953.T.7.QJ9765     3D_P_P_3S_P_4S_P_4NT_P_5H_P_6S_P_P  P
# The doubler's second call
sayc          None  53.AK93.AQ87.A85     1S_X_P_2H_P                         3H
two-over-one  None  A3.KT932.A7.AKT2     1D_X_P_2C_P                         2H
# The overcaller's second call
precision     None  AKJT932.A86.J.52     1D_1S_P_2C_P                        3S|4S
two-over-one  None  A86.8.AJ53.KQ975     1D_2C_P_2H_P                        2NT|3NT
# A cue bid is for a hand that cannot name the game
acol          None  K843.853.Q2.AQJ8     1H_P_P_X_P_2NT_P                    3NT|P
# Opposite an overcall of a pre-empt
two-over-one  None  AQT9.Q86.K4.QJ92     2H_P_P_3C_P                         3NT
sayc          None  K82.63.AQ743.J62     3D_3S_P                             4S
sayc          None  QJ98642.3.K73.62     3D_3NT_P                            4S
sayc          None  KQ3.AJ4.873.KJ62     3D_3NT_P                            4NT
sayc          None  A2.KJ3.AQ5.KQJ73     3D_3NT_P_4NT_P                      6NT
sayc          None  Q82.K73.873.J962     3D_3NT_P                            P
# Responder's second call, after a negative double
sayc          None  A76.AJ87.72.A953     1D_1S_X_P_2H_P                      4H
sayc          None  K83.K543.QJ65.K5     1D_1S_X_P_2H_P                      3H|4H
sayc          None  Q3.AJ82.KQ52.J94     1D_1S_X_P_1NT_P                     3NT
sayc          None  AJ98.AJ73.KT43.A     1D_1S_X_P_1NT_P                     3NT|2S
two-over-one  None  AKQ875.42.A84.J9     1D_1H_1S_2H_P_P                     3S|4S|3H
# After a simple raise
sayc          None  AJ7.AQJ65.KQ2.Q5     1H_2C_2H_3C                         4H
sayc          None  AQT64.KQ954.K3.K     1S_2H_2S_P                          3S|4S
two-over-one  None  J72.AJ732.2.AQ63     1H_1S_4H_4S                         P
# Later calls after a takeout double
sayc          None  AQJ6.Q8.A874.QJ4     1H_X_P_2S_P                         4S
sayc          None  J52.A6.K74.AJ754     1H_X_P_1NT_P                        P
sayc          None  J72.J832.9852.T6     1D_X_P_1H_P_1S_P                    P
sayc          None  843.852.87432.54     1D_X_P_1H_P_2D_P                    2H
sayc          None  AQT9.Q83.Q95.KT5     1D_X_XX_P_P                         1S
sayc          None  AQ32.JT.KQT7.642     2H_X_4H                             4S
two-over-one  None  K963.AQ82.A8.Q63     1D_X_2D_X_P                         3H|4H|3S|4S
two-over-one  None  T432.K42.AKQ2.Q2     2S_P_P_X_P                          3D|3S
# The right strain
two-over-one  None  QJ8532.KJ7654..7     1D_2C_X_P_2NT_P                     4H|4S
two-over-one  None  Q9752.52.732.953     2C_2D_X_P_2NT_P                     3S|3H|3NT|P
precision     None  AJ9753.9.J63.732     1C_P_1D_1H_2D_2H                    2S|3S
two-over-one  None  AKQJ96432.QT2.7.     1S_X_P_3C                           4S
two-over-one  All   A62.T7632.6.QJ64     1D_P_1S_P_2D_P_P                    P|X
sayc          None  KT4.KQ93.AKQJ7.Q     1D_P_1H_2S                          3S|4H
two-over-one  None  A986.9.AKQJT6.AQ     1D_1S_1NT_P                         3NT|2S
two-over-one  None  A98.A5.KQ9764.A2     1D_3S_X_P                           3NT
two-over-one  None  9842.4.7632.K853     1NT_P_P_2H_P_P                      P
two-over-one  None  J4.Q3.KT83.AKT75     1H_2NT_P                            4C|5C
# First calls
sayc          None  AQT8642.8.8.K754     1D_1H_2D                            2S|3S|4S
sayc          None  KJ8643.KQ72.86.8     1C_1S_2C                            4S
sayc          None  AQJ854.Q9853.8.7     1D_1NT                              2S
sayc          None  J62.94.AKQ85.K75     2S                                  P
sayc          None  8762.AQ64.AK.AT9     3D_P                                3NT
# Answers to a takeout double: a major first, and no sitting for a redouble
precision     EW    JT7.AT95.AJ96.AQ     1C_P_1D_2S_P_P_X_P                  3H|2NT
sayc          All   75.KT95.K762.J92     1S_X_1NT_2C_X_P                     2H|2D
sayc          EW    72.QJ965.KQ82.85     1S_2D_X_XX_P_P                      2H|2S
acol          EW    92.J643.K7.K9653     1S_P_1NT_P_2C_X_P                   2H
acol          None  54.Q72.Q8742.KJ6     1H_P_P_X_XX                         2D
two-over-one  None  86.AJ8652.A86.98     1D_3C_P_P_X_P                       4H
acol          None  KQ75.AQT3.KT9.Q7     1C_X_P_2D_P                         3C
# A cue bid has the values for game, and so has a leap
precision     NS    AQ86.J63.K43.K32     1S_P_P_X_2H_P_2S_P_P                P|X|2NT
acol          None  AT8.964.J832.AJ2     1H_2H                               X
precision     NS    K63.JT854.AQ.KT2     1D_X_1H_2C_2H_P                     4H
two-over-one  None  .J974.AKJ53.J965     2S_2NT_4S                           X|4NT|5D
# Nobody pushes them into game and then saves, or bids a game that partner has declined
sayc          None  J76.T.K765.KJ732     1D_P_1NT_X_2D_P_P_2H_P_3H_4D_4H_P_P  P
sayc          All   KQ6542.2.Q85.AQ8     1D_P_1H_1S_2H_2S_3H_3S_4H_P_P       P|X
acol          None  AT.AT98.A84.A532     1H_1S_2H_P_3H_3S_P_P                P|X
acol          EW    KQT96.JT.6.AK864     1H_2H_P_2S_X_P_3H_P_P               P
sayc          None  AK65.AJT.Q52.854     1C_1D_1S_P_2S_X_P_3D                P
sayc          All   QT7532.74.9.T753     1D_X_1H_1S_2D_P_P                   P
# Opposite a passed hand
sayc          None  8.A872.A82.KQ985     P_P_1C_P_1H_1S                      2H|3H
two-over-one  NS    T43.9.AQ762.AQJ3     P_P_1D_1S_2H_P                      3C|3D
two-over-one  NS    KQ732..AQ965.863     P_P_1S_X_2H_P                       2S|3D
# Opener's and responder's second calls
sayc          All   98.Q74.A.AKQ8763     1C_1S_1NT_P                         3NT
two-over-one  NS    Q2.AK7643.A.J975     1H_2D_X_P                           2H|3H
precision     EW    KQ.A8.76542.QJ94     1D_1S_2H_P                          2NT|3C
precision     EW    J52.AJ7.K6.KT962     1D_1S_X_2S                          P
precision     NS    AQ983.832..AQ642     1S_3H_X_P                           4C
precision     All   K863.872.53.AKQ6     1D_1H_X_P_2D_P                      2H|3D
two-over-one  NS    QJT5.T6.JT96.AJ6     1D_2C_X_P_2H_P                      2NT|3D
acol          All   3.QT4.AQ64.QJ432     1H_2S                               X
acol          EW    QT9.AKQ8.QJ.Q973     1H_X_P_2D                           P
acol          EW    AJ963.KQ876.QT.7     1NT_3C                              3S|4C
# Penalty doubles
two-over-one  EW    A2.Q32.7.KJ96432     P_1H_2C_2H_X_4H                     P|5C
sayc          EW    A32.8753.QJ43.96     2D_X_P_2H_P_3H_3S                   4H
# Coming in
sayc          NS    T7432.AKQ96..832     P_P_1D_P_2D                         3D|2H|X
sayc          None  Q.AQT765.KQT3.A8     2H                                  P|2NT
acol          All   7.8.95.KJT876543     1S_P_1NT                            3C|4C|5C
precision     NS    A86..QJT95432.52     3H_P_P                              4D
precision     All   AKJ3.8.T8743.T97     P_P_1NT_P_P_2C_P_2D                 P|X
sayc          None  Q7.8.AKQ987.A986     2H_P_4H                             5D|X
sayc          NS    Q876.K9.AK4.JT84     1C_P_P_1H_P                         1NT|2NT
acol          None  J9643.3.T963.T76     1NT_X_2H                            P
# Over a strong club
precision     EW    AQ95.A9.AQ95.J82     1C_2H_3S_P                          4S
precision     None  K74.T2.87654.AT2     1C_P_1D_1S_2H_P                     2NT|3H
precision     EW    AT32.J9.AKQT9.AQ     1C_1H_X_P                           2H|3D
precision     EW    Q96.AKJ95.QJ5.AK     1C_1S_X_P                           2S|3H
precision     EW    K93.8653.T52.K73     1C_1D_X_P_1S_P                      2S
precision     EW    J9742.9854.KJ72.     1C_1H_X_P_2C_P                      2S|2D
precision     NS    AT.AJ8.AKQ.Q9843     1C_P_1D_1S                          2NT|X
# Advancing
acol          None  KQJ82..K764.J975     1S_2H_P                             P
acol          None  KQJ8732.9.T4.876     1H_2D_2H                            2S|3S|4S
sayc          None  J985.T.AJ54.K963     1D_1H_P                             1NT|P
acol          None  98.A87642..K8764     2D_3C_3D                            3H|4C|5C
precision     None  JT87.5.J3.KQJT63     2H_2NT_3H                           X|3NT|4C
precision     None  T942.9732.94.JT5     1NT_X_XX                            2H|2S
acol          None  QT42.J72.A985.Q2     1NT_X_2C                            3C|X|2NT
# The doubler's next call
precision     All   J98.AQ72.A62.AQ2     1S_P_P_X_P_2H_P                     3H|2NT
sayc          All   J53.A3.AK76.AK85     1S_P_P_X_P_2H_P                     2S|2NT
two-over-one  None  KJ9732.K9.AT.AK6     2H_X_P_2NT_P                        3S
# Our deal is not sold, and a fit or a long major comes before a double
sayc          All   KT653.KJ.Q.KT542     1D_2H_2S_3H_P_P                     X|3NT|4C
precision     All   KT754.J64.83.AKJ     1D_P_1S_3H_P_P                      X
acol          None  QT76.AQ74.KQ.AQ8     1H_1NT_P_P                          X
sayc          None  QJT7.7.T2.AQ9742     1C_P_1S_X_P_2H                      3C
acol          All   AQJT85.A43.J43.7     1C_4H                               4S
sayc          None  K2.A542.Q93.J872     1D_2C_X_P_2S_P                      2NT|3D
two-over-one  All   QT9.A853.KQ.JT96     1C_P_1D_1H_P_P_X_P                  1NT
precision     None  Q9532.J976.2.QT9     1C_2H_X_P_3D_P                      3S
# The same values are not shown again
two-over-one  None  T732.Q.AQ632.853     1C_X_1D_1H_P_P_X_P_2C_2H            P|3C
acol          None  A8653.KQJT5.52.9     1D_P_P_2D_P_2S_P                    P
acol          None  .AJ986532.93.AQ5     1H_P_P_X_2H_2S_P_3C_P_3D_P_P_3H_4D_P_P  P
acol          EW    8.K762.AQT83.A53     1NT_P_2H_P_2S_X_P_3C_P              P
sayc          None  KQT52.JT962.8.54     1C_P_P_X_P_1S_P_3D_P                3H
sayc          None  JT92.3.AJT2.AJ65     1C_1S                               2NT|2S|3C
sayc          All   AJ4.QT.T42.JT542     1D_1H_P_2H_P_P_X_P                  3C
# A good opening does not sell out
two-over-one  All   A4.5.AKJ974.KQ74     1D_3H_P_P                           4D|X
sayc          None  8.AT.K32.AKQJ843     1C_3S_P_P                           4C|X
sayc          None  AKQ94.K8.72.KJ95     1S_2D_P_P                           X|3C
sayc          None  AKQ.K97.AK854.T5     1D_1H_P_1NT                         X
sayc          None  A2.AKQJ976.94.T6     1H_1S_1NT_P                         4H|3H
acol          All   KQ732.AKQJ6..KJ7     2S_P_P                              X|3H|3NT
two-over-one  None  Q.JT72.AKJT8.A32     1C_1D_1S_P_2S                       X
acol          All   J8752.T5.AKQ5.Q9     1C_1H_1S_P_2C_P                     2D|2H|3C
sayc          None  AT84.AT42.T632.8     1S_2S_3H                            4H
sayc          None  Q65.AK4.AK82.A86     1C_X_1H_1S_P                        2C|2H|3NT
two-over-one  All   .4.KJ8732.K87632     1H                                  2NT
# The top of each ladder
sayc          None  K32.KJ86.AK62.KQ     1D_2C_2D_P                          3NT
sayc          None  AQT2.K943.AK75.A     1D_2H_P_P                           2NT
sayc          None  K654.AKQ65..AK72     1H_2C_P_P                           P|2S
sayc          None  Q3.A7.AQT964.AT4     2S_3H_P                             4H|3S|4D
sayc          None  JT5.AQ95.QJ5.Q74     1D_P_1H_1S_X_P                      2S
sayc          None  AQ8.T98.J53.KQJ4     1C_3D                               X
sayc          None  A863.J6.T.AKQ764     1C_3S                               3NT
sayc          None  AKJT96.Q9.KJ.A64     1D_X_P_2H_P                         2S
sayc          None  .AK54.KQJ43.AQ86     1D_1H_1NT_P                         3C
acol          None  KJ74.AQJ43.AK3.6     1H_3C_X_P                           4C|4S|P
acol          None  K64.AK.J7.AJ9742     3D_P_P_X_P                          4D|5C
acol          None  Q.K9865.Q9.AKQ86     1H_3D_P_P                           X|4C
sayc          None  K9543.QJT.KQ5.98     1H_P_1S_3C_3D_P                     4H
two-over-one  None  7.AQJ73.T74.KJT8     1H_X_XX_2D_P_P_2S_P                 2NT|3C|3H
precision     All   A6.8754.J2.T8632     2S_X_3S_P_P_X_P                     4H
precision     All   AKQ9.AT3.AK5.J94     1C_2C_P_2S_P_3C_P_P                 X
precision     None  A952.9.T52.QT753     1C_P_1D_3H_X_P                      3S|4S
two-over-one  All   A6542.4.KJ5.JT53     1D_1H_P                             1S
precision     None  AJ5.AJ85.A6.AQ76     2S_P_P_X_P_2NT_P                    3NT
sayc          None  J972.7.2.KQJ8642     1NT_2H                              3C
acol          All   2.J8.Q8732.KQ874     1S_1NT_2S                           3C|3D|2NT
acol          None  AT74.AK43.KJT9.8     1H_2C_2D_P                          3C|2S
sayc          None  Q6.KQT.AK85.AKJ8     2C_2S_P_P                           X|2NT
precision     None  Q3.AQT76.AQT2.J5     1H_1S_2H_2S_3D_3S_P_P               P|X
precision     None  A6.T.A643.QJ7542     2C_2H_P_2S                          P
precision     None  K4.AKQJ532.Q.875     1H_2C_P_P_2H_P_P_3C                 3H
acol          None  T.AJ864.52.96432     1D_1S_P_P_1NT_P                     2H|P
precision     None  A64.J8.AQ652.742     1H_1S_2D_P_2S_P                     2NT|3NT
precision     None  8.A.JT6.KQJT8543     1NT_P_2C                            3C|4C|5C
sayc          None  A5.K72.KJ84.QT63     1C_1S_2S_4S_P_P                     X
sayc          EW    K95.K8.64.K65432     1D_P_1S_X_2S_3C_3S_4C_P             P|5C
acol          None  KJ87532.3.J4.QT7     1D_1H_1S_P_2C_P                     2S
acol          None  J6.AJT975.AJ.K97     1H_1S_X_2S_3H_P_P_3S                P|X
acol          None  Q9853.K6542..T92     1C_1D_1H_P_2C_2D_P_P_X_P_2NT        P
precision     None  J72.AJ72.A9643.3     1C_P_1NT_P_2C                       P
two-over-one  None  K764.74.KQT9653.     1S_2C_2S_3C_3H_4C_4S_P_P_5C         P|5S
acol          All   5.K7.AQT743.QJ75     1D_X_XX_1S_P_P                      3D
acol          All   KJ7.QT965.752.AQ     1S_P_2D                             P
acol          None  AJ985432.Q.63.98     1H_2D_P                             2S|4S
sayc          None  QT3.3.KJ53.AQ873     1C_1H_2D_P_2NT_P                    3NT|3H
sayc          None  A987432.AJ4.73.A     1D                                  1S
two-over-one  None  AQJ96.AQ876.8.A9     1D_2D_P_2H_P                        3H|3D
# Games need trumps
sayc          None  .KQJ64.9865.KQ94     1H_1NT_X_2S                         P|3C
two-over-one  None  85.K92.6542.AKJ4     P_P_1C_1D_2NT_P_3H_P                3NT|4C
precision     None  AK94.A872.KT4.K2     1C_3D_X_P                           3H|3S|4D|4H|4S
two-over-one  None  98632.K7.J43.AQJ     1H_1S_4H                            4S
sayc          None  AQ3.QT972.A86.J3     1C_1H_P_1S_2C                       2S
sayc          None  AK.T985.K7.QJ863     1C_1D_1S_2D                         P
acol          None  K74.87.KQT73.AJ9     1NT_2C_X_2S                         P|3D|2NT|3NT
acol          None  KQ752.53.K86.KJT     1NT_P_2D_P_3H                       P
acol          None  A5.9764.A73.A942     1S_3H                               X
two-over-one  None  JT2.K5.K983.K732     1C_2H                               2NT|3C
sayc          None  K8652.AKT82..AT6     1D_1S_2H_P_3D_P                     3NT
sayc          None  J654.62.Q9874.QJ     2S_X_P_3D_P_3H_P                    P|4H
sayc          None  7.K2.AKQ73.KQ732     1H_2NT_P_3C_X_P_3H_P_P              X|4C
acol          None  KT85.J6.QT9.A975     P_P_1C_1H_X_P_1NT_P                 2NT|3NT
# When they are on the run from a redouble
two-over-one  EW    QT85.KQ53.K.AKJ3     P_1D_X_XX_1S_X                      P
two-over-one  EW    KJ94.9862.AQJ54.     P_1D_X_XX_1S_X_3S_P_P               X
sayc          None  AJ642.K5.854.QJ8     1S_P_P_2H_X_XX_P_P_2S               X
# Ten points opposite an opening do not sell out cheaply
two-over-one  None  K974.A9854.QJ.T3     P_1C_P_1H_1S_P_P                    1NT|X
sayc          All   AT74.A74.T86.AT4     P_1C_1D_1S_P_2C_2D_X_P_2S_3D        X|4C
precision     All   KJ654.Q6.QJ3.K43     1D_1H_1S_1NT_2S_P                   3S|4S
precision     All   AQJ93.T.2.AKQT64     P_P_1C_1D_2H_3D                     3S|4C
two-over-one  EW    9875.43.4.T87654     1NT_X                               2S|2NT|3C
# Minimum hands make minimum bids
two-over-one  All   AQJ5.JT5.J.KJ875     P_1C_1D_X_2D                        2S
two-over-one  EW    K.K942.KQT5.AQ75     1D_1H_1S_2H_2NT_P_3C_P              3NT|4C
acol          None  Q4.AT83.T872.K84     P_P_P_1S_P_1NT_P_2D_2H_2S           3H|P
precision     NS    AJT4.5.K9732.J32     1H_1S_X_2H_3H_P_P                   3S
precision     None  QJ.K95.KJ.KQJ982     1S_2C_4S_P_P                        P|X
two-over-one  None  K.JT.AT763.QT732     P_1D                                P
sayc          All   2.J9832.A6.AQ432     P_P_1H                              P
acol          None  852.K72.AK94.A87     1H                                  P
acol          NS    AQ32.Q9873.KT.Q3     P_2D                                X|P
two-over-one  EW    A6.KT7.T86.K9872     1D_1S_P                             2S|1NT
acol          EW    K52.A.QJ762.J943     1S_2H                               2S|3S
precision     NS    KQ42.K4.A9872.A5     1D_P_P                              X|1NT
precision     NS    JT43.A42.KQ94.98     P_P_1NT_2D_P                        3S
sayc          None  K8653.K63.KQJ.86     1D_1S_X_2D_P                        2S|3S
acol          All   KQT532.K763.8.K8     1S_P_2S_X_P_3H_3S_P                 P
two-over-one  None  AKQ9753.K86..872     1D_1S_2D_P_P                        2S|3S|X
two-over-one  All   Q2.AQ4.Q86.AK532     1NT_2D_P_2S                         P
precision     None  9762.AJ.AKQ953.3     1H_2D_P_P_2H                        3D|X|P
sayc          None  T.A8652.QJ65.AK6     1C_3S                               4H|X
sayc          All   A8.T.QJ983.K9864     1D_3S                               4D
acol          All   Q43.QT4.J962.Q72     1H_1NT_P_2NT_P_3NT                      P
two-over-one  All   Q765.KT2..K98654     2D_X_4D_P_P_X_P                     4S|5C
acol          None  64.3.A64.KJ98632     1D_1H_P_2D_P_2H_P_P_X_P             3C|4C
# Partner has shown the stopper
precision     None  876.752.QJ4.KQ73     1C_1H_2H_P_2NT_P                    3NT
two-over-one  All   A8.984.AK6.KT632     1C_1H_2NT_P                         3NT
precision     None  AQT.K85.K.AKQ952     1C_1D_X_P_2D_P_2H_P                 3C
precision     None  63.KJ872.QJ3.952     1C_2C_X_P_2S_P                      3H
two-over-one  None  AK953.65.K9863.A     1H_2H_P_2S_3H                       3S|P|X
sayc          None  98.T982.A852.K52     1S_2D_X_XX_P_P_2S_X_P_P             P
two-over-one  None  AJ97.Q74.K32.A63     1C_P_P_X_P_1H_P_P                   P
two-over-one  None  A.K43.A532.AT872     1C_P_1H_1S_X_2S_P_P                 X|P|3C|3D|3H
sayc          None  Q875.T843.T.AKQ6     P_1H_P_1NT_P_2H_P_P_2S_P            P
sayc          None  AK7.642.AT52.873     1C_X_1D                             P|X|1NT|2C
# Game tries in competition
two-over-one  None  Q73.J82.KQ2.9642     1S_2H_2S_P_3D_P                     3S|4S
sayc          None  Q73.J82.KQ2.9642     1S_X_2S_P_3D_P                      3S|4S
two-over-one  None  Q73.J82.KQ2.9642     1C_1S_P_2S_P_3D_P                   3S|4S
two-over-one  None  K73.8532.KQ5.642     1S_2C_2S_3C_3D_P                    4S
two-over-one  None  K73.KQ53.852.642     1S_2C_2S_3C_3D_P                    3S
# Slams need aces, and fail to two top tricks on lead
two-over-one  None  82.KQJ875.KQ2.QJ     3S_3NT_P                            4H
two-over-one  None  AK2.432.5432.432     1NT_P_6NT_P_P                       X
# A game that is beaten in one hand is doubled, unless the double would be for takeout
two-over-one  None  A4.KQJT8.A952.43     1H_P_4H                             P
sayc          None  A4.KQJT8.A952.43     1H_P_4H_P_P                         X
# A leap is a raise, and a transfer stays one in their suit
two-over-one  None  AQ874.K52.5.KJ73     1S_2H_4D_P                          4S|4H
two-over-one  None  K52.AQ874.KJ73.5     1H_2D_4C_P                          4H|4D
two-over-one  None  A87.K2.KQJ5.K973     1NT_2H_4H_P                         4S
# A side that has settled for a part-score is not pushed into game
acol          None  852.J2.Q9873.AKT     1NT_P_P_2C_P_2H_X_P_2NT_P           P|3D
sayc          All   7643.AKQ54.T5.K6     P_P_1C_1H_P_2C_P_2H_P_P_X_P_2S_3H_P  P
# No takeout double with four of their suit and a singleton elsewhere
two-over-one  NS    K952.AKT6.AQJ9.3     P_1H                                P|1NT
sayc          NS    Q.AQJ2.KJT73.AT8     P_1H                                P|1NT|2D
# Extra values are shown
precision     EW    AKJ7.6.QJ965.QJ4     1D_1S_2S_P                          2NT|3NT
two-over-one  All   T4.AK83.A4.AKQ84     2S_P_P_X_P_2NT_P                    3S
# Two-suiters and big fits bid
acol          None  JT8432.J.KQ9643.     P_P_P_1H_P_4H                       4S
sayc          NS    A9876.54.KJT87.K     P_P_1NT                             2S
acol          All   AT986.K74..AK982     1D_1S_1NT_P_P                       2C
sayc          EW    642.AKJ64..A9865     P_2S_3D                             4S
precision     None  93.T98732.76.863     2C_2H_2S                            4H
precision     NS    952.86.AT942.T92     1C_2D_2S                            4D|5D
"""


@pytest.mark.parametrize("row", [row for row in ROWS.strip().splitlines() if not row.startswith("#")])
def test_a_teacher_accepts_the_call(row):
    card, vul, hand, auction, acceptable = row.split()
    assert call(bidder(stock=card), hand, auction.replace("_", " "), vul) in acceptable.split("|")
