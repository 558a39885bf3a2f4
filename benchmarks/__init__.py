"""Measurements of strength, speed and size. docs/benchmarks.md has the method and the figures."""
