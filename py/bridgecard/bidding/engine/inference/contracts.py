"""The ladder of bids."""

from functools import cache

from bridgecard.game import Call, Strain


@cache
def cheapest_over(call: Call, strain: Strain) -> Call:
    return Call(call.level + (strain <= call.strain), strain)


def is_game(call: Call) -> bool:
    return call.level >= call.strain.game_level


@cache
def game_in(strain: Strain) -> Call:
    return Call(strain.game_level, strain)
