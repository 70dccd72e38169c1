"""What a player would call a card that was found by calculation: a finesse, a hold-up, an unblock."""

from bridgecard.game import SUITS, Card, Strain
from bridgecard.game.card import ACE, JACK, QUEEN, TEN

from .holdings import above, below, equals, lowest, top
from .view import View


def technique(view: View, card: Card, rival: Card) -> str:
    """What this card does that the rival does not. Nothing, if it has no name."""
    now = view.now
    if not now.trick:
        return _defenders_lead(view, card) if now.defending else _declarers_lead(view, card)
    if card.suit == now.trick[0].suit:
        return _follow(view, card, rival)
    return _ruff(view, card, rival) if card.suit == now.trumps else _discard(view, card, rival)


def _wins_so_far(view: View, card: Card) -> bool:
    return card.suit == view.now.best.suit and card.rank > view.now.best.rank


def _follow(view: View, card: Card, rival: Card) -> str:
    now, place, beats = view.now, len(view.now.trick), _wins_so_far(view, card)
    if card.rank > rival.rank:
        if beats and now.partner_winning and (place == 3 or view.is_master(now.best)):
            return "Overtake, to have the lead in this hand."
        if beats and now.partner_winning and now.defending and now.best.rank >= TEN:
            return "Overtake partner's honour, so that this card is not in the way later."
        if card.rank >= TEN and (not beats or (place == 3 and _wins_so_far(view, rival))):
            return "Unblock, so that this card is not in the way later."
        if beats and place == 1 and not now.partner_winning:
            return _second_hand_high(view, card)
        return (
            "Take the trick now." if beats and view.is_master(card) and not _wins_so_far(view, rival) else ""
        )
    if now.defending and (not _wins_so_far(view, rival) or (place == 1 and rival.rank < TEN)):
        return f"Play low: the {rival.symbol} may be too useful to spend on a signal."
    could_win = _wins_so_far(view, rival) and (place == 3 or view.is_master(rival))
    if beats:
        return f"Keep the {rival.symbol}: this may be high enough." if place == 2 else ""
    if now.partner_winning or (place == 1 and not now.defending):
        return ""
    if could_win and place != 2 and now.notrump:
        return f"Hold up the {rival.symbol}, to make it harder for them to reach their long cards."
    return f"Duck, and keep the {rival.symbol} for a later round." if _wins_so_far(view, rival) else ""


def finesse(view: View, card: Card, rival: Card) -> str:
    """Declarer's third-hand card, when it takes a view on who has a higher one."""
    now, suit = view.now, card.suit
    second, last = now.seat.partner.lho, now.seat.lho
    if now.defending or len(now.trick) != 2 or not now.trick[0].suit == now.best.suit == suit:
        return ""

    def tried(choice: Card) -> int:
        """The rank that is left to win the trick, or none if the defenders are winning it."""
        return choice.rank if _wins_so_far(view, choice) else now.best.rank * now.partner_winning

    rank, missing = tried(card), above(view.against[suit], tried(card))
    if not missing:
        passed_up = tried(rival) >= TEN and above(view.against[suit], tried(rival)).bit_count() == 1
        if not passed_up or suit in view.play.voids(last) or suit in view.play.voids(second):
            return ""
        if view.against[suit].bit_count() <= 2:
            return "Play for the drop, not the finesse."
        return "Win the trick, and do not risk the finesse."
    if rank < TEN - 2 or missing.bit_count() > 3 or suit in view.play.voids(second):
        return ""
    if suit in view.play.voids(last):
        return f"The finesse is marked: {last.word} has no {suit.word}."
    wanted = Card(suit, lowest(missing)).symbol
    if not above(view.ours[suit], lowest(missing)):
        # No tenace. Touching honours force out the higher card wherever it is.
        alone = equals(view.ours[suit], rank, now.gone[suit]).bit_count() == 1
        goes_up = alone and rank == card.rank >= QUEEN and missing.bit_count() == 1
        return f"Go up, playing {second.word} for the {wanted}." if goes_up else ""
    how = "Finesse" if rank == card.rank else f"Let the {now.best.symbol} run"
    return f"{how}, playing {second.word} for the {wanted}."


def _second_hand_high(view: View, card: Card) -> str:
    now = view.now
    if view.is_master(card):
        return "Take the trick now."
    if now.best.rank >= TEN:
        return "Cover: it may promote a lower card for your side."
    if not now.defending:
        return "Try this card: the lead may be away from the higher ones." if card.rank >= TEN else ""
    if card.rank >= TEN and equals(view.held[card.suit], card.rank, now.gone[card.suit]).bit_count() > 1:
        return "Split your honours, so that declarer cannot win cheaply."
    return "Play high enough that declarer cannot win cheaply."


