"""Calls that the robots never make, but must understand when a human partner does."""

from ..vocabulary import NOTHING, Judged, Priority, Purpose, Rule


def understood(rule: Rule, lacking: str = "") -> Rule:
    """The call keeps its meaning and its answers. It is read first, since it denies no other call."""
    rule.shows = Judged(lacking, lambda _: False, only=rule.shows, usually=NOTHING, always=NOTHING)
    rule.priority = Priority.FIRST
    return rule


def off_the_card(rule: Rule) -> Rule:
    """A convention that the card lacks, where nobody would mean the call in any other way."""
    rule.text = f"No agreement, so taken in its usual sense. {rule.text}"
    rule.convention, rule.purpose = None, Purpose.NO_AGREEMENT
    return understood(rule, "an agreement to play it")
