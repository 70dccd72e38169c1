"""Whether the words round a name hold something back: "off by a passed hand", "not in fourth seat"."""

from functools import cache

from .glossary import Found, T
from .tokens import vocabulary, words


def is_reserved(found: Found[T], *, against: bool = False) -> bool:
    """Whether a text denies or varies anything. With `against`, "over weak twos" limits a name too."""
    kinds = ("denials", "turned_off", "qualifiers", *["theirs"] * against)
    return bool(found.denied) or not _words_of(kinds).isdisjoint(words(" ".join(found.unread)))


@cache
def _words_of(kinds: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word for kind in kinds for word in vocabulary()["grammar"][kind])
