"""What is stored: each kind of value, and how older versions of it are brought up to date."""
