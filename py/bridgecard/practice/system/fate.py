"""Whether the robots ever make a line's call, and if not, why."""

import re
from collections import Counter
from functools import reduce
from itertools import islice
from operator import or_
from typing import Literal, NamedTuple

from ...bidding.engine.choosing import miss
from ...bidding.engine.inference.picture import Picture
from ...bidding.engine.language.cells import EVERY_HAND, point_range
from ...bidding.engine.language.conditions import All, Either
from ...bidding.engine.language.holding import Holding
from ...bidding.engine.language.measures import hcp, semi_balanced
from ...bidding.engine.language.rule import Purpose
from ...bidding.engine.reading import read
from ...game import PASS, Call
from ...notation.hands.tree import Aim, Denied, Kind, Length, Node, Which, conjuncts
from ...notation.ranges import Range
from ...notes.model import Line, sequence_of
from .claims import (
    FORCING,
    Claim,
    claim_of,
    claims_at,
    claims_for,
    differ_unsaid,
    is_a_case_of,
    line_of,
    partners_claims,
)
from .findings import after, doing, named, quoted
from .spots import Sampled, Spot

Cause = Literal["impossible", "unchosen", "unread", "follows", "elsewhere", "unsettled"]
"""Only "impossible" is a fault of the notes; "unchosen" is the robots' own preference or assumption. A line
"follows" a call that is never made, or applies "elsewhere". It is "unsettled" where judgement passes it over,
or it is too rare to tell."""
_REMARK = re.compile(r"\([^()]*[A-Za-z]")
"""What is in brackets is often about another call."""
_TRIES, _CONVINCING = 200, 40


class Never(NamedTuple):
    cause: Cause
    why: str
    advice: str = ""
    others: tuple[Line, ...] = ()
    """The lines that stand in its way."""
    example: tuple[Spot, Holding] | None = None
    """A hand that fits its words, at the turn where the robots go another way."""


SELDOM = Never("unsettled", "The robots make it so seldom that no hands were found to show.")


def hands_for(spot: Spot, line: Line, enough: int) -> list[Sampled]:
    """With which the robots get here and make the call in this line's meaning."""
    if spot.dead_end or not (claim := claim_of(spot, line)).is_played:
        return []
    whole, words = spot.picture(claim.call), claim.stated.cells()
    hands = spot.making(claim.call, Picture(whole.possible & words, whole.likely & words), enough)
    if hands:
        spot.seen[line.call] = True
    return [each for each in hands if claim.stated.holds(each.hand)]


def why_never(spot: Spot, line: Line) -> Never:
    """For a line that no hand was found for."""
    if spot.dead_end:
        return _cut_off(*spot.dead_end)
    claim = claim_of(spot, line)
    if claim.call == PASS and spot.at.forced:
        return _forced(spot)
    if not claim.stated.cells():
        why = "As we read its words, no hand fits them all."
        return Never("unchosen", why, "If it has two meanings, put “or” between them.")
    if not claim.rules:
        return Never("elsewhere", "It does not apply in this seat, or at this vulnerability.")
    if not claim.is_played:
        words = ", ".join(f"“{each}”" for each in claim.sense.description.unread)
        why = f"We could not read {words}" if words else "Its words do not tell us which hands make the call"
        # The editor marks words that were not read. Nothing but this tells of a line that says too little.
        return Never(
            "unread" if words else "unchosen",
            f"{why}, and the robots never choose a call on a guess.",
            "Add the points and lengths that it shows.",
        )
    return _contradiction(spot, claim) or _passed_over(spot, claim)


def _cut_off(spot: Spot, call: Call) -> Never:
    earlier, claims = sequence_of((*spot.at.calls, call)), claims_for(spot, call)
    if not claims and read(spot.at, call)[0].rule.purpose is Purpose.NO_AGREEMENT:
        why = f"It follows {earlier}, which neither the notes nor the card describe."
        return Never("impossible", why, f"Say what {call.symbol} shows there.")
    reason = "" if not claims or any(each.is_played for each in claims) else ": we could not read that line"
    why = f"It follows {earlier}, which the robots were not found to bid{reason}."
    return Never("follows", why, others=tuple(claim.line for claim in claims))


def _forced(spot: Spot) -> Never:
    step = spot.at.partner.steps[-1]
    line = line_of(step.rule)
    if line and any(each.sense.force in FORCING for each in partners_claims(spot)):
        return Never(
            "impossible", f"Partner's {quoted(line)} is forcing.", "Correct one of the lines.", (line,)
        )
    why = f"The robots take partner's {step.call.symbol} as forcing, and do not pass it."
    return Never("unchosen", why, "If it may be passed, write “non-forcing” for it.", (line,) if line else ())


def _contradiction(spot: Spot, claim: Claim) -> Never | None:
    """By the figures of the lines alone."""
    left, seen = claim.stated.cells(), []
    for turn, call in spot.turns():
        if not (claims := claims_for(turn, call)):
            continue
        promised = reduce(or_, (each.stated.cells() for each in claims))
        seen += [each for each in claims if promised != EVERY_HAND]
        if not (left := left & promised):
            against = seen if promised & claim.stated.cells() else claims
            earlier = " and ".join(quoted(each.line) for each in against)
            doubt = _may_be_misread(claim, against)
            hand = _nearest(turn, claim, against)
            return Never(
                "unchosen" if doubt else "impossible",
                f"{'As we read them, no' if doubt else 'No'} hand fits both its words and the same player's "
                f"earlier {earlier}.",
                "Give its lengths and points in figures." if doubt else "Correct one of the lines.",
                tuple(each.line for each in against),
                (turn, hand) if hand else None,
            )
    return None


