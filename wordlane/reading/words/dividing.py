"""Divides running text among the frames: by its numbers if it has them, or else by the tiles."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordlane.reading import weights
from wordlane.reading.clues import SMALL_TALK
from wordlane.reading.limits import MAX_LINE
from wordlane.reading.words import placing
from wordlane.reading.words.cells import CellReader
from wordlane.reading.words.numbering import Label, labels_in
from wordlane.reading.words.parsed import ParsedCell
from wordlane.reading.words.strategy import Strategy

_SENTENCE_END = re.compile(r"(?<=[.!]) (?=[A-Z][a-z]* [a-z]+ [a-z])")
# A frame from 0, if a label gives one, and its text.
_Labelled = tuple[int | None, str]


class Division(NamedTuple):
    """One way to divide a text among the frames."""

    cells: Sequence[ParsedCell]
    ignored: Sequence[str]
    numbered: frozenset[int] = frozenset()
    is_inferred: bool = False  # the tiles placed the words
    is_unclear: bool = False  # they could equally well be placed another way
    has_two_totals: bool = False  # that other way has a different total

    @property
    def spelled(self) -> int:
        return sum(cell.spelled for cell in self.cells)

    @property
    def frames(self) -> set[int]:
        return {frame for frame, cell in enumerate(self.cells) if cell.words}

    @property
    def is_list(self) -> bool:
        """Whether most frames have real words, as a game has even on the wrong board."""
        cells = [cell for cell in self.cells if cell.real and not cell.remark]
        return sum(not SMALL_TALK.issuperset(cell.words) for cell in cells) > weights.MIN_SERIES

    @property
    def is_game(self) -> bool:
        telling = sum(cell.is_telling for cell in self.cells)
        return telling >= weights.MIN_FRAMES_IN_GAME or self.is_list

    @property
    def merit(self) -> float:
        letters = self.spelled + weights.STRAY_LETTER * sum(cell.strays for cell in self.cells)
        return letters * (weights.NUMBERED_BONUS if self.numbered else 1)


def divide(lines: list[str], strategy: Strategy) -> Division:
    """Return the division in which the racks spell most, favouring the text's own numbers."""
    by_numbers = _by_numbers(list(_labelled(lines, strategy)), strategy)
    numbered = by_numbers.numbered
    left = (max(strategy.spelling(text)) for text in by_numbers.ignored)
    is_complete = by_numbers.is_game and all(letters < weights.LONG_WORD for letters in left)
    if is_complete and len(numbered) >= weights.MIN_SERIES:
        return by_numbers
    is_crowded = any(placing.is_crowded(line, strategy) for line in lines)
    by_tiles = _by_tiles(placing.split_pieces(lines, strategy, split=is_crowded), strategy)
    # A remark about a numbered frame is not a play in another frame.
    if numbered and not (by_tiles.is_game or by_tiles.frames <= numbered):
        return by_numbers
    if by_numbers.merit >= by_tiles.merit:
        return by_numbers
    # A numbered line after an unnumbered game is an edit to it.
    edits = {n: by_numbers.cells[n] for n in numbered if by_numbers.cells[n].words[1:]}
    edits = {n: x for n, x in edits.items() if x.telling > by_tiles.cells[n].spelled}
    return by_tiles._replace(cells=[edits.get(*each) for each in enumerate(by_tiles.cells)])


def _labelled(lines: list[str], strategy: Strategy) -> Iterator[_Labelled]:
    """Cut the lines before each frame's number, or before each listing of its tiles."""
    wrapped = ""
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        line, wrapped = wrapped + line, ""
        labels = labels_in(line) or _listings_in(line, strategy)
        if following and _is_wrapped(line, labels, following, strategy):
            wrapped = f"{line} "
            continue
        if not labels:  # its first sentence may end the frame above, before a remark
            yield from ((None, part) for part in _SENTENCE_END.split(line, 1))
            continue
        starts = [label.start for label in labels] + [len(line)]
        if starts[0]:
            yield None, line[: starts[0]]
        for label, end in zip(labels, starts[1:], strict=True):
            yield label.frame, line[label.end : end]


def _is_wrapped(line: str, labels: list[Label], following: str, strategy: Strategy) -> bool:
    """Return whether a run of numbered frames continues on the next line.

    A mailer may break the run anywhere, even between `Frame` and its number.
    """
    if len(line) > 2 * MAX_LINE or not any(map(str.isdigit, line[-1] + following)):
        return False
    if not labels[1:] and any(map(str.isdigit, line[1:])) and not line[0].isdigit():
        joined = labels_in(f"{line} {following}")
        return sum(label.start < len(line) for label in joined) > 1 or bool(
            joined[2:] and joined[0].start < len(line)
        )
    return len(labels) > 1 and labels[-1].frame < strategy.frame_count - 1


