"""Why a hand makes one call and not another."""

from bridgecard.game import Call

from .book import book_rules
from .choosing import Choice
from .inference.position import Position
from .judgement import natural_rules
from .judgement.offer import Offer
from .language.conditions import Condition, Not, Within
from .language.holding import Holding
from .language.rule import Rule


def why(choice: Choice, hand: Holding) -> str:
    if not choice.fits:
        return f"No call describes this hand, and this is the nearest: it {_lacks(choice.rule.shows, hand)}."
    if isinstance(choice.rule, Offer):
        return "No agreement covers this hand. Of the natural calls, this one should score best."
    words = choice.rule.shows.words()
    return f"The hand has what it shows: {words}." if words else "The hand fits none of the other calls."


def why_not(at: Position, hand: Holding, chosen: Call, call: Call) -> str:
    rules: list[Rule] = [
        rule for rule in (*at.derived(book_rules), *at.derived(natural_rules)) if rule.call == call
    ]
    if not rules:
        return "Partner's call asks for a bid." if not call.level else "The card gives it no meaning here."
    fitting = next((rule for rule in rules if rule.shows.holds(hand)), None)
    if fitting is None:
        nearest = min(rules, key=lambda rule: sum(not part.holds(hand) for part in rule.shows.parts()))
        return f"It {_lacks(nearest.shows, hand)}."
    if isinstance(fitting, Offer):
        return f"It is possible, but {chosen.symbol} should do better."
    return f"The hand fits it too, but {chosen.symbol} comes first."


def _lacks(shows: Condition, hand: Holding) -> str:
    failing = next(part for part in shows.parts() if not part.holds(hand))
    if isinstance(failing, Not):
        return f"denies {_as_a_noun(failing.denied.words())}, which this hand has"
    if isinstance(failing, Within) and not failing.measure.yes_no:
        return f"shows {failing.words()}, and this hand has {failing.measure.of(hand):g}"
    return f"shows {_as_a_noun(failing.words())}, which this hand does not have"


def _as_a_noun(words: str) -> str:
    return f"a hand that is {words}" if words.startswith("balanced") else words
