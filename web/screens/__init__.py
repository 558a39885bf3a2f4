"""The screens and sheets. No folder here imports another: they meet through routes."""
