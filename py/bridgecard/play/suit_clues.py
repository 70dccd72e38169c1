"""What draws a player to lead or throw a suit. A suit that he passed over probably lacked it."""

from bridgecard.game import Strain
from bridgecard.game.card import ACE, JACK, KING, QUEEN, TEN

from .holdings import above, equals, lowest, top
from .leads import appeal
from .moment import Moment
from .odds import Traits


def pull(moment: Moment, suit: Strain, holding: int, shown_by: str) -> Traits:
    """`holding` is what the hidden hand has left: declarer's, when it is dummy's turn to lead."""
    if moment.trick:
        return _to_ruff(moment, holding) if suit == moment.trumps else _to_throw(moment, suit, holding)
    if not moment.defending:
        return _declarers(moment, suit, holding)
    if moment.play.tricks:
        return _to_switch(moment, suit, holding, shown_by)
    against = "notrump" if moment.notrump else "a suit"
    return {
        f"opening lead against {against}: appeal": 4 * appeal(holding, moment.notrump, suit == moment.trumps),
        "opening lead: partner's suit": shown_by == "partner",
        "opening lead: their suit": shown_by == "them",
        "opening lead: trumps": suit == moment.trumps,
        "opening lead: unbid major against notrump": moment.notrump
        and shown_by == "nobody"
        and suit >= Strain.HEARTS,
    }


def _to_switch(moment: Moment, suit: Strain, holding: int, shown_by: str) -> Traits:
    best, length, dummy = top(holding), holding.bit_count(), moment.dummy[suit]
    master, new = best == top(moment.live[suit]), not moment.rounds[suit]
    sequence = best >= TEN and equals(holding, best, moment.gone[suit]).bit_count() > 1
    if suit == moment.trumps:
        return {"switch: trumps": 1, "switch: top trump": master, "switch: trump honour": best >= JACK}
    kind = f"switch against {'notrump' if moment.notrump else 'a suit'}"
    dummy_ruffs = not moment.notrump and not dummy and bool(moment.dummy[moment.trumps])
    partner_ruffs = not moment.notrump and moment.trumps not in moment.partner_voids
    return {
        f"{kind}: winner": master and not new and not dummy_ruffs,
        f"{kind}: ace": master and new,
        f"{kind}: length": min(length, 5),
        f"{kind}: partner's suit": suit == moment.first_suit(moment.seat.partner)
        or (new and shown_by == "partner"),
        f"{kind}: own suit": suit == moment.first_suit(moment.seat),
        "switch: declarer's suit": suit == moment.first_suit(moment.play.contract.declarer),
        "switch: sequence": sequence,
        "switch: away from an honour": best >= QUEEN and not master and not sequence,
        "switch: singleton": new and length == 1 and not moment.notrump,
        "switch: dummy ruffs": dummy_ruffs,
        "switch: partner ruffs": partner_ruffs and suit in moment.partner_voids,
        "switch: dummy wins": top(dummy) == top(moment.live[suit]),
    }


def _declarers(moment: Moment, suit: Strain, holding: int) -> Traits:
    dummy = moment.dummy[suit]
    here, opposite = (dummy, holding) if moment.seat == moment.play.dummy else (holding, dummy)
    ours = here | opposite
    theirs = moment.live[suit] & ~ours
    winners = (above(ours, top(theirs)) if theirs else ours).bit_count()
    if suit == moment.trumps:
        return {
            "declarer: trumps": 1,
            "declarer: trumps to draw": bool(theirs),
            "declarer: top trumps to draw with": min(winners, theirs.bit_count(), 3),
            "declarer: more trumps than they": min(ours.bit_count() - theirs.bit_count(), 5) * bool(theirs),
        }
    kind = f"declarer in {'notrump' if moment.notrump else 'a suit'}"
    return {
        f"{kind}: length": ours.bit_count() - theirs.bit_count(),
        f"{kind}: winners": min(winners, 3),
        f"{kind}: void opposite": not opposite,
        f"{kind}: singleton": here.bit_count() == 1,
        "declarer: honours to set up": min(above(ours, TEN - 1).bit_count() - winners, 3) * bool(theirs),
        "declarer: toward an honour": top(opposite) >= QUEEN and top(opposite) > top(here),
        "declarer: their suit": suit == moment.opening_suit,
    }


def _to_ruff(moment: Moment, trumps: int) -> Traits:
    best, who = moment.best, "defender" if moment.defending else "declarer"
    if best.suit == moment.trumps and top(trumps) < best.rank:
        return {"ruff: under": 1}
    sure = len(moment.trick) == 3 or best.rank > top(moment.live[best.suit])
    if moment.partner_winning:
        return {f"ruff: partner's {'winner' if sure else 'loser'}": 1}
    return {f"ruff by {who}: their {'winner' if sure else 'loser'}": 1}


def _to_throw(moment: Moment, suit: Strain, holding: int) -> Traits:
    best, length, dummy = top(holding), holding.bit_count(), moment.dummy[suit]
    theirs = moment.live[suit] & ~holding & ~(0 if moment.defending else dummy)
    who = "defender" if moment.defending else "declarer"
    higher = above(theirs, best).bit_count()
    return {
        f"discard by {who}: length": min(length, 6),
        f"discard by {who}: winner": lowest(holding) > top(theirs),
        "discard: honour": lowest(holding) >= TEN,
        "discard: ace or king": lowest(holding) in (ACE, KING),
        "discard: guard": best >= JACK and higher > 0 and length == higher + 1,
        "discard: nothing to guard": length <= higher,
        f"discard by {who}: dummy's length": min(dummy.bit_count(), 4),
        "discard: length with dummy": moment.defending and length == dummy.bit_count() >= 3,
    }
