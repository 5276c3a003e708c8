"""Requests that check, define and find words."""

from schemas.common import Paged, Request, WithVerdicts, range_field
from schemas.fields import Array, Checked, Flag
from wordlane.words.inputs import LENGTHS, PATTERN, TILES, WORD, WORD_LIST


class OneWord(WithVerdicts):
    word = Checked(WORD, "Any case. Accents are dropped, except from the language's own letters.")


class ManyWords(WithVerdicts):
    words = Array(WORD_LIST)


class Defining(Request):
    define = Flag("Add each word's `definitions`.")


class WordRequest(OneWord, Defining):
    pass


class WordsRequest(ManyWords, Defining):
    pass


class Listing(WithVerdicts, Paged):
    length = range_field(LENGTHS, "The number of tiles in a word")
    everyday = Flag("Only everyday words.")


class FindRequest(Listing):
    tiles = Checked(
        TILES,
        "2 to 15 tiles, written as a rack is, with two blanks at most. Give this, `pattern` or"
        " both.",
        required=False,
    )
    pattern = Checked(
        PATTERN, "A whole word, with `_` for one tile and `*` for any run.", required=False
    )
