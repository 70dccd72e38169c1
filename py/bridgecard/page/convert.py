"""Reading, checking and converting: what stands behind `window.card`."""

from typing import Any

from bridgecard import api


def run(input: object, params: api.Params | None = None) -> dict[str, Any]:
    return api.run(input, params)


def validate(input: object, params: api.Params | None = None) -> dict[str, Any]:
    return api.validate(input, params)


def read(input: object, params: api.Params | None = None) -> dict[str, Any]:
    return api.read_cards(input, params)
