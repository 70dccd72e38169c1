"""The player's side of the table: what South may see, do and take back."""

from __future__ import annotations

from ..game import SEATS, Board, BridgeError, Call, Card, Hand, NotationError, Seat
from ..game.errors import quoted

PLAYER = Seat.SOUTH


def declares(board: Board) -> bool:
    contract = board.contract
    return contract is not None and contract.declarer.side == PLAYER.side


def own_seats(board: Board) -> tuple[Seat, ...]:
    """The hands that the player plays: both of them when North-South declare."""
    return (PLAYER, PLAYER.partner) if declares(board) else (PLAYER,)


def is_to_act(board: Board) -> bool:
    return board.turn in own_seats(board)


def visible_hands(board: Board) -> dict[Seat, Hand]:
    """The cards face up for the player: what is left of them in the play, all four hands afterwards."""
    if board.turn is None:
        return {seat: board.deal[seat] for seat in SEATS}
    seats = (*own_seats(board), board.played.dummy) if board.played else (PLAYER,)
    seats = SEATS if board.deal.is_ending else seats
    cards = board.cards
    return {seat: board.deal[seat].without(cards) for seat in seats}


def choices(board: Board) -> tuple[Call, ...] | tuple[Card, ...]:
    if not is_to_act(board):
        return ()
    play = board.play
    return play.legal_cards(board.deal[play.turn]) if play else board.auction.legal_calls()


def typed_call(board: Board, text: str) -> Call:
    try:
        call = Call.parse(text)
    except NotationError:
        raise NotationError(
            f"No such call: {quoted(text)}. Type a bid such as 4S or 1N, or P, D or R."
        ) from None
    if fault := board.auction.fault(call):
        raise BridgeError(
            f"You cannot {'bid ' + call.symbol if call.is_bid else call.symbol.lower()}: {fault}."
        )
    return call


def typed_card(board: Board, text: str) -> Card:
    try:
        card = Card.parse(text)
    except NotationError:
        raise NotationError(
            f"No such card: {quoted(text)}. Type a rank and a suit, such as QH or TS."
        ) from None
    play = board.play
    assert play
    hand = board.deal[play.turn].without(board.cards)
    if declares(board) and card in visible_hands(board).get(play.turn.partner, ()):
        whose = "dummy's turn" if play.turn is play.dummy else "declarer's turn"
        raise BridgeError(f"It is {whose}: play from {play.turn.word}'s hand.")
    if card in board.cards:
        raise BridgeError(f"The {card.symbol} has already been played.")
    if card not in hand:
        raise BridgeError(f"No such card: {play.turn.word} does not hold the {card.symbol}.")
    if fault := play.fault(card, hand):
        raise BridgeError(f"You cannot play the {card.symbol}: {fault}.")
    return card


def undone(board: Board) -> Board | None:
    """The board as it stood before the player's last call, card or claim; None if there was none."""
    cards = board.cards
    if board.claimed is not None:
        return board.back_to(cards=len(cards))
    for index in reversed(range(len(cards))):
        if board.holder(cards[index]) in own_seats(board):
            return board.back_to(cards=index)
    for index in reversed(range(0 if board.deal.is_ending else len(board.auction.calls))):
        if board.auction.seat_of(index) is PLAYER:
            return board.back_to(calls=index)
    return None
