"""Deals a board with a setter's words hidden in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Annotated

from wordlane.bowling.game import Words
from wordlane.bowling.tiles import BLANK, FRAMES, RACK_SIZE, lacking, take, tiles_of
from wordlane.dealing import shuffled
from wordlane.support.errors import FieldError, format_list, plural, quoted
from wordlane.support.messages import field, hint, message
from wordlane.words.languages import Language
from wordlane.words.vocabulary import REASON_TEXT, Vocabulary


@dataclass
class Hidden:
    frame: Annotated[int, "The frame's number, from 1."]
    words: list[str]


def hide(
    seed: str, plays: Sequence[Words], vocabulary: Vocabulary
) -> tuple[list[str], list[Hidden]]:
    """Deal ten racks from one bag, with each play in its own rack. Blanks fill in where needed."""
    language = vocabulary.language
    _check_plays(plays, vocabulary)
    _check_supply(plays, language)
    bag: Sequence[str] = language.dealing_order
    frames = shuffled(range(FRAMES), f"{seed}:frames")[: len(plays)]
    racks: list[list[str]] = [[] for _ in range(FRAMES)]
    for frame, words in zip(frames, plays, strict=True):
        left, _ = take(tiles_of(words, language), bag) or (bag, [])
        racks[frame], bag = list((Counter(bag) - Counter(left)).elements()), left
    # The hidden tiles are part of the shuffle's seed, so the seed alone does not reveal the board.
    salt = f"{seed}:{','.join(map(language.write_tiles, racks))}"
    other_tiles = iter(shuffled(bag, salt))
    for rack in racks:
        rack.extend(islice(other_tiles, RACK_SIZE - len(rack)))
    return (
        [language.write_tiles(shuffled(rack, f"{salt}:{n}")) for n, rack in enumerate(racks)],
        [Hidden(frame + 1, list(words)) for frame, words in zip(frames, plays, strict=True)],
    )


def _check_plays(plays: Sequence[Words], vocabulary: Vocabulary) -> None:
    """Check that every word is valid, and that each play fits in one rack."""
    for play_index, words in enumerate(plays):
        for word_index, word in enumerate(words):
            if fault := vocabulary.rejection_reason(word):
                detail = f"has {quoted(vocabulary.mask(word))}, which is {REASON_TEXT[fault]}"
                if fault == "not_in_lexicon" and vocabulary.could_allow(word):
                    detail = message(
                        detail, hint("allow", "; ", field("allow"), " would accept it")
                    )
                raise FieldError(detail, "hide", play_index, word_index)
        if (count := len(tiles_of(words, vocabulary.language))) > RACK_SIZE:
            detail = f"has {quoted(' '.join(words))}, of {count} letters; a rack has {RACK_SIZE}"
            raise FieldError(detail, "hide", play_index)


def _check_supply(plays: Sequence[Words], language: Language) -> None:
    """Check that one bag, with its blanks, can spell all the plays."""
    words = [word for play in plays for word in play]
    shortage = Counter(
        language.sort_tiles(lacking(tiles_of(words, language), language.dealing_order))
    )
    if shortage.total() > language.bag[BLANK]:
        tiles = format_list(
            [f"{count} more {tile.upper()}" for tile, count in shortage.items()], 26
        )
        culprits = [quoted(word) for word in words if shortage.keys() & language.word_tiles(word)]
        raise FieldError(
            f"needs {tiles} than a bag has, for {format_list(culprits, 20)};"
            f" its blanks stand for only {plural(language.bag[BLANK], 'letter')}",
            "hide",
        )
