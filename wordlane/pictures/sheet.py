"""A score sheet, as at a bowling alley."""

from collections.abc import Sequence

from wordlane.bowling.game import Frame, Game
from wordlane.bowling.layout import in_line
from wordlane.bowling.tiles import FRAMES, take
from wordlane.pictures.rendering import Picture
from wordlane.words.vocabulary import IN_PLAIN_WORDS, Vocabulary


def sheet_picture(
    game: Game,
    title: str | None,
    vocabulary: Vocabulary,
    spoilers: bool = True,
    best: bool = False,
    notes: Sequence[str] = (),
) -> Picture:
    """Without spoilers it has no racks either, since a setter's may spell the answer."""
    values = {
        "game": game,
        "frames": [*game.frames, *[None] * (FRAMES - len(game.frames))],
        "racks": [in_line(frame.rack, vocabulary) for frame in game.frames],
        "letters": _letters,
        "reasons": IN_PLAIN_WORDS,
        "spoilers": spoilers,
        "notes": notes,
        "label": "Best" if best else "Total" if game.complete else "So far",
    }
    return Picture("sheet", vocabulary, values, title)


def _letters(frame: Frame) -> list[list[tuple[str, bool]]]:
    """Each word's letters, with whether a blank stands for it."""
    tiles = frame.rack
    words: list[list[tuple[str, bool]]] = []
    for word in frame.words:
        words.append([])
        for letter in word:
            tiles, blank = take(letter, tiles) or (tiles, "")
            words[-1].append((letter, bool(blank)))
    return words
