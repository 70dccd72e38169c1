import pytest

from bridgecard.card import ConventionCard
from bridgecard.card.fields import FIELDS
from bridgecard.page import editor


def card(values):
    return ConventionCard.from_values(values).record()


def test_a_problem_at_an_older_path_is_shown_at_its_field_by_label():
    field = next(field for field in FIELDS.values() if field.older_paths and field.kind == "int")
    (problem,) = editor.problems({"card_data": {field.older_paths[0]: 99}})
    assert problem["path"] == field.path
    assert problem["text"].startswith(f"“{field.label}”: should be a whole number")


def test_a_clash_names_the_agreements_once():
    (problem,) = editor.problems(
        card({"two_level.flannery.play": True, "two_level.two_diamonds.meaning": "weak"})
    )
    assert problem["text"].count("“Flannery") == 1
    assert "two_level" not in problem["text"]
    assert problem["shownAt"] == ["two_level.flannery.play"]
    assert problem["about"] == ["two_level.flannery.play", "two_level.two_diamonds.meaning"]


def test_no_settings_are_offered_to_a_card_that_has_them():
    assert editor.system_offer(editor.start("acol", {})) is None
    assert editor.system_offer(card({})) is None


@pytest.mark.parametrize(
    ("file_name", "name"),
    [
        ("Tuesday.json", "Tuesday"),
        ("Ann v2.10.bbsa", "Ann v2.10"),
        ("St.John.bbo.json", "St.John"),
        (None, None),
    ],
)
def test_a_nameless_card_is_named_for_its_file(file_name, name):
    assert editor.read(card({}), file_name)["cards"][0]["name"] == name


def test_the_same_loss_is_said_once_for_all_its_settings():
    remarks = editor.write(card({"notes.general": "One", "notes.slam_notes": "Two"}), "bbsa")["remarks"]
    (lost,) = [remark for remark in remarks if "holds no text" in remark["text"]]
    assert "each of these 2" in lost["text"]
    assert lost["items"] == ["General notes", "Slam notes"]


def test_a_wrong_option_is_named_without_the_stored_spellings():
    (problem,) = editor.problems(card({"general.nt_open_style": "medium"}))
    assert problem["text"] == '“1NT opening style”: has no such choice as "medium"'
