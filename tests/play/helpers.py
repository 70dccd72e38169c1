from bridgecard.card import ConventionCard
from bridgecard.game import Card, Contract, Deal, Play
from bridgecard.play.auction_clues import AuctionClues
from bridgecard.play.methods import methods_of
from bridgecard.play.preferences import candidates
from bridgecard.play.view import View


def card_with(*ticked):
    """A card from paths to tick, and (path, value) pairs."""
    return ConventionCard.from_values(
        dict((item, True) if isinstance(item, str) else item for item in ticked)
    )


def played(deal, contract, cards):
    """South declares."""
    deal = Deal.parse(deal)
    return deal, Play.of(Contract.parse(contract), map(Card.parse, cards.split()), deal)


def seen(deal, play):
    return deal[play.player], deal[play.dummy] if play.cards else None, play


def view_of(deal, play):
    return View.of(*seen(deal, play))


def shortlist(view, card):
    """The cards worth solving and their leanings, with no auction to go by."""
    return candidates(view, methods_of(card, view.now.notrump), AuctionClues(view.play.contract))
