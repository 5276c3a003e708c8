"""Draws a score sheet, as at a bowling alley."""

from collections.abc import Sequence
from functools import partial

from wordlane.bowling.game import Frame, Game
from wordlane.bowling.layout import in_line
from wordlane.bowling.tiles import FRAMES, take
from wordlane.pictures.rendering import Picture
from wordlane.words.languages import Language
from wordlane.words.vocabulary import REASON_TEXT, Vocabulary


def sheet_picture(
    game: Game,
    title: str | None,
    vocabulary: Vocabulary,
    spoilers: bool = True,
    best: bool = False,
    notes: Sequence[str] = (),
) -> Picture:
    """Draw a game. Without `spoilers` it omits the racks too, since a rack may spell its answer."""
    values = {
        "game": game,
        "frames": [*game.frames, *[None] * (FRAMES - len(game.frames))],
        "racks": [in_line(frame.rack, vocabulary) for frame in game.frames],
        "letters": partial(_word_tiles, vocabulary.language),
        "reasons": REASON_TEXT,
        "spoilers": spoilers,
        "notes": notes,
        "label": "Best" if best else "Total" if game.complete else "So far",
    }
    return Picture("sheet", vocabulary, values, title)


def _word_tiles(language: Language, frame: Frame) -> list[list[tuple[str, bool]]]:
    """Return each word's tiles, each with whether a blank stands for it."""
    left = language.rack_tiles(frame.rack)
    words: list[list[tuple[str, bool]]] = []
    for word in frame.words:
        words.append([])
        for tile in language.word_tiles(word):
            left, blanks = take([tile], left) or (left, [])
            words[-1].append((tile, bool(blanks)))
    return words
