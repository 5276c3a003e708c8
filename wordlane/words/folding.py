"""What counts as the same word."""

import unicodedata

MAX_WORD_LENGTH = 64


def fold(text: str) -> str:
    """Trimmed, in lower case and without accents: ` Café ` is `cafe`."""
    if not text.isascii():
        parts = unicodedata.normalize("NFD", text.lower())
        bare = "".join(part for part in parts if not unicodedata.combining(part))
        text = unicodedata.normalize("NFC", bare)
    return text.strip().lower()


def is_letters(word: str) -> bool:
    """Whether a folded word is made of a-z alone."""
    return word.isascii() and word.isalpha()
