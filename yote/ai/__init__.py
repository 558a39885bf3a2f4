"""The computer player: move lists, evaluation, search, solved endings and levels."""
