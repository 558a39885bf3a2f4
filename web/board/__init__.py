"""The board as a screen holds it: squares come in, and moves and pictures go out."""
