"""Text from a file. It is made in `notation`, where the readers of system notes can reach it too."""

from ..notation.decoding import decode, tidy, whole

__all__ = ["decode", "tidy", "whole"]
