"""Reading QR codes from pictures, with a decoder that shares nothing with the libraries that make them."""

import io

import zxingcpp
from PIL import Image

from tests.formats.pdf.helpers import opened, poppler


def scan(picture):
    """The codes in the bytes of a picture."""
    seen = Image.open(io.BytesIO(picture)).convert("RGBA")
    on_white = Image.alpha_composite(Image.new("RGBA", seen.size, "white"), seen)
    return zxingcpp.read_barcodes(on_white.convert("L"), zxingcpp.BarcodeFormat.QRCode)


def rendered(pdf, page, dpi=150):
    return poppler(pdf, "pdftoppm", "-gray", "-r", str(dpi), "-f", str(page), "-l", str(page), "-")


def scan_pdf(pdf):
    """Each code, with the number of its page."""
    return [
        (page, code) for page in range(1, len(opened(pdf).pages) + 1) for code in scan(rendered(pdf, page))
    ]
