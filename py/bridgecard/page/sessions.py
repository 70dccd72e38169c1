"""Sessions, for every tab of the Partnership screen. The page holds each as `table.session` writes it."""

from typing import Literal

from bridgecard.table import session as sessions
from bridgecard.table.session import SessionJson, session_from_json, session_to_json


def to_link(session: SessionJson, address: Literal["review", "match"]) -> str:
    return sessions.to_link(session_from_json(session), address)


def from_link(link: str) -> SessionJson:
    return session_to_json(sessions.from_link(link))
