"""A board as it was set: the contract and lead that it came with, and "play this", with the hands hidden.

Tags hold both, so they outlast a new auction and go with the board into a link or a file."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from ..game import Board, BridgeError, Contract
from . import south
from .forms import stated_scoring, under

SEALED_TAG = "PlayThis"


def set_as_it_is(board: Board) -> Board:
    """Its contract and first card become those that it is set with."""
    return board.set_with(board.contract, *board.cards[:1])


def set_contract(board: Board) -> Contract | None:
    return board.setting[0] or board.stated_contract


def to_bid(board: Board) -> Board:
    """Before the first call. A contract that it was given is remembered. An ending cannot be bid."""
    if board.deal.is_ending:
        return to_play(board)
    if board.stated_contract and not board.setting[0]:
        board = set_as_it_is(board.back_to())
    return board.back_to(calls=0)


def to_play(board: Board) -> Board:
    """At the start of the play, in the contract that was reached or else the one that was set."""
    contract, lead = board.setting
    if contract and not board.contract:
        board = replace(board.back_to(calls=0), stated_contract=contract)
    start = board.back_to()
    if lead and board.contract == contract:
        with suppress(BridgeError):
            return start.after_card(lead, board.card_notes.get(0, "") if board.cards[:1] == (lead,) else "")
    return start


def as_set(board: Board) -> Board:
    """Without what has been called and played since."""
    contract = set_contract(board)
    if contract is None:
        return to_bid(board)
    return to_play(board if board.contract == contract else board.back_to(calls=0))


def play_this(board: Board) -> Board:
    """For someone else to declare, after the same auction and lead. He sits South, whoever was declarer."""
    board = board if board.contract else to_play(board)
    contract, scoring = board.contract, stated_scoring(board)
    if contract is None:
        raise BridgeError("There is no contract to play yet.")
    seat = contract.declarer
    turns = (south.PLAYER - seat) % 4
    turned = f"The board is turned: you sit South with the cards that {seat.word} held." if turns else ""
    sent = replace(
        board.back_to().turned(turns),
        commentary="\n\n".join(filter(None, (board.commentary, turned))),
        players=("",) * 4,
        tags={SEALED_TAG: "Yes"},
    )
    # In an ending the first card may be declarer's, and so the answer.
    for lead in () if board.deal.is_ending else board.cards[:1]:
        sent = sent.after_card(lead)
    return set_as_it_is(under(sent, scoring.seen_by(seat.side)) if scoring else sent)


def is_sealed(board: Board) -> bool:
    """Whether it was sent to be played, and has not been."""
    return bool(board.tag(SEALED_TAG)) and board.turn is not None and not board.deal.is_ending


def opened(board: Board) -> Board:
    """For whatever shows all four hands."""
    if is_sealed(board):
        raise BridgeError("This deal was sent for you to play. Its other hands are hidden until you have.")
    tags = {name: text for name, text in board.tags.items() if name.lower() != SEALED_TAG.lower()}
    return replace(board, tags=tags)
