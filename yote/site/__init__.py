"""Building and serving the page. The page never loads it."""
