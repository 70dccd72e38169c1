"""Bridge as people write it. Every reader returns its values and the words that it did not understand.

Only the tokeniser and glossaries load at the page's start; import the other readers from their modules.
"""

from .glossary import Found, Glossary

__all__ = ["Found", "Glossary"]
