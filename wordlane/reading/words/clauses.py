"""Splits a frame's text into clauses of plain words, resolving blanks and spaced-out tiles."""

import re
from collections.abc import Callable, Iterator, Sequence

from wordlane.competition.puzzle import TileSet
from wordlane.competition.results import Note, note
from wordlane.reading import weights
from wordlane.reading.clues import SMALL_TALK
from wordlane.reading.limits import MAX_PIECES
from wordlane.reading.words import notation
from wordlane.reading.words.notation import BRACKETS, DASH, LETTER, WORD
from wordlane.support.errors import format_list
from wordlane.words.vocabulary import Vocabulary

_CLAUSE = re.compile(rf"{BRACKETS.pattern}|(?:(?! [{DASH}] )[^,;/|+&=!.:()\[\]{{}}\n])+:?")
_EMPHASIS = re.compile(rf"([_*])({LETTER}++)\1")
_BLANK_MARK = re.compile("[_?*]")
_UNDERSCORED = re.compile(f"(?<!{LETTER})({LETTER}++)_({LETTER}++)")
# The text between two punctuation marks, and its words.
Clause = tuple[str, list[str]]


class ClauseSplitter:
    """`fits` says whether words score together, and `quote` quotes a text for a note."""

    def __init__(
        self,
        frame: TileSet,
        vocabulary: Vocabulary,
        fits: Callable[[Sequence[str]], bool],
        quote: Callable[[str], str],
    ) -> None:
        self._frame, self._vocabulary, self._language = frame, vocabulary, vocabulary.language
        self._fits, self._quote = fits, quote
        self.listing = notation.listing_pattern(frame.tiles)
        tile = "|".join([*(tile for tile in frame.tiles if len(tile) > 1), LETTER])
        self._tile_by_tile = re.compile(
            rf"(?<![\w'])(?:{tile})( [+{DASH}] |[ +._/{DASH}])(?:{tile})(?:\1(?:{tile}))*"
            rf"(?![\w'{DASH}])|\b{LETTER}++(?:[{DASH}]{LETTER}++)+"
        )

    def split(self, typed: str, notes: list[Note]) -> Iterator[Clause]:
        """Yield the clauses of a frame's text, and add a note for each blank that is looked up."""
        text = notation.with_brackets_opened(notation.MARKS.sub(",", self._language.fold(typed)))
        text = self._tile_by_tile.sub(self._joined_tiles, _UNDERSCORED.sub(self._spaced, text))
        # The tiles in their own order are a label, unless they happen to be words.
        if not self._frame.words_like(text.strip()):
            text = self.listing.sub(lambda x: x[0] if self._fits(WORD.findall(x[0])) else ",", text)
        blanks = ["_"] * self._frame.tiles.count("_")  # each gap that is looked up uses one
        for clause in _CLAUSE.findall(text)[:MAX_PIECES]:
            if words := WORD.findall(clause)[:MAX_PIECES]:
                yield clause, [self._unmarked(word, blanks, notes) for word in words]

    def _spaced(self, pair: re.Match[str]) -> str:
        """Replace an underscore that cannot be a blank with a space."""
        has_non_word = any(map(self._vocabulary.rejection_reason, pair.groups()))
        return (
            pair[0] if has_non_word or self._frame.words_like(pair[0]) else " ".join(pair.groups())
        )

    def _joined_tiles(self, run: re.Match[str]) -> str:
        """Join `qu-i-z` or `c a t` into one word. `in er` and `cat-go` stay two."""
        parts = self._language.words_of(run[0])
        word, are_words = "".join(parts), not any(map(self._vocabulary.rejection_reason, parts))
        if self._vocabulary.rejection_reason(word):
            is_one = not are_words and max(map(len, parts), default=0) <= weights.SHORT_WORD
        else:
            are_tiles = all(part in self._frame.tiles for part in parts)
            is_one = not are_words or are_tiles or len(parts) > self._frame.max_words
        return word if is_one and word else run[0]

    def _unmarked(self, token: str, blanks: list[str], notes: list[Note]) -> str:
        """Read `arriv*a*l` and `arrival?` as `arrival`, and `arriv_l` too if no other word fits."""
        if token.isalpha():
            return token
        marked = _EMPHASIS.sub(r"\2", token)
        bare = _BLANK_MARK.sub("", marked)
        has_gap = "_" in marked or "?" in marked.rstrip("?")
        if not bare.isalpha() or (not has_gap and (bare in SMALL_TALK or self._fits([bare]))):
            return bare
        patterns = (_BLANK_MARK.sub("_", each) for each in (marked, token))
        like = self._frame.words_like
        pattern = next((x for x in patterns if x.count("_") <= len(blanks) and like(x)), "")
        fills = like(pattern)
        del blanks[: pattern.count("_")]
        if len(fills) == 1:
            detail = f"{self._quote(token)} was read as '{fills[0]}', the one word that fits."
            notes.append(note("blank_filled", detail, self._frame.number))
            return fills[0]
        if fills:
            detail = f"{self._quote(token)} could be {format_list(fills)}, so it was not scored."
            detail += " Type the word that is meant."
            notes.append(note("blank_unclear", detail, self._frame.number))
            return marked
        return bare if self._fits([bare]) else marked.strip("_?*")