def _listings_in(line: str, strategy: Strategy) -> list[Label]:
    found = ((reader.listing.search(line), reader.index) for reader in strategy.readers)
    labels = sorted(Label(*listing.span(), frame) for listing, frame in found if listing)
    # A single listing labels its whole line, wherever it stands.
    return [Label(0, 0, labels[0].frame)] if len(labels) == 1 else labels


def _by_numbers(pieces: list[_Labelled], strategy: Strategy) -> Division:
    texts, ignored = [""] * strategy.frame_count, []
    latest: CellReader | None = None
    for (frame, text), (following, _) in zip(pieces, [*pieces[1:], (None, "")], strict=False):
        # The first frame's number may have been cut off with the message's header.
        if frame is None and not latest and following == 1 and strategy.spelling(text)[0]:
            frame = 0
        if not (reader := latest if frame is None else strategy.readers[frame]):
            ignored.append(text)
            continue
        earlier, new = texts[reader.index], reader.read(text)
        if frame is not None and not (earlier and reader.read(earlier).words):
            texts[reader.index] = text
        elif reader is latest and _continues(reader, earlier, new):
            texts[reader.index] = f"{earlier}\n{text}"
        elif frame is not None and new.telling and new.is_played:
            texts[reader.index] = text
        else:
            ignored.append(text)
        latest = None if frame is None and new.remark else reader
    numbered = frozenset(frame for frame, _ in pieces if frame is not None)
    return Division(strategy.read_cells(texts), ignored, numbered)


def _by_tiles(pieces: list[placing.Piece], strategy: Strategy) -> Division:
    likely = [piece for piece in pieces if placing.may_be_frame(piece, strategy)]
    ignored = [piece.text for piece in pieces if piece not in likely]
    # With a piece for each frame, a few wrong words do not move the others.
    for chosen in (likely, [piece for piece in likely if placing.is_bare(piece)]):
        if len(chosen) == strategy.frame_count:
            cells = strategy.read_cells([piece.text for piece in chosen])
            wrong = [x for x, cell in zip(chosen, cells, strict=True) if not cell.is_played]
            if len(wrong) <= weights.MAX_WRONG_IN_PLACE and all(
                placing.is_bare(x) and x.separator == "\n" for x in wrong
            ):
                return Division(cells, [x.text for x in pieces if x not in chosen])
    best, other = placing.place(likely, strategy)
    cells = strategy.read_cells(best.texts)
    is_inferred = not all(best.texts) or any("\n" in text for text in best.texts)
    rival = strategy.read_cells(other.texts)
    is_unclear = [cell.spelled for cell in cells] != [cell.spelled for cell in rival]
    totals = {strategy.total([cell.words for cell in each]) for each in (cells, rival)}
    found = Division(
        cells, [*ignored, *best.ignored], frozenset(), is_inferred, is_unclear, len(totals) > 1
    )
    return _without_chance(found, strategy)


def _without_chance(found: Division, strategy: Strategy) -> Division:
    """Drop the words that seem to fit by chance, as some words of any prose do."""
    real = sum(cell.real for cell in found.cells)
    skipped = (strategy.words_of(text) for text in found.ignored)
    short = (word for words in skipped if not words[2:] for word in words)
    written = real + sum(cell.wasted for cell in found.cells)
    written += sum(len(word) for word in short if word not in SMALL_TALK)
    long = sum(cell.telling >= weights.LONG_WORD for cell in found.cells)
    is_mostly_spelled = found.spelled >= weights.MAJORITY * written
    prose = weights.PLAY_TO_REMARK * sum(map(len, found.ignored)) * (not is_mostly_spelled)
    if found.is_list and real >= max(weights.LIST_SHARE * written, prose):
        return found
    if long >= weights.MIN_FRAMES_IN_GAME and is_mostly_spelled:
        return found
    kept = found._replace(cells=[x if x.telling else ParsedCell() for x in found.cells])
    if not kept.is_game:
        return kept
    bare = [x if is_mostly_spelled and not x.remark else ParsedCell() for x in kept.cells]
    return found._replace(cells=bare)


def _continues(reader: CellReader, earlier: str, new: ParsedCell) -> bool:
    """Return whether a line adds to the frame above it."""
    old = reader.read(earlier)
    if new.remark or not new.words or len(old.words + new.words) > reader.frame.max_words:
        return False
    if not old.words:
        return not reader.listing.sub("", earlier).strip(" \n|") or bool(new.telling)
    return reader.judge(old.words + new.words).spelled > old.spelled
