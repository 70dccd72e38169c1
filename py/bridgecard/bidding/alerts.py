"""Which calls are alerted or announced, by the ACBL's practice or the EBU's.

A robot alerts its own call as it makes it, as players do online, so there are no delayed alerts.
"""

from collections.abc import Callable

from bridgecard.card import CardError, ConventionCard
from bridgecard.game import DOUBLE, SUITS, Call, Strain

from .engine.inference.picture import Picture
from .engine.inference.player import Step
from .engine.inference.position import Position
from .engine.language.rule import Force

NT = Strain.NOTRUMP
Disclosure = tuple[bool, str | None]
"""Whether the call is alerted, and the words of its announcement if it has one."""

_ACE_ASKS = ("blackwood", "roman_keycard", "gerber", "control_bids", "grand_slam_force")


def regulator_of(card: ConventionCard, chosen: object = None) -> str:
    """The one asked for, or else the one in the card's `metadata.alert_rules`, or else the ACBL."""
    if chosen is None:
        return "ebu" if str(card.metadata.get("alert_rules")).lower() == "ebu" else "acbl"
    if str(chosen).lower() not in _PRACTICES:
        raise CardError(f'Alerts follow "acbl" or "ebu", not "{chosen!s:.40}".')
    return str(chosen).lower()


def disclosure(at: Position, step: Step, picture: Picture, regulator: str) -> Disclosure:
    if step.rule.alert is not None:
        return step.rule.alert, None
    return _PRACTICES[regulator](at, step, picture)


def _acbl(at: Position, step: Step, picture: Picture) -> Disclosure:
    call, rule, name = step.call, step.rule, _name(step)
    if words := _announced_by_both(at, step, picture):
        return False, words
    if (suit := _transfer(at, step, picture)) is not None:
        return False, suit.word.title()
    if call == Call(1, NT) and name in ("forcing_1nt", "semi_forcing_1nt"):
        return False, "Forcing" if step.forcing else "Semi-forcing"
    expected = (
        name in (*_ACE_ASKS, "michaels_unusual", "support_doubles", "negative_doubles", "responsive_doubles")
        or _is_stayman(at, step)
        or (call == Call(2, Strain.CLUBS) and not at.calls and picture.usual_hcp[0] >= 17)
        or (call == Call(2, Strain.DIAMONDS) and at.sequence == "2C " and at.partner.hcp[0] >= 17)
        or (rule.artificial and call.strain in at.their_suits and (at.partner.has_acted or at.me.has_acted))
        or (call == DOUBLE and rule.force is Force.TAKEOUT and at.last_bid.strain is not NT)
    )
    return (rule.artificial or rule.unexpected) and not expected, None


def _ebu(at: Position, step: Step, picture: Picture) -> Disclosure:
    call, rule = step.call, step.rule
    if words := _announced_by_both(at, step, picture):
        return False, words
    if (
        not at.calls
        and call.level == 2
        and call.strain is not NT
        and not rule.artificial
        and not rule.unexpected
    ):
        low, high = picture.usual_hcp
        strong = "Strong, forcing" if step.forcing else "Strong, not forcing"
        return False, "Weak" if high <= 12 else "Intermediate" if low < 14 else strong
    if at.sequence == "1NT " and call.level == 2:
        if _is_stayman(at, step):
            return False, "Stayman"
        if (suit := _transfer(at, step, picture)) is not None and suit.is_major:
            return False, suit.word.title()
    if max(call, at.last_bid) > Call(3, NT):
        return rule.artificial and call.is_bid and call.strain is not NT and len(at.calls) < 4, None
    if call == DOUBLE and at.standing:
        # A double of a natural suit is taken as takeout, and of anything else as penalties or the suit.
        takeout = rule.force in (Force.TAKEOUT, Force.ROUND)
        natural_suit = at.standing.is_natural_bid and at.last_bid.strain is not NT
        return not takeout if natural_suit else takeout or rule.artificial, None
    if _is_stayman(at, step) and call.strain is not Strain.CLUBS:
        return False, None
    return rule.artificial or rule.unexpected or _name(step) == "forcing_1nt", None


_PRACTICES: dict[str, Callable[[Position, Step, Picture], Disclosure]] = {"acbl": _acbl, "ebu": _ebu}


def _name(step: Step) -> str:
    return step.convention.id.rpartition("/")[2] if step.convention else ""


def _announced_by_both(at: Position, step: Step, picture: Picture) -> str | None:
    call = step.call
    if at.calls or call.level != 1 or step.forcing:
        return None
    if call.strain is NT:
        return None if step.rule.artificial else "{} to {}".format(*picture.hcp)
    least = picture.lengths[call.strain][0]
    return f"Could be {('none', 'one', 'two')[least]}" if call.strain.is_minor and least < 3 else None


def _is_stayman(at: Position, step: Step) -> bool:
    """The cheapest club bid over notrump that asks for a major, or the diamond bid that denies one."""
    asked = at.partner.last.strain is NT and step.call == Call(at.partner.last.level + 1, Strain.CLUBS)
    denied = at.partner.last.strain is Strain.CLUBS and step.call.strain is Strain.DIAMONDS
    return _name(step) in ("stayman", "puppet_stayman") and (asked or (denied and _name(step) == "stayman"))


def _transfer(at: Position, step: Step, picture: Picture) -> Strain | None:
    """The suit shown by a transfer over partner's notrump."""
    if not (step.rule.artificial and step.call.is_bid and "transfer" in _name(step) and at.partner.bids):
        return None
    long_suits = [suit for suit in SUITS if picture.lengths[suit][0] >= 5]
    over_notrump = at.partner.last.is_bid and at.partner.last.strain is NT
    return (
        long_suits[0] if over_notrump and len(long_suits) == 1 and long_suits[0] != step.call.strain else None
    )
