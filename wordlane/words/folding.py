"""What counts as the same word. Every word that comes in, by any route, goes through `fold`."""

import re
import unicodedata
from typing import Literal

MAX_WORD_LENGTH = 64
LETTERS = re.compile("[a-z]+")
# Unicode's default ignorable code points: soft hyphens, joiners, direction marks and the like.
INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Letters that Unicode does not take apart.
_PLAIN = str.maketrans(
    {"ß": "ss", "œ": "oe", "æ": "ae", "ł": "l", "ø": "o", "đ": "d", "\u0131": "i"}
)
# Characters that each stand for a long word or a phrase, of up to 18 characters.
_PHRASES = re.compile("([\u321d\u321e\u327c\u3300-\u3357\u33ae\u33af\ufdfa\ufdfb]+)")


def normalized(form: Literal["NFKC", "NFKD"], text: str) -> str:
    """Unicode's form, but phrases are not spelled out, so no text grows more than fourfold."""
    pieces = _PHRASES.split(text)
    pieces[::2] = [unicodedata.normalize(form, piece) for piece in pieces[::2]]
    return "".join(pieces)


def fold(text: str) -> str:
    """Trimmed, in lower case and in plain letters: ` Café ` is `cafe`, and `Œuf` is `oeuf`."""
    if not text.isascii():
        parts = normalized("NFKD", INVISIBLE.sub("", text)).lower()
        bare = "".join(part for part in parts if not unicodedata.combining(part))
        text = unicodedata.normalize("NFC", bare.translate(_PLAIN))
    return text.strip().lower()


def words_of(text: str) -> list[str]:
    """Its runs of letters, folded."""
    return LETTERS.findall(fold(text))


def is_letters(word: str) -> bool:
    """Whether a folded word is made of a-z alone."""
    return word.isascii() and word.isalpha()
