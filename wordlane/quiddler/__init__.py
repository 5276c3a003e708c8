"""Quiddler: words from a hand of letter cards."""
