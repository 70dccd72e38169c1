"""The readers of system notes, and sound notes to start from."""

import io
import zipfile
from collections.abc import Iterator

from bridgecard import CardError
from bridgecard.game import Auction
from bridgecard.notes.gathering import gather
from bridgecard.notes.model import NotesFormat
from bridgecard.notes.reading import read_notes
from bridgecard.notes.writing import to_bml

_LINES_CHECKED = 300
_SEEDS: dict[NotesFormat, tuple[str, ...]] = {
    "bml": (
        "#+TITLE: Ours\n\n* Openings\n\n1N = 15--17\n  2C = !Stayman\n       or weak\n    2HS = 4+#\n  (D)\n"
        "    R = *strong*\n1M = 5+M\n  3oM = short\n  2steps = (passed hand) fit\n\n"
        "#SEAT 34\n\n#VUL N0\n\n2red weak",
        "#CUT t\n2\\R = transfer\n#ENDCUT\n\n** 1C--1N\n\n#PASTE t \\R=D\n"
        "new = [long](#a)\n\n#INCLUDE notes.bml",
        "* Their strong 1C\n\n(1C)\n    X = majors\n\n* They open\n\n(1Y)-P-\n"
        "D = takeout\n2X/3Z = long\ncue = ?",
    ),
    "markdown": (
        "---\ntitle: Ours\n---\n# 1♣\n\n| 1♣-1♦ | weak |\n|--|--|\n| 2♣♦! | 5+#\n"
        "| +1 | 5+; 4+♥\n\n<!-- no -->",
        "| Bid | Meaning |\n|-|-|\n| [2D (4th)](a.md) | 4441 |\n"
        "| 1H&nbsp;1S&nbsp;2C | 5-4; 2D- long<br/>New suit- asks (* by passed hand is 9) (Natural) |",
        '??? note "1NT"\n\n    - **2♣**: asks\n        - 2♦ - none\n\n1!D - 1!H; ?\n'
        "{{#opts}}\n@1!S: four\n\n1C!) 16+",
    ),
    "bboalert": (
        "BBOalert,Ours\n,1N,15-17\n- 2D transfer\n    - Db,2H three\n"
        "1N--,(2C|2S),asks,minors@A\n+,3[CD],a#b\\\n6+!C",
        "BBOalert\nAlias,MAJ,[HS],@C\nOption,a_@3@v\n1MAJ--,2C,Drury\nOption\n"
        "----,1_,light\nScript,a\nb\nScript",
        "BBOalert\n/4N--$/,5C,0 or 3\n1([HS])--2\\1(--|Db),3*,tries\n"
        "1(?!N).__,Db,takeout\n(1C--){1,2},1D,%a%",
    ),
    "bss": (
        "*00{Ours}=NYYYYYY\n001N=NYYYYYY015-17\n651NP2D=YYYYYYYA08hearts\n*001H{a}D=NYYYYYY5takeout\n$b",
    ),
}


def seeds(format: NotesFormat) -> Iterator[bytes]:
    return (text.encode() for text in _SEEDS[format])


def zips() -> Iterator[bytes]:
    for packing in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", packing) as archive:
            archive.writestr("ours/main.bml", "#INCLUDE bids/1N.bml")
            archive.writestr("ours/bids/1N.bml", "1N = 15-17")
        yield file.getvalue()


def any_files() -> Iterator[bytes]:
    yield from zips()
    for format in _SEEDS:
        yield from seeds(format)


def read(data: bytes, format: NotesFormat | None = None) -> None:
    """Every line is a legal call, and what is written as BML reads back with the same calls described."""
    try:
        notes = read_notes(gather(data, format=format))
    except CardError:
        return
    for line in notes.lines[:_LINES_CHECKED]:
        Auction.of((*line.auction, line.call))
    if len(notes.lines) <= _LINES_CHECKED and all(len(line.text) < 2000 for line in notes.lines):
        back = read_notes(gather(to_bml(notes), format="bml"))
        for auction in {line.auction for line in (*notes.lines, *back.lines)}:
            first, second = (
                {(line.call, line.theirs) for line in each.after(auction, 3, False, True)}
                for each in (notes, back)
            )
            assert first == second
