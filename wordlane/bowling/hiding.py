"""A board with a setter's words hidden in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from wordlane.bowling.game import Words
from wordlane.bowling.tiles import BAG, BLANK, FRAMES, RACK_SIZE, lacking, take
from wordlane.dealing import shuffled
from wordlane.support.errors import FieldError, listed, plural, quoted
from wordlane.support.messages import field, hint, message
from wordlane.words.vocabulary import IN_PLAIN_WORDS, Vocabulary


@dataclass
class Hidden:
    frame: Annotated[int, "From 1."]
    words: list[str]


def hide(
    seed: str, plays: Sequence[Words], vocabulary: Vocabulary
) -> tuple[list[str], list[Hidden]]:
    """One bag as ten racks, with each play in a rack of its own. Blanks stand in where needed."""
    _check(plays, vocabulary)
    bag = "".join(BAG.elements())
    frames = shuffled(range(FRAMES), f"{seed}:frames")[: len(plays)]
    racks = [""] * FRAMES
    for frame, words in zip(frames, plays, strict=True):
        left, _ = take("".join(words), bag) or (bag, "")
        racks[frame], bag = "".join((Counter(bag) - Counter(left)).elements()), left
    # Shuffled by what is hidden too, so that the seed alone does not give the board away.
    salt = f"{seed}:{','.join(racks)}"
    rest = iter(shuffled(bag, salt))
    racks = [rack + "".join(next(rest) for _ in range(RACK_SIZE - len(rack))) for rack in racks]
    return (
        ["".join(shuffled(rack, f"{salt}:{frame}")) for frame, rack in enumerate(racks)],
        [Hidden(frame + 1, list(words)) for frame, words in zip(frames, plays, strict=True)],
    )


def _check(plays: Sequence[Words], vocabulary: Vocabulary) -> None:
    for place, words in enumerate(plays):
        for index, word in enumerate(words):
            if fault := vocabulary.fault(word):
                detail = f"has {quoted(vocabulary.shown(word))}, which is {IN_PLAIN_WORDS[fault]}"
                if fault == "not_in_lexicon" and vocabulary.could_allow(word):
                    detail = message(
                        detail, hint("allow", "; ", field("allow"), " would accept it")
                    )
                raise FieldError(detail, "hide", place, index)
        if (count := len("".join(words))) > RACK_SIZE:
            detail = f"has {quoted(' '.join(words))}, of {count} letters; a rack has {RACK_SIZE}"
            raise FieldError(detail, "hide", place)
    short = lacking("".join(map("".join, plays)), "".join(BAG.elements()))
    if len(short) > BAG[BLANK]:
        letters = listed([f"{n} more {tile.upper()}" for tile, n in Counter(short).items()], 26)
        users = [quoted(word) for words in plays for word in words if set(word) & set(short)]
        raise FieldError(
            f"needs {letters} than a bag has, for {listed(users, 20)};"
            f" its blanks stand for only {plural(BAG[BLANK], 'letter')}",
            "hide",
        )
