"""A file becomes messages, and messages become entries. All guessing is here, and nowhere else.

The numbers that the guesses rest on are in `weights`, and the words in `clues.toml`.
"""
