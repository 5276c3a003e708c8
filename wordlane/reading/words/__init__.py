"""Reads the words of each frame from text. Boards and hands each have a `Strategy`."""
