"""The words played in one frame, from the text that was typed for it.

Forgiving is not generous. Marks, connecting words and remarks are dropped, but a wrong word stays,
to be rejected. Where the text could be read either way, the cell carries the other way as a doubt.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice
from typing import NamedTuple

from wordlane.competition.entry import MAX_WORDS_SENT, Words
from wordlane.competition.puzzle import Frame
from wordlane.competition.results import Note, WarningCode, note
from wordlane.reading import weights
from wordlane.reading.clues import ASIDES, NOTHING, TALK
from wordlane.reading.words import notation
from wordlane.reading.words.notation import BRACKETS, DASH, WORD
from wordlane.support.errors import listed, one_line, quoted
from wordlane.words.folding import fold, is_letters, words_of
from wordlane.words.vocabulary import Vocabulary

# Most cells are no more than this, and need none of what follows.
_PLAIN_WORDS = re.compile(
    rf"([a-z]{{3,9}})(?: ?\(\d\d?\))?(?:(?:[ ,;/&+\n]+| [{DASH}] )([a-z]{{2,}})(?: ?\(\d\d?\))?)?"
)
_LONGEST_WORD_SHOWN, _LONGEST_TEXT_SHOWN = 60, 80
_NOT_PLAIN = TALK | NOTHING
_CLAUSE = re.compile(rf"{BRACKETS.pattern}|(?:(?! [{DASH}] )[^,;/|+&=!.:()\[\]{{}}\n])+:?")
_CAPITALS = re.compile(r"\b[A-Z]{2,}\b")
_EMPHASIS = re.compile(r"([_*])([a-z]+)\1")
_BLANK_MARK = re.compile("[_?*]")
_UNDERSCORED = re.compile("([a-z]+)_([a-z]+)")
_OPENERS = ("(", "[", "{")
# A stretch between punctuation, and its words without their marks.
_Clause = tuple[str, list[str]]


class Doubt(NamedTuple):
    """Something that may be misread, and for a frame the other way to read it."""

    code: WarningCode
    # With another way, this leads up to its total: "we read GET as a word. If it is a remark".
    said: str
    frame: int | None = None  # from 0
    words: Words = ()
    row: int | None = None  # where that is not its entry's


class Cell(NamedTuple):
    words: Words = ()
    # Counts of letters:
    spelled: int = 0  # in the words that score
    telling: int = 0  # in those of them that are not talk
    real: int = 0  # in all real words
    strays: int = 0  # in real words that are far from fitting the tiles
    wasted: int = 0  # in what is no word, or is a word too many
    remark: str = ""
    notes: tuple[Note, ...] = ()
    doubt: Doubt | None = None

    @property
    def is_telling(self) -> bool:
        return self.telling > weights.SHORT_WORD

    @property
    def is_played(self) -> bool:
        """Whether it scores by more than the chance of a word or two in a remark."""
        if not self.remark:
            return self.spelled > 0
        return self.telling > weights.WORDS_TO_REMARK * len(self.remark)


class _Token(NamedTuple):
    word: str
    # It is played only if it scores beside the others.
    is_optional: bool = False
    in_remark: bool = False


class CellReader:
    def __init__(self, place: int, frame: Frame, vocabulary: Vocabulary) -> None:
        self.place, self.frame, self._vocabulary = place, frame, vocabulary
        self.copy = re.compile(notation.copy_of(frame.tiles), re.IGNORECASE)
        self._letters = sorted("".join(frame.tiles).replace("_", ""))
        tile = "|".join(sorted({*frame.tiles, "[a-z]"} - {"_"}, key=len, reverse=True))
        self._tile_by_tile = re.compile(
            rf"(?<![\w'])(?:{tile})( [+{DASH}] |[ +._{DASH}])(?:{tile})(?:\1(?:{tile}))*"
            rf"(?![\w'{DASH}])|\b[a-z]+(?:[{DASH}][a-z]+)+"
        )
        # Entries repeat themselves, so each distinct cell is read once.
        self.read = lru_cache(weights.REMEMBERED)(self._read)
        self.of_words = lru_cache(weights.REMEMBERED)(self._of_words)

    def fits(self, words: Sequence[str]) -> bool:
        return self.of_words(tuple(words)).spelled == sum(map(len, words))

    def is_stray(self, word: str) -> bool:
        return self.frame.lacks(word) > weights.NEAR_MISS

    def attempts(self, text: str) -> list[str]:
        """All the words of a text that may be meant for this frame."""
        words = (word for _, words in self._clauses(text, []) for word in words)
        return [word for word in words if word not in TALK and not self.is_stray(word)]

    def shown(self, text: str) -> str:
        line = one_line(fold(text[: weights.LONGEST_LINE]))
        return quoted(self._vocabulary.shown(line), _LONGEST_TEXT_SHOWN)

    def _of_words(self, words: Words) -> Cell:
        accepted = self.frame.accepted(words)
        spelled = sum(map(len, accepted))
        telling = sum(len(word) for word in accepted if word not in TALK)
        if len(accepted) == len(words):
            return Cell(words, spelled, telling, spelled)
        real = [w for w in words[: self.frame.most_words] if not self._vocabulary.fault(w)]
        strays = sum(len(word) for word in real if self.is_stray(word))
        letters = sum(map(len, real))
        return Cell(words, spelled, telling, letters, strays, sum(map(len, words)) - letters)

    def _read(self, typed: str) -> Cell:
        if plain := _PLAIN_WORDS.fullmatch(typed.strip().lower()):
            words = plain.groups() if plain[2] else (plain[1],)
            if _NOT_PLAIN.isdisjoint(words) and len(words[0]) < len(self._letters):
                return self._of_words(words)
        typed = notation.without_markup(typed)
        notes: list[Note] = []
        clauses = list(self._clauses(typed, notes))
        tokens = list(islice(self._tokens(clauses, typed), weights.MOST_PIECES))
        chosen = self._chosen(tokens)
        if len(chosen) > self.frame.most_words + 1:
            tokens = self._as_sentence(tokens)
            chosen = self._chosen(tokens)
        dropped = (t.word for place, t in enumerate(tokens) if t.in_remark and place not in chosen)
        if (remark := " ".join(dropped)) and remark not in NOTHING:
            detail = f"{self.shown(remark)} was not read as words."
            notes.append(note("ignored_text", detail, self.frame.number))
        # One more than the limit is enough to fail the entry.
        cell = self._cell(tokens, chosen[: MAX_WORDS_SENT + 1])
        doubt = self._doubt(tokens, chosen)
        return cell._replace(remark=remark, notes=tuple(notes[:MAX_WORDS_SENT]), doubt=doubt)

    def _cell(self, tokens: list[_Token], places: list[int]) -> Cell:
        return self.of_words(tuple(tokens[place].word for place in places))

    def _clauses(self, typed: str, notes: list[Note]) -> Iterator[_Clause]:
        text = notation.with_brackets_opened(notation.MARKS.sub(",", fold(typed)))
        text = self._tile_by_tile.sub(self._closed_up, _UNDERSCORED.sub(self._parted, text))
        # The tiles in their own order are a copy of them, unless they happen to be words.
        text = self.copy.sub(
            lambda copy: copy[0] if self.fits(WORD.findall(copy[0])) else ",", text
        )
        for clause in _CLAUSE.findall(text)[: weights.MOST_PIECES]:
            if words := WORD.findall(clause)[: weights.MOST_PIECES]:
                yield clause, [self._unmarked(word, notes) for word in words]

    def _tokens(self, clauses: list[_Clause], typed: str) -> Iterator[_Token]:
        written = [word for _, words in clauses for word in words if word not in ASIDES]
        stressed = self._stressed(typed, written)
        are_all_bracketed = all(text.startswith(_OPENERS) for text, _ in clauses)
        for text, words in clauses:
            # The tiles in another order are a copy of them only where words follow.
            if len(written) > 1 and sorted(words[0]) == self._letters and not self.fits([words[0]]):
                words = words[1:]
            is_bracketed = text.startswith(_OPENERS) and not are_all_bracketed
            is_label = text.endswith(":") and not self.fits(words)
            # `pass` means that nothing was played, unless it fits and the cell has more in it.
            may_be_word = len(clauses) > 1 and len(words) == 1 and self.fits(words)
            if " ".join(words) in NOTHING and not may_be_word:
                yield from (_Token(word, in_remark=True) for word in words)
            elif is_label or (is_bracketed and len(words) > 1):
                yield from (_Token(word, in_remark=True) for word in words if word not in ASIDES)
            elif is_bracketed:
                for word in words:
                    if len(word) > 1:
                        yield _Token(word, is_optional=True, in_remark=word not in ASIDES)
            else:
                yield from self._open_tokens(words, stressed, len(written) > weights.WORD_PAIR)

    def _stressed(self, typed: str, written: list[str]) -> set[str]:
        """Capitals among small letters are how people set their words apart from their remarks."""
        capitals = {word.lower() for word in _CAPITALS.findall(typed)}.intersection(written)
        stand_out = not capitals.issuperset(written) and any(self.fits([word]) for word in capitals)
        return capitals if stand_out else set()

    def _open_tokens(
        self, words: list[str], stressed: set[str], is_wordy: bool
    ) -> Iterator[_Token]:
        """Outside brackets and labels, a strong word is played, and weak ones may be a remark."""

        def strength(word: str) -> str:
            if word in ASIDES:
                return "aside"
            if word in stressed:
                return "strong"
            is_slight = word in TALK or len(word) <= weights.SHORT_WORD or self.is_stray(word)
            return "weak" if is_slight or (stressed and is_wordy) else "strong"

        for kind, group in groupby(words, strength):
            run = list(group)
            if kind == "weak" and self._is_remark(run, stressed):
                # The first of them may still end the play, as in `eatable if I think`.
                yield _Token(run[0], is_optional=not stressed, in_remark=True)
                yield from (_Token(word, in_remark=True) for word in run[1:])
            else:
                yield from (_Token(w, is_optional=kind != "strong" and w in TALK) for w in run)

    def _is_remark(self, weak: list[str], stressed: set[str]) -> bool:
        """Whether weak words, side by side, are a remark."""
        if stressed:
            return len(weak) > 1 or len(stressed) > 1 or not self.fits(weak)
        if len(weak) == 1 or self.fits(weak):
            return False
        if len(weak) <= weights.WORD_PAIR:
            return weak[0] in TALK
        foreign = sum(word in TALK or bool(self._vocabulary.fault(word)) for word in weak)
        starts_with_talk = not TALK.isdisjoint(weak[: weights.WORD_PAIR])
        return starts_with_talk or foreign >= weights.MOSTLY * len(weak)

    def _as_sentence(self, tokens: list[_Token]) -> list[_Token]:
        """Far too many words are a sentence, in some language. Its play is the best word or pair
        that stands in it, if that is no chance."""
        tokens = [token for token in tokens if token.word not in ASIDES]
        places = list(range(len(tokens)))
        runs = [places[start : start + size] for start in places for size in (1, weights.WORD_PAIR)]
        runs = [run for run in runs if self.fits([tokens[place].word for place in run])]
        best = max(runs, key=lambda run: self._cell(tokens, run).spelled, default=[])
        if self._cell(tokens, best).spelled < weights.TELLING_WORD:
            best = []
        return [_Token(t.word, in_remark=place not in best) for place, t in enumerate(tokens)]

    def _chosen(self, tokens: list[_Token]) -> list[int]:
        """The places of the words that are played."""
        chosen = [place for place, t in enumerate(tokens) if not (t.is_optional or t.in_remark)]
        optional = [place for place, token in enumerate(tokens) if token.is_optional]
        optional.sort(key=lambda place: (tokens[place].word in ASIDES, tokens[place].in_remark))
        for place in optional:
            word, _, in_remark = tokens[place]
            wider = sorted([*chosen, place])
            if len(wider) > self.frame.most_words or (in_remark and place - 1 not in chosen):
                continue
            adds = self._cell(tokens, wider).spelled > self._cell(tokens, chosen).spelled
            # In a bare pair, a word of talk that nearly fits is an attempt, though it fails.
            is_pair = len(tokens) <= weights.WORD_PAIR and bool(chosen)
            if adds or (is_pair and word not in ASIDES and not self.is_stray(word)):
                chosen = wider
        return chosen

    def _doubt(self, tokens: list[_Token], chosen: list[int]) -> Doubt | None:
        """For the first word that could be read the other way."""
        for place in range(len(tokens)):
            doubt_of = self._doubt_of_played if place in chosen else self._doubt_of_dropped
            if doubt := doubt_of(tokens, chosen, place):
                return doubt
        return None

    def _doubt_of_played(self, tokens: list[_Token], chosen: list[int], place: int) -> Doubt | None:
        """It may be a remark if it begins one, or is a stray that keeps a word from scoring."""
        word, _, in_remark = tokens[place]
        begins_remark = in_remark and place + 1 < len(tokens) and tokens[place + 1].in_remark
        if not (begins_remark or self.is_stray(word)):
            return None
        without = self._cell(tokens, [each for each in chosen if each != place])
        if not in_remark and without.spelled <= self._cell(tokens, chosen).spelled:
            return None
        said = f"we read {self._in_capitals(word)} as a word. If it is a remark"
        return Doubt("doubtful_row", said, self.place, without.words)

    def _doubt_of_dropped(
        self, tokens: list[_Token], chosen: list[int], place: int
    ) -> Doubt | None:
        """A remark's word may have been played if it would add to the score."""
        word, _, in_remark = tokens[place]
        is_likely = word in NOTHING if len(tokens) == 1 else word not in TALK
        is_chance = not chosen and len(word) <= weights.SHORT_WORD
        if not in_remark or not is_likely or is_chance:
            return None
        wider = self._cell(tokens, sorted([*chosen, place]))
        if wider.spelled <= self._cell(tokens, chosen).spelled:
            return None
        said = f"we took {self._in_capitals(word)} for a remark. If it was played"
        return Doubt("uncredited_words", said, self.place, wider.words)

    def _in_capitals(self, word: str) -> str:
        return self._vocabulary.shown(word)[:_LONGEST_WORD_SHOWN].upper()

    def _parted(self, pair: re.Match[str]) -> str:
        """An underscore that cannot be a blank is a space."""
        is_one = any(map(self._vocabulary.fault, pair.groups())) or self.frame.words_like(pair[0])
        return pair[0] if is_one else " ".join(pair.groups())

    def _closed_up(self, run: re.Match[str]) -> str:
        """`qu-i-z` and `C A T` are one word. `in er` and `cat-go` are two."""
        parts = words_of(run[0])
        word, are_words = "".join(parts), not any(map(self._vocabulary.fault, parts))
        if self._vocabulary.fault(word):
            is_one = not are_words and max(map(len, parts)) <= weights.SHORT_WORD
        else:
            are_tiles = all(part in self.frame.tiles for part in parts)
            is_one = not are_words or are_tiles or len(parts) > self.frame.most_words
        return word if is_one else run[0]

    def _unmarked(self, token: str, notes: list[Note]) -> str:
        """`arriv*a*l` and `arrival?` are `arrival`. So is `arriv_l`, if no other word fits."""
        if is_letters(token):
            return token
        marked = _EMPHASIS.sub(r"\2", token)
        bare = _BLANK_MARK.sub("", marked)
        has_gap = "_" in marked or "?" in marked.rstrip("?")
        if not is_letters(bare) or (not has_gap and (bare in TALK or self.fits([bare]))):
            return bare
        patterns = (_BLANK_MARK.sub("_", each) for each in (marked, token))
        fills = next(filter(None, map(self.frame.words_like, patterns)), [])
        if len(fills) == 1:
            detail = f"{self.shown(token)} was read as '{fills[0]}', the one word that fits."
            notes.append(note("blank_filled", detail, self.frame.number))
            return fills[0]
        if fills:
            detail = f"{self.shown(token)} could be {listed(fills)}, so it was not scored."
            detail += " Type the word that is meant."
            notes.append(note("blank_unclear", detail, self.frame.number))
            return marked
        return bare if self.fits([bare]) else marked.strip("_?*")
