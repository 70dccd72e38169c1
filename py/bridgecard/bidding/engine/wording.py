"""A call's explanation in words: what it is for, what it shows, and what it asks of partner.

It leads with the usual meaning. A less common one follows in a sentence of its own, and a fallback only
turns a range from a promise into "usually".
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from bridgecard.game import PASS, Call

from . import ranges
from .inference.odds import share_of
from .inference.picture import Picture, either
from .inference.player import Step
from .inference.position import Position, is_game
from .language.cells import point_range
from .language.offer import Aim, Offer
from .language.rule import Force, Purpose, Rule
from .purposes import purpose
from .ranges import Stated

COMMON, RARE = 0.42, 0.03
"""The shares of a call's hands from which a meaning leads the explanation, and is mentioned at all."""
MOSTLY = 0.7
FREAK = 0.003
"""The share of a player's hands below which robots hardly ever make a call."""
LEFTOVERS = 0.08
"""When the book takes all but this share of a call's hands, the rest are no guide to its meaning."""
_FIGURES = re.compile(r"\d+–\d+|\d\d\+")
_PLAIN = (Purpose.LAST_RESORT, Purpose.TO_PLAY, Purpose.NATURAL)


@dataclass(eq=False)
class _Sense:
    """One of a call's meanings."""

    words: str
    rule: Rule
    cells: int = 0
    share: float = 0

    @property
    def is_fallback(self) -> bool:
        return isinstance(self.rule, Offer) or self.rule.purpose in _PLAIN


def explanation(at: Position, step: Step, picture: Picture) -> str:
    """A table asks again for the whole auction after each call, so the position keeps the words."""
    said = at.derived(_said)
    if step.call not in said:
        said[step.call] = _explanation(at, step, picture)
    return said[step.call]


def _said(at: Position) -> dict[Call, str]:
    return {}


def _explanation(at: Position, step: Step, picture: Picture) -> str:
    picture = as_meant(at, step, picture)
    senses = _senses(at, step, picture)
    usual = _usual(senses)
    main, rule = _part(picture, usual), usual[0].rule
    asides = [sense for sense in senses if sense not in usual and _is_worth_a_word(at, sense, step, main)][:2]
    whole = _part(picture, [sense for sense in senses if sense not in asides])
    stated = ranges.lengths(at, rule, main, whole)
    purposes = _alternatives(at, usual, picture, stated)
    if not _differ_in_strength(usual, picture):
        spoken = _part(picture, usual + asides)
        kept = ranges.promised_points(at, spoken) is ranges.promised_points(at, picture)
        stated = ranges.points(at, rule, main if kept else whole, kept) + stated
    if rule.origin:
        stated = [part for part in stated if not _is_written(part, purposes)]
    if step.rule.artificial and at.me.has_acted and _has_the_same_ranges(picture, at.me.picture):
        stated = []  # an answer about aces, say: old ranges would read as part of it
    elif "balanced" not in purposes.lower() and len(stated) < 4:
        stated += ranges.shape(rule, whole)
    sentences = (
        purposes,
        ranges.sentence(stated),
        _force(at, step, purposes),
        _asides(at, asides, picture, main, purposes),
        "" if picture.possible & at.me.picture.possible else "The earlier calls showed a different hand",
    )
    return " ".join(f"{text[0].upper()}{text[1:].rstrip('.')}." for text in sentences if text)


def _is_written(part: Stated, words: str) -> bool:
    """A pair's own words may have given these very points."""
    figures = part.words.removesuffix(" HCP")
    return figures != part.words and figures in _FIGURES.findall(re.sub("-+", "–", words))


def meanings(at: Position, step: Step, picture: Picture) -> list[tuple[str, Rule, Picture]]:
    """Those that an explanation tells of, the commonest first, each with its purpose, rule and hands."""
    senses = _senses(at, step, picture)
    usual = _usual(senses)
    main = _part(picture, usual)
    asides = [sense for sense in senses if sense not in usual and _is_worth_a_word(at, sense, step, main)]
    return [(sense.words, sense.rule, _part(picture, [sense])) for sense in usual + asides]


def as_meant(at: Position, step: Step, picture: Picture) -> Picture:
    """A person who makes a call that robots hardly ever do means its plain sense, and denies nothing."""
    before, rule = at.me.picture, step.rule
    if _has_no_agreed_sense(rule) or share_of(picture.possible, before.possible) < FREAK:
        shown = either([rule.shows for rule in step.rules])
        plain = before.after(shown, shown.cells(), shown.cells(likely=True))
        leaps = isinstance(rule, Offer) and rule.aim is Aim.SLAM
        left = share_of(picture.possible, plain.possible)
        if leaps or rule.purpose is Purpose.NO_AGREEMENT or left < LEFTOVERS:
            return plain
    return picture


def _has_no_agreed_sense(rule: Rule) -> bool:
    return isinstance(rule, Offer) or rule.purpose is Purpose.NO_AGREEMENT


def _senses(at: Position, step: Step, picture: Picture) -> list[_Sense]:
    """Each with the share of the hands that it adds to those before it."""
    if len(step.rules) == 1:
        return [_Sense(purpose(at, step.rule, picture), step.rule, picture.possible, 1)]
    senses: dict[str, _Sense] = {}
    sense_of = {}
    for rule in step.rules:
        words = purpose(at, rule, picture)
        sense = senses.setdefault(words, _Sense(words, rule))
        sense.cells |= picture.possible & rule.shows.cells() or picture.possible
        sense_of[rule] = sense
    # Where the cards decide whether a rule takes a hand, the chance is taken to be even.
    for surely in (True, False):
        left = picture.likely
        for rule in step.rules:
            taken = left & rule.shows.cells(surely, likely=True)
            sense_of[rule].share += share_of(taken, picture.likely) / 2
            left ^= taken
    first, *later = senses.values()
    repeats = [sense for sense in later if _repeats(sense, first)]
    for sense in repeats:
        first.cells |= sense.cells
        first.share += sense.share
    return [sense for sense in senses.values() if sense not in repeats]


