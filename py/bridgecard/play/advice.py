"""A card and the reason for it: the habit that chose it, or what the samples showed."""

from collections.abc import Mapping
from typing import NamedTuple

from bridgecard.game import Card

from .leaning import SLIGHT, Leaning
from .race import Stakes, Verdict, usual_card
from .view import View


class Advice(NamedTuple):
    card: Card
    reason: str


def without_choice(view: View, card: Card, leaning: Leaning) -> Advice:
    """For the one card on the shortlist."""
    if len(view.play.legal_cards(view.hands[view.play.turn])) == 1:
        return Advice(card, "It is the only card that you may play.")
    return Advice(card, leaning.reason or "There is nothing to choose between your cards.")


def from_verdict(view: View, verdict: Verdict, leanings: Mapping[Card, Leaning], stakes: Stakes) -> Advice:
    card, usual = verdict.card, usual_card(leanings)
    habit = leanings[card].reason
    others = [other for other in leanings if other != card]
    if habit and all(leanings[card].tricks - leanings[other].tricks >= SLIGHT for other in others):
        return Advice(card, habit)
    if leanings[usual].reason and leanings[usual].tricks - leanings[card].tricks >= SLIGHT:
        evidence = _compared(view, verdict, usual, stakes)
        return Advice(card, f"Habit would choose the {usual.symbol}. {evidence} {habit}".strip())
    runner_up = max(
        others, key=lambda other: (len(verdict.tricks[other]), sum(map(stakes.worth, verdict.tricks[other])))
    )
    return Advice(card, f"{habit} {_compared(view, verdict, runner_up, stakes)}".strip())


def _compared(view: View, verdict: Verdict, rival: Card, stakes: Stakes) -> str:
    """On the layouts on which both cards were tried."""
    pairs = list(zip(verdict.tricks[verdict.card], verdict.tricks[rival], strict=False))
    sample = f"Of {len(pairs)} deals that fit what you have seen, this"
    own, other = (sum(tricks >= stakes.goal for tricks in column) for column in zip(*pairs, strict=True))
    better, worse = sum(a > b for a, b in pairs), sum(a < b for a, b in pairs)
    # Tell whichever weighed more: the contract, or the tricks.
    if own > other and (own - other) * (1 + stakes.prize) >= better - worse:
        aim = "beat" if view.now.defending else "made"
        return f"{sample} {aim} the contract in {own} and the {rival.symbol} in {other}."
    if worse >= max(better, 1):
        sample = f"It is close. {sample}"
    if better or worse:
        return (
            f"{sample} took more tricks than the {rival.symbol} in {better}, and fewer in {worse or 'none'}."
        )
    return f"{sample} did just as well as the {rival.symbol}."
