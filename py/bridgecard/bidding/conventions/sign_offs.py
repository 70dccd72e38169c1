"""The answer to a sign-off, for `then=`."""

from ..vocabulary import PASS, Position, Rule, Rules


def passes(at: Position) -> Rules:
    yield Rule(PASS, "Partner has placed the contract")
