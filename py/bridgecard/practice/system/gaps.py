"""Hands that the notes leave without a call."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from operator import or_

from ...bidding.engine.choosing import Choice, choose, miss
from ...bidding.engine.inference.odds import share_of
from ...bidding.engine.inference.position import Position, is_game
from ...bidding.engine.language.holding import Holding
from ...bidding.engine.language.measures import balanced, length, semi_balanced
from ...bidding.engine.language.scale import STRONG
from ...bidding.noted.sense import ASKING
from ...bidding.values import GAME_COUNT
from ...game import PASS, Strain
from ...notation.hands.tree import Aim, Kind, conjuncts
from .claims import FORCING, Claim, claims_at, claims_for, partners_claims, was_asked
from .findings import SystemFinding, after, doing, example, finding, hands_in_words, quoted
from .spots import Sampled, Spot

MUST_OPEN, MUST_RESPOND = 13, 7
COMPLETE = 0.75
"""The share of hands that a table must describe to be taken as the pair's whole list of calls."""
FREAKS = 0.004
"""The share of the hands at a turn that no pair would write a line for."""
_ONE_CARD = 3
"""As `miss` counts it."""
_FEWEST, _VERIFIED = 3, 6
_NEED_AN_ANSWER = ASKING | {Aim.TRANSFER, Aim.KEY_CARD_ASK}


def gaps(spot: Spot) -> Iterator[SystemFinding]:
    at = spot.at
    claims = [claim for claim in at.derived(claims_at).values() if claim.rules]
    played = [claim for claim in claims if claim.is_played]
    covered = reduce(or_, (claim.at_most.cells(surely=True) for claim in played), 0)
    left = at.me.picture.likely & ~covered
    if not claims or share_of(left, at.me.picture.likely) < FREAKS:
        return
    described = reduce(or_, (claim.at_most.cells() for claim in played), 0)
    is_complete = len(claims) > 1 and share_of(described, at.me.picture.likely) >= COMPLETE

    # Where the robots chose the range of an earlier call, a hand may be a point outside the pair's.
    earlier = [claims_for(*turn) for turn in spot.turns() if turn[1] != PASS]
    slack = bool(earlier) and not any(claim.sense.states_points for each in earlier for claim in each)

    def is_stuck(hand: Holding) -> bool:
        return not any(_fits(claim, hand, slack) for claim in played) and _has_no_call(
            spot, hand, is_complete, spot.choice
        )

    stuck = spot.sample(left, is_stuck, enough=30, tries=200 if len(at.calls) < 5 else 80)
    if len(stuck) < _FEWEST or spot.how_often(stuck) <= FREAKS * spot.chance:
        return
    unread = [claim for claim in claims if not claim.is_played or claim.has_more_to_say]
    doubtful = [each for each in stuck if any(_may_take(claim, each.hand) for claim in unread)]
    certain = [each for each in stuck if each not in doubtful]
    for hands, candidates in ((certain, []), (doubtful, unread)):
        if len(hands) >= _FEWEST and (hand := _typical(spot, hands, is_complete)):
            yield _unread(spot, hands, hand, candidates) if candidates else _gap(spot, hands, hand, played)


def _fits(claim: Claim, hand: Holding, slack: int) -> bool:
    """With nothing better to bid, any player treats 5-4-2-2 as balanced, and five trumps as four."""
    off = miss(claim.at_most, hand)
    if Kind("balanced") in conjuncts(claim.sense.description.tree) and semi_balanced.holds(hand):
        off -= miss(balanced, hand)
    longer = (length(suit, n, n) for suit, n in claim.bare_lengths.items() if hand.shape[suit] > n)
    return off - sum(miss(each, hand) for each in longer) <= slack


def _may_take(claim: Claim, hand: Holding) -> bool:
    """A line that was not wholly read."""
    return miss(claim.at_most, hand) <= (_ONE_CARD if claim.has_more_to_say else 0)


def _has_no_call(spot: Spot, hand: Holding, is_complete: bool, choice: Callable[[Holding], Choice]) -> bool:
    """For a hand that fits no line. Notes leave out the obvious: a pass, a game, the card's own calls."""
    at, agreed = spot.at, spot.agreed_for(hand)
    if agreed and agreed.call != PASS:
        return False
    if _may_pass(spot, hand):
        return False
    chosen = choice(hand)
    rule = chosen.rule
    if rule.call == PASS:
        return _is_too_good_to_pass(at, hand)
    if not chosen.fits or claims_for(spot, rule.call):
        return is_complete or is_forced(spot) or not at.contested
    if _is_a_ladder(at):
        return True
    if is_game(rule.call):
        leaps = rule.call.strain is not Strain.NOTRUMP and rule.call != at.cheapest(rule.call.strain)
        return is_complete and was_asked(at) and leaps
    return is_complete and (was_asked(at) or not at.contested)


