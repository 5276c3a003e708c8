"""Turns bytes into tables and text. There is one module for each format; `opening` chooses."""
