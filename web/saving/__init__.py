"""What is kept and what travels: saved games, settings, profiles and links."""