def _is_a_ladder(at: Position) -> bool:
    """Answers by point count leave no natural call to fall back on."""
    claims = at.derived(claims_at).values()
    return was_asked(at) and len(claims) > 1 and all(claim.sense.states_points for claim in claims)


def _may_pass(spot: Spot, hand: Holding) -> bool:
    """Whatever the robots think, unless the pair has said which hands pass."""
    at = spot.at
    if is_forced(spot) or _is_too_good_to_pass(at, hand):
        return False
    if any(claim.is_played and claim.sense.states_points for claim in claims_for(spot, PASS)):
        return False
    if at.forced or at.stranded:
        return True
    return bool(spot.agreed_for(hand)) or all(
        offer.is_usual_for(hand) for offer in spot.offers if offer.call == PASS
    )


def is_forced(spot: Spot) -> bool:
    """By the pair's word. The robots also take as forcing whatever they take as artificial."""
    at, claims = spot.at, partners_claims(spot)
    if not at.forced or at.game_forced or not claims:
        return at.forced
    if any(each.sense.force in FORCING or _asks(each) for each in claims):
        return True
    if not was_asked(at):
        return at.opener is at.me and not is_game(at.last_bid)  # responder's new suit
    # The asker may pass an answer, as he may 2♦ after Stayman, unless his own hand has to be strong.
    has_asked = bool(at.me.steps) and at.me.steps[-1].rule.artificial and at.me.hcp[0] < STRONG
    return not has_asked and any(
        each.line.alert
        or Aim.ARTIFICIAL in each.sense.aims
        or max(each.sense.points[0], at.me.hcp[0]) >= STRONG
        for each in claims
    )


def _asks(claim: Claim) -> bool:
    """Some notes call the bid that completes a transfer a relay."""
    return bool(claim.sense.aims & _NEED_AN_ANSWER) and claim.call.strain not in claim.at.partner.suits


def _is_too_good_to_pass(at: Position, hand: Holding) -> bool:
    if not at.calls:
        return hand.hcp >= MUST_OPEN
    if not at.we_hold_contract or is_game(at.last_bid) or at.contested:
        return False
    opening = at.opening
    if len(at.calls) == 2 and opening.level == 1 and opening.strain is not Strain.NOTRUMP:
        return hand.hcp >= max(MUST_RESPOND, GAME_COUNT[Strain.NOTRUMP] + 1 - at.partner.hcp[1])
    return hand.hcp + at.partner.hcp[0] > GAME_COUNT[Strain.NOTRUMP]


def _typical(spot: Spot, hands: list[Sampled], is_complete: bool) -> Holding | None:
    """The likeliest that is still stuck when the robots take their time."""
    for hand in spot.likeliest(hands)[:_VERIFIED]:
        if _has_no_call(spot, hand, is_complete, partial(choose, spot.at)) and spot.surely_gets_here(hand):
            return hand
    return None


def _gap(spot: Spot, hands: list[Sampled], hand: Holding, played: list[Claim]) -> SystemFinding:
    at, choice = spot.at, choose(spot.at, hand)
    nearest = sorted(played, key=lambda claim: miss(claim.as_read, hand))[:2]
    which = hands_in_words([each.hand for each in hands], spot)
    if is_forced(spot):
        title = f"no answer {after(spot)}"
        text = f"{at.partner.last.symbol} is forcing, but no line fits {which}."
    else:
        title = f"no call {after(spot)}" if at.calls else "no opening bid"
        text = f"No line fits {which}."
    if unwritten := next(
        (call for turn, call in spot.turns() if call.is_bid and not claims_for(turn, call)), None
    ):
        text += f" The notes do not describe the earlier {unwritten.symbol}, so it is taken from the card."
    how = "" if choice.rule.call == PASS else ", by judgement" if choice.fits else ", as the smallest lie"
    return finding(
        "force" if is_forced(spot) else "gap",
        title,
        f"{text} With this one the robots {doing(choice.rule.call)}{how}.",
        "Widen one of the nearest lines, or add one. A line that says “otherwise” takes all that are left.",
        spot.how_often(hands),
        example(spot, hand),
        [claim.line for claim in nearest],
    )


def _unread(spot: Spot, hands: list[Sampled], hand: Holding, unread: list[Claim]) -> SystemFinding:
    lines = [claim.line for claim in unread if _may_take(claim, hand)]
    others = f" or {len(lines) - 1} more" if len(lines) > 1 else ""
    return finding(
        "unread",
        f"the robots may be missing a call {after(spot)}",
        f"This may be no hole in your system. The hand could belong to {quoted(lines[0])}{others}, but we "
        f"could not tell from the words, so the robots {doing(choose(spot.at, hand).rule.call)}.",
        "Add the points and lengths that the call shows.",
        spot.how_often(hands),
        example(spot, hand),
        lines[:4],
    )
