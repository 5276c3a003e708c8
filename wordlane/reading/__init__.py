"""Turns files into entries. All of the project's guessing is in this package.

`pipeline` runs the stages. The tuned numbers are in `weights`, and the words in `clues.toml`.
"""

import logging

# `wordlane score --trace` turns this on. It quotes users' text, so it stays out of a server's log.
trace = logging.getLogger(__name__)
trace.setLevel(logging.INFO)
trace.propagate = False
