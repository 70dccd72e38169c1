"""Why this hand made a judged call, in a player's words. It tells of the hand, so it is not for the table."""

from ..engine.language.offer import Aim, Offer
from ..vocabulary import MAJORS, NT, PASS, SUITS, Call, Force, Strain, game_in, is_game
from .defence import defensive_tricks
from .scores import Scores

_NUMBERS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen",
)  # fmt: skip
FAIR = 0.28
_CHANCES = (
    (0.8, "should make"),
    (0.58, "will probably make"),
    (0.42, "has about an even chance"),
    (FAIR, "has a fair chance"),
    (0.0, "will probably go down"),
)
LIKELY, UNLIKELY = 0.55, 0.42


def reason(scores: Scores, chosen: Offer, rival: Offer | None, for_the_form: bool = False) -> str:
    """`rival` is the next best call; `for_the_form`, that it would have been chosen on points alone."""
    words = _reason(scores, chosen, rival)
    sentence = f"{words[0].upper()}{words[1:]}."
    if for_the_form and rival and scores.at.matchpoints:
        other = rival.call.symbol if rival.call.is_bid else f"a {rival.call.symbol.lower()}"
        return f"{sentence} At matchpoints this should beat {other} more often than not."
    return sentence


def _reason(scores: Scores, chosen: Offer, rival: Offer | None) -> str:
    at, aim, call = scores.at, chosen.aim, chosen.call
    if aim is Aim.PASS:
        return _stopping(scores, rival) if at.we_hold_contract else _defending(scores, rival)
    if aim in (Aim.PENALTY, Aim.PENALTY_PASS):
        return _for_a_penalty(scores, aim)
    if aim is Aim.TAKEOUT:
        return f"{_in_their_suit(scores)} and {_points(scores)}: partner may have a suit to bid"
    if aim in (Aim.EXPLORE, Aim.CUE_BID):
        return f"{_points(scores)}, and the best contract is not yet clear"
    assets = _assets(scores, call.strain)
    if aim is Aim.INVITE:
        return f"{assets}: game needs more than a minimum from partner"
    if at.partner.force is Force.TAKEOUT and at.rho.last == PASS and not at.completes_game(call):
        return f"{assets}: partner has asked for a bid, and {call.symbol} looks the best"
    if not _is_their_contract(scores):
        return f"{assets}: {_for_bidding(scores, call)}"
    return _outbidding(scores, call)


def _is_their_contract(scores: Scores) -> bool:
    """Whether the bid that stands is one that the opponents mean to play."""
    at = scores.at
    return (
        not at.we_hold_contract
        and at.standing is not None
        and at.standing.is_natural_bid
        and not at.standing.forcing
    )


def _outbidding(scores: Scores, call: Call) -> str:
    theirs, trumps = scores.at.last_bid, _trumps(scores, call.strain)
    if _chance(scores, call) >= UNLIKELY or not trumps:
        return f"{_assets(scores, call.strain)}: {_for_bidding(scores, call)}"
    if _their_chance(scores, theirs) >= LIKELY and is_game(theirs) == is_game(call):
        gain = "going down may cost less" if is_game(theirs) else "it is worth competing"
        return f"{trumps}, and they are probably making {theirs.symbol}: {gain}"
    if scores.at.balancing or is_game(theirs):
        return f"{trumps}, and either contract may make"
    return f"{trumps}: {call.symbol} may go down, but it makes their bidding harder"


def _stopping(scores: Scores, rival: Offer | None) -> str:
    last = scores.at.last_bid
    assets = _assets(scores, last.strain)
    if last.level > 5 or scores.is_doubled:
        return f"{assets}: no other contract looks better than {last.symbol}"
    if scores.at.completes_game(last):
        tried = rival is not None and rival.aim is Aim.SLAM
        return f"{assets}: slam is not likely enough" if tried else f"{assets}: {_ours(scores, last)}"
    if max(_chance(scores, game_in(strain)) for strain in (NT, *MAJORS)) < UNLIKELY:
        return f"{assets}: game is against the odds"
    return f"{assets}: game is possible, but {last.symbol} is safer"


