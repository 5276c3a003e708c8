"""What a message is: a play, or something to set aside."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from wordlane.competition.entrants import entrant
from wordlane.competition.entry import Words, check_id
from wordlane.competition.results import Note, SkipReason, note
from wordlane.reading import clues, weights
from wordlane.reading.messages.layout import Layout, Message
from wordlane.reading.messages.roles import Roles
from wordlane.reading.words import notation
from wordlane.reading.words.cells import Cell, Doubt
from wordlane.reading.words.games import Game, GameReader
from wordlane.reading.words.notation import says
from wordlane.support.errors import InputError, listed
from wordlane.words.folding import fold, words_of

# How sure it is that a message plays its words:
# - `offered` gives a frame's number in a sentence, and is a correction if it betters the frame;
# - `loose` is a few bare words with no number, which can only go on with a game;
# - `mentioned` speaks of words.
Standing = Literal["played", "offered", "loose", "mentioned"]
_NOT_NUMBERED = "The frames were not numbered,"
_INFERRED = note("frames_inferred", f"{_NOT_NUMBERED} so the tiles placed the words.")
_UNCLEAR = note("frames_unclear", f"{_NOT_NUMBERED} and the words could be placed another way.")
_UNPLACED = Doubt("doubtful_row", "its words could be placed in other frames. Number the frames.")
_TWO_GAMES = Doubt(
    "pasted_text",
    "this message holds two games, and we read one. If the other is someone else's, put their name"
    " on the line above it.",
)
_SETTERS = Doubt("doubtful_row", "this may be the setter's own answer. If it is, delete it.")
_QUESTION = re.compile(r"[^\W\d]\W?\?+!*(?:\s|$)")


@dataclass(slots=True)
class Play:
    row: int
    author: str
    groups: Sequence[Words] = ()
    # Whether its words show that it is for these tiles, or for others. None if they do not.
    fits: bool | None = None
    is_faultless: bool = True
    claims: Sequence[int] = ()
    notes: Sequence[Note] = ()
    doubts: Sequence[Doubt] = ()
    error: str | None = None
    time: str = ""
    identity: Sequence[str] = ()
    kept: dict[str, str] | None = None
    # What read it, and what from. A tidy sheet's row has no reader.
    reader: "PlayReader | None" = None
    source: str = ""
    # These are for running text.
    text: str = ""
    standing: Standing = "played"
    is_correcting: bool = False

    @property
    def is_exact(self) -> bool:
        return self.reader is None

    @property
    def is_from_thread(self) -> bool:
        return self.reader is not None and self.reader.layout.is_thread

    @property
    def is_nameless(self) -> bool:
        """Its sheet has no names at all, so its row's number stands in."""
        return self.reader is not None and self.reader.layout.author.where == "nowhere"

    @property
    def frames(self) -> list[int]:
        return [frame for frame, words in enumerate(self.groups) if words]

    @property
    def is_game(self) -> bool:
        return len(self.frames) >= min(weights.GAME_FRAMES, len(self.groups))


class _Context(NamedTuple):
    """The lines in which a message's few words stand."""

    text: str
    words: list[str]
    is_bare: bool  # they hold nothing else, but for labels and connecting words
    is_question: bool


