"""Opening leads, found by asking the robots what they lead from each holding."""

from collections.abc import Iterable

from ..game.card import RANK_LETTERS, RANKS
from ..play.holdings import ranks
from ..play.leads import agreed_lead, chooses_the_signal
from ..play.methods import Length, Methods, methods_of
from ..play.signals import asked_by
from .answer import Answer
from .pair import Pair
from .topics import topic

CONTRACTS = ("suit", "nt")
_GRID = [
    "AK",
    "AKx",
    "AKxx",
    "AJTx",
    "KQT",
    "KQx",
    "KJT",
    "KT9",
    "QJT",
    "QJx",
    "JTx",
    "Txx",
    "T9x",
    "987x",
    "Txxx",
    "Hxx",
    "Hxxx",
    "Hxxxx",
    "Hxxxxx",
    "xx",
    "xxx",
    "xxxx",
    "xxxxx",
]
_SEQUENCES = {
    "suit": [
        "AKx",
        "Ax",
        "AK",
        "KQx",
        "Kx",
        "KJTx",
        "KT9x",
        "QJx",
        "Qx",
        "QT9x",
        "JTx",
        "Jx",
        "T9x",
        "Tx",
        "9x",
    ],
    "nt": [
        "AKxx",
        "Ax",
        "AQJx",
        "AJTx",
        "KQJx",
        "KQT9",
        "Kx",
        "KJTx",
        "KT9x",
        "QJTx",
        "Qx",
        "QT9x",
        "JT9x",
        "Jx",
        "T9x",
        "Tx",
        "9x",
    ],
}
_ASKS_FOR_COUNT = ["AKQ", "AKxxx"]
_LENGTHS = ["xx", "xxx", "xxxx", "xxxxx", "Hxx", "Hxxx", "Hxxxx", "Hxxxxx"]
_CARDS = {"ace": "A", "king": "K", "queen": "Q", "jack": "J", "ten": "T", "nine": "9"}
_SPOTS = "765432"
_PLACES = ("top", "2nd highest", "3rd highest", "4th highest", "5th highest", "6th highest")
_STYLES = {
    Length.FOURTH_BEST: "4th highest",
    Length.THIRD_FIFTH: "3rd and 5th",
    Length.THIRD_LOW: "3rd from even, low from odd",
    Length.ATTITUDE: "attitude",
}


def _both(pair: Pair) -> dict[str, Methods]:
    return {contract: methods_of(pair.card, contract == "nt") for contract in CONTRACTS}


def methods(pair: Pair, contract: str) -> Methods:
    return pair.derived(_both)[contract]


def _held(holding: str) -> int:
    """An H is played by the king, which may be underled against any contract."""
    spots = iter(_SPOTS[holding.count("7") :])
    letters = [next(spots) if card == "x" else "K" if card == "H" else card for card in holding]
    return sum(1 << rank for rank in range(2, 15) if RANK_LETTERS[rank] in letters)


def place_led(pair: Pair, contract: str, holding: str) -> int:
    """From 0."""
    held = _held(holding)
    return ranks(held).index(agreed_lead(held, methods(pair, contract), contract == "nt"))


def _chooses_the_signal(pair: Pair, contract: str) -> bool:
    """Whether the lead from ace and king depends on the signal wanted."""
    return chooses_the_signal(_held("AKxx"), methods(pair, contract), contract == "nt")


def _ten(holding: str) -> str:
    return holding.replace("T", "10")


@topic("lead.{}.{}", CONTRACTS, _GRID)
def _from(pair: Pair, contract: str, holding: str) -> Answer:
    place = place_led(pair, contract, holding)
    return Answer((_ten(holding[place]),), led=(place,))


@topic("leads.{}.{}", CONTRACTS, _CARDS)
def _honour(pair: Pair, contract: str, card: str) -> Answer:
    holdings = _SEQUENCES[contract] + (_ASKS_FOR_COUNT if _chooses_the_signal(pair, contract) else [])
    held = [each for each in holdings if each[place_led(pair, contract, each)] == _CARDS[card]]
    # The longer holdings say most.
    said = [
        f"{_ten(each)}(+)" if len(each) > 2 else _ten(each)
        for each in sorted(held, key=lambda each: len(each) < 3)
    ]
    asked = asked_by(RANKS[_CARDS[card]], methods(pair, contract))
    return pair.say([", ".join(said), f"asks for {asked.name.lower()}" if asked else ""])


