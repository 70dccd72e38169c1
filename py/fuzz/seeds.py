"""Sound inputs to start from, made by our own writers."""

import io
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any
from xml.sax.saxutils import quoteattr

import bridgecard
from bridgecard.card import stock
from bridgecard.formats import native
from bridgecard.game import Board, BridgeError, Note, handviewer
from bridgecard.table import files, stored

PHRASES = (
    "15-17", "5+ hearts, 10-12", "both majors", "transfer to clubs", "natural, weak", "5-5 minors GF",
    "Bergen, no Gazzilli", "2♣ Stayman", "♠ + minor", "4th best", "upside-down count", "22+ or 9 tricks",
)  # fmt: skip
_CARDS = ("two-over-one", "precision")


def encoded(value: Any) -> bytes:
    return (value if isinstance(value, str) else json.dumps(value)).encode()


def written(*formats: str) -> Iterator[bytes]:
    for name in _CARDS:
        for to in formats:
            yield encoded(bridgecard.run(bridgecard.stock_card(name), {"to": to})["output"])


def cards() -> Iterator[bytes]:
    yield from written("card", "card_data")
    yield from own_agreements()
    yield encoded(native.bundle([bridgecard.load_card({"general": {"system": "Acol"}})] * 2))
    for version in ("2.0", "3.0"):
        yield encoded({**stock.stock_card("sayc").data, "schema_version": version})
    for to in ("bbo", "bridgodex", "swan", "bbsa"):
        yield encoded(bridgecard.run(next(written(to)))["output"])


def own_agreements() -> Iterator[bytes]:
    shape: dict[str, Any] = {"hcp": (10, 12), "lengths": {"S": (4, None)}, "balanced": False}
    card = bridgecard.define_call({}, "1H P", "3C", "Limit raise", forcing=True, **shape)
    yield encoded(bridgecard.define_call(card, "", "2D", "Both majors", alert=True, **shape))


def settings() -> Iterator[bytes]:
    return (encoded(dict(stock.stock_card(name).settings)) for name in stock.NAMES)


def xml() -> Iterator[bytes]:
    for file in written("bbo"):
        card = json.loads(file)["cards"][0]
        groups = (("E", "fields", "t"), ("C", "conventions", "c"), ("L", "leads", "l"))
        elements = (
            f"<{letter}_{key} {attribute}={quoteattr(str(value))}/>"
            for letter, group, attribute in groups
            for key, value in card.get(group, {}).items()
        )
        inner = f"<cc>{''.join(elements)}</cc>"
        yield inner.encode()
        yield f'<?xml version="1.0"?><cc_card err="0" title="A &amp; B" cc={quoteattr(inner)}/>'.encode()


def small_pdf(card: str | None, boxes: dict[str, Any]) -> bytes:
    """A form with no fonts and no compression, so that every changed byte is one that the reader sees."""
    from pypdf import PdfWriter
    from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

    writer, file = PdfWriter(), io.BytesIO()
    widgets = ArrayObject()
    for name, value in boxes.items():
        kind, shown = ("/Btn", NameObject("/Yes")) if value is True else ("/Tx", TextStringObject(str(value)))
        entries = {"/T": TextStringObject(name), "/FT": NameObject(kind), "/V": shown}
        widgets.append(DictionaryObject({NameObject(key): entry for key, entry in entries.items()}))
    writer.add_blank_page(612, 792)[NameObject("/Annots")] = widgets
    if card:
        writer.add_metadata({"/BridgeClassroomCard": card})
    writer.write(file)
    return file.getvalue()


def pdf_contents() -> Iterator[bytes]:
    """What our forms hold: the card inside, and what the boxes say."""
    from pypdf import PdfReader

    from bridgecard.formats.pdf.embedded_card import stored_text

    for to in ("pdf-classic", "pdf-new"):
        file = bridgecard.run(bridgecard.stock_card("sayc"), {"to": to})["output"]
        card = json.loads(stored_text(PdfReader(io.BytesIO(file))))
        boxes = {name: value for name, value in card["pdf_fields"]["values"].items() if value}
        yield encoded({"card": card, "boxes": boxes})
        yield encoded({"boxes": boxes})


def pdfs() -> Iterator[bytes]:
    for contents in map(json.loads, pdf_contents()):
        yield small_pdf(json.dumps(contents["card"]) if "card" in contents else None, contents["boxes"])
    yield bridgecard.run({}, {"to": "pdf-drawn"})["output"]


def boards() -> list[Board]:
    """A bare deal, one passed out, one from a match, an ending, and one with notes and a claim."""
    deal = str(files.sample_deals()[0].deal)
    passed = stored.board_from_json({"deal": deal, "auction": "P P P P", "number": "2"})
    played = stored.board_from_json({"deal": deal, "auction": "1NT P 2C X XX P 3NT P P P", "title": "Club"})
    for _ in range(9):
        assert played.turn is not None
        for card in played.deal[played.turn]:
            with suppress(BridgeError):
                played = played.after_card(card)
                break
    played = replace(played.after_claim(8), notes={2: Note("Asks for 4♠", True)}, commentary="Well bid")
    lines = [{"contract": "4H", "declarer": "S", "tricks": 10, "score": 420, "room": "Open", "lead": "S4"}]
    at_a_match = {"deal": deal, "tags": {"Room": "Closed", "HomeTeam": "Reds"}, "results": lines}
    ending = {"deal": "N:AJ.K.. 87.7.. 4.2..A KQ.A..", "contract": "6NT", "leader": "S", "cards": "CA"}
    others = (stored.board_from_json(each, partial=True) for each in (at_a_match, ending))
    return [stored.board_from_json({"deal": deal}), passed, *others, played]


def deal_files(format: str) -> Iterator[bytes]:
    for some in (boards(), boards()[-1:]):
        yield files.write_deals(some, format).encode()
    if format == "pbn":  # RBN is read as PBN
        hands = b"H N:AKQJT98765432:.AKQJT98765432:..AKQJT98765432:\n"
        yield hands + b"N A+B:C+D\nA NZ:1S^1A\n1 Five\nP HAD2C2S2\nR 13\n"


def deal_links() -> Iterator[bytes]:
    for board in boards():
        yield handviewer.handviewer_link(board).encode()
        yield f"https://example.org/#{files.to_link(board)}".encode()
    hands = "s=SAKQJT98765432&w=HAKQJT98765432&n=DAKQJT98765432"
    yield f"handviewer.html?{hands}&d=s&v=b&b=3&a=1S(Natural)PPP{{Hm}}&p=HAD2C2S2&c=13".encode()


def stored_boards() -> Iterator[bytes]:
    return (encoded(stored.board_to_json(board)) for board in boards())


def lessons() -> Iterator[bytes]:
    from bridgecard.practice.lesson import Lesson

    card = bridgecard.load_card({"notrump": {"stayman": {"play": True}}})
    yield encoded(Lesson("Stayman", card, tuple(boards()[:3]), "sayc").to_json())


def hands_and_auctions() -> Iterator[bytes]:
    yield b"AKQ2.J43.T98.765\n1NT P\nN\nNone"
    yield "♠AKQ2 ♥J43 ♦1098 ♣765\n1♣-(X)-XX-(1♥)\nWest\nN-S".encode()
    yield b"SAKQJT98HD5432CA2\n1S Pass 2NT Dbl 4N p 5d pass\ne\nBoth"
