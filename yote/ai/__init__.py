"""The computer player. `kernel/` searches. The rest says what to search, and reads the result."""
