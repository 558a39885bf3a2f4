"""Game records: plain text in the shape of chess's PGN."""
