"""What a caller may send about words, in either game."""

from wordlane.checks import Array, Set, Text
from wordlane.words.folding import MAX_WORD_LENGTH, fold

WORD = Text(MAX_WORD_LENGTH, fold)
# More than a frame or a hand can hold, so that one too many is a verdict and not an error.
PLAYED_WORDS = Array(WORD, 0, 10)
WORD_LIST = Array(WORD, 0, 10_000)
WORD_SET = Set(WORD_LIST)
