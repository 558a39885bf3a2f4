"""Commands that make the project's generated data. None of this is shipped."""
