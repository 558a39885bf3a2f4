"""The command line. The page never loads it."""
