"""Reading a call: what it shows, what it denies, and the position that follows."""

from collections.abc import Sequence
from functools import lru_cache, partial

from bridgecard.game import PASS, Auction, Call, Strain

from .book import book_rules
from .inference.picture import Picture, either
from .inference.player import Player, Step
from .inference.position import Position, is_game
from .language.cells import EVERY_HAND
from .language.conditions import Condition
from .language.measures import length, usually
from .language.rule import Force, Purpose, Rule
from .language.settings import Convention


def read(at: Position, call: Call) -> tuple[Step, Picture]:
    """A call shows one of the rules that make it, and denies the rules that are tried before that one."""
    agreed = at.derived(book_rules)
    rules: list[Rule] = [rule for rule in agreed if rule.call == call]
    judged = _judged(at, call) if not rules or at.book.may_borrow(at, call) else []
    if rules and not judged:
        tried = agreed[: agreed.index(rules[-1]) + 1]
    else:
        judged = judged or [_unagreed(at, call)]
        rules, tried = rules + judged, (*agreed, *judged)
    before = at.me.picture
    possible, live = _cells(tried, call, before.possible, likely=False)
    likely, _ = _cells(tried, call, EVERY_HAND, likely=True)
    live = live or rules
    step = Step(call, tuple(live), _forces(at, live[0]), live[0].convention or _answering(at, live[0]))
    return step, before.after(either([rule.shows for rule in live]), possible, likely)


def _judged(at: Position, call: Call) -> list[Rule]:
    return [offer for offer in at.derived(at.book.natural) if offer.call == call]


def agreed_calls(at: Position) -> list[Call]:
    """The agreed calls that some hand would make, in bidding order."""
    left, made = at.me.picture.possible, set()
    for rule in at.derived(book_rules):
        if left & cells_of(rule.shows, False, False) and rule.purpose is not Purpose.NO_AGREEMENT:
            made.add(rule.call)
        left ^= left & cells_of(rule.shows, True, False)
    return [call for call in at.auction.legal_calls() if call in made]


def position_after(at: Position, call: Call) -> Position:
    return position_on_reading(at, at.auction.after(call), *read(at, call))


def position_on_reading(at: Position, auction: Auction, step: Step, picture: Picture) -> Position:
    """`auction` ends with the step's call."""
    call = step.call
    caller = Player(picture, (*at.me.steps, step), at.me.passed_hand or (call == PASS and not at.calls))
    return Position(
        at.book,
        auction,
        at.their_card,
        at.card,
        at.they_are_vulnerable,
        at.vulnerable,
        at.scoring.seen_by(1),
        me=at.lho,
        lho=at.partner,
        partner=at.rho,
        rho=caller,
        steps=(*at.steps, step),
    )


@lru_cache(maxsize=512)
def cells_of(shows: Condition, surely: bool, likely: bool) -> int:
    """Each call that is read at a position denies the same earlier rules."""
    return shows.cells(surely, likely)


def _cells(rules: Sequence[Rule], call: Call, left: int, likely: bool) -> tuple[int, list[Rule]]:
    cells, live = 0, []
    for rule in rules:
        if rule.call != call:
            left ^= left & cells_of(rule.shows, True, likely)
        elif shown := left & cells_of(rule.shows, False, likely):
            cells |= shown
            live.append(rule)
    return cells, live


def _unagreed(at: Position, call: Call) -> Rule:
    unagreed = partial(Rule, call, purpose=Purpose.NO_AGREEMENT)
    if call.is_bid and call.strain is not Strain.NOTRUMP and call.strain not in at.their_suits:
        held = max(2, 8 - at.partner.length(call.strain)) if call.strain in at.partner.suits else 5
        shows = usually(length(call.strain, held))
        if at.we_opened and not at.contested and call > at.cheapest(call.strain) and not is_game(call):
            return unagreed("No agreement; a jump is taken as natural and strong", shows, Force.GAME)
        return unagreed("No agreement; taken as natural", shows)
    if call.is_bid and call.strain in at.their_suits and call.level < 7:
        return unagreed("No agreement; taken as a cue bid", artificial=True)
    if call == PASS and at.forced:
        return unagreed("No agreement; partner's call was forcing")
    return Rule(call, Purpose.NO_AGREEMENT)


def _forces(at: Position, rule: Rule) -> bool:
    call = rule.call
    if call.level == 7 or rule.force in (Force.SIGN_OFF, Force.TAKEOUT):
        return False
    if rule.force is Force.ROUND:
        return True
    if rule.force is Force.GAME or at.game_forced:
        if call.is_bid:
            return rule.artificial or not is_game(call)
        return at.rho.last.is_bid if call == PASS else rule.force is Force.GAME
    return False


def _answering(at: Position, rule: Rule) -> Convention | None:
    """An artificial answer belongs to the convention that asked for it."""
    return at.partner.steps[-1].convention if rule.artificial and at.question else None
