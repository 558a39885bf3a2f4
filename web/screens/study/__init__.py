"""The review, the analysis board and the editor."""
