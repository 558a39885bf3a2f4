"""What a score means. Scores are small integers, for the side to move."""

WIN = 8000  # less the plies to the end of the game
ENDED = 5000  # every score beyond this is such an end
SOLVED = 4000  # a solved ending that is won: more as pieces go, and as the next capture nears
DECIDED = 3000  # every score beyond this is a proved result
INFINITE = 9000