class PlayReader:
    def __init__(self, layout: Layout, games: GameReader, roles: Roles) -> None:
        self.layout, self._evidence = layout, layout.evidence
        self._games, self.roles = games, roles
        self._setters: set[str] = set()
        # Rows that could not be read whole, with the doubt of each.
        self.unreadable: list[Play] = []
        # How many lists of words that the tiles do not spell were taken for talk.
        self.misfits = 0
        # What people say in place of a play, where the tiles show that it is none.
        self.habits: set[str] = set()

    def read(self, message: Message) -> Play | SkipReason:
        if message.is_heading:
            if message.text:
                shown = self._evidence.readers[0].shown(message.text)
                said = f"we took it for a heading. If {shown} was played, check its name and frame."
                self._doubt_row(message, Doubt("uncredited_words", said))
            return "heading"
        cells, roles, play = message.cells, self.roles, Play(message.row, "", reader=self)
        if roles.kept:
            play.kept = {column.title: cells[column.place].strip() for column in roles.kept}
        try:
            play.author = check_id(message.author)
            if message.is_split:
                raise self.layout.table.grid.split_row_error(len(cells))
            if message.boxes:
                reason = self._from_boxes(play, message.boxes)
            else:
                reason = self._from_text(play, message.text)
        except InputError as error:
            return Play(play.row, play.author, error=str(error), kept=play.kept, reader=self)
        if reason := reason or _as_setters_row(play):
            return reason
        if roles.claimed:
            play.claims = notation.claims_in_cell(cells[roles.claimed.place]) or play.claims
        play.time = " ".join([cells[column.place].strip() for column in roles.time])
        play.identity = [cells[column.place] for column in roles.identity] or ()
        return play

    def joined(self, plays: list[Play]) -> Play | None:
        """An author's loose messages as one game, as when they are sent a frame at a time."""
        whole = replace(plays[0])
        text = "\n".join(play.text for play in plays[: weights.MOST_PIECES])
        return None if self._from_text(whole, text) or whole.standing != "played" else whole

    def _doubt_row(self, row: Message | Play, doubt: Doubt) -> None:
        self.unreadable.append(Play(row.row, row.author, doubts=[doubt]))

    def _from_boxes(self, play: Play, boxes: list[str]) -> SkipReason | None:
        self._fill(play, self._games.cells(boxes))
        text = " ".join(boxes)
        if notation.ERROR.search(text):
            frames = [str(n) for n, box in enumerate(boxes, 1) if notation.ERROR.search(box)]
            cell = f"the cell of frame {listed(frames, len(boxes))}" if len(boxes) > 1 else "a cell"
            said = f"{cell} is an error, or a formula with no saved value. Type its words in again."
            self._doubt_row(play, Doubt("unreadable_cells", said))
        if play.fits:
            return None
        if self._lists_other_racks(play) or (not play.frames and self._lists_puzzle(text)):
            return "puzzle"
        return None if play.frames else "remark"

    def _from_text(self, play: Play, text: str) -> SkipReason | None:
        play.text = text = notation.without_markup(text)
        game = self._games.read(_without_signature(text, play.author))
        self._fill(play, game.cells)
        play.is_correcting = says(text, clues.CORRECTING)
        play.claims = self._claims(play)
        standing = self._standing(play, game)

        is_entry = standing == "played" and play.is_game and play.fits is not False
        if (not is_entry and self._lists_puzzle(text)) or self._lists_other_racks(play):
            self._setters.add(entrant(play.author))
            return "puzzle"
        is_title = self.layout.is_thread and not (play.author or play.fits or game.numbered)
        if standing is None or is_title:
            return "remark"
        is_setter = entrant(play.author) in self._setters
        if is_setter and says(text, clues.MODEL):
            return "puzzle"

        play.standing = standing
        doubts = self._doubts(play, game, is_setter)
        play.doubts = [*doubts, *play.doubts, *self._games.doubts(game)] or ()
        play.notes = [*self._notes(game), *play.notes] or ()
        return None

    def _claims(self, play: Play) -> Sequence[int]:
        stated, lone = notation.claims_in_text(play.text)
        if stated or not lone or not play.frames:
            return stated
        total = self._evidence.puzzle.total(play.groups)
        return [number for number in lone if abs(number - total) <= weights.CLAIM_WITHIN * total]

    def _doubts(self, play: Play, game: Game, is_setter: bool) -> Iterator[Doubt]:
        evidence = self._evidence
        left_out = [line for line in game.ignored if evidence.is_play(line, weights.TELLING_WORD)]
        letters = sum(evidence.line(line).letters for line in left_out)
        if letters >= weights.TELLING_GAME or game.repeats >= weights.REPLAYED_FRAMES:
            yield _TWO_GAMES
        if is_setter or says(play.text, clues.SURELY_MODEL):
            yield _SETTERS
        if game.is_unclear and play.is_game:
            yield _UNPLACED

    def _notes(self, game: Game) -> Iterator[Note]:
        if game.is_inferred:
            yield _UNCLEAR if game.is_unclear else _INFERRED
        if ignored := [x.strip() for x in game.ignored if not clues.TALK.issuperset(words_of(x))]:
            shown = self._evidence.readers[0].shown(" ".join(ignored))
            yield note("ignored_text", f"{shown} was not read as words.")

    def _standing(self, play: Play, game: Game) -> Standing | None:
        """None for a message that is only talk."""
        telling = sum(cell.is_telling for cell in game.cells)
        if telling >= weights.GAME_FRAMES or game.is_list:
            return "played"
        # There are only a few words, so the lines that they stand in must say what they are.
        context = _context_of(play, game)
        if self._evidence.frame_count == 1:
            return self._hand_standing(play, game.cells[0], context)
        return _board_standing(play, game, context)

    def _hand_standing(self, play: Play, cell: Cell, context: _Context) -> Standing | None:
        has_several = len(cell.words) > 1
        in_capitals = has_several and all(word.upper() in context.text for word in cell.words)
        is_stressed = in_capitals and not says(context.text, clues.ADMIRING)
        is_bare = context.is_bare or not cell.remark or is_stressed
        if play.claims and cell.real:
            return "played"
        if play.fits is False:
            self.misfits += is_bare
            return "played" if cell.telling and is_bare else None
        if not cell.telling:
            return "loose" if cell.spelled and is_bare else None
        is_most = cell.spelled >= weights.MOSTLY * (cell.real + cell.wasted)
        several_score = len(self._evidence.readers[0].frame.accepted(cell.words)) > 1
        if (is_bare and has_several and not context.is_question) or (is_most and several_score):
            return "played"
        if context.is_question or not is_most:
            return "mentioned"
        if play.is_correcting or (is_bare and cell.spelled >= self._evidence.telling_letters):
            return "played"
        return "loose" if is_bare else "mentioned"

    def _lists_puzzle(self, text: str) -> bool:
        return self._evidence.copies(text) >= weights.MOSTLY * self._evidence.frame_count

    def _lists_other_racks(self, play: Play) -> bool:
        """Another week's racks read as lone words that are a rack long, and are not real."""
        if play.fits:
            return False
        frames = zip(self._evidence.readers, play.groups, strict=True)
        lone = [(reader, words) for reader, words in frames if len(words) == 1]
        racks = sum(r.of_words(words).wasted >= len(r.frame.tiles) - 1 for r, words in lone)
        return racks >= weights.SERIES

    def _fill(self, play: Play, cells: list[Cell]) -> None:
        """Gives a play its cells' words. Those that are a remark are taken out of `cells` too."""
        # One pass for all of the fields, since this runs for every row.
        groups, spelled, _, real, strays, wasted, remarks, notes, doubts = zip(*cells, strict=True)
        play.is_faultless = spelled == real and not any(wasted)
        if not play.is_faultless and (recurring := _recurring(cells)):
            for frame, cell in enumerate(cells):
                if cell.words in recurring:
                    cells[frame] = _as_remark(frame, cell.words, recurring[cell.words])
            self._fill(play, cells)
            return
        play.groups = groups
        play.fits = _fits(sum(spelled), sum(real), sum(strays), self._evidence.telling_letters)
        play.notes = [each for own in notes for each in own] if any(notes) else ()
        play.doubts = list(filter(None, doubts)) or ()
        if any(remarks) and len(self.habits) < weights.REMEMBERED:
            self.habits.update(cell.remark for cell in cells if not cell.doubt)