def _defending(scores: Scores, rival: Offer | None) -> str:
    theirs = scores.at.last_bid
    if rival is not None and rival.aim is Aim.TAKEOUT:
        return f"{_points(scores)}, and {_in_their_suit(scores)}: a takeout double could get us too high"
    if rival is None or rival.aim in (Aim.CUE_BID, Aim.EXPLORE):
        return f"{_points(scores)}: too uncertain to force partner to bid"
    if not rival.call.is_bid:
        return f"their {theirs.symbol} is not certain enough to fail for a double"
    assets = _assets(scores, rival.call.strain)
    if not rival.is_usual_for(scores.hand):
        return f"{assets}: partner would expect a different hand for {rival.call.symbol}"
    if _chance(scores, rival.call) >= LIKELY and not _is_their_contract(scores):
        return f"{_ours(scores, rival.call)}, but the opponents are still bidding"
    if _chance(scores, rival.call) >= LIKELY:
        return f"{_ours(scores, rival.call)}, but defending should score as well"
    if _is_their_contract(scores) and _their_chance(scores, theirs) < UNLIKELY:
        return f"{assets}: {rival.call.symbol} is doubtful, and their {theirs.symbol} may fail"
    return f"{assets}: {rival.call.symbol} could cost more than it gains"


def _for_a_penalty(scores: Scores, aim: Aim) -> str:
    at = scores.at
    theirs, tricks = at.last_bid, round(defensive_tricks(at, scores.hand))
    held = f"about {_NUMBERS[tricks]} defensive trick{'s' * (tricks != 1)}" if tricks else _points(scores)
    if theirs.strain is not NT and scores.hand.shape[theirs.strain] > 3:
        held = f"{_NUMBERS[scores.hand.shape[theirs.strain]]} of their trumps and {held}"
    if _their_chance(scores, theirs) < 1 - LIKELY:
        return f"{held}: their {theirs.symbol} will probably go down"
    return f"{held}: defending looks better than {'any bid' if aim is Aim.PENALTY_PASS else 'bidding on'}"


def _assets(scores: Scores, strain: Strain) -> str:
    return " and ".join(filter(None, (_trumps(scores, strain), _points(scores))))


def _trumps(scores: Scores, suit: Strain) -> str:
    if suit not in SUITS:
        return ""
    held, partners = scores.hand.shape[suit], scores.at.partner.length(suit)
    if scores.at.partner.has_acted and (partners > 2 or (partners == 2 and held > 4)):
        return f"{_NUMBERS[min(13, held + partners)]} trumps"
    return _cards(held, suit)


def _in_their_suit(scores: Scores) -> str:
    suit = scores.at.last_bid.strain if scores.at.last_bid.strain in SUITS else scores.their_suit
    held = scores.hand.shape[suit]
    return "only " * (0 < held < 3) + _cards(held, suit)


def _cards(count: int, suit: Strain) -> str:
    return f"{_NUMBERS[count]} {suit.word[:-1] if count == 1 else suit.word}"


def _points(scores: Scores) -> str:
    return f"about {round(scores.our_points)} points between us"


def _ours(scores: Scores, call: Call) -> str:
    chance = _chance(scores, call)
    return f"{call.symbol} {next(words for least, words in _CHANCES if chance >= least)}"


def _for_bidding(scores: Scores, call: Call) -> str:
    """That a contract will probably fail is no reason to bid it."""
    if _chance(scores, call) < FAIR:
        return f"{call.symbol} may go down, but no other call looks better"
    return _ours(scores, call)


def _chance(scores: Scores, call: Call) -> float:
    return scores.estimate.ours(call.strain).chance(call.level + 6)


def _their_chance(scores: Scores, call: Call) -> float:
    return scores.their_tricks(call.strain).chance(call.level + 6)
