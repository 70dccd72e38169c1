"""What a description says of a call, for scripts."""

from collections.abc import Sequence
from dataclasses import dataclass

from .bidding.engine.language.cells import EVERY_HAND, length_ranges, point_range
from .bidding.engine.language.described import condition_of, suits_of
from .bidding.meaning import Lengths, Meaning
from .game import MAJORS, SUITS, Auction, Call, Strain
from .game.errors import NotationError
from .notation.hands import Description, read_description
from .notation.hands.tree import Aim, Force

_NEED_AN_ANSWER = {Aim.TRANSFER, Aim.PUPPET, Aim.RELAY, Aim.KEY_CARD_ASK}
_ARTIFICIAL = _NEED_AN_ANSWER | {Aim.ARTIFICIAL, Aim.ASK, Aim.SPLINTER, Aim.CONTROL_BID}


@dataclass(frozen=True)
class WrittenMeaning(Meaning):
    """The ranges hold what the words say, and nothing that the player showed before."""

    unread: tuple[str, ...] = ()
    """The stretches of the text that were not understood."""
    force: Force | None = None
    """"no", "invite", "round" or "game", if the words say."""


def read_meaning(text: str, auction: str | Sequence[str], call: str) -> WrittenMeaning:
    """The meaning of these words alone, as the description of `call`. `auction` is every call before it.

    What the words leave open is (0, 37) or (0, 13). An illegal auction or call raises a ValueError.
    """
    if not isinstance(text, str):
        raise NotationError(f"The description must be text, not {type(text).__name__}.")
    if not isinstance(auction, str | list | tuple):
        raise NotationError(f'The auction must be calls such as "1NT P", not {type(auction).__name__}.')
    if not isinstance(call, str):
        raise NotationError(f'The call must be text such as "2C", not {type(call).__name__}.')
    before = Auction.parse(auction if isinstance(auction, str) else " ".join(map(str, auction)))
    made = before.after(Call.parse(call)).calls[-1]
    description = read_description(text)
    condition = condition_of(description, suits_of(made, _major(before.calls, made), before.calls))
    cells = EVERY_HAND if condition is None else condition.cells()
    unread = description.unread
    if not cells:  # No hand fits, so the words were misunderstood or mistyped.
        cells, unread = EVERY_HAND, (" ".join(text.split()),)
    lengths = length_ranges(cells)
    artificial = not description.aims.isdisjoint(_ARTIFICIAL)
    return WrittenMeaning(
        call=str(made),
        text=text,
        alert=artificial,
        forcing=_is_forcing(description),
        convention=next(iter(description.conventions), None),
        hcp=point_range(cells),
        lengths=Lengths((str(suit), lengths[suit]) for suit in reversed(SUITS)),
        artificial=artificial,
        unread=unread,
        force=description.force,
    )


def _major(auction: Sequence[Call], call: Call) -> dict[str, Strain]:
    """Without the notes' own rows to say, M is the major that was opened, or else the one bid."""
    opening = next((each for each in auction if each.is_bid), None)
    if opening and opening.strain in MAJORS:
        return {"M": opening.strain}
    return {"M": call.strain} if call.strain in MAJORS else {}


def _is_forcing(description: Description) -> bool:
    if description.force is not None:
        is_answered = description.force == "invite" and not description.aims.isdisjoint(_NEED_AN_ANSWER)
        return description.force in ("round", "game") or is_answered
    return not description.aims.isdisjoint(_ARTIFICIAL - {Aim.ARTIFICIAL})
