"""A score sheet, as at a bowling alley."""

from wordlane.bowling.game import Frame, Game
from wordlane.bowling.tiles import FRAMES, take
from wordlane.pictures.rendering import render
from wordlane.words.vocabulary import IN_PLAIN_WORDS, Vocabulary


def sheet_svg(game: Game, vocabulary: Vocabulary) -> str:
    frames = [*game.frames, *[None] * (FRAMES - len(game.frames))]
    return render(
        "sheet.svg",
        game=game,
        frames=frames,
        letters=_letters,
        reasons=IN_PLAIN_WORDS,
        vocabulary=vocabulary,
    )


def sheet_text(game: Game, vocabulary: Vocabulary) -> str:
    return render("sheet.txt", game=game, reasons=IN_PLAIN_WORDS, vocabulary=vocabulary)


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
