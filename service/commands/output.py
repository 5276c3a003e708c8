"""Writes a command's result whole, or says why not."""

import os
import sys
from collections.abc import Iterable

from wordlane.errors import InputError


def write(pieces: Iterable[bytes]) -> None:
    try:
        for piece in pieces:
            rest = memoryview(piece)
            while rest:  # unbuffered, a write may take only a part
                rest = rest[sys.stdout.buffer.write(rest) or 0 :]
        sys.stdout.flush()
    except OSError as error:
        # Or Python would try again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # as in `wordlane score ... | head`
            raise InputError(f"cannot write the output: {error.strerror}") from None


def write_text(text: str) -> None:
    write([text.encode(sys.stdout.encoding or "utf-8", errors="replace")])
