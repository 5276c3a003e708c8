"""The library's functions that read a file."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Unpack

from wordlane.bowling.inputs import Board
from wordlane.checks import at
from wordlane.competition.board_puzzle import BowlingPuzzle, Order
from wordlane.competition.duplicates import Duplicates
from wordlane.competition.hand_puzzle import QuiddlerPuzzle
from wordlane.competition.inputs import ORDER, ranking_of
from wordlane.competition.results import BowlingImport, QuiddlerImport
from wordlane.competition.roster import Roster
from wordlane.competition.standings import SavedLeaderboard
from wordlane.errors import FieldError, InputError, one_line, wrong_type
from wordlane.quiddler.cards import MAX_HAND
from wordlane.quiddler.inputs import PuzzleHand
from wordlane.reading.importing import score_file
from wordlane.reading.overrides import COLUMNS, overrides_of
from wordlane.reading.saved import saved_scores
from wordlane.words.options import BowlingOptions, WordOptions, vocabulary_of

# A path, or the file's bytes.
File = str | PathLike[str] | bytes


def import_bowling_entries(
    file: File,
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
    board, how_read = score_file(_bytes_of(file), puzzle, overrides, ranking)
    return BowlingImport(**vars(puzzle.answer(board)), **vars(how_read))


def import_quiddler_entries(
    file: File,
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
    board, how_read = score_file(_bytes_of(file), puzzle, overrides, ranking)
    return QuiddlerImport(**vars(puzzle.answer(board)), **vars(how_read))


def import_leaderboard(file: File) -> SavedLeaderboard:
    """Read the totals of a saved leaderboard, for the standings.

    The file is the CSV or JSON of any release, and may have been saved again as a workbook.
    """
    return SavedLeaderboard(saved_scores(_bytes_of(file)))


def _bytes_of(file: object) -> bytes:
    if isinstance(file, bytes | bytearray):
        return bytes(file)
    if not isinstance(file, str | PathLike):
        raise FieldError(wrong_type(file, "a path or bytes"), "file")
    try:
        return Path(file).read_bytes()
    except OSError as error:
        raise InputError(f"{one_line(str(file))[:200]}: {error.strerror}") from None
