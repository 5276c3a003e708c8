"""Judges, scores and solves word bowling and Quiddler."""
