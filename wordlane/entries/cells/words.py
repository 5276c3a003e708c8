"""What people type into a cell, as words.

Forgiving is not generous. Labels, marks and connecting words are dropped. A wrong word stays, to
be rejected, and any other letters that are dropped get a note.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from wordlane.entries.entry import MAX_WORDS_SENT, Words
from wordlane.entries.results import Note, note
from wordlane.errors import quoted
from wordlane.words.folding import fold
from wordlane.words.vocabulary import Vocabulary

LETTER = r"[^\W\d_]"
DASH = "\\-\u2010-\u2015\u2212\u2e3a\u2e3b"
_PLAIN = r"[^()\[\]{}]"
BRACKETS = re.compile(rf"[(\[{{](?:{_PLAIN}++|[(\[{{]{_PLAIN}*+[)\]}}])*+[)\]}}]")
_BRACKET_RUN = re.compile(f"(?:{BRACKETS.pattern})+")
_BETWEEN = rf"\s,;./|+&:=>\\\u2022\u00b7\u2192\u3001{DASH}"
WORD = re.compile(rf"[_?*]{{0,2}}{LETTER}(?:[^{_BETWEEN}]*{LETTER})?[_?*]{{0,2}}")
_PIECE = re.compile(rf"{BRACKETS.pattern}|{_PLAIN}+")
# Most cells are no more than this, and need none of what follows.
_SIZED_WORD = r"([a-z]{2,})(?: ?\(\d\d?\))?"
_TWO_WORDS = re.compile(rf"{_SIZED_WORD}(?:(?:[ ,;/&+\n]+| [{DASH}] ){_SIZED_WORD})?")
_LABEL = re.compile(
    r"(?:^|(?<=[,;/\n]))((?:[^:,;/\n()]|\([^:()]*\))*+):(?=[^\w\n]*\n?[^\w\n]*[a-z_])"
)
# Dropped wherever they stand: `7 pins`, `2nd`, `F3`, `b)`, `Word two:`, `blank = a`, `no idea`.
_MARKS = re.compile(
    r"(?<![\w.)])\d+ ?(?:pins|points|pts|letters)\b|\b\d+(?:st|nd|rd|th|a|b)\b|\b[fw]\d+\b"
    r"|(?<!\S)[ab]\)|\b(?:(?:first|second) (?:word|roll)|(?:frame|word|roll) ?#?\w+) ?:"
    r"|(?:\b(?:the )?blank(?: tile)?|(?<!\w)[_?*]) ?(?:=|:|is|as|for) ?(?:an? )?[a-z]\b"
    r"|\b[a-z] ?(?:=|is) ?(?:the |a )?blank\b|\bn/a\b|^no (?:idea|words?)\W*$"
    r"|^(?:i (?:got|found|made|have)|my words are)\b(?=\W+[a-z])|\bfollowed by\b"
)
# Dropped unless the tiles spell them beside the other words.
_CONNECTORS = {"and", "n", "then", "plus", "with", "also"}
_LABELS = {"frame", "rack", "word", "words", "roll", "ball", "blank", "total", "score"}
ASIDES = _CONNECTORS | _LABELS | {"spare", "strike", "open", "x"}
_NOTHING = frozenset(["none", "pass", "skip"])
_REMEMBERED = 4_000


class Reading(NamedTuple):
    words: Words
    notes: tuple[Note, ...] = ()


class CellReader(ABC):
    """Reads the cells that are played on one rack, or one hand."""

    most_words: int
    frame: int | None = None

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        # Entries repeat themselves, so each distinct cell is read once.
        self.read = lru_cache(_REMEMBERED)(self._read)
        self.fit = lru_cache(_REMEMBERED)(self._fit)
        self.spells = lru_cache(_REMEMBERED)(self._spells)

    @abstractmethod
    def accepted(self, words: Sequence[str]) -> list[str]: ...

    @abstractmethod
    def is_tiles(self, text: str) -> bool:
        """Whether some text just repeats the rack or the hand."""

    @abstractmethod
    def joined(self, text: str) -> str:
        """With the words that are written tile by tile closed up."""

    def unmarked(self, token: str, notes: list[Note]) -> str:
        """A word without the marks that may stand for a blank, or stress it."""
        return token.strip("_?*")

    def real_letters(self, cell: str) -> int:
        """The letters in a cell's real words, if that is most of them, whatever the tiles."""
        words = self.read(cell).words
        return _if_most([word for word in words if not self.vocabulary.fault(word)], words)

    def _spells(self, words: Sequence[str]) -> bool:
        return bool(self.accepted(words))

    def _fit(self, cell: str) -> int:
        """The letters that these tiles spell of a cell, if that is most of them."""
        words = self.read(cell).words
        return _if_most(self.accepted(words), words)

    def _read(self, cell: str) -> Reading:
        # Excel writes a carriage return inside a cell as _x000D_.
        text = fold(cell).replace("_x000d_", " ")
        if plain := _TWO_WORDS.fullmatch(text):
            words = plain.groups() if plain[2] else (plain[1],)
            if ASIDES.isdisjoint(words) and words[0] != "no" and self._are_plain(words):
                return Reading(words)
        notes: list[Note] = []
        text = _MARKS.sub(" ", text)
        if ":" in text:
            text = _LABEL.sub(lambda label: self._without_label(label, notes), text)
        text = self.joined(_BRACKET_RUN.sub(_within_word, text))
        tokens = [self.unmarked(token, notes) for token in self._tokens(text, notes)]
        return Reading(self._without_asides(tokens), tuple(notes[:MAX_WORDS_SENT]))

    def _are_plain(self, words: Sequence[str]) -> bool:
        """Not the tiles, and not two cards that make a word."""
        return max(map(len, words)) > 2 and not any(map(self.is_tiles, words))

    def _without_label(self, label: re.Match[str], notes: list[Note]) -> str:
        """What stands before a colon is a label, unless it is played."""
        words = [word for word in _words_in(label[1]) if word not in ASIDES]
        if not words or self.is_tiles(label[1]) or self.is_tiles("".join(words)):
            return " "
        if len(words) <= self.most_words and self.accepted(words[:1]):
            return label[0]
        notes.append(self.ignored(label[1], self.frame))
        return " "

    def _tokens(self, text: str, notes: list[Note]) -> list[str]:
        """A word in brackets counts where there is room for it. A remark there does not."""
        if not BRACKETS.search(text):
            return [word for word in _words_in(text) if not self.is_tiles(word)]
        outside = [word for word in _words_in(BRACKETS.sub(" ", text)) if word not in ASIDES]
        room = self.most_words - sum(not self.is_tiles(word) for word in outside)
        tokens: list[str] = []
        for piece in islice(_PIECE.findall(text), 100):
            words = [word for word in _words_in(piece) if not self.is_tiles(word)]
            if piece[0] in "([{":
                words = [
                    word for word in words if len(word) > 1 and (outside or word not in _NOTHING)
                ]
                own = sum(word not in ASIDES for word in words)
                if own and (own > room or (own > 1 and outside)):
                    notes.append(self.ignored(piece[1:-1], self.frame))
                    continue
            tokens += words
        return tokens

    def _without_asides(self, tokens: list[str]) -> Words:
        places = [place for place, token in enumerate(tokens) if token not in ASIDES]
        for place in [place for place, token in enumerate(tokens) if token in ASIDES][:5]:
            wider = sorted([*places, place])
            before, after = (self.accepted([tokens[p] for p in each]) for each in (places, wider))
            if len(wider) <= self.most_words and len(after) > len(before):
                places = wider
        # One more than the limit is enough to fail the entry.
        return tuple([tokens[place] for place in places[: MAX_WORDS_SENT + 1]])

    def ignored(self, text: str, frame: int | None) -> Note:
        shown = quoted(self.vocabulary.shown(text.strip()), 80)
        return note("ignored_text", f"{shown} was not read as words.", frame)


def _words_in(text: str) -> list[str]:
    return [match[0] for match in islice(WORD.finditer(text), 3 * MAX_WORDS_SENT)]


def _if_most(good: Sequence[str], words: Sequence[str]) -> int:
    letters = sum(map(len, good))
    return letters if 2 * letters >= sum(map(len, words)) else 0


def _within_word(run: re.Match[str]) -> str:
    """`drag(o)net`, `(o)ver` and `[qu][i][z]` keep their letters; `cognate(jog)` is two words."""
    before = run.string[max(0, run.start() - 1) : run.start()].isalpha()
    after = run.string[run.end() : run.end() + 1].isalpha()
    insides = [brackets[1:-1].strip("_?*") for brackets in BRACKETS.findall(run[0])]
    if (before or after) and not any(insides):
        return "_" * len(insides)
    is_tiles = all(inside.isalpha() and len(inside) <= 2 for inside in insides)
    return "".join(insides) if is_tiles and (before or after or len(insides) > 1) else run[0]
