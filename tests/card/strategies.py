"""Random cards for property tests."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from bridgecard.card import FIELDS, ConventionCard
from bridgecard.card.fields import FIELD_AT

quick = settings(max_examples=40, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))

KEYS = sorted({key for path in FIELD_AT for key in path.split(".")[:2]})
any_json = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 40) | st.floats(-50, 50) | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from([*KEYS, "_raw", "__proto__", "", "a.b", "text", "id"]), inner, max_size=3
        )
    ),
    max_leaves=6,
)


def valid_value(field):
    if field.kind == "int":
        return st.integers(field.low, field.high)
    if field.kind == "enum":
        return st.sampled_from(field.options)
    return st.booleans() if field.kind == "bool" else st.text(min_size=1, max_size=8).filter(str.strip)


def settings_at(paths):
    setting = st.sampled_from(list(paths)).flatmap(lambda p: st.tuples(st.just(p), valid_value(FIELD_AT[p])))
    return st.lists(setting, max_size=12).map(dict)


valid_values = settings_at(FIELDS)


@st.composite
def untidy_cards(draw):
    """Valid settings, older paths, wrong values and unknown keys, mixed."""
    rubbish = draw(
        st.dictionaries(st.sampled_from([*KEYS, "_raw", "other_agreements"]), any_json, max_size=3)
    )
    wrong = draw(st.dictionaries(st.sampled_from(list(FIELD_AT)), any_json, max_size=3))
    card = ConventionCard("Ours", draw(st.none() | st.text(max_size=6)), rubbish)
    return card.with_values(wrong).with_values(draw(settings_at(FIELD_AT)))