def _ruff(view: View, card: Card, rival: Card) -> str:
    now = view.now
    if now.best.suit == card.suit and card.rank < now.best.rank:
        return "Underruff: you can spare nothing else."
    if rival.suit == card.suit and card.rank > rival.rank and len(now.trick) < 3:
        return "Ruff high, so that you are not overruffed cheaply."
    return (
        "Ruff, to have the lead in this hand."
        if view.is_master(now.best)
        else "Ruff, to make sure of the trick."
    )


def _discard(view: View, card: Card, rival: Card) -> str:
    now = view.now
    if rival.suit == now.trumps:
        if now.partner_winning:
            return f"There is no need to ruff: throw a {card.suit.word[:-1]}."
        return "Discard, and keep your trumps."
    if rival.suit != card.suit:
        return f"Throw a {card.suit.word[:-1]}, and keep your {rival.suit.word}."
    if card.rank < rival.rank:
        return f"Throw a {card.suit.word[:-1]}, and keep the {rival.symbol}."
    return "Unblock, so that this card is not in the way later." if card.rank >= TEN else ""


def _declarers_lead(view: View, card: Card) -> str:
    now, suit = view.now, card.suit
    ours, theirs = view.ours[suit], view.against[suit]
    opposite = ours & ~view.held[suit]
    side_suit = not now.notrump and suit != now.trumps
    if view.is_master(card):
        if suit == now.trumps:
            return "Draw a round of trumps." if theirs else "Cash a trump, and see what they throw."
        return "Cash a winner." if opposite else "Cash a winner, and discard from the other hand."
    if side_suit and not opposite and view.ours[now.trumps] & ~view.held[now.trumps]:
        return "Lead this to ruff it in the other hand."
    covered = opposite and top(opposite) > top(theirs)
    if card.rank >= TEN and covered and above(theirs, card.rank).bit_count() == 1:
        return f"Lead an honour, ready to finesse against the {Card(suit, top(theirs)).symbol}."
    if card.rank < top(opposite) and above(below(opposite, max(top(theirs), 0)), TEN):
        return "Lead toward the honours in the other hand."
    if covered:
        return f"Lead toward the {Card(suit, top(opposite)).symbol} in the other hand."
    if side_suit and _short_hands_trumps(view, suit):
        return f"Give up a {suit.word[:-1]} now, to prepare a ruff."
    if ours.bit_count() > theirs.bit_count():
        return "Play a round of trumps." if suit == now.trumps else f"Set up {suit.word}."
    return f"Give up a {suit.word[:-1]}, and let them lead."


def _short_hands_trumps(view: View, suit: Strain) -> int:
    """Those of declarer's hand or dummy, whichever has fewer cards in this suit."""
    held, ours, trumps = view.held, view.ours, view.now.trumps
    surplus = 2 * held[suit].bit_count() - ours[suit].bit_count()
    return 0 if not surplus else ours[trumps] & ~held[trumps] if surplus > 0 else held[trumps]


def _defenders_lead(view: View, card: Card) -> str:
    now, suit = view.now, card.suit
    holding, dummy = view.held[suit], now.dummy[suit]
    if suit == now.trumps:
        short = any(now.dummy[other].bit_count() < min(dummy.bit_count(), 3) for other in SUITS)
        return (
            "Lead a trump, to cut down dummy's ruffs." if short else "A trump is likely to give little away."
        )
    if not view.past:
        if top(holding) < JACK and holding.bit_count() > 1:
            return "A passive lead, which is likely to give little away."
        if card.rank == ACE:
            return "Lead the ace, and see dummy before you go on."
        return "An attacking lead." if top(holding) >= QUEEN and holding.bit_count() > 1 else ""
    voids = view.play.voids(view.play.contract.declarer)
    may_ruff = not now.notrump and now.trumps not in voids and view.unseen.holdings[now.trumps]
    if may_ruff and (suit in voids or not view.unseen.holdings[suit]):
        return "Make declarer ruff."
    if not now.notrump and not dummy and now.dummy[now.trumps]:
        return "Dummy has none, and may have to ruff."
    if not now.notrump and top(holding) == ACE > card.rank:
        return "Underlead the ace, hoping that partner can win."
    if view.is_master(card):
        return "Cash the ace." if card.rank == ACE else "Cash a winner."
    if now.rounds[suit]:
        return f"Play another round of {suit.word}."
    if view.play.dummy == now.seat.lho and top(dummy) >= QUEEN:
        return f"Switch to {suit.word}, through dummy's strength."
    return f"Switch to {suit.word}."
