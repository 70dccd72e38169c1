"""A later lead: which suit a sound player would try, and how much it takes to lead an unusual card of it."""

from bridgecard.game import Card, Strain
from bridgecard.game.card import ACE, JACK, TEN

from . import habits
from .auction_clues import AuctionClues
from .holdings import above, equals, lowest, top
from .leaning import AGREED, FIRM, HABIT, NUDGE, SLIGHT, Leaning
from .methods import Methods
from .view import View


def usual(view: View, methods: Methods, auction: AuctionClues, suit: Strain) -> tuple[int, Leaning]:
    """After the first trick: the rank to lead in this suit, and the leaning toward the suit."""
    if not view.now.defending:
        return _declarers_lead(view, suit)
    card = Card(suit, habits.usual_lead(view.now, methods, view.held, suit))
    return card.rank, _to_switch(view, auction, card)


def departure(view: View, card: Card, usual: int) -> float:
    """What a card must gain over the usual rank of its suit."""
    now = view.now
    touching = equals(view.ours[card.suit], card.rank, now.gone[card.suit]).bit_count() > 1
    unsupported = card.rank >= JACK and not touching and not view.is_master(card)
    if not now.defending:
        return HABIT if unsupported else SLIGHT
    return FIRM if unsupported or _underleads_ace(view, card) else AGREED


def _underleads_ace(view: View, card: Card) -> bool:
    now = view.now
    return not now.notrump and card.suit != now.trumps and card.rank < top(view.held[card.suit]) == ACE


def _to_switch(view: View, auction: AuctionClues, card: Card) -> Leaning:
    now, play, suit = view.now, view.play, card.suit
    if suit == now.trumps:
        return (
            Leaning(SLIGHT, "Cash the top trump.") if now.rounds[suit] and view.is_master(card) else Leaning()
        )
    if not now.notrump and (ruffing := _with_ruffs(view, suit)):
        return ruffing
    if _underleads_ace(view, card):
        return Leaning(-HABIT)
    winner = view.is_master(card)
    if winner and now.rounds[suit] and play.won_by(now.seat) + play.contract.tricks_needed == 13:
        return Leaning(FIRM, "Cash the trick that beats the contract.")
    dummy = now.dummy[suit]
    # With no more cards out than dummy has, the suit is declarer's.
    has_future = suit not in now.partner_voids and view.unseen.holdings[suit].bit_count() > dummy.bit_count()
    if has_future and suit == now.first_suit(now.seat.partner):
        first = play.tricks[0]
        from_length = first.leader == now.seat.partner and first.cards[0].rank not in (8, 9)
        return Leaning(FIRM if from_length and now.notrump else HABIT, "Return partner's suit.")
    sets_up_dummy = top(dummy) == top(view.against[suit]) > top(view.held[suit] ^ 1 << card.rank)
    if winner and now.rounds[suit] and not sets_up_dummy:
        return Leaning(HABIT if now.notrump else SLIGHT, "Cash a winner.")
    if now.notrump and suit == now.first_suit(now.seat) and view.held[suit].bit_count() > 1:
        return Leaning(HABIT, "Go on setting up your suit.")
    if has_future and not now.rounds[suit] and auction.has_shown(now.seat.partner, suit):
        return Leaning(HABIT, "Lead the suit that partner has shown.")
    if play.dummy == now.seat.partner.lho and not now.rounds[suit] and 0 < top(dummy) < JACK:
        return Leaning(NUDGE, "Lead up to dummy's weakness.")
    return Leaning(NUDGE * (suit == now.opening_suit))


def _with_ruffs(view: View, suit: Strain) -> Leaning | None:
    """The leaning toward a side suit that somebody is known to be able to ruff."""
    now = view.now
    declarers_voids = view.play.voids(view.play.contract.declarer)
    trumps_out, none_out = view.unseen.holdings[now.trumps], not view.unseen.holdings[suit]
    declarer_ruffs = (
        trumps_out and now.trumps not in declarers_voids and (none_out or suit in declarers_voids)
    )
    dummy_ruffs = now.dummy[now.trumps] and not now.dummy[suit]
    if declarer_ruffs and dummy_ruffs:
        # A ruff and discard.
        return Leaning(-HABIT)
    if declarer_ruffs or dummy_ruffs:
        return Leaning()
    if suit in now.partner_voids and trumps_out and now.trumps not in now.partner_voids:
        return Leaning(HABIT, "Partner has no more of this suit, and may ruff.")
    return None


def _declarers_lead(view: View, suit: Strain) -> tuple[int, Leaning]:
    """Draw trumps, then take sure winners; a suit with a guess in it waits until more is known."""
    now, holding, ours, theirs = view.now, view.held[suit], view.ours[suit], view.against[suit]
    opposite = ours & ~holding
    winners = above(ours, top(theirs)) if theirs else ours
    # High cards go first from the short hand.
    cash = winners & holding and (holding.bit_count() <= opposite.bit_count() or not winners & opposite)
    run = equals(ours, top(holding), now.gone[suit]).bit_count()
    solid = top(holding) >= TEN and run > 1
    rank = top(holding) if cash or (solid and not winners) else lowest(holding)
    longer = max(holding.bit_count(), opposite.bit_count())
    if suit == now.trumps:
        if not theirs:
            return rank, Leaning(-NUDGE)
        # A lone master trump is left to take its trick, and a shorter holding cannot draw a longer one.
        worth_drawing = (winners or theirs.bit_count() > 1) and ours.bit_count() > theirs.bit_count()
        return rank, Leaning(HABIT, "Draw trumps.") if worth_drawing else Leaning()
    if winners and winners.bit_count() >= min(longer, theirs.bit_count()):
        if cash and 0 < holding.bit_count() < opposite.bit_count():
            return rank, Leaning(
                SLIGHT, "Take your winners in {suits}, high cards from the short hand first."
            )
        return rank, Leaning(SLIGHT, "Take your winners in {suits}.")
    can_ruff = not now.notrump and not opposite and view.ours[now.trumps] & ~view.held[now.trumps]
    if solid and not winners:
        if can_ruff:
            return rank, Leaning(NUDGE, "Lead an honour, ready to ruff it if it is covered.")
        promotes = min(run, longer) > above(theirs, rank).bit_count()
        return rank, Leaning(NUDGE, "Set up {suits} by forcing out the higher cards." if promotes else "")
    if can_ruff and rank < top(theirs):
        return rank, Leaning(0.0, "This loser can be ruffed in the other hand.")
    if rank < TEN and above(opposite & ~winners, JACK):
        return rank, Leaning(0.0, "Lead toward the honours in the other hand.")
    return rank, Leaning()
