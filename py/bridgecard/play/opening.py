"""The opening lead: how good each suit looks before any layout is solved."""

import re

from bridgecard.game import SUITS, Card, Hand, Strain
from bridgecard.game.card import ACE

from . import habits
from .auction_clues import AuctionClues
from .leads import is_good_long_suit, letters_of
from .leaning import FIRM, HABIT, Leaning
from .methods import Methods
from .odds import Traits, weighed
from .view import View

WEIGHTS = "play/leads.json"
"""Tricks gained for each trait, as `fitting.leads` found them on solved deals."""
EXPERIENCE = 0.35
"""The share of those tricks that counts as a leaning. The noise of a lead's few samples multiplies it."""
_TOPS = re.compile("AK|KQ[JT]|KQ|QJ[T9]|QJ|JT|T9|AQ|AJ|KJ|[AKQJT]")
_NAMES = {"KQJ": "KQT", "QJT": "QJ9"}


def leads(view: View, methods: Methods, auction: AuctionClues) -> dict[Card, Leaning]:
    """The agreed card from each suit and no other: partner builds the whole defence on it."""
    now, leanings = view.now, {}
    for suit in SUITS:
        if view.held[suit]:
            card = Card(suit, habits.usual_lead(now, methods, view.held, suit))
            expected, reason = _custom(view, auction, card)
            gain = weighed(traits(Hand(view.held), card, auction), WEIGHTS)
            leanings[card] = Leaning(expected + EXPERIENCE * gain, reason)
    return leanings


def _custom(view: View, auction: AuctionClues, card: Card) -> Leaning:
    """What partner expects. The solver underrates it, since its defenders never need to guess."""
    now, holding = view.now, view.held[card.suit]
    shown_by = auction.shown_by(now.seat, card.suit)
    if shown_by == "partner":
        return Leaning(FIRM, "Lead the suit that partner has shown.")
    if not now.notrump:
        # A singleton trump may pick up partner's queen, which a real declarer would have had to find.
        return Leaning(-HABIT * (card.suit == now.trumps and holding.bit_count() == 1))
    if holding.bit_count() <= 2:
        return Leaning(-HABIT)
    if shown_by == "them":
        return Leaning()
    if is_good_long_suit(holding):
        return Leaning(2 * FIRM, "Against notrump, set up a long, strong suit.")
    return Leaning(0.0, "Against notrump, set up a long suit." if holding.bit_count() >= 4 else "")


def traits(hand: Hand, card: Card, auction: AuctionClues) -> Traits:
    contract, suit = auction.contract, card.suit
    declarer, letters = contract.declarer, letters_of(hand.holdings[suit])
    notrump, length, height = contract.strain is Strain.NOTRUMP, len(letters), (contract.level - 3) / 2
    tops = match[0] if (match := _TOPS.match(letters)) else "small cards"
    underleads = tops in ("KJ", "K", "Q", "J") or (notrump and tops in ("AQ", "AJ", "A"))
    found: Traits = {
        "any": 1,
        f"from {_NAMES.get(tops, tops)}": 1,
        f"{min(length, 5)} cards": 1,
        f"short, from {tops[0] if tops[0] in 'AKQJ' else 'small cards'}": length <= 2,
        "length": length - 3.25,
        "length and entries": (length - 3.25) * (hand.hcp - 9) / 4,
        "the ace, by level": (card.rank == ACE) * height,
        "broken honours": underleads,
        "broken honours, two of them": underleads and letters[1:2] in ("Q", "J", "T"),
        "broken honours, by level": underleads * height,
    }
    if suit != contract.strain:
        shown_by = auction.shown_by(declarer.lho, suit)
        found[f"shown by {shown_by}"] = 1
        found["unbid major"] = shown_by == "nobody" and suit >= Strain.HEARTS
        for who, seat in (
            ("declarer", declarer),
            ("dummy", declarer.partner),
            ("partner", declarer.partner.lho),
        ):
            if picture := auction.pictures.get(seat):
                found[f"{who}'s length"] = extra = picture.expected_length(suit) - 3.25
                found[f"broken honours, {who}'s length"] = underleads * extra
        if length == 1 and not notrump:
            found["singleton, with trumps to ruff"] = hand.lengths[contract.strain] in (2, 3)
            found["singleton, points"] = (hand.hcp - 9) / 4
    kind = "notrump" if notrump else "trumps" if suit == contract.strain else "side suit"
    return {f"{kind}: {name}": amount for name, amount in found.items()}
