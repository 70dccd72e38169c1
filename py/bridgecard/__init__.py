"""A bridge convention card you can check, convert, print and play."""

from importlib import import_module
from typing import Any

__version__ = "1.0.0"

# Each public name with its module, which is imported when the name is first used.
_EXPORTS = {
    "run": "api",
    "validate": "api",
    "read_cards": "api",
    "load_card": "api",
    "stock_card": "api",
    "compare": "api",
    "merge": "api",
    "score": "game.scoring",
    "Scoring": "game.forms",
    "Robot": "robot",
    "coverage": "agreements",
    "readings": "agreements",
    "define_call": "agreements",
    "undefine_call": "agreements",
    "own_calls": "agreements",
    "move_into_notes": "agreements",
    "with_notes": "pair_notes",
    "notes_report": "pair_notes",
    "check_system": "checking",
    "line_examples": "checking",
    "Meaning": "bidding",
    "read_meaning": "meanings",
    "read_deals": "table.files",
    "write_deals": "table.files",
    "review_session": "reviewing",
    "practice_topics": "teaching",
    "practice_deals": "teaching",
    "deal_to_order": "teaching",
    "deal_unknown": "teaching",
    "read_order": "teaching",
    "deal_by_script": "teaching",
    "script_notes": "teaching",
    "practice_problems": "problems",
    "mark_lead": "problems",
    "make_lesson": "teaching",
    "export_lesson": "teaching",
    "system_notes": "teaching",
    "double_dummy": "play",
    "CardError": "card",
    "ConventionCard": "card",
}
__all__ = list(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f".{_EXPORTS[name]}", __name__), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *_EXPORTS})
