"""What each kind of call is expected to bring, allowing for the bidding that may follow it."""

from ..engine.estimate import Tricks
from ..engine.language.offer import Aim, Offer
from ..vocabulary import NT, SUITS, Call, Force, Position, is_game
from .prospect import DOUBLED, UNDOUBLED, Prospect
from .scores import Scores


def prospect_of(scores: Scores, offer: Offer) -> Prospect:
    at, call, aim = scores.at, offer.call, offer.aim
    if aim is Aim.PASS:
        return _passing(scores)
    if aim is Aim.PENALTY_PASS:
        return scores.theirs(at.last_bid, DOUBLED)
    if aim is Aim.PENALTY:
        if scores.has_it_beaten and is_game(at.last_bid):
            return scores.theirs(at.last_bid, DOUBLED)
        # With a major-suit fit of our own, a doubled part-score has to pay a good deal more.
        distracted = scores.has_major_fit and not is_game(at.last_bid)
        return scores.theirs(at.last_bid, DOUBLED).plus(-190 if distracted else -90)
    if aim is Aim.TAKEOUT:
        return _contested(scores, at.last_bid, _taking_out(scores)).plus(-10)
    if aim in (Aim.EXPLORE, Aim.CUE_BID):
        return _exploring(scores, offer)
    result = scores.ours(call)
    if aim is Aim.INVITE:
        result = scores.with_partners_help(call)
    elif not is_game(call) and at.partner.force is not Force.INVITE:
        result = max(result, result.or_else(scores.with_partners_help(call), 0.5))
    if aim is Aim.NEW_SUIT and at.me.suits:
        result = result.plus(25)  # partner can choose between two suits
    return _contested(scores, call, result).plus(_by_the_law(scores, call) - _reluctance(at, offer))


def _passing(scores: Scores) -> Prospect:
    at = scores.at
    last = at.last_bid
    if at.we_hold_contract:
        return _contested(scores, last, scores.ours(last))
    if at.standing and at.standing.rule.artificial and not at.balancing:
        return scores.if_they_bid_over(last)
    result = scores.theirs(last, DOUBLED if scores.is_doubled else UNDOUBLED)
    return result if at.balancing else min(result, scores.if_they_bid_over(last))


def _contested(scores: Scores, call: Call, result: Prospect) -> Prospect:
    """The opponents will often bid on when that pays them."""
    if not scores.at.contested:
        return result
    return min(result, scores.if_they_bid_over(call).or_else(result, 0.4))


def _by_the_law(scores: Scores, call: Call) -> float:
    """A raise to the level of the fit takes the opponents' room, which double dummy cannot see."""
    at, suit = scores.at, call.strain
    if not at.contested or suit not in at.partner.suits or call.level > 4 or at.me.bids or at.balancing:
        return 0
    trumps = scores.hand.shape[suit] + at.partner.length(suit)
    return 30 * call.level if trumps >= max(9, call.level + 6) else 0


def _reluctance(at: Position, offer: Offer) -> float:
    """A bid needs a margin: more when it overrules a partner who has placed the contract."""
    margin = 10.0 + (40 if offer.call.level == 6 else 250 if offer.call.level == 7 else 0)
    if offer.call.level == 5 and not at.we_hold_contract:
        margin += 40  # the five level belongs to the opponents
    if at.we_hold_contract and not at.forced and not at.stranded:
        margin += (40 if is_game(at.last_bid) else 0) + (80 if at.partner.force is Force.SIGN_OFF else 0)
    return margin


def _taking_out(scores: Scores) -> Prospect:
    """Partner will pick a suit, so count on half a card more than usual in whichever it is."""
    at = scores.at
    results = []
    for suit in SUITS:
        if suit not in at.their_suits and scores.hand.shape[suit] >= 3 and at.cheapest(suit).level < 8:
            mean, spread = scores.estimate.ours(suit)
            results.append(scores.ours(at.cheapest(suit), Tricks(mean + 0.5, spread)))
    results.sort(reverse=True)
    if len(results) > 1:
        choice = results[1].or_else(results[0], 0.5)
    else:
        choice = results[0].plus(-120) if results else Prospect(-400)
    return max(choice, scores.best_above(at.last_bid, game=True).plus(20))


def _exploring(scores: Scores, offer: Offer) -> Prospect:
    """A forcing bid keeps every higher contract open, and is worth what it may find out."""
    at, call = scores.at, offer.call
    best = scores.best_above(
        at.step(call.rank - at.last_bid.rank + 1), at.game_forced or offer.force is Force.GAME
    )
    suit = call.strain
    if offer.aim is Aim.CUE_BID and scores.hand.suits[suit].stoppers and min(scores.hand.shape) > 1:
        return best.plus(-10)  # there is no stopper to ask for
    if offer.aim is Aim.CUE_BID or suit is NT:
        return best.plus(5)
    news = scores.hand.shape[suit] - max(3, at.me.length(suit)) + (1 if suit in at.partner.suits else 0)
    finds = min(2, news) * (25 if suit.is_major else 8) if news > 0 and not scores.has_major_fit else -30
    # With slam in the air, every round of bidding that is saved is worth something.
    return best.plus(finds + 25 * min(4, max(0, scores.our_points - 28)))
