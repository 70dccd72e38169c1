"""Every bidding field that is not text has a test in which changing it alone changes a call."""

from bridgecard.card import FIELDS, spec
from tests.bidding import test_british_conventions, test_notrump, test_preempts
from tests.bidding.competitive import test_competitive_settings
from tests.bidding.constructive import test_fields
from tests.bidding.slam import test_club_systems, test_slam_bidding

SHADES = ("min_plus", "min_minus", "max_plus", "max_minus")


def first_column(test):
    (mark,) = test.pytestmark
    return {getattr(row, "values", row)[0] for row in mark.args[1]}


def covered():
    shaded = first_column(test_notrump.test_a_plus_or_minus_shades_the_range)
    return {
        *first_column(test_fields.test_field_changes_the_call),
        *first_column(test_competitive_settings.test_the_setting_changes_the_call),
        *first_column(test_preempts.test_a_field_changes_the_call),
        *first_column(test_british_conventions.test_the_box_changes_the_call),
        *first_column(test_club_systems.test_a_field_changes_a_call),
        *first_column(test_notrump.test_gerber_kept_to_openings),
        *map(test_notrump._full, first_column(test_notrump.test_a_field_changes_the_call)),
        *(f"slam.{path}" for path in first_column(test_slam_bidding.test_a_slam_field_changes_a_call)),
        *(f"notrump.{opening}.range_{shade}" for opening in shaded for shade in SHADES),
    }


def test_no_bidding_field_is_left_out():
    bidding = {
        path
        for path, field in FIELDS.items()
        if field.kind != "text" and not field.formality and not path.startswith(("leads.", "carding."))
    }
    assert sorted(bidding - covered() - set(spec.load("not_played"))) == []
