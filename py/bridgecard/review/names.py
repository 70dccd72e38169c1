"""Finding a player's name as a file spells it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches

from ..card.partners.kinship import plain_letters
from ..game import BridgeError
from ..game.errors import quoted
from ..table.words import without_member_numbers

MOST_LISTED = 80
# Letters that are typed as plain ones, though Unicode does not take them apart.
_TYPED_AS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})


def shown(name: str) -> str:
    """Without the member's number that some sites add. PBN writes an unknown name as `?`."""
    name = " ".join(name.split())
    return "" if name in ("?", "-") else without_member_numbers(name)


def key(name: str) -> str:
    """Equal for two spellings of one name that differ only in case and spacing."""
    return " ".join(name.casefold().split())


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", plain_letters(name).translate(_TYPED_AS))


_LIKENESSES: tuple[Callable[[str, str], bool], ...] = (
    lambda asked, name: key(asked) == key(name),
    lambda asked, name: key(asked) == key(shown(name)),
    lambda asked, name: "".join(_words(asked)) == "".join(_words(shown(name))) != "",
    lambda asked, name: bool(_words(asked)) and set(_words(asked)) <= set(_words(shown(name))),
    lambda asked, name: bool(_words(asked)) and set(_words(asked)) <= set(_words(name)),
)
"""The closest first: the very name; without its number; without accents; some of its words, in any order."""


def spellings(asked: str, names: Sequence[str]) -> list[str]:
    """The ways in which the file writes one player's name. The error lists the names that there are."""
    if not names:
        raise BridgeError(f"{quoted(asked)} was not found: these deals name no players. Give a seat instead.")
    for is_like in _LIKENESSES:
        found = [name for name in names if is_like(asked, name)]
        if len({_person(name) for name in found}) > 1:
            raise BridgeError(f"{quoted(asked)} could be any of: {_listed(found)}. Give the whole name.")
        if found:
            return [name for name in names if _person(name) == _person(found[0])]
    near = get_close_matches(key(asked)[:100], {key(shown(name)): name for name in names}, 1, 0.8)
    hint = "".join(f" Did you mean {quoted(name)}?" for name in names if [key(shown(name))] == near)
    raise BridgeError(f"No player is called {quoted(asked)}.{hint} The players are: {_listed(names)}.")


def _person(name: str) -> str:
    return key(plain_letters(name))


def _listed(spelt: Sequence[str]) -> str:
    names = list({_person(name): name for name in reversed(spelt)}.values())
    names.sort(key=spelt.index)
    more = f"; and {len(names) - MOST_LISTED} more" * (len(names) > MOST_LISTED)
    return "; ".join(names[:MOST_LISTED]) + more