@topic("leads.{}.{}", CONTRACTS, ("high", "low"))
def _spot(pair: Pair, contract: str, height: str) -> Answer:
    said: list[str] = []
    shorter = ""
    for holding in _LENGTHS:
        place = place_led(pair, contract, holding)
        # Fourth highest is a low card, but third or fifth from an even number starts a high-low.
        starts_a_peter = place % 2 == len(holding) % 2 == 0
        is_high = place == 0 or (place == 1 and len(holding) > 2) or starts_a_peter
        marked = f"{holding[:place]}S{holding[place + 1 :]}"
        if is_high == (height == "high"):
            if len(shorter) > 3 and marked == f"{shorter}x":
                said[-1] = said[-1].removesuffix("(+)") + "(+)"
            else:
                said.append(marked)
        shorter = marked if is_high == (height == "high") else ""
    return Answer((", ".join(said),) if said else ())


def _small_cards(pair: Pair, contract: str, holding: str) -> str:
    place = place_led(pair, contract, holding)
    return ("top", "middle", "bottom")[place] if len(holding) == 3 else _PLACES[place]


def _style(pair: Pair, contract: str) -> list[str]:
    length = methods(pair, contract).length
    said = [_STYLES[length]]
    if length is Length.FOURTH_BEST:
        if (place := place_led(pair, contract, "Hxxx")) != 3:
            said = [_PLACES[place]]
        if place_led(pair, contract, "xxxx") < 2:
            said.append(f"{_small_cards(pair, contract, 'xxxx').removesuffix(' highest')} from bad suits")
        if place_led(pair, contract, "Hxx") == 1:
            said.append("2nd from Hxx")
    return [*said, "low from xx"] if place_led(pair, contract, "xx") else said


@topic("leads.{}", CONTRACTS)
@topic("leads.{}.partner", CONTRACTS)
def _length_leads(pair: Pair, contract: str) -> Answer:
    """The robots lead partner's suit as they do any other."""
    if pair.voice.style["notrump_if_different"]:
        return pair.say(["as above"] if contract == "suit" else [])
    return pair.say(_style(pair, contract))


@topic("leads.later")
@topic("leads.later.partner")
def _later(pair: Pair) -> Answer:
    later = {contract: methods(pair, contract).later_length for contract in CONTRACTS}
    said = {contract: _STYLES[style] if style else "as above" for contract, style in later.items()}
    return pair.say(
        [said["suit"]] if said["suit"] == said["nt"] else [f"suit: {said['suit']}", f"notrump: {said['nt']}"]
    )


def _sequences(pair: Pair, contract: str) -> list[str]:
    holdings = [each for each in _SEQUENCES[contract] if len(each) > 2 and each[1] != "x" and _touch(each)]
    under = [each for each in holdings if place_led(pair, contract, each)]
    if len(under) > len(holdings) // 2:
        return _but(pair, contract, "second of a sequence", (each for each in holdings if each not in under))
    if _chooses_the_signal(pair, contract):
        return [_honours_ask(methods(pair, contract)), "otherwise top of a sequence"]
    return _but(pair, contract, "top of a sequence", under)


def _touch(holding: str) -> bool:
    return holding[:2] in "AKQJT9"


def _but(pair: Pair, contract: str, rule: str, exceptions: Iterable[str]) -> list[str]:
    said = [f"{_ten(each[place_led(pair, contract, each)])} from {_ten(each)}" for each in exceptions]
    return [f"{rule}, but {', '.join(said)}" if said else f"always {rule}"]


def _row(pair: Pair, contract: str, row: str) -> list[str]:
    if row == "sequences":
        return _sequences(pair, contract)
    if row == "honour":
        return _style(pair, contract)[:1]
    return [_small_cards(pair, contract, "xxxx" if row == "four_small" else "xxx")]


@topic("leads.{}.{}", CONTRACTS, ("sequences", "honour", "four_small", "three_small"))
def _by_row(pair: Pair, contract: str, row: str) -> Answer:
    said = _row(pair, contract, row)
    return pair.say([] if contract == "nt" and said == _row(pair, "suit", row) else said)


def _honours_ask(played: Methods) -> str:
    asked = {"ace for attitude": played.attitude_on_ace, "king for count": played.count_on_king}
    return ", ".join(words for words, is_played in asked.items() if is_played)


@topic("leads.other")
def _other(pair: Pair) -> Answer:
    suit = methods(pair, "suit")
    against_suits, against_notrump = (_honours_ask(methods(pair, contract)) for contract in CONTRACTS)
    said = [against_suits]
    if against_suits != against_notrump:
        asked = {"suit contracts": against_suits, "notrump": against_notrump}
        said = [f"{words} ({contract})" for contract, words in asked.items() if words]
    if pair.voice.style["terse"]:  # the form has no line of its own for these
        styles = {contract: ", ".join(_style(pair, contract)) for contract in CONTRACTS}
        later = [f"after the first trick: {_STYLES[suit.later_length]}"] if suit.later_length else []
        usual = (
            [styles["suit"]]
            if styles["suit"] == styles["nt"]
            else [f"suit: {styles['suit']}", f"notrump: {styles['nt']}"]
        )
        return pair.say([*said, *later], usual)
    return pair.say(said)
