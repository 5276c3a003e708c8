"""What a message is: a play, or something to set aside."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from wordlane.competition.entrants import entrant
from wordlane.competition.entry import Words, check_id
from wordlane.competition.results import Note, SkipReason, note
from wordlane.errors import InputError, listed
from wordlane.reading import clues, weights
from wordlane.reading.messages.layout import Layout, Message
from wordlane.reading.messages.roles import Roles
from wordlane.reading.words import notation
from wordlane.reading.words.cells import Cell, Doubt
from wordlane.reading.words.games import Game, GameReader
from wordlane.reading.words.notation import says, words_of
from wordlane.words.folding import fold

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
    # These are for running text.
    text: str = ""
    standing: Standing = "played"
    is_correcting: bool = False

    @property
    def frames(self) -> list[int]:
        return [frame for frame, words in enumerate(self.groups) if words]

    @property
    def is_game(self) -> bool:
        return len(self.frames) >= min(weights.GAME_FRAMES, len(self.groups))


class PlayReader:
    def __init__(self, layout: Layout, games: GameReader, roles: Roles) -> None:
        self._layout, self._evidence = layout, layout.evidence
        self._games, self._roles = games, roles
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
        cells, roles, play = message.cells, self._roles, Play(message.row, "")
        if roles.kept:
            play.kept = {column.title: cells[column.place].strip() for column in roles.kept}
        try:
            play.author = check_id(message.author)
            if message.is_split:
                separator = self._layout.table.grid.separator
                raise InputError(
                    f"the row has more cells than its {len(cells)} headers;"
                    f" put quotation marks around a cell that holds {separator!r}"
                )
            if message.boxes:
                reason = self._from_boxes(play, message.boxes)
            else:
                reason = self._from_text(play, message.text)
        except InputError as error:
            return Play(play.row, play.author, error=str(error), kept=play.kept)
        if reason or (reason := _as_setters_row(play)):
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
            cell = f"the cell of frame {listed(frames, len(boxes))}" if boxes[1:] else "a cell"
            said = f"{cell} is an error, or a formula with no saved value. Type its words in again."
            self._doubt_row(play, Doubt("unreadable_cells", said))
        if play.fits:
            return None
        if self._lists_other_racks(play) or (not play.frames and self._lists_puzzle(text)):
            return "puzzle"
        return None if play.frames else "remark"

    def _from_text(self, play: Play, text: str) -> SkipReason | None:
        evidence = self._evidence
        play.text = text = notation.without_markup(text)
        # A signature may be a word too.
        signature = set(words_of(play.author))
        lines = [x for x in text.split("\n") if not signature.issuperset(words_of(x) or "-")]
        game = self._games.read("\n".join(lines))
        self._fill(play, game.cells)
        play.is_correcting = says(text, clues.CORRECTING)
        play.claims, lone = notation.claims_in_text(text)
        if lone and play.frames and not play.claims:
            total = evidence.puzzle.total(play.groups)
            play.claims = [n for n in lone if abs(n - total) <= weights.CLAIM_WITHIN * total]
        standing = self._standing(play, game)
        is_entry = standing == "played" and play.is_game and play.fits is not False
        if (not is_entry and self._lists_puzzle(text)) or self._lists_other_racks(play):
            self._setters.add(entrant(play.author))
            return "puzzle"
        is_title = self._layout.is_thread and not (play.author or play.fits or game.numbered)
        if standing is None or is_title:
            return "remark"
        is_setter = entrant(play.author) in self._setters
        if is_setter and says(text, clues.MODEL):
            return "puzzle"
        play.standing = standing
        left_out = [x for x in game.ignored if evidence.is_play(x, weights.TELLING_WORD)]
        has_two = sum(evidence.line(x).letters for x in left_out) >= weights.TELLING_GAME
        doubts = {
            _TWO_GAMES: has_two or game.repeats >= weights.REPLAYED_FRAMES,
            _SETTERS: is_setter or says(text, clues.SURELY_MODEL),
            _UNPLACED: game.is_unclear and play.is_game,
        }
        play.doubts = [*filter(doubts.get, doubts), *play.doubts, *self._games.doubts(game)] or ()
        notes = [_UNCLEAR if game.is_unclear else _INFERRED] if game.is_inferred else []
        if ignored := [x.strip() for x in game.ignored if not clues.TALK.issuperset(words_of(x))]:
            shown = evidence.readers[0].shown(" ".join(ignored))
            notes.append(note("ignored_text", f"{shown} was not read as words."))
        play.notes = [*notes, *play.notes] or ()
        return None

    def _standing(self, play: Play, game: Game) -> Standing | None:
        cells = [game.cells[frame] for frame in play.frames]
        telling = [cell for cell in cells if cell.telling > weights.SHORT_WORD]
        if len(telling) >= weights.GAME_FRAMES or game.is_list:
            return "played"
        # There are only a few words, so the lines that they stand in must say what they are.
        words = [word for each in play.groups for word in each]
        lines = [line for line in play.text.split("\n") if set(words) & set(words_of(line))]
        around = "\n".join(lines) or "\n".join(game.texts)
        rest = {word for word in words_of(notation.MARKS.sub(" ", fold(around))) if word[1:]}
        is_bare = rest <= clues.ASIDES.union(words)
        is_question = bool(_QUESTION.search(around))
        if self._evidence.frames == 1:
            (hand,) = game.cells
            is_stressed = bool(words[1:]) and all(word.upper() in around for word in words)
            is_bare = (
                is_bare or not hand.remark or (is_stressed and not says(around, clues.ADMIRING))
            )
            return self._hand_standing(play, hand, is_bare, is_question)
        is_numbered = not game.numbered.isdisjoint(play.frames)
        is_attempt = bool(cells) and all(c.spelled or (c.real and not c.strays) for c in cells)
        is_asked = play.is_correcting and not says(around, clues.REGRETTING)
        if is_numbered and is_asked and (telling or (is_attempt and not is_question)):
            return "played"
        if is_numbered and is_bare and not is_question and (is_attempt or cells[2:]):
            return "played"
        if not telling:
            return None
        if is_question or says(around, clues.ADMIRING):
            return "mentioned"
        if is_asked and game.spelled >= weights.MOSTLY * sum(cell.real for cell in cells):
            return "played"
        if is_numbered and (game.spelled > weights.TELLING_WORD or words[0].upper() in around):
            return "offered"
        return "loose" if is_bare else "mentioned"

    def _hand_standing(
        self, play: Play, cell: Cell, is_bare: bool, is_question: bool
    ) -> Standing | None:
        if play.claims and cell.real:
            return "played"
        if play.fits is False:
            self.misfits += is_bare
            return "played" if cell.telling and is_bare else None
        if not cell.telling:
            return "loose" if cell.spelled and is_bare else None
        is_most = cell.spelled >= weights.MOSTLY * (cell.real + cell.wasted)
        is_several = len(self._evidence.readers[0].frame.accepted(cell.words)) > 1
        if (is_bare and cell.words[1:] and not is_question) or (is_most and is_several):
            return "played"
        if is_question or not is_most:
            return "mentioned"
        if play.is_correcting or (is_bare and cell.spelled >= self._evidence.telling):
            return "played"
        return "loose" if is_bare else "mentioned"

    def _lists_puzzle(self, text: str) -> bool:
        return self._evidence.copies(text) >= weights.MOSTLY * self._evidence.frames

    def _lists_other_racks(self, play: Play) -> bool:
        """Those of another week's board are long, and are no words."""
        frames = () if play.fits else zip(self._evidence.readers, play.groups, strict=True)
        lone = [(reader, words) for reader, words in frames if len(words) == 1]
        racks = sum(r.of_words(words).wasted >= len(r.frame.tiles) - 1 for r, words in lone)
        return racks >= weights.SERIES

    def _fill(self, play: Play, cells: list[Cell]) -> None:
        groups, spelled, _, real, strays, wasted, remarks, notes, doubts = zip(*cells, strict=True)
        play.is_faultless = spelled == real and not any(wasted)
        if not play.is_faultless and (habits := _recurring(cells)):
            said = "we took words that come twice for a remark. If they were played"
            for frame, cell in enumerate(cells):
                is_likely = habits.get(cell.words) == 2 and cell.words[0] not in clues.TALK
                doubt = Doubt("uncredited_words", said, frame, cell.words) if is_likely else None
                cells[frame] = Cell(doubt=doubt) if cell.words in habits else cell
            self._fill(play, cells)
            return
        play.groups = groups
        play.fits = _fits(sum(spelled), sum(real), sum(strays), self._evidence.telling)
        play.notes = [each for own in notes for each in own] if any(notes) else ()
        play.doubts = list(filter(None, doubts)) or ()
        if any(remarks) and len(self.habits) < weights.REMEMBERED:
            self.habits.update(cell.remark for cell in cells if not cell.doubt)


def _fits(spelled: int, real: int, strays: int, telling: int) -> bool | None:
    if spelled >= max(telling, weights.THESE_TILES * real):
        return True
    is_other = real >= telling and spelled < weights.OTHER_TILES * real and strays > 2 * spelled
    return False if is_other else None


def _recurring(cells: Iterable[Cell]) -> dict[Words, int]:
    """A text that is wrong under several racks is a remark, in any language."""
    wrong = Counter(cell.words for cell in cells if cell.spelled < cell.real or cell.wasted)
    return {words: count for words, count in wrong.items() if count > 1}


def _as_setters_row(play: Play) -> SkipReason | None:
    """`Best possible` and `Teacher (example)` are no entrants, and `Mission Possible` is."""
    if "@" in play.author or not says(play.author, clues.MODEL):
        return None
    others = set(words_of(play.author)) - clues.TALK - clues.MODEL - {"max", "g"}
    if not others or says("".join(notation.BRACKETS.findall(play.author)), clues.MODEL):
        return "puzzle"
    if says(play.author, clues.SURELY_MODEL):
        play.doubts = [_SETTERS, *play.doubts]
    return None
