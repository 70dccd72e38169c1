"""The rules for a position: which chapters speak, in what order, and who owns each call."""

from collections.abc import Iterable, Iterator

from bridgecard.game import PASS, Call

from . import competitive, constructive, notrump, preempts, slam, stock_systems, strong_club
from .inference.position import Position
from .language.rule import Chapter, Rule
from .language.settings import Convention
from .own.rules import off_the_book, own_rules


def _answers(at: Position) -> Iterable[Rule]:
    return at.question(at) if at.question else ()


Layers = tuple[tuple[Chapter, ...], ...]

# A call that one layer names is closed to the layers after it. Judgement comes after them all.
LAYERS: Layers = (
    (
        *slam.FIRST_CHAPTERS,
        *stock_systems.CHAPTERS,
        _answers,
        *strong_club.CHAPTERS,
        *notrump.CHAPTERS,
        *preempts.CHAPTERS,
        *constructive.CHAPTERS,
        *competitive.CHAPTERS,
    ),
    slam.CHAPTERS,
)
# The other chapters would take a call that the pair has redefined for the one they know.
_AFTER_OWN_CALLS: Layers = ((*slam.FIRST_CHAPTERS, _answers), slam.CHAPTERS)


def book_rules(at: Position) -> tuple[Rule, ...]:
    """The agreed calls, in the order they are tried: the pair's own first."""
    built_in = _built_in(at, _AFTER_OWN_CALLS if off_the_book(at) else LAYERS)
    own = own_rules(at, built_in)
    defined = {rule.call for rule in own}
    return (*own, *(rule for rule in built_in if rule.call not in defined))


def _built_in(at: Position, layers: Layers) -> list[Rule]:
    rules: list[Rule] = []
    for chapters in layers:
        open_calls = at.legal - {rule.call for rule in rules} - ({PASS} if at.forced else set())
        rules += _unclaimed([rule for chapter in chapters for rule in chapter(at) if rule.call in open_calls])
    rules += list(slam.settling_for_game(at, rules))
    return sorted(rules, key=lambda rule: rule.priority)


def _unclaimed(rules: list[Rule]) -> Iterator[Rule]:
    """A convention takes its call from the natural meaning, and from any convention that comes later."""
    owners: dict[Call, Convention] = {}
    for rule in rules:
        if rule.convention:
            owners.setdefault(rule.call, rule.convention)
    return (rule for rule in rules if owners.get(rule.call) is rule.convention)
