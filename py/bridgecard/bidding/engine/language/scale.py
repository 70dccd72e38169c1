"""The points that words of strength stand for, such as "minimum" and "invitational"."""

from collections.abc import Collection
from typing import NamedTuple

from bridgecard.game import Strain
from bridgecard.notation.hands.tree import Aim

from .cells import MOST_POINTS

Ends = tuple[int, int]

_NARROW = 7
""""Minimum" is half of a range no wider than this, and the bottom four points of a wider one."""
_OPENING = 10
STRONG, GAME_ALONE = 16, 22
"""A strong opening, and one that forces to game."""
_AGAINST_SHOWN = ("minimum", "intermediate", "maximum", "extras", Aim.DECLINES, Aim.ACCEPTS)
_WEAK_KIND, _STRONG_KIND = frozenset({"weak", Aim.PREEMPT}), frozenset({"strong", Aim.GAME_FORCING})


class Scale(NamedTuple):
    shown: Ends = (0, MOST_POINTS)
    """The caller's HCP so far."""
    invite: int | None = None
    """The least with which he invites. This and the next two are None until partner has bid."""
    game: int | None = None
    """The least with which he forces to game."""
    slam: int | None = None
    """The least with which he tries for slam."""
    level: int = 0
    """Of the call; 0 for a pass or a double."""
    limits: Ends | None = None
    """Where `shown` is only the usual range of his commonest kind of hand: the whole of that kind."""
    strong: int = STRONG
    """The least for "strong" before partner has bid."""
    trumps: Strain | None = None
    """A major in which there is a fit, so that shape counts towards an invitation or a game."""


def points_for(said: Collection[str], scale: Scale) -> Ends | None:
    """`said` holds the names of strengths, and aims. A word that contradicts what is known is passed over."""
    ends = scale.shown
    if Aim.QUANTITATIVE in said or Aim.SLAM_TRY in said:
        said = set(said) - {Aim.INVITATIONAL}  # It is slam that is invited.
    # A player who may have a weak kind of hand or a strong one, as after a Multi, is saying which.
    weak_kind = scale.limits if scale.limits and scale.limits[1] < MOST_POINTS else None
    if weak_kind and not _STRONG_KIND.isdisjoint(said):
        return weak_kind[1] + 1, MOST_POINTS
    if weak_kind and not _WEAK_KIND.isdisjoint(said):
        return points_for(set(said) - _WEAK_KIND, scale) or weak_kind
    if set(said) >= _WEAK_KIND and ends[1] <= _OPENING + 1:
        return points_for(set(said) - _WEAK_KIND, scale)  # "A weak two in hearts" repeats what he has shown.
    # A purpose comes first, because "minimum game force" is the bottom of a game force.
    for word in sorted(said, key=lambda word: (word in _AGAINST_SHOWN, not isinstance(word, Aim), word)):
        found = _part_of(word, ends, scale) if word in _AGAINST_SHOWN else _range_of(word, scale)
        if found and max(found[0], ends[0]) <= min(found[1], ends[1]):
            ends = max(found[0], ends[0]), min(found[1], ends[1])
    if ends == scale.shown:
        return None
    (low, high), (least, most) = scale.shown, scale.limits or scale.shown
    return least if ends[0] == low else ends[0], most if ends[1] == high else ends[1]


def _part_of(word: str, ends: Ends, scale: Scale) -> Ends | None:
    low, high = ends
    is_narrow = high - low <= _NARROW
    if is_narrow:
        # Of 15-17, sixteen may go either way.
        bottom, top = (low + high) // 2, (low + high + 1) // 2
    elif low:
        bottom, top = low + 3, low + 4
    elif high < MOST_POINTS:
        bottom, top = high - 4, high - 3
    elif scale.invite and word == "minimum":
        return 0, scale.invite - 1
    else:
        return (11, 15) if word == "intermediate" and scale.game is None else None
    if word == "intermediate":
        third = (high - low + 1) // 3
        return (low + third, high - third) if is_narrow else (top, top + 2)
    return (low, bottom) if word in ("minimum", Aim.DECLINES) else (top, high)


def _range_of(word: str, scale: Scale) -> Ends | None:
    (low, high), invite, game, slam, level, *_ = scale
    if word in ("weak", "strong", Aim.PREEMPT) and (low >= _OPENING or high - low <= _NARROW):
        return _part_of("maximum" if word == "strong" else "minimum", scale.shown, scale)
    if word == "opening":
        return 12, high
    if invite is None or game is None:
        if word in ("weak", Aim.PREEMPT):
            return (5, 10) if level > 1 else None
        return {"strong": (scale.strong, high), Aim.GAME_FORCING: (GAME_ALONE, high)}.get(word)
    ranges: dict[str, Ends | None] = {
        "weak": (0, min(invite - 1, 9) if invite > 3 else game - 1),
        "below_invitation": (0, invite - 1),
        "negative": (0, 8 if game > 8 else 7) if level else None,  # A negative double is not weak.
        "positive": (8, high),
        "constructive": (invite - 3, invite - 1),
        "values": (invite - 2, high),
        "limited": (0, game - 1),
        "good": (invite, high),
        "strong": (game, high),
        Aim.PREEMPT: (0, min(invite - 1, 9)),
        Aim.INVITATIONAL: (invite, game - 1),
        Aim.INVITATIONAL_OR_BETTER: (invite, high),
        Aim.GAME_FORCING: (game, high),
        Aim.CHOICE_OF_GAMES: (game, high if slam is None else slam - 1),
        Aim.SLAM_TRY: None if slam is None else (slam, high),
        Aim.QUANTITATIVE: None if slam is None else (slam, slam + 2),
    }
    return ranges.get(word)
