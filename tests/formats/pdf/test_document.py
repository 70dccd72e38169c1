import subprocess
import sys
from pathlib import Path

from bridgecard.formats.pdf.document import Document
from bridgecard.formats.pdf.drawing import Text, all_text
from bridgecard.page import preview
from tests.formats.pdf.helpers import as_card, seen_text

ROOT = Path(__file__).parents[3]
HAND = "♠ AKQJT98\n♥ 32\n♦ 54\n♣ 76"
DEAL = [["Board 1\nNone vul.", HAND, ""], [HAND, "", HAND], ["", HAND, ""]]


def test_a_long_table_repeats_its_header_on_numbered_pages():
    document = Document("System notes", "a4")
    document.heading("After 1NT")
    document.table([(f"{row}♥", f"meaning{row} " * 20) for row in range(80)], header=("Call", "Meaning"))
    pages = [list(all_text(page.marks)) for page in document.pages()]
    assert len(pages) > 2
    for number, texts in enumerate(pages, 1):
        assert texts.count("Call") == 1 and f"Page {number} of {len(pages)}" in texts
    assert seen_text(document.pdf()).count("meaning79") == 20


def test_diagrams_stay_whole_and_on_the_page():
    document = Document("Hand records")
    document.diagrams([DEAL] * 20, across=4)
    pages = document.pages()
    for page in pages:
        texts = [mark for mark in page.marks if isinstance(mark, Text)]
        assert all(text.x + text.width < page.width - 30 and text.baseline < page.height for text in texts)
        assert list(all_text(texts)).count("♣ 76") == 4 * list(all_text(texts)).count("Board 1")
    assert sum(list(all_text(page.marks)).count("Board 1") for page in pages) == 20


def test_the_preview_keeps_text_as_text():
    names = '<script>alert("♥")</script> &\x00 Zoë'
    (page,) = preview.pages(as_card({"metadata.partner_names": names}).export(), "pdf-new")["pages"]
    texts = [stroke for stroke in page["strokes"] if "text" in stroke]
    assert names.replace("\x00", "") in "".join(stroke["text"] for stroke in texts)
    assert all(0 < stroke["x"] < page["width"] and 0 < stroke["y"] < page["height"] for stroke in texts)


def test_the_preview_needs_no_pdf_library():
    code = (
        "import sys, bridgecard.page.preview as p; p.pages({'card_data': {}}); print('pypdf' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT / "py", capture_output=True, text=True)
    assert done.stdout.strip() == "False", done.stderr
