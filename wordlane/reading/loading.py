"""Reads a competition's files, in order, as one sequence of messages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordlane.competition.results import ResultWarning, warning
from wordlane.reading.files.grid import Sheet
from wordlane.reading.files.opening import NamedFile, Opener
from wordlane.reading.limits import MAX_SKIPPED
from wordlane.reading.messages.message import Location, Message
from wordlane.reading.overrides import Overrides
from wordlane.reading.sources import Source, parse_sheets
from wordlane.reading.words.strategy import Strategy
from wordlane.support.errors import InputError, quoted
from wordlane.support.messages import message as error_message


class ReadFiles(NamedTuple):
    messages: tuple[Message, ...]
    first: Source  # the answer describes this file's columns
    sheets: tuple[tuple[str | None, Sheet], ...]  # the sheets to audit, by file name
    warnings: tuple[ResultWarning, ...]


def read_files(files: Sequence[NamedFile], strategy: Strategy, overrides: Overrides) -> ReadFiles:
    """Read the files. If there are several, one that cannot be read becomes a warning."""
    opener, sources, warnings = Opener(), [], []
    errors: list[InputError] = []
    overrides_were_used = False
    for file in files:
        name = file.name if len(files) > 1 else None
        # If the overrides do not fit one of several files, retry with only the encoding.
        choices = [overrides, Overrides(encoding=overrides.encoding)][: 2 if name else 1]
        for choice in dict.fromkeys(choices):
            try:
                sheets = opener.sheets_in(file, choice.encoding, choice.sheet)
                sources.append((name, parse_sheets(sheets, strategy, choice)))
                overrides_were_used |= choice is overrides
                break
            except InputError as error:
                reason = str(error)
                errors.append(_in_file(name, error))
        else:
            warnings.append(warning("unread_file", f"{quoted(file.name)} was left out: {reason}."))
        strategy.budget.check()
    if not overrides_were_used:
        raise errors[0]
    messages: list[Message] = []
    for index, (name, source) in enumerate(sources):
        try:
            file_messages = sorted(
                _with_locations(source, index, name), key=lambda each: each.location
            )
        except InputError as error:
            # A leaderboard of only the rows before the error would mislead, so refuse the file.
            raise _in_file(name, error) from None
        messages += file_messages
        for each in (*source.warnings, *_about_encoding(source, file_messages)):
            each.detail = f"In {quoted(name)}: {each.detail}" if name else each.detail
            warnings.append(each)
    read = tuple((name, sheet) for name, source in sources for sheet in source.audited)
    return ReadFiles(tuple(messages), sources[0][1], read, tuple(warnings))


def _with_locations(source: Source, index: int, name: str | None) -> Iterator[Message]:
    """Continue row numbers across sheets. An attachment's rows get its mail's row number."""
    rows_before = last = 0
    for sheet, messages in source.sheets:
        for each in messages:
            last = max(last, row := sheet.row or rows_before + each.location.row)
            if not (sheet.row and each.origin == "heading"):
                yield each._replace(location=Location(index, row, name))
        rows_before = last


def _about_encoding(source: Source, messages: Sequence[Message]) -> Iterator[ResultWarning]:
    is_legacy = any(sheet.is_legacy for sheet, _ in source.sheets)
    if non_ascii := [each for each in messages if is_legacy and not each.author.isascii()][
        :MAX_SKIPPED
    ]:
        detail = (
            "The file does not say how its letters are encoded, so we read it as Western European,"
            f" which gives the name {quoted(non_ascii[0].author)}. If that is wrong, save it as"
            " UTF-8, or name its encoding, such as windows-1250."
        )
        rows, names = [each.location.row for each in non_ascii], [each.author for each in non_ascii]
        yield warning("legacy_encoding", detail, rows=rows, names=names)


def _in_file(name: str | None, error: InputError) -> InputError:
    if name:
        error.args = (error_message(f"{quoted(name)}: ", error.message),)
    return error
