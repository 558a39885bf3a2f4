"""Playing a game against a friend or the computer."""
