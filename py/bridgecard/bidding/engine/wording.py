"""A call's explanation in words: what it is for, what it shows, and what it asks of partner."""

from dataclasses import replace

from bridgecard.game import SUITS, Strain

from .inference.odds import share_of
from .inference.picture import Picture, either
from .inference.player import Step
from .inference.position import Position, is_game
from .language.offer import Offer
from .language.cells import length_ranges, point_range
from .language.conditions import NO_LIMIT, range_words
from .language.measures import balanced
from .language.rule import Force, Purpose, Rule

RARE = 0.2
"""The share of hands below which a call's judged meaning is only mentioned after the agreed one."""


def explanation(at: Position, step: Step, picture: Picture) -> str:
    agreed = tuple(rule for rule in step.rules if not isinstance(rule, Offer))
    if not agreed or agreed == step.rules:
        return _explanation(at, step, picture)
    cells = picture.possible & either([rule.shows for rule in agreed]).cells()
    if share_of(cells, picture.likely) < 1 - RARE:
        return _explanation(at, step, picture)
    usual = Picture(cells, cells & picture.likely)
    words = _explanation(at, replace(step, rules=agreed), usual)
    same = _ranges(usual.hcp, usual.lengths) == _ranges(picture.hcp, picture.lengths)
    return words if same else f"{words} Rarely, another hand that has no better call."


def _explanation(at: Position, step: Step, picture: Picture) -> str:
    ranges = _ranges(picture.hcp, picture.lengths)
    if isinstance(step.rules[-1], Offer):
        ranges = _with_usual_points(ranges, picture)
    purposes = _purposes(step, picture, ranges)
    if picture.possible & balanced.cells() == picture.possible and "balanced" not in purposes.lower():
        ranges = [*ranges, "balanced"] if len(ranges) < 4 else ranges
    sentences = (purposes, ", ".join(ranges), _force(at, step))
    return " ".join(f"{text[0].upper()}{text[1:].rstrip('.')}." for text in sentences if text)


def _purposes(step: Step, picture: Picture, shared: list[str]) -> str:
    """A call with several meanings gives each, with whatever ranges set it apart."""
    rules = [rule for rule in step.rules if rule.purpose is not Purpose.LAST_RESORT] or step.rules
    first = _purpose(rules[0], picture)
    if all(rule.text == rules[0].text for rule in rules):
        return first
    cells: dict[str, int] = {}
    for rule in rules:
        text = _purpose(rule, picture)
        cells[text] = cells.get(text, 0) | picture.possible & rule.shows.cells()
    # A purpose that only repeats the words of the first one adds nothing.
    cells = {text: held for text, held in cells.items() if text == first or text.lower() not in first.lower()}
    if len(cells) == 1:
        return first
    name, said = first.partition(":")[0] + ": ", []
    for text, held in cells.items():
        own = (
            [part for part in _ranges(point_range(held), length_ranges(held)) if part not in shared]
            if held
            else []
        )
        words = text if text == first else _lower(text.removeprefix(name))
        said.append(f"{words} ({', '.join(own[:3])})" if own and len(cells) <= 3 else words)
    return "; or ".join(said)


def _purpose(rule: Rule, picture: Picture) -> str:
    """A call that is to play, or natural, needs no text of its own: the call tells the rest."""
    call = rule.call
    if rule.purpose is Purpose.TO_PLAY:
        if not call.is_bid:
            return "Content to play here"
        kind = "a slam" if call.level > 5 else "game" if is_game(call) else "a part-score"
        return f"To play: chooses {kind} in {call.strain.word}"
    if rule.purpose is Purpose.NATURAL and call.is_bid:
        if call.strain is not Strain.NOTRUMP:
            return f"Natural: shows {call.strain.word}"
        flat = picture.possible & balanced.cells() == picture.possible
        return "Natural: a balanced hand" if flat else "Natural: a hand suited to notrump"
    return rule.text


def _lower(text: str) -> str:
    return text[0].lower() + text[1:] if text[1:2].islower() or text[1:2] == " " else text


def _ranges(hcp: tuple[int, int], lengths: tuple[tuple[int, int], ...]) -> list[str]:
    low, high = hcp
    parts = [f"{range_words(low, NO_LIMIT if high > 30 else high)} HCP"] if low or high <= 30 else []
    for suit in reversed(SUITS):
        least, most = lengths[suit]
        if least >= 3 or most <= 2:
            held = range_words(least, NO_LIMIT if most > max(5, least + 1) else most)
            parts.append(
                f"{held} {suit.word[:-1] if most == 1 else suit.word}" if most else f"no {suit.word}"
            )
    return parts


def _with_usual_points(ranges: list[str], picture: Picture) -> list[str]:
    """Judgement promises a wide range, so say what partner expects as well."""
    (low, high), (least, most) = picture.hcp, picture.usual_hcp
    if (
        not ranges
        or not ranges[0].endswith("HCP")
        or most > 26
        or not (low or high <= 30)
        or (high - low) - (most - least) < 4
    ):
        return ranges
    return [f"{ranges[0]} (usually {range_words(least, most)})", *ranges[1:]]


def _force(at: Position, step: Step) -> str:
    said, force = step.rule.text.lower(), step.rule.force
    if step.forcing and "forc" not in said:
        to_game = (force is Force.GAME or at.game_forced) and not is_game(step.call)
        return "Forcing to game" if to_game else "Forcing"
    return "Invitational" if force is Force.INVITE and "invit" not in said else ""
