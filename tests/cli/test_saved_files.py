"""Files as people save them give what clean ones do, on the command line."""

import json

import pytest

import bridgecard
from bridgecard.cli import main

CARD = {
    "metadata": {"partner_names": "Zoë & René"},
    "notrump": {"one_nt": {"range_min": 15, "range_max": 17}},
}
SAVED = {
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "blank lines around": lambda text: f"\n \n{text}\n\n".encode(),
}


def written(to):
    output = bridgecard.run(CARD, {"to": to})["output"]
    return (
        output.replace("\r", "")
        if isinstance(output, str)
        else json.dumps(output, indent=1, ensure_ascii=False)
    )


def converted(argument, folder):
    assert main(["convert", str(argument), "--to", "card_data", "-o", str(folder / "out.json")]) == 0
    return json.loads((folder / "out.json").read_bytes())


@pytest.mark.parametrize("to", ["card", "bbo", "bridgodex", "swan", "bbsa", "link", "short-link"])
def test_a_file_however_it_was_saved(to, tmp_path):
    text, file = written(to), tmp_path / "Zoë's CARD.TXT"
    clean = bridgecard.run(text, {"to": "card_data"})["output"]
    for how, save in SAVED.items():
        file.write_bytes(save(text))
        found = converted(file, tmp_path)
        assert found["notrump"] == clean["notrump"], how
        assert found["metadata"].get("partner_names") == clean["metadata"].get("partner_names"), how


def test_a_link_from_a_mail_as_an_argument(tmp_path):
    link = written("link")
    broken = "\r\n> ".join(link[at : at + 50] for at in range(0, len(link), 50))
    assert converted(f"<{broken}>.", tmp_path) == CARD
