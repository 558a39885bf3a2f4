"""Links: their format, and what opening one does to the saved games."""