def _repeats(sense: _Sense, first: _Sense) -> bool:
    """A natural meaning that is mostly the same hands as the first only widens its ranges."""
    if sense.is_fallback or sense.rule.artificial or sense.rule.convention:
        return False
    if point_range(sense.cells)[0] < point_range(first.cells)[0] - 1:
        return False
    return share_of(first.rule.shows.cells(surely=True), sense.cells) >= MOSTLY


def _usual(senses: list[_Sense]) -> list[_Sense]:
    """The commonest first. A last resort never leads, and judgement only where it has most of the hands."""
    named = [sense for sense in senses if sense.rule.purpose is not Purpose.LAST_RESORT] or senses
    agreed = [sense for sense in named if not isinstance(sense.rule, Offer)]
    if agreed and sum(sense.share for sense in agreed) >= COMMON * sum(sense.share for sense in named):
        named = agreed
    total = sum(sense.share for sense in named)
    first, *rest = sorted(named, key=lambda sense: -sense.share)
    common = [first, *(sense for sense in rest if sense.share > COMMON * total)]
    if len(common) > 1 and not any(sense.rule.artificial or sense.rule.convention for sense in common):
        # "A second suit" says enough for "a second long suit" too.
        every = reduce(or_, (sense.cells for sense in common))
        widest = next((sense for sense in common if _stands_for_all(sense, common, every)), None)
        if widest:
            widest.cells = every
            return [widest]
    return common


def _stands_for_all(sense: _Sense, senses: list[_Sense], every: int) -> bool:
    own, whole = Picture(sense.cells), Picture(every)
    alike = all(each.rule.force is sense.rule.force for each in senses)
    slack = sum(abs(one - other) for one, other in zip(own.hcp, whole.hcp, strict=True))
    same_suits = ranges.promised_lengths(own) == ranges.promised_lengths(whole)
    return same_suits and slack < (ranges.SLACK if alike else 1)


def _is_worth_a_word(at: Position, sense: _Sense, step: Step, main: Picture) -> bool:
    """An agreement is disclosed if it has a name, or if the ranges of the usual meaning would hide it."""
    if sense.is_fallback or step.call == PASS:
        return False
    if sense.rule.convention not in (None, step.convention) or (sense.rule is step.rule and step.convention):
        return True
    return (sense.share >= RARE or not at.calls) and not _covers(main.possible, sense.cells)


def _covers(cells: int, others: int) -> bool:
    """Whether the ranges stated for these hands are true of the others too."""
    return _has_the_same_ranges(Picture(cells), Picture(cells | others))


def _has_the_same_ranges(one: Picture, other: Picture) -> bool:
    return one.hcp == other.hcp and ranges.promised_lengths(one) == ranges.promised_lengths(other)


def _part(picture: Picture, senses: Iterable[_Sense]) -> Picture:
    cells = reduce(or_, (sense.cells for sense in senses))
    return picture if cells == picture.possible else Picture(cells, cells & picture.likely or cells)


def _differ_in_strength(senses: Sequence[_Sense], picture: Picture) -> bool:
    lows = [_part(picture, [sense]).hcp[0] for sense in senses]
    return max(lows) - min(lows) >= ranges.SLACK


def _alternatives(at: Position, senses: Sequence[_Sense], picture: Picture, shared: list[Stated]) -> str:
    """Meanings that are about as common, each with whatever sets it apart."""
    first = senses[0].words
    if len(senses) == 1:
        return first
    said: list[str] = []
    for sense in senses:
        own = _part(picture, [sense])
        parts = [ranges.promised_points(at, own).words()] * _differ_in_strength(senses, picture)
        parts += [
            part.words
            for part in ranges.lengths(at, sense.rule, own, own)
            if part.promised and part not in shared
        ]
        words = _following(first, sense.words) if said else first
        said.append(f"{words} ({', '.join(parts[:3])})" if parts else words)
    return "; or ".join(said)


def _asides(at: Position, senses: Sequence[_Sense], picture: Picture, main: Picture, first: str) -> str:
    said = []
    for sense in senses:
        own, words = _part(picture, [sense]), _following(first, sense.words).replace(": ", " – ")
        apart = abs(own.hcp[0] - main.hcp[0]) >= ranges.SLACK
        said.append(f"{words} ({ranges.promised_points(at, own).words()})" if apart else words)
    return f"Less often: {'; or '.join(said)}" if said else ""


def _following(first: str, text: str) -> str:
    """A later meaning, in mid-sentence, without the name that the first has already given."""
    text = text.removeprefix(first.partition(":")[0] + ": ")
    return text[0].lower() + text[1:] if text[1:2].islower() or text[1:2] == " " else text


def _force(at: Position, step: Step, purposes: str) -> str:
    said, force = purposes.lower(), step.rule.force
    if step.forcing and "forc" not in said:
        to_game = (force is Force.GAME or at.game_forced) and not is_game(step.call)
        return "Forcing to game" if to_game else "Forcing"
    return "Invitational" if force is Force.INVITE and "invit" not in said else ""
