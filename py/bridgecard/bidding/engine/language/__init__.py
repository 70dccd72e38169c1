"""The rule language. Rule files import it through `bridgecard.bidding.vocabulary`."""
