"""A teacher's sheets, and a pupil's homework."""
