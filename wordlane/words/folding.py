"""Language-neutral text folding: lower case, no accents and no invisible characters.

Use it for names, headers and keywords. A word that may be played goes through `Language.fold`,
which builds on this but keeps the language's own letters.
"""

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
# Letters that Unicode does not decompose into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"ß": "ss", "œ": "oe", "æ": "ae", "ł": "l", "ø": "o", "đ": "d", "\u0131": "i"}
)
# Characters that each expand to a long word or a phrase, of up to 18 characters.
_PHRASES = re.compile("([\u321d\u321e\u327c\u3300-\u3357\u33ae\u33af\ufdfa\ufdfb]+)")


def normalized(form: Literal["NFKC", "NFKD"], text: str) -> str:
    """Normalize text without expanding phrase characters, so it grows at most fourfold."""
    pieces = _PHRASES.split(text)
    pieces[::2] = [unicodedata.normalize(form, piece) for piece in pieces[::2]]
    return "".join(pieces)


def without_accents(text: str) -> str:
    """Lower the case, drop accents and spell out ligatures: `Œuf` becomes `oeuf`."""
    parts = normalized("NFKD", text).lower()
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    return unicodedata.normalize("NFC", bare.translate(_PLAIN))


def fold(text: str) -> str:
    """Trim text and reduce it to plain lower-case letters: ` Café ` becomes `cafe`."""
    if not text.isascii():
        text = without_accents(INVISIBLE.sub("", text))
    return text.strip().lower()


def words_of(text: str) -> list[str]:
    """Fold text and return its runs of the letters a-z."""
    return LETTERS.findall(fold(text))


def is_letters(word: str) -> bool:
    """Return whether a folded word is made of a-z alone."""
    return word.isascii() and word.isalpha()
