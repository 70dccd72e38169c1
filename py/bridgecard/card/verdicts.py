"""What the player has said of our readings of her text. A verdict holds until the text is edited."""

from collections.abc import Mapping
from typing import Any

VERDICTS = "metadata.readings"


def verdicts(metadata: Mapping[str, Any]) -> list[dict[str, Any]]:
    stored = metadata.get("readings")
    return [entry for entry in stored if isinstance(entry, dict)] if isinstance(stored, list) else []


def verdict(metadata: Mapping[str, Any], path: str, text: object) -> bool | None:
    for entry in verdicts(metadata):
        if (entry.get("path"), entry.get("text")) == (path, text):
            return bool(entry.get("right"))
    return None


def judged(metadata: Mapping[str, Any], texts: Mapping[str, object], right: bool | None) -> dict[str, Any]:
    """The values that record one verdict on these texts, by path. None takes a verdict back."""
    kept = [entry for entry in verdicts(metadata) if entry.get("path") not in [*texts]]
    given = [
        {"path": path, "text": text, "right": right} for path, text in texts.items() if right is not None
    ]
    return {VERDICTS: kept + given or None}
