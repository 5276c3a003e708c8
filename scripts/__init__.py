"""Builds the spec and the shipped data. The Makefile runs each."""
