"""The thin layer that talks to JavaScript."""
