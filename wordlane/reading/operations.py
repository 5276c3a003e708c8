"""The library's functions that read a file."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Literal, TypeVar, Unpack

from wordlane.bowling.inputs import Board
from wordlane.competition.board_puzzle import BowlingPuzzle, Order
from wordlane.competition.duplicates import Duplicates
from wordlane.competition.hand_puzzle import QuiddlerPuzzle
from wordlane.competition.inputs import ORDER, ranking_of
from wordlane.competition.results import BowlingImport, HowRead, Leaderboard, QuiddlerImport
from wordlane.competition.roster import Roster
from wordlane.competition.standings import SavedLeaderboard
from wordlane.quiddler.cards import MAX_HAND
from wordlane.quiddler.inputs import PuzzleHand
from wordlane.reading.files.opening import NamedFile
from wordlane.reading.importing import score_files
from wordlane.reading.overrides import COLUMNS, overrides_of
from wordlane.reading.saved import saved_scores
from wordlane.support.checks import Array, Choice, at
from wordlane.support.errors import FieldError, InputError, one_line, wrong_type
from wordlane.words.options import BowlingOptions, WordOptions, vocabulary_of

# A path, or the file's bytes.
File = str | PathLike[str] | bytes | NamedFile
FILES = Array(lambda file: file, 1, 20)
# With `entries`, the answer also has its `tidy_sheet`.
ImportFormat = Literal["json", "entries"]
_FORMAT = Choice[ImportFormat](ImportFormat)
_ONE_FILE = (str, PathLike, bytes, bytearray, NamedFile)
_LONGEST_NAME = 200
_Import = TypeVar("_Import", bound=HowRead)


def import_bowling_entries(
    file: File | Iterable[File],
    *,
    racks: Iterable[str] | None = None,
    seed: str | None = None,
    order: Order = "given",
    duplicates: Duplicates = "all",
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
    """Score and rank the bowling entries in a file.

    The file is a sheet (CSV, `.xlsx` or `.ods`), a thread (pasted text, or a chat's export as text,
    CSV or JSON), saved mail (`.eml` or `.mbox`), or a zip of any of those. Its entries are found by
    the words that the racks spell.
    """
    vocabulary = vocabulary_of(options, BowlingOptions)
    puzzle = BowlingPuzzle(Board(racks, seed), vocabulary, at("order", ORDER, order))
    words = at("frame_columns", COLUMNS, frame_columns)
    overrides = overrides_of(words, id_column, claimed_column, keep_columns, sheet, encoding)
    ranking = ranking_of(duplicates, detail, detail_row, Roster(aliases, exclude))
    wants_tidy_sheet = at("format", _FORMAT, format) == "entries"
    board, how_read = score_files(_files(file), puzzle, overrides, ranking, wants_tidy_sheet)
    return _joined(BowlingImport, puzzle.answer(board), how_read)


def import_quiddler_entries(
    file: File | Iterable[File],
    *,
    cards: Iterable[str] | None = None,
    seed: str | None = None,
    size: int = MAX_HAND,
    duplicates: Duplicates = "all",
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

    The file is a sheet (CSV, `.xlsx` or `.ods`), a thread (pasted text, or a chat's export as text,
    CSV or JSON), saved mail (`.eml` or `.mbox`), or a zip of any of those.
    """
    puzzle = QuiddlerPuzzle(PuzzleHand(cards, seed, size), vocabulary_of(options, WordOptions))
    words = at("word_columns", COLUMNS, word_columns)
    overrides = overrides_of(words, id_column, claimed_column, keep_columns, sheet, encoding)
    ranking = ranking_of(duplicates, detail, detail_row, Roster(aliases, exclude))
    wants_tidy_sheet = at("format", _FORMAT, format) == "entries"
    board, how_read = score_files(_files(file), puzzle, overrides, ranking, wants_tidy_sheet)
    return _joined(QuiddlerImport, puzzle.answer(board), how_read)


def import_leaderboard(file: File) -> SavedLeaderboard:
    """Read the totals of a saved leaderboard, for the standings.

    The file is the CSV or JSON of any release, and may have been saved again as a workbook.
    """
    return SavedLeaderboard(saved_scores(_opened(file).data))


def _joined(kind: type[_Import], board: Leaderboard, how_read: HowRead) -> _Import:
    fields = vars(board) | vars(how_read)
    tidy_sheet = fields.pop("tidy_sheet", None)
    answer = kind(**fields)
    if tidy_sheet is not None:
        answer.tidy_sheet = tidy_sheet
    return answer


def _files(given: object) -> list[NamedFile]:
    """Each has a name of its own, by which its rows are told from the others'."""
    is_one = isinstance(given, _ONE_FILE) or not isinstance(given, Iterable)
    files: dict[str, NamedFile] = {}
    for number, each in enumerate([given] if is_one else at("file", FILES, given), 1):
        file = _opened(each)
        name = one_line(file.name)[:_LONGEST_NAME] or f"file {number}"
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
        raise InputError(f"{one_line(str(file))[:_LONGEST_NAME]}: {error.strerror}") from None
