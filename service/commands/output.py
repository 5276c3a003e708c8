"""Writes a command's result whole, or says why not."""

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
            while rest:  # unbuffered, a write may take only a part
                rest = rest[sys.stdout.buffer.write(rest) or 0 :]
            sys.stdout.flush()
    except OSError as error:
        # Or Python would try again as it exits.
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
    flags = [f"{as_flag(name)} {shlex.quote(value)}" for name, value in _as_text(warning.remedy)]
    return f"{warning.detail} For that, add {one_line(' '.join(flags))}"


def _as_text(remedy: Remedy) -> Iterator[tuple[str, str]]:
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


def draw(written: Callable[[Format], bytes], files: Iterable[tuple[Path, Format]]) -> None:
    for path, format in files:
        picture = written(format)
        try:
            _replace(path, picture)
        except OSError as error:
            raise InputError(f"{one_line(str(path))}: {error.strerror}") from None


def _replace(path: Path, data: bytes) -> None:
    """A write that fails leaves the old file as it was."""
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        path.write_bytes(data)  # a pipe takes it, and a folder or a read-only file says why not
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
