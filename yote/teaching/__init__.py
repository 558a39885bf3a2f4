"""What lessons, puzzles, hints and the review need to know about a game."""
