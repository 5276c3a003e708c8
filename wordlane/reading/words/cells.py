"""Reads the words played in one frame from the text that was typed for it.

Marks, connecting words and remarks are dropped. A wrong word is kept, so that it is rejected and
counts as one of the frame's two. If the text can be read two ways, the result has an `Ambiguity`.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice
from typing import NamedTuple

from wordlane.competition.entry import MAX_WORDS_SENT, Words
from wordlane.competition.puzzle import TileSet
from wordlane.competition.results import Note, WarningCode, note
from wordlane.reading import weights
from wordlane.reading.clues import CONNECTORS, FILLERS, NO_PLAY, SMALL_TALK
from wordlane.reading.limits import CACHE_SIZE, MAX_LINE, MAX_PIECES
from wordlane.reading.words import notation
from wordlane.reading.words.clauses import Clause, ClauseSplitter
from wordlane.reading.words.notation import DASH, LETTER, WORD
from wordlane.reading.words.parsed import Ambiguity, ParsedCell
from wordlane.support.errors import format_list, one_line, quoted
from wordlane.words.vocabulary import Vocabulary

# Most cells are one word or two, perhaps with their lengths, and skip the rest of the parser.
_PLAIN_WORDS = re.compile(
    rf"([a-z]{{3,9}})(?: ?\(\d\d?\))?(?:(?:[ ,;/&+\n]+| [{DASH}] )([a-z]{{2,}})(?: ?\(\d\d?\))?)?"
)
_NOT_PLAIN = SMALL_TALK | NO_PLAY
_JOINED_WORD = re.compile(rf"(?:[+&/]|\bplus) ?({LETTER}++)")
_OPENERS = ("(", "[", "{")
_MAX_SHOWN = 80
_PAIR = 2


class _Token(NamedTuple):
    word: str
    is_optional: bool = False  # it is played only if it adds to the score
    in_remark: bool = False


class CellReader:
    def __init__(self, index: int, frame: TileSet, vocabulary: Vocabulary) -> None:
        self.index, self.frame, self._vocabulary = index, frame, vocabulary
        self._language = vocabulary.language
        self.letters_in_order = "".join(frame.tiles).replace("_", "")
        self._letters = sorted(self.letters_in_order)
        self._blanks = frame.tiles.count("_")
        splitter = ClauseSplitter(frame, vocabulary, self.fits, self.quote)
        self._clauses, self.listing = splitter.split, splitter.listing
        # Entries repeat each other, so each distinct cell is read once.
        self.read = lru_cache(CACHE_SIZE)(self._read)
        self.judge = lru_cache(CACHE_SIZE)(self._judge)

    def fits(self, words: Sequence[str]) -> bool:
        """Return whether all of the words score together."""
        return self.judge(tuple(words)).spelled == sum(map(len, words))

    def may_spell(self, word: str) -> bool:
        """Rule out most words quickly, because the tiles lack some of their letters altogether."""
        return len(set(word).difference(self._letters)) <= self._blanks

    def is_stray(self, word: str) -> bool:
        return self.frame.lacks(word) > weights.MAX_MISSING_TILES

    def best_run(self, words: Sequence[str], other_than: Words = ()) -> Words:
        """Return the word, or two adjacent words, that score most. Of equals, the last wins."""
        candidates = words[:MAX_PIECES]
        runs = (
            tuple(candidates[n : n + size]) for n in range(len(candidates)) for size in (1, _PAIR)
        )
        runs = (run for run in runs if all(run) and all(map(self.may_spell, run)))
        fitting = [run for run in runs if not set(run) <= set(other_than) and self.fits(run)]
        cells = map(self.judge, reversed(fitting))
        return max(cells, key=lambda c: (c.telling, c.spelled), default=ParsedCell()).words

    def words_in(self, text: str) -> list[str]:
        """Return a sentence's words, with an empty string for each that is only small talk.

        Small talk may be played if it ends a clause, is in capitals or is joined on as in
        `alien + out`. So `to` in `jog to go` is not.
        """
        joined, found = _JOINED_WORD.findall(text.lower()), []
        clauses = [words for _, words in self._clauses(text, [])]
        for words in clauses:
            for word in words:
                is_marked = word in (words[-1], *joined) or word.upper() in text
                # A connector that ends the text connects nothing, as in `chiefs, or`.
                is_last = word in CONNECTORS and words is clauses[-1] and word == words[-1]
                if word not in FILLERS or is_last:
                    found.append(word if word not in SMALL_TALK or is_marked else "")
        return found

    def quote(self, text: str) -> str:
        """Quote a text for a note or a warning, with offensive words masked."""
        line = one_line(self._language.fold(text[:MAX_LINE]))
        return quoted(self._vocabulary.mask(line), _MAX_SHOWN)

    def in_capitals(self, words: Sequence[str]) -> str:
        return format_list([self._vocabulary.mask(word)[:_MAX_SHOWN].upper() for word in words])

    def _judge(self, words: Words) -> ParsedCell:
        accepted = self.frame.accepted(words)
        spelled = sum(map(len, accepted))
        telling = sum(len(word) for word in accepted if word not in SMALL_TALK)
        if len(accepted) == len(words):
            return ParsedCell(words, spelled, telling, spelled)
        real = [
            w for w in words[: self.frame.max_words] if not self._vocabulary.rejection_reason(w)
        ]
        strays = sum(len(word) for word in real if self.is_stray(word))
        letters = sum(map(len, real))
        return ParsedCell(words, spelled, telling, letters, strays, sum(map(len, words)) - letters)

    def _read(self, typed: str) -> ParsedCell:
        if plain := _PLAIN_WORDS.fullmatch(typed.strip().lower()):
            words = plain.groups() if plain[2] else (plain[1],)
            if _NOT_PLAIN.isdisjoint(words) and len(words[0]) < len(self._letters):
                return self.judge(words)
        typed = notation.without_markup(typed)
        notes: list[Note] = []
        clauses = list(self._clauses(typed, notes))
        tokens = list(islice(self._tokens(clauses, typed), MAX_PIECES))
        chosen = self._chosen(tokens, is_list=all(len(words) == 1 for _, words in clauses))
        dropped = (t.word for n, t in enumerate(tokens) if t.in_remark and n not in chosen)
        if (remark := " ".join(dropped)) and remark not in NO_PLAY:
            detail = f"{self.quote(remark)} was not read as words."
            notes.append(note("ignored_text", detail, self.frame.number))
        found = (self._ambiguity(tokens, chosen, n) for n in range(len(tokens)))
        # One word more than the limit is enough to fail the entry.
        return self._cell(tokens, chosen[: MAX_WORDS_SENT + 1])._replace(
            remark=remark,
            notes=tuple(notes[:MAX_WORDS_SENT]),
            ambiguity=next(filter(None, found), None),
        )

    def _cell(self, tokens: list[_Token], chosen: list[int]) -> ParsedCell:
        return self.judge(tuple(tokens[n].word for n in chosen))

    def _tokens(self, clauses: list[Clause], typed: str) -> Iterator[_Token]:
        written = [word for _, words in clauses for word in words if word not in FILLERS]
        stressed = self._stressed(typed, written)
        is_only_talk = len(written) > self.frame.max_words and SMALL_TALK.issuperset(written)
        are_all_bracketed = all(text.startswith(_OPENERS) for text, _ in clauses)
        for text, words in clauses:
            # The tiles in another order are a label too, if words follow them.
            if len(written) > 1 and sorted(words[0]) == self._letters and not self.fits([words[0]]):
                words = words[1:]
            is_bracketed = text.startswith(_OPENERS) and not are_all_bracketed
            is_label = text.endswith(":") and not self.fits(words)
            # `pass` means that nothing was played, unless it fits and the cell has more in it.
            has_more = len(clauses) > 1 or f"({len(''.join(words))})" in typed
            may_be_word = has_more and len(words) == 1 and self.fits(words)
            if (is_only_talk and words[_PAIR:]) or (" ".join(words) in NO_PLAY and not may_be_word):
                yield from (_Token(word, in_remark=True) for word in words)
            elif is_label or (is_bracketed and len(words) > 1):
                yield from (_Token(word, in_remark=True) for word in words if word not in FILLERS)
            elif is_bracketed:
                yield from (_Token(w, True, w not in FILLERS) for w in words if len(w) > 1)
            else:
                yield from self._plain_tokens(words, stressed, len(written) > _PAIR)

    def _stressed(self, typed: str, written: list[str]) -> set[str]:
        """Return the words in capitals, if they set a play apart from a lower-case remark."""
        typed_words = (word for word in WORD.findall(typed) if word.isupper() and len(word) > 1)
        capitals = set(map(self._language.fold, typed_words)).intersection(written)
        stand_out = not capitals.issuperset(written) and any(self.fits([word]) for word in capitals)
        return capitals if stand_out else set()

    def _plain_tokens(self, words: list[str], stressed: set[str], wordy: bool) -> Iterator[_Token]:
        """Read a clause. Strong words are played, and a run of weak ones may be a remark."""

        def strength(word: str) -> str:
            if word in FILLERS:
                return "filler"
            if word in stressed:
                return "strong"
            is_weak = word in SMALL_TALK or len(word) <= weights.SHORT_WORD or self.is_stray(word)
            return "weak" if is_weak or (stressed and wordy) else "strong"

        for kind, group in groupby(words, strength):
            run = list(group)
            if kind == "weak" and self._is_remark(run, stressed):
                # Its first word may still end the play, as in `eatable if I think`.
                yield _Token(run[0], is_optional=not stressed, in_remark=True)
                yield from (_Token(word, in_remark=True) for word in run[1:])
            else:
                yield from (_Token(word, kind != "strong" and word in SMALL_TALK) for word in run)

    def _is_remark(self, weak: list[str], stressed: set[str]) -> bool:
        if stressed:
            return len(weak) > 1 or len(stressed) > 1 or not self.fits(weak)
        if len(weak) == 1 or self.fits(weak):
            return False
        if len(weak) == _PAIR:
            return weak[0] in SMALL_TALK
        foreign = sum(
            word in SMALL_TALK or bool(self._vocabulary.rejection_reason(word)) for word in weak
        )
        return not SMALL_TALK.isdisjoint(weak[:_PAIR]) or foreign >= weights.MAJORITY * len(weak)

    def _chosen(self, tokens: list[_Token], is_list: bool) -> list[int]:
        """Return the indexes of the tokens that are played."""
        chosen = [n for n, token in enumerate(tokens) if not (token.is_optional or token.in_remark)]
        optional = [n for n, token in enumerate(tokens) if token.is_optional]
        optional.sort(key=lambda n: (tokens[n].word in FILLERS, tokens[n].in_remark))
        for n in optional:
            word, _, in_remark = tokens[n]
            wider = sorted([*chosen, n])
            if len(wider) > self.frame.max_words or (in_remark and n - 1 not in chosen):
                continue
            adds = self._cell(tokens, wider).spelled > self._cell(tokens, chosen).spelled
            # In a cell of two words, small talk that nearly fits was an attempt at a word. In a
            # longer list, it was if it fits.
            is_attempt = (
                not self.is_stray(word) if len(tokens) <= _PAIR else is_list and self.fits([word])
            )
            # A list does not start with a connector, so the first word of `or, aria` is played.
            is_first = n == 0 and is_list and word in CONNECTORS and self.fits([word])
            if adds or (chosen and is_attempt and (word not in FILLERS or is_first)):
                chosen = wider
        return chosen

    def _ambiguity(self, tokens: list[_Token], chosen: list[int], n: int) -> Ambiguity | None:
        """Return the other reading of token `n`, if it has a plausible one."""
        word, _, in_remark = tokens[n]
        code: WarningCode
        if n in chosen:
            code, detail = "doubtful_row", "we read {} as a word. If it is a remark"
            begins_remark = in_remark and n + 1 < len(tokens) and tokens[n + 1].in_remark
            is_surplus = len(chosen) > self.frame.max_words and not self.fits([word])
            is_plausible = begins_remark or is_surplus or self.is_stray(word)
        else:
            code, detail = "uncredited_words", "we took {} for a remark. If it was played"
            is_likely = word in NO_PLAY if len(tokens) == 1 else word not in SMALL_TALK
            is_plausible = in_remark and is_likely and bool(chosen or word[weights.SHORT_WORD :])
        if not is_plausible:
            return None
        other = self._cell(tokens, sorted(set(chosen) ^ {n}))
        if other.spelled <= self._cell(tokens, chosen).spelled and not (in_remark and n in chosen):
            return None
        detail = detail.format(self.in_capitals([word]))
        return Ambiguity(code, detail, (self.index,), other.words, (word,))
