"""The library's functions that read a file or a typed frame."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Annotated, Literal, TypeVar, Unpack

from wordlane.bowling.answers import ScoredFrame
from wordlane.bowling.inputs import Board
from wordlane.bowling.operations import score_frame
from wordlane.competition.board_puzzle import BowlingPuzzle, Order, Rack
from wordlane.competition.duplicates import Duplicates
from wordlane.competition.entry import MAX_WORDS_SENT
from wordlane.competition.hand_puzzle import QuiddlerPuzzle
from wordlane.competition.inputs import ORDER, ranking_of
from wordlane.competition.results import BowlingImport, HowRead, Leaderboard, Note, QuiddlerImport
from wordlane.competition.roster import Roster
from wordlane.competition.standings import SavedLeaderboard
from wordlane.quiddler.cards import MAX_HAND
from wordlane.quiddler.inputs import PuzzleHand, deck_vocabulary
from wordlane.reading import overrides
from wordlane.reading.entries import corrections as checks
from wordlane.reading.entries.corrections import Correction
from wordlane.reading.files.opening import NamedFile
from wordlane.reading.overrides import Overrides
from wordlane.reading.pipeline import ImportOptions, score_files
from wordlane.reading.saved import saved_scores
from wordlane.reading.words.board import BoardStrategy
from wordlane.reading.words.cells import CellReader
from wordlane.reading.words.hand import HandStrategy
from wordlane.support.checks import Array, Choice, Text, validate_field, validate_optional
from wordlane.support.errors import FieldError, InputError, one_line, quoted, wrong_type
from wordlane.words.folding import MAX_WORD_LENGTH
from wordlane.words.options import BowlingOptions, WordOptions, vocabulary_of

File = str | PathLike[str] | bytes | NamedFile  # a path, or the file's bytes
FILES = Array(lambda file: file, 1, 20)
FRAME_TEXT = Text(200)
ImportFormat = Literal["json", "entries"]  # with `entries`, the answer has its `tidy_sheet`
_FORMAT = Choice[ImportFormat](ImportFormat)
_ONE_FILE = (str, PathLike, bytes, bytearray, NamedFile)
_MAX_FILE_NAME = 200
_Import = TypeVar("_Import", bound=HowRead)


def _iso_time(text: str) -> str:
    # In a URL, the + of an offset arrives as a space.
    text = re.sub(r"(?<=:\d\d) (?=\d\d:?\d\d$)", "+", text.strip())
    try:
        if re.search(r"\d[Tt ]\d", text):
            return datetime.fromisoformat(text).isoformat()
    except ValueError:
        pass
    raise InputError(f"is {quoted(text)}, needs a date and a time, such as 2026-12-27T18:00")


CLOSES = Text(40, _iso_time)


@dataclass
class ReadFrame(ScoredFrame):
    notes: Annotated[list[Note], "What was ignored or filled in when the text was read."]


def import_bowling_entries(
    file: File | Iterable[File],
    *,
    racks: Iterable[str] | None = None,
    seed: str | None = None,
    order: Order = "given",
    duplicates: Duplicates = "all",
    closes: str | datetime | None = None,
    corrections: Iterable[Correction] = (),
    detail: bool = False,
    detail_row: int | None = None,
    aliases: Mapping[str, str] | None = None,
    exclude: Iterable[str] = (),
    frame_columns: Iterable[str] = (),
    id_column: str | None = None,
    claimed_column: str | None = None,
    keep_columns: Iterable[str] = (),
    sheet: str | None = None,
    encoding: str | None = None,
    format: ImportFormat = "json",
    **options: Unpack[BowlingOptions],
) -> BowlingImport:
    """Score and rank the word bowling entries in a file.

    Use this for entries as they arrived: a sheet (CSV, `.xlsx`, `.xls` or `.ods`), a thread (pasted
    text, or a chat's export as text, CSV or JSON), saved mail (`.eml` or `.mbox`), or a zip of
    those. For entries that are already lists of words, use score_bowling_entries. The answer is the
    leaderboard, with the words that were read, what was set aside, and warnings to check.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    puzzle = BowlingPuzzle(
        Board(racks, seed, vocabulary.language), vocabulary, validate_field("order", ORDER, order)
    )
    words = validate_field("frame_columns", overrides.COLUMNS, frame_columns)
    import_options = ImportOptions(
        _overrides(words, id_column, claimed_column, keep_columns, sheet, encoding),
        ranking_of(duplicates, detail, detail_row, Roster(aliases, exclude)),
        _closing_time(closes),
        validate_field("corrections", checks.BOWLING_CORRECTIONS, corrections),
        validate_field("format", _FORMAT, format) == "entries",
    )
    board, how_read = score_files(_files(file), BoardStrategy(puzzle), import_options)
    return _joined(BowlingImport, puzzle.answer(board), how_read)


def import_quiddler_entries(
    file: File | Iterable[File],
    *,
    cards: Iterable[str] | None = None,
    seed: str | None = None,
    size: int = MAX_HAND,
    duplicates: Duplicates = "all",
    closes: str | datetime | None = None,
    corrections: Iterable[Correction] = (),
    detail: bool = False,
    detail_row: int | None = None,
    aliases: Mapping[str, str] | None = None,
    exclude: Iterable[str] = (),
    word_columns: Iterable[str] = (),
    id_column: str | None = None,
    claimed_column: str | None = None,
    keep_columns: Iterable[str] = (),
    sheet: str | None = None,
    encoding: str | None = None,
    format: ImportFormat = "json",
    **options: Unpack[WordOptions],
) -> QuiddlerImport:
    """Score and rank the Quiddler entries in a file.

    Use this for entries as they arrived: a sheet (CSV, `.xlsx`, `.xls` or `.ods`), a thread (pasted
    text, or a chat's export as text, CSV or JSON), saved mail (`.eml` or `.mbox`), or a zip of
    those. For entries that are already lists of words, use score_quiddler_entries. The answer is
    the leaderboard, with the words that were read, what was set aside, and warnings to check.
    """
    puzzle = QuiddlerPuzzle(PuzzleHand(cards, seed, size), deck_vocabulary(options, WordOptions))
    words = validate_field("word_columns", overrides.COLUMNS, word_columns)
    import_options = ImportOptions(
        _overrides(words, id_column, claimed_column, keep_columns, sheet, encoding),
        ranking_of(duplicates, detail, detail_row, Roster(aliases, exclude)),
        _closing_time(closes),
        validate_field("corrections", checks.QUIDDLER_CORRECTIONS, corrections),
        validate_field("format", _FORMAT, format) == "entries",
    )
    board, how_read = score_files(_files(file), HandStrategy(puzzle), import_options)
    return _joined(QuiddlerImport, puzzle.answer(board), how_read)


def read_frame(rack: str, text: str, **options: Unpack[BowlingOptions]) -> ReadFrame:
    """Read and judge one frame of word bowling as a player typed it.

    Use this for free text such as `COGNATE and JOG = 10 pins`; use score_frame for a list of
    words. Labels, marks and connecting words are dropped, as in an imported cell. A gap such as
    `arriv_l` is filled if only one word fits, for at most as many gaps as the rack has blanks. The
    answer is that of score_frame, with `notes` on anything that was ignored or filled in.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    rack = score_frame(rack, [], **options).rack
    cell = CellReader(0, Rack(None, rack, vocabulary), vocabulary).read(
        validate_field("text", FRAME_TEXT, text)
    )
    words = [word[:MAX_WORD_LENGTH] for word in cell.words[:MAX_WORDS_SENT]]
    return ReadFrame(**vars(score_frame(rack, words, **options)), notes=list(cell.notes))


def import_leaderboard(file: File) -> SavedLeaderboard:
    """Read the totals of a saved leaderboard.

    Use this to turn an earlier round's file into `results` for get_standings. The file is a
    leaderboard's CSV or JSON from any release, and may have been saved again as a workbook. It does
    not score entries. The answer lists each ranked entrant's id and total.
    """
    return SavedLeaderboard(saved_scores(_opened(file).data))


def _overrides(
    words: Sequence[str],
    id_: object,
    claimed: object,
    keep: object,
    sheet: object,
    encoding: object,
) -> Overrides:
    return Overrides(
        tuple(words),
        validate_optional("id_column", overrides.HEADER, id_),
        validate_optional("claimed_column", overrides.HEADER, claimed),
        tuple(validate_field("keep_columns", overrides.KEPT_COLUMNS, keep)),
        validate_optional("sheet", overrides.SHEET, sheet),
        validate_optional("encoding", overrides.ENCODING, encoding),
    )


def _closing_time(closes: object) -> datetime | None:
    if closes is None or isinstance(closes, datetime):
        return closes
    return datetime.fromisoformat(validate_field("closes", CLOSES, closes))


def _joined(kind: type[_Import], board: Leaderboard, how_read: HowRead) -> _Import:
    fields = vars(board) | vars(how_read)
    tidy_sheet = fields.pop("tidy_sheet", None)
    answer = kind(**fields)
    if tidy_sheet is not None:
        answer.tidy_sheet = tidy_sheet
    return answer


def _files(given: object) -> list[NamedFile]:
    """Open the files, and give each a unique name."""
    is_one = isinstance(given, _ONE_FILE) or not isinstance(given, Iterable)
    files: dict[str, NamedFile] = {}
    for number, each in enumerate([given] if is_one else validate_field("file", FILES, given), 1):
        file = _opened(each)
        name = one_line(file.name)[:_MAX_FILE_NAME] or f"file {number}"
        while name in files:
            name += f" ({number})"
        files[name] = file._replace(name=name)
    return list(files.values())


def _opened(file: object) -> NamedFile:
    if isinstance(file, NamedFile):
        return file
    if isinstance(file, bytes | bytearray):
        return NamedFile("", bytes(file))
    if not isinstance(file, str | PathLike):
        raise FieldError(wrong_type(file, "a path or bytes"), "file")
    try:
        return NamedFile(Path(file).name, Path(file).read_bytes())
    except OSError as error:
        raise InputError(f"{one_line(str(file))[:_MAX_FILE_NAME]}: {error.strerror}") from None
