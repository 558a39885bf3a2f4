"""Yoté and Wali, two West African games on one 6 x 5 board.

`Game` is the public surface. Every submodule is private and may change in any release.
"""

from yote.game import Game

__all__ = ["Game"]
