"""Writes a command's output, warnings and pictures, and reports a failed write as an error."""

import argparse
import logging
import os
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import get_args

import orjson

from service.commands.flags import as_flag
from wordlane.competition.packed import as_json
from wordlane.competition.results import Remedy, ResultWarning
from wordlane.pictures.rendering import Format
from wordlane.support.errors import InputError, one_line, quoted


def write(pieces: Iterable[bytes]) -> None:
    if not sys.stdout:
        raise InputError("cannot write the output: it is closed")
    try:
        for piece in pieces:
            rest = memoryview(piece)
            while rest:  # an unbuffered write may be partial
                rest = rest[sys.stdout.buffer.write(rest) or 0 :]
            sys.stdout.flush()
    except OSError as error:
        # Discard the buffer, or Python would try to flush it again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # as in `wordlane score ... | head`
            raise InputError(f"cannot write the output: {error.strerror}") from None


def write_text(text: str) -> None:
    encoding = sys.stdout.encoding if sys.stdout else None
    write([text.encode(encoding or "utf-8", errors="replace")])


def write_json(answer: object) -> None:
    write([orjson.dumps(answer, as_json, orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)])


def warn(*warnings: ResultWarning | str) -> None:
    for warning in warnings:
        text = warning if isinstance(warning, str) else _with_remedy(warning)
        logging.getLogger("wordlane").warning(text)


def _with_remedy(warning: ResultWarning) -> str:
    if not warning.remedy:
        return warning.detail
    flags = [
        f"{as_flag(name)} {shlex.quote(value)}"
        for name, value in _remedy_parameters(warning.remedy)
    ]
    return f"{warning.detail} For that, add {one_line(' '.join(flags))}"


def _remedy_parameters(remedy: Remedy) -> Iterator[tuple[str, str]]:
    for name, value in remedy.items():
        if isinstance(value, dict):
            yield from (("alias", f"{written}={meant}") for written, meant in value.items())
        else:
            yield from (
                (name, str(item)) for item in (value if isinstance(value, list) else [value])
            )


def add_picture_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        type=_picture_file,
        action="append",
        default=[],
        help="draw it too, as .png, .svg or .txt; may be repeated",
    )
    parser.add_argument("--title", help="a heading for the picture")
    parser.add_argument("--format", choices=("table", "json"), default="table")


def save_pictures(render: Callable[[Format], bytes], files: Iterable[tuple[Path, Format]]) -> None:
    for path, format in files:
        picture = render(format)
        try:
            _write_atomically(path, picture)
        except OSError as error:
            raise InputError(f"{one_line(str(path))}: {error.strerror}") from None


def _write_atomically(path: Path, data: bytes) -> None:
    """Write through a temporary file, so that a failed write leaves the old file unchanged."""
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        # A pipe must be written directly. For a folder or a read-only file, this raises the error.
        path.write_bytes(data)
        return
    target = path.resolve()
    draft = target.with_name(f".wordlane-{os.getpid()}")
    try:
        draft.write_bytes(data)
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _picture_file(name: str) -> tuple[Path, Format]:
    for format in get_args(Format):
        if name.lower().endswith(f".{format}"):
            return Path(name), format
    raise argparse.ArgumentTypeError(f"{quoted(name)} needs to end in .png, .svg or .txt")
