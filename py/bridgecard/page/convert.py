"""Reading, checking and converting: what stands behind `window.card`."""

from collections.abc import Mapping

from bridgecard import api


def run(input: object, params: Mapping[str, object] | None = None) -> api.Converted:
    return api.run(input, params)


def validate(input: object, params: Mapping[str, object] | None = None) -> api.Checked:
    return api.validate(input, params)


def read(input: object, params: Mapping[str, object] | None = None) -> api.CardsRead:
    return api.read_cards(input, params)
