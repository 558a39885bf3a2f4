"""A game being played: its players, its opponent and its offers."""
