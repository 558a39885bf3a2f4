"""The sheets that open over the board: new game, menu, settings and rules."""
