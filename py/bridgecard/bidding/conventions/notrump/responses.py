"""Responding to a natural notrump bid: an opening, an overcall or a strong rebid."""

from functools import partial

from ...vocabulary import (
    CLUBS, COUNT, DIAMONDS, DOUBLE, MINORS, PASS, Call, Either, Force, Position, Rule, Rules, ace, as_long,
    balanced, diamonds, game_values, good_suit, invite_values, length, only_game, only_invites, other,
    slam_interest, switch,
)  # fmt: skip
from ...written import shelf as written
from . import three_level_responses, minors, ranges, runouts
from .puppet import PUPPET, PUPPET_OVER_2NT, puppet
from .continuations import chooses_game, open_majors, sign_off, supports
from .slam_tries import slam_tries
from .stayman import STAYMAN, forcing_stayman, stayman
from .transfers import games_in_a_major, jacoby, jacoby_in_use, texas_to_a_minor
from .minors_over_2nt import minor_suits, without_a_transfer
from .uses import TWO_NT, TWO_S, Use
from .scheme import scheme

SAME_RESPONSES = switch("notrump.one_nt_alt.same_responses", True)
_ASK_THE_RANGE = (Use.RANGE_ASK, Use.RANGE_OR_CLUBS, Use.BARON)


def responses(at: Position) -> Rules:
    level = at.partner.last.level
    if at.rho.last == DOUBLE and level == 1:
        yield from runouts.over_a_double(at)
        if not runouts.systems_on(at):
            return
    if level == 1 and _plain_alternate(at):
        yield from stayman(at, Call(2, CLUBS), transfers=False)
        yield from natural(at)
        return
    if level == 1:
        yield from _over_one(at)
    elif level == 2:
        yield from _over_two(at)
    else:
        yield from jacoby(at)
    yield from natural(at, jacoby_in_use(at) is not None)


def _plain_alternate(at: Position) -> bool:
    """The second range of 1NT, on a card that gives it other responses: those are taken as natural."""
    opened = at.opening == at.partner.last and at.opener is at.partner
    return (
        opened
        and not at.card[SAME_RESPONSES]
        and ranges.uses_alternate(at.card, at.opening_seat, at.vulnerable)
    )


def _over_one(at: Position) -> Rules:
    agreed = at.card.derived(scheme).items()
    uses = {call: use for call, use in agreed if call.level == 2 or call.strain not in at.their_suits}
    transfers = jacoby_in_use(at) is not None
    for call, use in uses.items():
        if use in (Use.SPLINTER, Use.FRAGMENT):
            yield from three_level_responses.splinter(at, call, use)
        elif use in (Use.WEAK_MINORS, Use.STRONG_MINORS, Use.INVITING_MAJORS, Use.STRONG_MAJORS):
            yield from three_level_responses.two_suiter(at, call, use)
        elif use is Use.FORCING_STAYMAN:
            yield from forcing_stayman(at)
        elif use is Use.MINOR_STAYMAN:
            yield from minors.minor_stayman(at, call)
    yield from games_in_a_major(at)
    yield from texas_to_a_minor(at)
    for call, use in uses.items():
        if (
            call.level == 3
            and use in (Use.WEAK, Use.INVITING, Use.STRONG)
            and (call.strain.is_minor or transfers)
        ):
            yield from three_level_responses.natural_jump(at, call, use)
    yield from written.notrump_enquiries(at)
    if at.plays(STAYMAN):
        invites = uses.get(TWO_NT) is Use.INVITING or uses.get(TWO_S) in _ASK_THE_RANGE
        direct = {call.strain for call, use in uses.items() if use is Use.STRONG}
        direct |= {CLUBS for use in uses.values() if use in (Use.TO_CLUBS, Use.RANGE_OR_CLUBS)}
        direct |= {DIAMONDS for use in uses.values() if use is Use.TO_DIAMONDS}
        strong = Either(*(minors.wants_more_than_3nt(at, minor) for minor in MINORS if minor not in direct))
        yield from stayman(
            at, DOUBLE if at.rho.last.is_bid else Call(2, CLUBS), not invites, strong, transfers
        )
    yield from jacoby(at)
    # The relay takes the weak hands that have no transfer.
    for call, use in sorted(uses.items(), key=lambda pair: pair[1] is Use.RELAY):
        if use is Use.RELAY:
            yield from minors.relay(at, call)
        elif use in (Use.TO_CLUBS, Use.TO_DIAMONDS):
            yield from minors.transfer(at, call, CLUBS if use is Use.TO_CLUBS else DIAMONDS)
        elif use in (Use.RANGE_ASK, Use.RANGE_OR_CLUBS):
            yield from minors.range_ask(at, call, use)
        elif use is Use.PUPPET:
            yield from puppet(at, call, PUPPET)


def _over_two(at: Position) -> Rules:
    yield from games_in_a_major(at)
    yield from written.notrump_enquiries(at)
    if at.plays(PUPPET_OVER_2NT) and not at.their_suits:
        yield from puppet(at, Call(3, CLUBS), PUPPET_OVER_2NT)
    elif at.plays(STAYMAN):
        yield from stayman(at, Call(3, CLUBS), strong_minor=without_a_transfer(at))
    yield from jacoby(at)
    if jacoby_in_use(at):
        yield from minor_suits(at)


def natural(at: Position, transfers: bool = False) -> Rules:
    """Natural responses; with `transfers`, only those in notrump."""
    level = at.partner.last.level
    if not transfers:
        for major in reversed(open_majors(at)):
            five = length(major, 5) & as_long(major, other(major))
            yield sign_off(
                Call(4, major),
                length(major, 6) & only_game(at, major, by=COUNT)
                if level < 3
                else length(major, 6) & ~slam_interest(at, major, by=COUNT),
            )
            yield Rule(
                Call(3, major),
                f"Five {major.word}",
                five & game_values(at, by=COUNT),
                Force.GAME,
                then=partial(supports, major, 3),
            )
            yield sign_off(Call(2, major), five & (~invite_values(at, by=COUNT) | length(major, 6)))
        if DIAMONDS not in at.their_suits:
            yield sign_off("2D", diamonds(5) & ~balanced & ~invite_values(at, by=COUNT))
    yield from slam_tries(at)
    yield sign_off("3NT", ~slam_interest(at, by=COUNT) if at.game_forced else only_game(at, by=COUNT))
    if level == 1:
        tricks = Either(
            *(length(minor, 6) & good_suit(minor) | length(minor, 7) & ace(minor) for minor in MINORS)
        )
        shows = tricks & only_invites(at, by=COUNT) | minors.seven_to_run(at) & ~game_values(at, by=COUNT)
        yield sign_off("3NT", shows, "To play, with a long minor to run")
    if level == 1 and (not transfers or at.card.derived(scheme).get(TWO_NT) is Use.INVITING):
        yield Rule(
            "2NT", "Invites game", only_invites(at, by=COUNT), Force.INVITE, then=partial(chooses_game, ())
        )
    yield Rule(
        PASS, "No game in sight", ~(game_values(at, by=COUNT) if level < 3 else slam_interest(at, by=COUNT))
    )
