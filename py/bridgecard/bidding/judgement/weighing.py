from ..vocabulary import Holding, Position, Rule


def judge(at: Position, hand: Holding, permitted: list[Rule]) -> Rule:
    return permitted[0]
