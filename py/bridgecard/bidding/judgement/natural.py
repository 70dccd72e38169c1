"""The natural meaning of each call that no agreement covers."""

from ..book import book_rules
from ..vocabulary import DOUBLE, NT, PASS, SUITS, Position, Rule, game_in, game_values, length


def natural_rules(at: Position) -> tuple[Rule, ...]:
    rules = []
    if at.me.has_acted or at.partner.has_acted:
        for suit in reversed(SUITS):
            rules.append(
                Rule(
                    game_in(suit),
                    "To play",
                    length(suit, 8 - at.partner.length(suit)) & game_values(at, suit),
                )
            )
        rules.append(Rule("3NT", "To play", game_values(at)))
    if not (at.forced or at.stranded):
        rules.append(Rule(PASS, "Nothing more to say"))
    rules += [Rule(at.cheapest(s), "Natural", length(s, min(5, 7 - at.partner.length(s)))) for s in SUITS]
    rules += [Rule(at.cheapest(NT), "Natural"), Rule(DOUBLE, "Penalty")]
    open_calls = at.legal - {rule.call for rule in at.derived(book_rules)}
    return tuple(rule for rule in rules if rule.call in open_calls)
