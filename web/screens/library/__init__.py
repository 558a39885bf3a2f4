"""Saved games, records and backups."""
