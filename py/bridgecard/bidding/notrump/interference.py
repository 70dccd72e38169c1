from ..vocabulary import Position, Rules


def interference(at: Position) -> Rules:
    return ()
