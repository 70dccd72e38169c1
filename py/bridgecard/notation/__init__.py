"""Bridge as people write it. Every reader returns its values and the words that it did not understand.

Only the tokeniser, glossaries and ranges load at the page's start; import the rest from their modules.
"""

from .glossary import Found, Glossary

__all__ = ["Found", "Glossary"]
