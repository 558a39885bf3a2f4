"""What only the top level, the review and the analysis board know. It loads when they ask."""
