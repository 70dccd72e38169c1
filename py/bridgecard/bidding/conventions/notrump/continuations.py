"""What the chapters on notrump have in common."""

from functools import partial

from ...vocabulary import (
    ANYTHING, COUNT, MAJORS, NT, PASS, SUITS, Call, Chapter, Condition, Either, Force, Position, Purpose,
    Rule, Rules, Strain, controls, game_in, hcp, hearts, honours, length, longest_suit, maximum, only_game,
    only_invites, semi_balanced, shortest_suit, slam_interest, spades, stopper,
)  # fmt: skip
from ..sign_offs import passes
from ..slam.control_bids import agreeing

NO_MAJOR = hearts(0, 3) & spades(0, 3)


def notrump_level(at: Position) -> int:
    """The level of the natural notrump bid that started it all."""
    steps = (step for step in at.our_steps if step.is_natural_bid and step.call.strain is NT)
    bids = (step.call for step in sorted(steps, key=lambda step: step.rule.then is None))
    return next(bids, at.last_bid).level


def open_majors(at: Position) -> list[Strain]:
    return [major for major in MAJORS if major not in at.their_suits]


def content(at: Position) -> Rules:
    """Partner has heard the shape and chosen 3NT."""
    for minor in at.me.suits if at.last_bid.level == 4 else ():
        if minor.is_minor:
            yield sign_off(game_in(minor), length(minor, 7) & ~slam_interest(at, by=COUNT))
    yield Rule(PASS, "Accepts partner's choice", ~slam_interest(at, by=COUNT))


def sign_off(call: Call | str, shows: Condition = ANYTHING, text: str | Purpose = Purpose.TO_PLAY) -> Rule:
    return Rule(call, text, shows, Force.SIGN_OFF, then=passes)


def completes(call: Call, then: Chapter | None, at: Position) -> Rules:
    yield Rule(call, "As partner asked", force=Force.NONE, artificial=True, then=then)


def chooses_game(majors: tuple[tuple[Strain, int], ...], at: Position) -> Rules:
    """Over 2NT or 3NT, when a fit may lie in these majors if opener has so many cards."""
    invited = at.partner.last.level == 2
    accepts = maximum(at) | hcp(at.me.hcp[1] - 1) & longest_suit(5) if invited else ANYTHING
    for major, cards in majors:
        fit = length(major, cards)
        if invited:
            yield sign_off(Call(4, major), fit & (accepts | length(major, cards + 1)), "Accepts, with a fit")
            yield sign_off(Call(3, major), fit, "Declines, with a fit")
        else:
            yield sign_off(Call(4, major), fit, "Chooses the major-suit game")
    if invited:
        yield sign_off("3NT", accepts, "Accepts the invitation")
    yield Rule(PASS, "Declines the invitation" if invited else "Content with notrump")


def accepts_in(suit: Strain, at: Position) -> Rules:
    if suit.is_major:
        ten_trumps = length(suit, 10 - at.partner.length(suit)) & shortest_suit(0, 2)
        yield sign_off(game_in(suit), maximum(at, suit) | ten_trumps, "Accepts the invitation")
    else:
        shows = honours(suit, 3)(1) & (maximum(at) | length(suit, 3)) | length(suit, 3) & hcp(at.me.hcp[1])
        yield sign_off("3NT", shows, "Accepts, with a fit")
    yield Rule(PASS, "Declines the invitation")


def supports(suit: Strain, cards: int, at: Position) -> Rules:
    """Opener's answer to a forcing bid in a major, or to one that shows it."""
    fit = length(suit, cards)
    if at.cheapest(suit).level == 3:
        yield Rule(Call(3, suit), f"A fit in {suit.word}", fit & maximum(at), Force.GAME, agrees=suit)
    yield Rule(Call(4, suit), f"A fit in {suit.word}", fit, agrees=suit)
    yield Rule(
        at.cheapest(NT), f"No fit in {suit.word}", length(suit, 0, cards - 1), then=partial(_no_fit, suit)
    )


def _no_fit(suit: Strain, at: Position) -> Rules:
    if at.last_bid == Call(3, NT) and at.partner.has(semi_balanced):
        yield sign_off(Call(4, suit), length(suit, 6) & ~slam_interest(at, suit, by=COUNT))
        yield from content(at)


def supports_minor(minor: Strain, at: Position) -> Rules:
    for major in open_majors(at):
        if at.partner.length(major) >= 4 and not at.me.denies(length(major, 8 - at.partner.length(major))):
            call, fit = at.cheapest(major), length(major, 8 - at.partner.length(major))
            yield Rule(call, f"A fit in {major.word}", fit, agrees=major)
    yield from agreeing(at, minor)
    raised = length(minor, 4) & maximum(at) & controls(5)
    yield Rule(at.cheapest(minor), f"A fit in {minor.word} and good cards", raised, agrees=minor)
    unshown = (suit for suit in SUITS if at.partner.length(suit) < 4 and suit is not minor)
    open_suit = Either(*(~stopper(suit) for suit in unshown))
    yield Rule(
        at.cheapest(minor), "Support, and a suit unguarded", length(minor, 4) & open_suit, agrees=minor
    )
    yield Rule(at.cheapest(NT), "Prefers notrump", then=content)


def notrump_games(at: Position, majors: tuple[tuple[Strain, int], ...] = ()) -> Rules:
    """The invitation and the game, once the suits have been looked at."""
    then = partial(chooses_game, majors)
    text = "Offers a choice of games" if majors else Purpose.TO_PLAY
    if Call(2, NT) in at.legal:
        yield Rule("3NT", text, only_game(at, by=COUNT), then=then)
        yield Rule("2NT", "Invites game", only_invites(at, by=COUNT), Force.INVITE, then=then)
    else:
        yield Rule("3NT", text, ~slam_interest(at, by=COUNT), then=then)
