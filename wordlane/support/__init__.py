"""Helpers that have nothing to do with either game."""
