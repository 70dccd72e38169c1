"""Makes the two fonts in spec/print/fonts/, so that printing needs no font library.

Run by hand, with fonttools installed, when the fonts should change:

    python py/buildtools/print_fonts.py 'RobotoCondensed[wght].ttf' 'SourceSans3[wght].ttf'

The letters are Roboto Condensed's. Source Sans 3 lends the suits, arrows and rarer Latin letters.
"""

import json
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parents[2] / "spec" / "print" / "fonts"
WEIGHTS = {"Regular": 400, "Bold": 700}
SUITS = "♠♥♦♣"
BORROWED = [*range(0x180, 0x250), *range(0x1E00, 0x1F00), *map(ord, SUITS + "←↑→↓↔✓□⅓⅔")]
EM = 1000
CAP_HEIGHT = 711
CONDENSED = 0.88
# By name ID. Roboto Condensed 3.008 comes with the OFL, but its own records still say Apache; and a font
# with outlines from Source Sans can only be under the OFL.
LICENCE = {
    0: "Copyright 2011 The Roboto Project Authors (https://github.com/googlefonts/roboto-classic). "
    "Copyright 2011 Google Inc. © 2023 Adobe (http://www.adobe.com/), with Reserved Font Name 'Source'.",
    13: "This Font Software is licensed under the SIL Open Font License, Version 1.1.",
    14: "https://openfontlicense.org",
}


def _instance(path: str, weight: int) -> Any:
    font = import_module("fontTools.ttLib").TTFont(path)
    return import_module("fontTools.varLib.instancer").instantiateVariableFont(font, {"wght": weight})


def _outline(font: Any, name: str, transform: tuple[float, ...]) -> Any:
    glyphs = font.getGlyphSet()
    recording = import_module("fontTools.pens.recordingPen").DecomposingRecordingPen(glyphs)
    glyphs[name].draw(recording)
    pen = import_module("fontTools.pens.ttGlyphPen").TTGlyphPen(None)
    recording.replay(import_module("fontTools.pens.transformPen").TransformPen(pen, transform))
    return pen.glyph()


def _borrow(font: Any, lender: Any, code: int) -> None:
    name = lender.getBestCmap()[code]
    if chr(code) in SUITS:
        # As tall as a figure and standing on the line, so that "2♠" reads as one word.
        shape = lender["glyf"][name]
        scale = (CAP_HEIGHT + 30) / (shape.yMax - shape.yMin)
        across = scale * 0.92
        transform = (across, 0, 0, scale, 30 - shape.xMin * across, -15 - shape.yMin * scale)
        advance = (shape.xMax - shape.xMin) * across + 60
    else:
        scale = CAP_HEIGHT / lender["OS/2"].sCapHeight
        transform = (scale * CONDENSED, 0, 0, scale, 0, 0)
        advance = lender["hmtx"][name][0] * scale * CONDENSED
    glyph, new = _outline(lender, name, transform), f"lent{code:04X}"
    glyph.recalcBounds(font["glyf"])
    font["glyf"][new] = glyph
    font["hmtx"][new] = (round(advance), glyph.xMin)
    for table in font["cmap"].tables:
        table.cmap[code] = new


def _make(letters: str, symbols: str, style: str) -> None:
    font, lender = _instance(letters, WEIGHTS[style]), _instance(symbols, WEIGHTS[style])
    subset = import_module("fontTools.subset")
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True, name_IDs=[0, 13, 14])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "STAT", "gasp"]
    trimmer = subset.Subsetter(options)
    trimmer.populate(unicodes=[code for code in font.getBestCmap() if 0x20 <= code < 0x2700])
    trimmer.subset(font)
    import_module("fontTools.ttLib.scaleUpem").scale_upem(font, EM)
    for code in sorted(set(BORROWED) & lender.getBestCmap().keys() - font.getBestCmap().keys()):
        _borrow(font, lender, code)
    font.setGlyphOrder(font["glyf"].glyphOrder)
    name = f"BridgecardSans-{style}"
    for number, text in {**LICENCE, 1: "Bridgecard Sans", 2: style, 3: name, 4: name, 6: name}.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    font.recalcTimestamp = False
    font.save(FOLDER / f"{style.lower()}.ttf")

    codes, head = dict(sorted(font.getBestCmap().items())), font["head"]
    metrics = {
        "name": name,
        "bounds": [head.xMin, head.yMin, head.xMax, head.yMax],
        "characters": "".join(map(chr, codes)),
        "glyphs": [font.getGlyphID(glyph) for glyph in codes.values()],
        "widths": [font["hmtx"][glyph][0] for glyph in codes.values()],
    }
    text = json.dumps(metrics, ensure_ascii=False, separators=(",", ":"))
    (FOLDER / f"{style.lower()}.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    for weight_name in WEIGHTS:
        _make(sys.argv[1], sys.argv[2], weight_name)
