"""The ladder of bids."""

from bridgecard.game import Call, Strain


def cheapest_over(call: Call, strain: Strain) -> Call:
    return Call(call.level + (strain <= call.strain), strain)


def is_game(call: Call) -> bool:
    return call.level >= call.strain.game_level


def game_in(strain: Strain) -> Call:
    return Call(strain.game_level, strain)
