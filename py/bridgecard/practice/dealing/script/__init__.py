"""Scripts in the language of the program Dealer. They are parsed into a tree, and never run as code."""

from .parser import read_script
from .recipe import ScriptRecipe
from .tokens import ScriptError, text_of
from .tree import Script

__all__ = ["Script", "ScriptError", "ScriptRecipe", "read_script", "text_of"]
