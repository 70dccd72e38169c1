"""Signals and discards, as the robots give them."""

from ..play.methods import Discard, Methods, Signal
from .answer import Answer
from .leads import CONTRACTS, methods
from .pair import Pair
from .topics import topic

_OCCASIONS = {"partner": "partner_lead", "declarer": "declarer_lead", "discard": "discards"}
_DISCARDS = {
    "STANDARD": "high encourages",
    "UPSIDE_DOWN": "low encourages",
    "LAVINTHAL": "Lavinthal: suit preference",
    "ODD_EVEN": "odd encourages, even is suit preference",
    "REVOLVING": "revolving: high asks for the suit above",
    "DODDS": "Dodds: even encourages, odd asks for the same colour",
}
_BY_ATTITUDE = (Discard.STANDARD, Discard.UPSIDE_DOWN)


def _words(signal: Signal, played: Methods) -> str:
    if signal is Signal.ATTITUDE:
        return "low encourages" if played.upside_down_attitude else "high encourages"
    if signal is Signal.COUNT:
        return "low-high is even" if played.upside_down_count else "high-low is even"
    return "suit preference"


def _ranked(pair: Pair, contract: str, occasion: str) -> list[str]:
    played = methods(pair, contract)
    said = [_words(signal, played) for signal in played.ranked[_OCCASIONS[occasion]]]
    if occasion == "discard" and played.ranked["discards"][0] is not Signal.COUNT:
        said[0] = _DISCARDS[played.discards[0].name]
    return list(dict.fromkeys(said))


def _unless_the_same(pair: Pair, contract: str, said: list[str], against_a_suit: list[str]) -> list[str]:
    is_repeated = contract == "nt" and said == against_a_suit and pair.voice.style["notrump_if_different"]
    return [] if is_repeated else said


def _numbered(said: list[str]) -> list[str]:
    return [f"{rank}. {words}" for rank, words in enumerate(said, 1)] if len(said) > 1 else said


@topic("signal.{}.{}", CONTRACTS, _OCCASIONS)
def _primary(pair: Pair, contract: str, occasion: str) -> Answer:
    said = _unless_the_same(
        pair, contract, _ranked(pair, contract, occasion), _ranked(pair, "suit", occasion)
    )
    if pair.voice.style["notrump_if_different"]:
        return pair.say(_numbered(said))
    return pair.say(said[:1], (f"then {each}" for each in said[1:]))


@topic("signal.{}.{}.{}", CONTRACTS, _OCCASIONS, (1, 2, 3))
def _rank(pair: Pair, contract: str, occasion: str, rank: int) -> Answer:
    return pair.say(_ranked(pair, contract, occasion)[rank - 1 : rank])


@topic("signal.{}.count", CONTRACTS)
def _count(pair: Pair, contract: str) -> Answer:
    said = {each: [_words(Signal.COUNT, methods(pair, each))] for each in CONTRACTS}
    return pair.say(_unless_the_same(pair, contract, said[contract], said["suit"]))


@topic("signal.declarer")
def _on_declarers_lead(pair: Pair) -> Answer:
    suit, notrump = (_numbered(_ranked(pair, contract, "declarer")) for contract in CONTRACTS)
    return pair.say(
        suit if suit == notrump else [f"suit: {', '.join(suit)}", f"notrump: {', '.join(notrump)}"]
    )


def _special(played: Methods) -> list[str]:
    likes = "low" if played.reverse_smith else "high"
    agreed = {
        f"Smith echo: {likes} on declarer's first suit likes the lead": played.smith,
        "Foster echo: second highest when unable to win the first trick": played.foster,
        "attitude on partner's ace or queen": played.attitude_on_ace,
        "count on partner's king": played.count_on_king,
        "count against slams": played.count_against_slams,
        "suit preference on partner's ace, if the suit has no future": played.preference_on_ace,
        "suit preference when giving a ruff": played.preference_for_ruff,
        "second discard is suit preference": len(played.discards) > 1,
    }
    return [words for words, is_played in agreed.items() if is_played]


@topic("signals.other")
def _other(pair: Pair) -> Answer:
    suit, notrump = (_special(methods(pair, contract)) for contract in CONTRACTS)
    said = [each if each in notrump else f"{each} (suit contracts)" for each in suit]
    said += [f"{each} (notrump)" for each in notrump if each not in suit]
    trumps = {
        Signal.SUIT_PREFERENCE: "suit preference in trumps",
        Signal.TRUMP_COUNT: "high-low in trumps is odd",
    }
    in_trumps = methods(pair, "suit").in_trumps
    return pair.say([*said, trumps[in_trumps] if in_trumps else ""])