def _without_signature(text: str, author: str) -> str:
    """A name on a line of its own could be read as a word."""
    name = set(words_of(author))
    lines = ((line, words_of(line)) for line in text.split("\n"))
    return "\n".join(line for line, words in lines if not (words and name.issuperset(words)))


def _context_of(play: Play, game: Game) -> _Context:
    words = [word for group in play.groups for word in group]
    lines = [line for line in play.text.split("\n") if set(words) & set(words_of(line))]
    text = "\n".join(lines) or "\n".join(game.texts)
    written = {word for word in words_of(notation.MARKS.sub(" ", fold(text))) if len(word) > 1}
    return _Context(text, words, written <= clues.ASIDES.union(words), bool(_QUESTION.search(text)))


def _board_standing(play: Play, game: Game, context: _Context) -> Standing | None:
    """For a message with words for only a frame or two."""
    cells = [game.cells[frame] for frame in play.frames]
    is_telling = any(cell.is_telling for cell in cells)
    is_numbered = not game.numbered.isdisjoint(play.frames)
    is_correction = play.is_correcting and not says(context.text, clues.REGRETTING)
    if is_numbered and is_correction and is_telling:
        return "played"
    if is_numbered and not context.is_question:
        are_attempts = all(cell.spelled or (cell.real and not cell.strays) for cell in cells)
        if are_attempts and (is_correction or context.is_bare):
            return "played"
        if context.is_bare and len(cells) >= weights.GAME_FRAMES:
            return "played"
    if not is_telling:
        return None
    if context.is_question or says(context.text, clues.ADMIRING):
        return "mentioned"
    if is_correction and game.spelled >= weights.MOSTLY * sum(cell.real for cell in cells):
        return "played"
    in_capitals = context.words[0].upper() in context.text
    if is_numbered and (game.spelled >= weights.SURE_WORD or in_capitals):
        return "offered"
    return "loose" if context.is_bare else "mentioned"


def _fits(spelled: int, real: int, strays: int, telling: int) -> bool | None:
    if spelled >= max(telling, weights.THESE_TILES * real):
        return True
    spells_little = real >= telling and spelled < weights.OTHER_TILES * real
    return False if spells_little and strays > weights.STRAYS_TO_SPELLED * spelled else None


def _recurring(cells: Iterable[Cell]) -> dict[Words, int]:
    """A text that is wrong under several racks is a remark, in any language."""
    wrong = Counter(cell.words for cell in cells if cell.spelled < cell.real or cell.wasted)
    return {words: count for words, count in wrong.items() if count > 1}


def _as_remark(frame: int, words: Words, times: int) -> Cell:
    if times > weights.DOUBTFUL_REPEATS or words[0] in clues.TALK:
        return Cell()
    said = "we took words that come twice for a remark. If they were played"
    return Cell(doubt=Doubt("uncredited_words", said, frame, words))


def _as_setters_row(play: Play) -> SkipReason | None:
    """`Best possible` and `Teacher (example)` are no entrants, and `Mission Possible` is."""
    if "@" in play.author or not says(play.author, clues.MODEL):
        return None
    # The `g` is that of `e.g.`
    others = set(words_of(play.author)) - clues.TALK - clues.MODEL - {"max", "g"}
    if not others or says("".join(notation.BRACKETS.findall(play.author)), clues.MODEL):
        return "puzzle"
    if says(play.author, clues.SURELY_MODEL):
        play.doubts = [_SETTERS, *play.doubts]
    return None
