"""A score sheet, as at a bowling alley."""

from wordlane.bowling.game import Frame, Game
from wordlane.bowling.tiles import FRAMES, take
from wordlane.pictures.rendering import render
from wordlane.words.lexicon import Reason, Vocabulary

_REASONS: dict[Reason, str] = {
    "too_many_words": "a word too many",
    "too_short": "too short",
    "not_in_lexicon": "not in the lexicon",
    "not_in_rack": "not in the rack",
}


def sheet_svg(game: Game, vocabulary: Vocabulary) -> str:
    frames = [*game.frames, *[None] * (FRAMES - len(game.frames))]
    return render(
        "sheet.svg",
        game=game,
        frames=frames,
        letters=_letters,
        reasons=_REASONS,
        vocabulary=vocabulary,
    )


def sheet_text(game: Game, vocabulary: Vocabulary) -> str:
    return render("sheet.txt", game=game, reasons=_REASONS, vocabulary=vocabulary)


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
