import re

from buildtools import ROOT


def examples(language, site="https://example.org/card/"):
    """The code blocks of one language in docs/window-card.md, for a site at this address."""
    text = (ROOT / "docs/window-card.md").read_text("utf-8").replace("https://example.org/card/", site)
    return re.findall(rf"^```{language}\n(.*?)\n```", text, re.M | re.S)
