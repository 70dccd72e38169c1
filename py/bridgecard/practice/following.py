"""A pupil on a teacher's board. The other seats follow her calls and cards for as long as he does.

A note on a call or card is never told before that call or card has been chosen.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..card import ConventionCard
from ..game import PASS, Board, Call, Card, Note, Seat
from ..table.words import call_words
from .lesson_board import accepted, accepted_leads, seat_of, task_of
from .quiz import Bidders, Feedback

_HIGHEST_SPOT = Card.parse("S9").rank


def bidders_for(seat: Seat, card: ConventionCard, opponents: ConventionCard | None) -> Bidders:
    """The pupil's side plays the lesson's card, wherever he sits."""
    return Bidders(opponents, card) if opponents and seat.side else Bidders(card, opponents)


@dataclass(frozen=True)
class Following:
    """Each `board` that a method takes is the pupil's try at `taught`."""

    taught: Board
    bidders: Bidders

    @property
    def seat(self) -> Seat:
        return seat_of(self.taught)

    def her_call(self, board: Board) -> Call | None:
        made, hers = board.auction.calls, self.taught.auction.calls
        return hers[len(made)] if len(made) < len(hers) and hers[: len(made)] == made else None

    def her_note(self, place: int) -> str:
        return self.taught.notes.get(place, Note()).text

    def after(self, board: Board, call: Call) -> Board:
        """With her note on the call, or else the card's meaning."""
        meaning = self.bidders.meaning(board, call)
        by_card = Note(meaning.text, meaning.alert, meaning.announcement or "")
        if call != self.her_call(board):
            return board.after_call(call, by_card)
        note = self.taught.notes.get(len(board.auction.calls), Note())
        return board.after_call(
            call, note if note.text else replace(by_card, alert=note.alert or by_card.alert)
        )

    def bid(self, board: Board, until: Seat | None = None) -> Board:
        """To this seat's turn, or as far as the known hands allow. Two unknown opponents keep silent."""
        unknown = board.deal.unknown
        while not board.auction.is_over and (seat := board.auction.turn) != until:
            if (call := self.her_call(board)) is not None:
                board = self.after(board, call)
            elif seat not in unknown:
                board = self.bidders.after_a_call(board)
            elif seat.side != self.seat.side and self.seat.partner not in unknown:
                board = board.after_call(PASS)
            else:
                break
        return board

    def begun(self) -> Board:
        return self.bid(self.taught.back_to(calls=0), until=self.seat)

    def is_asked(self, board: Board) -> bool:
        return not board.auction.is_over and board.auction.turn is self.seat

    def finished(self) -> Board:
        """Her board. Where she gives no contract, the robots go on from her last call."""
        taught = self.taught
        return taught if taught.contract or taught.deal.is_ending else self.bid(taught)

    def fault(self) -> str:
        """Why a pupil could not do this board."""
        taught, seat = self.taught, self.seat
        if seat in taught.deal.unknown:
            return f"The pupil sits {seat.word}, whose hand is not all known."
        if taught.deal.is_ending and not taught.contract:
            return (
                f"It needs a contract to say what is trumps, since this is a {taught.deal.size}-card ending."
            )
        if task_of(taught) == "play":
            return "" if self.finished().contract else "A board to play needs a contract."
        if taught.deal.is_whole or self.is_asked(self.begun()):
            return ""
        return f"Some hands are not known, so the auction must be given as far as {seat.word}'s turn."

    def feedback(self, board: Board, call: Call) -> Feedback:
        """Against her call. Once he has left her auction, or it has run out, by the card."""
        hers, place = self.her_call(board), len(board.auction.calls)
        if hers is None:
            return self.bidders.feedback(board, call)
        board.auction.after(call)
        note = self.her_note(place)
        if call == hers:
            return Feedback("right", call, call, f"{call.symbol} is your teacher's call.", (note,))
        heading = f"Your teacher {_calls(hers)}."
        if call in accepted(self.taught, place):
            return Feedback("accepted", call, hers, f"{call.symbol} is accepted too. {heading}", (note,))
        verdict = self.bidders.verdict(board, call)
        by_card = ""
        if verdict.kind == "agrees":
            by_card = f"The card allows {call_words(call)}, but this board follows your teacher."
        elif verdict.kind == "departs" and self.bidders.verdict(board, hers).kind == "agrees":
            by_card = f"The card says so too. Why not {call_words(call)}? {verdict.reason}"
        return Feedback("differs", call, hers, heading, tuple(filter(None, (note, by_card))) or ("",))

    def her_card(self, board: Board) -> Card | None:
        """The next card of her play, while the pupil's is the same but for small cards."""
        play, hers, place = board.play, self.taught.cards, len(board.cards)
        if play is None or board.turn is None or place >= len(hers) or self._cards_followed(board) < place:
            return None
        legal = play.legal_cards(board.deal[play.turn])
        is_her_turn = self.taught.played is not None and self.taught.played.plays[place][0] is play.turn
        return hers[place] if is_her_turn and hers[place] in legal else None

    def his_lead(self, board: Board) -> tuple[Card, bool] | None:
        """With whether it is hers or one that she accepts. Nothing, unless she gives a lead from his hand."""
        if not (board.cards and self.taught.cards and self._has_her_contract(board)) or board.deal.is_ending:
            return None
        lead = board.cards[0]
        is_right = lead in (self.taught.cards[0], *accepted_leads(self.taught))
        return (lead, is_right) if board.holder(lead) is self.seat else None

    def stresses(self, place: int) -> bool:
        """Whether her card there is a point of the lesson: the lead, or one with a note."""
        return place < len(self.taught.cards) and (place == 0 or place in self.taught.card_notes)

    def remarks(self, board: Board) -> list[str]:
        """Her notes on what has been called and played, in order. At the end, those that he never reached."""
        told = [*self._on_calls(board), *self._on_cards(board)]
        return told if board.turn is not None else [*told, *self.unreached(board)]

    def notes_since_his_call(self, board: Board) -> list[str]:
        auction = board.auction
        his = [at for at in range(len(auction.calls)) if auction.seat_of(at) is self.seat]
        places = range(his[-1] + 1 if his else 0, self.calls_followed(board))
        return [self._on_call(at) for at in places if self.her_note(at)]

    def unreached(self, board: Board, cards: bool = True) -> Iterator[str]:
        calls = self.calls_followed(board)
        if calls < min(len(self.taught.auction.calls), len(board.auction.calls)):
            yield f"Your teacher's auction: {' – '.join(call.symbol for call in self.taught.auction.calls)}."
            yield from (self._on_call(at) for at in self.taught.notes if at > calls and self.her_note(at))
        told = min(self._cards_followed(board) + 1, len(board.cards)) if self._has_her_contract(board) else 0
        for at in sorted(self.taught.card_notes) if cards else ():
            if at >= told:
                yield f"In your teacher's play, at trick {at // 4 + 1}, {self._on_card(at)}"

    def _on_calls(self, board: Board) -> Iterator[str]:
        followed, hers = self.calls_followed(board), self.taught.auction.calls
        yield from (self._on_call(at) for at in range(followed) if self.her_note(at))
        if followed < min(len(hers), len(board.auction.calls)):
            made = board.auction.calls[followed]
            instead = f"Your teacher {_calls(hers[followed])}"
            if made in accepted(self.taught, followed):
                yield f"{made.symbol} is accepted too. {instead}. {self.her_note(followed)}".strip()
            else:
                yield f"{instead} in place of {call_words(made)}. {self.her_note(followed)}".strip()

    def _on_cards(self, board: Board) -> Iterator[str]:
        if not self._has_her_contract(board):
            return
        followed, notes = self._cards_followed(board), self.taught.card_notes
        yield from (self._on_card(at) for at in range(followed) if at in notes)
        if followed < len(board.cards) and self.stresses(followed):
            hers, made = self.taught.cards[followed], board.cards[followed]
            instead = f"Your teacher plays the {hers.symbol} in place of the {made.symbol}."
            if not followed and made in accepted_leads(self.taught):
                instead = f"The {made.symbol} is accepted too. Your teacher leads the {hers.symbol}."
            yield f"{instead} {notes.get(followed, '')}".strip()

    def _on_call(self, place: int) -> str:
        auction = self.taught.auction
        return f"{auction.seat_of(place).word}'s {auction.calls[place].symbol}: {self.her_note(place)}"

    def _on_card(self, place: int) -> str:
        assert self.taught.played
        seat, card = self.taught.played.plays[place]
        return f"{seat.word}'s {card.symbol}: {self.taught.card_notes[place]}"

    def calls_followed(self, board: Board) -> int:
        pairs = list(zip(board.auction.calls, self.taught.auction.calls, strict=False))
        return next((at for at, (made, hers) in enumerate(pairs) if made != hers), len(pairs))

    def _has_her_contract(self, board: Board) -> bool:
        """At any level, since the same lead and play suit it."""
        his, hers = board.contract, self.taught.contract
        return bool(his and hers and replace(his, level=hers.level, doubled=hers.doubled) == hers)

    def _cards_followed(self, board: Board) -> int:
        """-1 in another contract. One small card does for another, unless she stresses it."""
        if not self._has_her_contract(board):
            return -1
        if not board.played or not self.taught.played:
            return 0
        pairs = list(zip(board.played.plays, self.taught.played.plays, strict=False))
        for at, ((seat, made), (her_seat, hers)) in enumerate(pairs):
            are_small = made.suit is hers.suit and max(made.rank, hers.rank) <= _HIGHEST_SPOT
            if seat is not her_seat or not (made == hers or (are_small and not self.stresses(at))):
                return at
        return len(pairs)


def _calls(call: Call) -> str:
    return f"bids {call.symbol}" if call.is_bid else "passes" if call == PASS else f"{call.symbol.lower()}s"
