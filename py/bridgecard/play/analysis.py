"""Double-dummy analysis of a deal with all four hands face up."""

from collections.abc import Iterable

from bridgecard.game import SEATS, STRAINS, Card, Contract, Deal, Play, Seat, Strain

from .solver import Layout, Position, Request, Solving, position, positions_after


def tricks_table(deal: Deal) -> Solving[dict[Seat, dict[Strain, int]]]:
    """The tricks that each declarer takes in each strain."""
    table: dict[Seat, dict[Strain, int]] = {seat: {} for seat in SEATS}
    layout = tuple(hand.holdings for hand in deal.hands)
    for strain in STRAINS:
        # Valued for North-South throughout, each declarer's result is a good guess at the next one's.
        run = [position(layout, Play.start(Contract(1, strain, seat)).current, 0, 0) for seat in SEATS]
        answer = yield Request([run], 7)
        for seat, tricks in zip(SEATS, answer.values[0], strict=True):
            table[seat][strain] = 13 - tricks if seat.side else tricks
    return table


def declarer_tricks(deal: Deal, play: Play) -> Solving[int]:
    """Declarer's total with best play from here. At `Play.start` it scores one contract cheaply."""
    answer = yield Request([[_declarers_position(deal, play)]], _guess(play))
    return answer.values[0][0]


def tricks_along(
    deal: Deal, contract: Contract, cards: Iterable[Card], leader: Seat | None = None
) -> Solving[list[int]]:
    """Declarer's total before the lead and after each card. A change marks a card that cost."""
    plays = [Play.start(contract, leader, deal.size)]
    for card in cards:
        plays.append(plays[-1].after(card, deal[plays[-1].turn]))
    answer = yield Request([[_declarers_position(deal, play) for play in plays]], _guess(plays[0]))
    return answer.values[0]


def card_scores(deal: Deal, play: Play) -> Solving[dict[Card, int]]:
    """For each legal card, the tricks still to come for the side on turn, the current trick included."""
    cards = play.legal_cards(deal[play.turn])
    answer = yield Request(positions_after([_layout(deal, play)], play, cards), 7)
    won = play.won_by(play.turn)
    return {card: total - won for card, total in zip(cards, answer.values[0], strict=True)}


def _guess(play: Play) -> int:
    return min(play.contract.tricks_needed, play.length)


def _layout(deal: Deal, play: Play) -> Layout:
    return tuple(hand.without(play.cards).holdings for hand in deal.hands)


def _declarers_position(deal: Deal, play: Play) -> Position:
    return position(_layout(deal, play), play.current, play.contract.declarer.side, play.declarer_tricks)
