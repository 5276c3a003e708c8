"""The seeded shuffle that both games deal from. A seed's deal never changes."""

import re
from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

from wordlane.support.checks import Text
from wordlane.support.errors import InputError, quoted

SEED_PATTERN = "[A-Za-z0-9_-]{1,64}"
MAX_PIECES_SHUFFLED = 200
_T = TypeVar("_T")
_NUMBERS_AS_BYTES = [b"%d" % number for number in range(MAX_PIECES_SHUFFLED)]


def _seed_check(length: int) -> Text:
    def read(text: str) -> str:
        if not re.fullmatch(SEED_PATTERN, text):
            raise InputError(f"is {quoted(text)}, needs 1 to {length} of A-Z a-z 0-9 _ -")
        return text

    return Text(length, read)


SEED = _seed_check(64)
# The start of a seed, with room for a hyphen and a number.
PREFIX = _seed_check(50)


def shuffled(pieces: Sequence[_T], seed: str) -> list[_T]:
    """Number tiles or cards from 0, and sort them by the SHA-256 digest of `seed:number`."""
    start = f"{seed}:".encode()
    digests = [sha256(start + number).digest() for number in _NUMBERS_AS_BYTES[: len(pieces)]]
    return [pieces[number] for number in sorted(range(len(pieces)), key=digests.__getitem__)]
