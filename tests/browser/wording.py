"""What a failed download must sound like."""

import re


def assert_for_a_player(words, what):
    """It names the part and what to do, and no program, file or status code."""
    assert words.startswith(f"{what} could not be downloaded"), words
    assert re.search("then (try again|reload this page)", words), words
    assert not re.search(r"Python|CORS|Error|fetch|\d|\w\.\w", words), words
