"""What the card's lines say of pre-empts: how sound, how long, how strong, and whether a new suit forces."""

from typing import NamedTuple

from bridgecard.notation import Glossary
from bridgecard.notation.hands import Dialect, read_description
from bridgecard.notation.hands.tree import Count, Length, Which, conjuncts
from bridgecard.notation.ranges import Range
from bridgecard.notation.tokens import clauses

from ...vocabulary import text

SOUND, NORMAL, LIGHT = "sound", "normal", "light"
_MANNERS = Glossary(
    {
        LIGHT: ["light", "aggressive", "wild", "undisciplined", "loose", "weak"],
        SOUND: [
            "sound",
            "solid",
            "disciplined",
            "conservative",
            "2 of top 3",
            "2 of the top 3",
            "2 of 3",
            "2/3",
        ],
        NORMAL: ["normal", "standard", "natural", "rule of", "7", "8"],
    },
    filler=["very", "fairly"],
)
_FORCING = Glossary({True: ["forcing", "RONF"], False: ["to play"]})


class Style(NamedTuple):
    manner: str = NORMAL
    cards: int | None = None
    """The fewest in the suit."""
    points: Range = Range(None, None)

    def words(self) -> str:
        low, high = self.points
        points = (f"{low or 0}–{high} HCP" if high else f"{low}+ HCP") if low or high else ""
        cards = f"at least {self.cards} cards" if self.cards else ""
        return ", ".join(filter(None, (self.manner, cards, points)))


def _read_style(written: str) -> Style | None:
    said = _MANNERS.said(written)
    style = Style(next((manner for manner in (LIGHT, SOUND) if manner in said), NORMAL))
    for clause in clauses(written):
        description = read_description(clause, Dialect.LINE)
        # Beside other words, as in "6 cards in 3rd seat", a number may hold only sometimes.
        if not set(" ".join(description.unread).split()).isdisjoint(_MANNERS.read(clause).unread):
            continue
        for part in conjuncts(description.tree):
            match part:
                case Length(Which.BID | Which.SUIT, Range(int(cards), _)) if 5 <= cards <= 9:
                    style = style._replace(cards=cards)
                case Count("points", points) if points.low != points.high and (points.low or 0) <= 10:
                    style = style._replace(points=points)
    return style if said or style != Style() else None


def _read_new_suit(written: str) -> bool | None:
    found = _FORCING.read(written)
    return False if False in found.said or True in found.denied else found.first


STYLE = {
    3: text("preempts.three_level_style", _read_style, Style(), Style.words),
    4: text("preempts.four_level_style", _read_style, Style(), Style.words),
}
NEW_SUIT_FORCES = text(
    "preempts.three_level_response",
    _read_new_suit,
    True,
    lambda forces: f"a new suit is {'' if forces else 'not '}forcing",
)
