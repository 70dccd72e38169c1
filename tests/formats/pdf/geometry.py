"""Measures a ruled card: nothing may be clipped, overlap, or be too small to read."""

from itertools import takewhile

from bridgecard.formats.pdf.drawing import INK, Frame, Line, Rect, Text
from bridgecard.formats.pdf.fonts import CAP_HEIGHT, DESCENT

EDGE = 12


def outline(text):
    above, below = text.size * CAP_HEIGHT, text.size * DESCENT
    if text.upward:
        return Rect(text.x - above, text.baseline - text.width, text.x + below, text.baseline)
    return Rect(text.x, text.baseline - above, text.x + text.width, text.baseline + below)


def within(inner, outer):
    outer = outer.grown(0.05)
    return (
        outer.left <= inner.left <= inner.right <= outer.right
        and outer.top <= inner.top <= inner.bottom <= outer.bottom
    )


def meet(one, other):
    return (
        one.left < other.right
        and other.left < one.right
        and one.top < other.bottom
        and other.top < one.bottom
    )


def is_rule(mark):
    """Neither a tick nor the underline of a card."""
    return isinstance(mark, Line) and mark.points[-1][0] - mark.points[0][0] > 50


def faults(printout):
    for number, page in enumerate(printout.pages):
        texts = [(mark, outline(mark)) for mark in page.marks if isinstance(mark, Text) and mark.text]
        boxes = [box.rect for box in printout.boxes if box.page == number]
        frames = [mark.rect for mark in page.marks if isinstance(mark, Frame)]
        rules = [Rect(*mark.points[0], *mark.points[1]) for mark in page.marks if is_rule(mark)]
        for text, rect in texts:
            if text.size < 7:
                yield f"small: {text.text}"
            if not within(rect, Rect(0, 0, page.width, page.height).grown(-EDGE)):
                yield f"off the page: {text.text}"
            touched = [box for box in boxes if meet(box, rect)]
            if any(meet(edge, rect) and not within(rect, edge) for edge in (*touched, *frames, *rules)):
                yield f"across the edge of a box: {text.text}"
            if text.colour == INK and not touched and not text.text.isdigit():
                yield f"in no box: {text.text}"
        texts.sort(key=lambda text: text[1].top)
        for at, (one, here) in enumerate(texts):
            near = takewhile(lambda text, here=here: text[1].top < here.bottom, texts[at + 1 :])
            yield from (f"overlap: {one.text} / {other.text}" for other, there in near if meet(here, there))
        if all(isinstance(mark, Text) or is_rule(mark) for mark in page.marks):
            # An extra sheet has a footer, and the first a heading, besides its notes.
            lines = {text.baseline for text, _ in texts if not text.bold}
            if len(lines) < 4:
                yield f"page {number + 1} is all but empty"
