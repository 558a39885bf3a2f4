"""Building and serving the page. None of this package runs in the browser."""