def _nearest(turn: Spot, claim: Claim, earlier: list[Claim]) -> Holding | None:
    """A hand for the line that comes as near as any to the earlier calls."""
    cells = claim.stated.cells()
    hands = [each.hand for each in turn.sample(cells, claim.stated.holds, _CONVINCING)]
    hands = hands or list(filter(claim.stated.holds, islice(turn.draw(cells), _CONVINCING)))
    return min(hands, key=lambda hand: sum(miss(each.stated, hand) for each in earlier), default=None)


def _may_be_misread(claim: Claim, earlier: list[Claim]) -> bool:
    """Pairs use some words more loosely than we read them."""
    if not all(each.is_certain and not each.has_more_to_say for each in (claim, *earlier)):
        return True
    low, high = point_range(claim.stated.cells())
    if any(not each.stated.cells() & hcp(low, high).cells() for each in earlier):
        return False
    if any(each.bare_lengths for each in earlier) or any(
        _REMARK.search(each.line.words) for each in (claim, *earlier)
    ):
        return True
    return any(
        _is_loose(each, claim, part)
        for each in (claim, *earlier)
        for part in conjuncts(each.sense.description.tree)
    )


def _is_loose(claim: Claim, later: Claim, part: Node) -> bool:
    match part:
        case Kind("balanced"):  # a player who has shown six clubs calls 6-3-2-2 balanced
            return bool(later.stated.cells() & semi_balanced.cells())
        case Kind():  # or 5-4-3-1 three-suited
            return True
        case Length(Which.SUIT, Range(high=0 | 1)):  # a bare "singleton" may be anywhere
            return True
        case Denied(denied):  # in "not 5-4 and game-going", it is hard to tell how far "not" reaches
            return not isinstance(denied, Length) and bool(claim.sense.aims)
    return False


def _passed_over(spot: Spot, claim: Claim) -> Never:
    """Follows hands that fit all of the player's lines, to see where the robots go another way."""
    turns = [*reversed(list(spot.turns())), (spot, claim.call)]
    earlier = (claims_for(turn, call) for turn, call in turns[:-1])
    words = All(claim.as_read, *(Either(*(each.stated for each in same)) for same in earlier if same))
    cells = words.cells(likely=True)
    # Hands that get this far say more than those that never would.
    near = cells & spot.at.me.picture.possible
    ways: dict[tuple[Spot, Call, Line | None], list[Holding]] = {}
    for hand in filter(words.holds, islice(spot.draw(near or cells), _TRIES)):
        turn = next((turn for turn, call in turns if not turn.makes(hand, call)), None)
        if turn is None:
            return SELDOM
        rule = turn.choice(hand).rule
        ways.setdefault((turn, rule.call, line_of(rule)), []).append(hand)
        if sum(map(len, ways.values())) == _CONVINCING:
            break
    if not ways:
        return Never("unsettled", "No hand was found that fits both it and the earlier calls.")
    here = {way: hands for way, hands in ways.items() if way[0] is spot}
    counts = Counter({way: len(hands) for way, hands in (here or ways).items()})
    (turn, call, line), *_ = commonest = [way for way, _ in counts.most_common(3)]
    rivals = [each for way, _, each in commonest if each and way is turn]
    instead = " or ".join(map(quoted, rivals)) if line else call.symbol
    example = turn, ways[turn, call, line][0]
    if turn is spot:
        why = f"With every hand tried that fits it, the robots prefer {instead}."
        advice = "Say what sets it apart, or add “first choice” to its line."
    else:
        place = after(turn) if turn.at.calls else "at their first turn"
        why = f"The hands that fit it do not get this far: {place} the robots {doing(call)} with them."
        wanted = claims_for(turn, dict(turns)[turn])
        advice = f"If they belong here, say so on the line for {named(wanted[0].line)}." if wanted else ""
    # Judgement may choose otherwise on another day, and a line that was partly read may mean other hands.
    others = [way.at.derived(claims_at).get(each) if each else None for way, _, each in counts]
    is_sure = (
        (counts.total() >= _CONVINCING or not near)
        and claim.is_certain
        and claim.sense.stated is not None
        and not (here and claim.is_judged)
        and all(each and each.is_certain and not each.is_judged for each in others)
    )
    if not is_sure or any(each.source == claim.line.source for each in rivals):
        return Never("unsettled", why, advice, tuple(rivals), example)
    is_theirs = bool(here) and all(each and _shadows(spot, each, claim) for each in others)
    return Never("impossible" if is_theirs else "unchosen", why, advice, tuple(rivals), example)


def _shadows(spot: Spot, rival: Claim, claim: Claim) -> bool:
    """By the pair's own words. A special case that loses to the general rule is only the robots' mistake."""
    if Aim.FIRST_CHOICE in rival.sense.aims:
        return True
    return not differ_unsaid(rival, claim) and is_a_case_of(spot, rival, claim)
