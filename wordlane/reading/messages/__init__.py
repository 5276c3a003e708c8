"""Turns tables and running text into messages, each with an author."""
