"""Bounds on the reader's work. They decide how much is examined, and not what it means."""

MAX_MESSAGE = 20_000  # characters that are read of one message
MAX_WRITTEN = 1_000  # characters of a message that an answer shows
MAX_LINE = 300  # characters of a line that are examined to choose a layout
MAX_PIECES = 40  # words in a cell, or pieces of a game
MAX_NAME = 60  # characters in a name that no header vouches for
MAX_CANDIDATES = 4  # columns that are tried for one role
MAX_SKIPPED = 1_000  # items in an answer's `skipped`, and rows in a warning
SAMPLE_CELLS = 40  # cells that represent a column
CACHE_SIZE = 4_000
