"""What follows any merge of cards."""

from collections.abc import Sequence

from bridgecard.card import ConventionCard
from bridgecard.card.model import RecordJson


def merged_record(card: ConventionCard, sources: Sequence[ConventionCard]) -> RecordJson:
    """A defined call that was taken from another card brings its lines of the notes."""
    if not any("noted" in each.entry for source in sources for each in source.agreements):
        return card.record()
    # The notes' readers are a download of their own, which most merges do not need.
    from bridgecard.notes.defining import in_step

    return in_step(card, sources).record()
