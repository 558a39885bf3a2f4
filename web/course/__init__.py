"""What there is to learn, and what a teacher sets and follows."""
