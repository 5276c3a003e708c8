"""Chooses clues. A clue is a definition that does not give away the words of the play."""

from collections.abc import Sequence

from wordlane.words.definitions import OFFENSIVE_LABEL, definitions_of, shipped_senses
from wordlane.words.lexicon import Lexicon
from wordlane.words.vocabulary import Vocabulary

# Words that share this many first letters count as related, as `decide` and `decision` do.
_SHARED_PREFIX_LENGTH = 4
# A root this short counts only at a word's start or end: `run` is in `runner`, but not `brunch`.
_MIN_ROOT_LENGTH = 3
# These occur in many definitions and inside many words, but are the root of none.
_STOP_WORDS = frozenset({"and", "are", "for", "has", "its", "not", "that", "the", "was", "who"})


def clues_for(words: Sequence[str], vocabulary: Vocabulary) -> list[str | None]:
    """Return each word's commonest inoffensive definition that gives away none of the words."""
    lexicon = vocabulary.lexicon
    secrets = {lemma for word in words for lemma in _with_lemmas(word, lexicon)}

    def clue(word: str) -> str | None:
        senses = shipped_senses(word, lexicon)
        # If some sense of a lemma is known to be in use, its other senses would mislead.
        ranked_lemmas = {sense.lemma for sense in senses if sense.uses}
        in_use = {s.text for s in senses if s.uses or s.lemma not in ranked_lemmas}
        unfit = {s.text for s in senses if s.has_relative or s.offensive or s.text not in in_use}
        for text in (each.text for each in definitions_of(word, vocabulary)):
            is_unfit = text in unfit or OFFENSIVE_LABEL.search(text)
            if not (is_unfit or _gives_away(text, secrets, lexicon)):
                return text
        return None

    return list(map(clue, words))


def _gives_away(text: str, secrets: set[str], lexicon: Lexicon) -> bool:
    words = lexicon.language.words_of(text)
    forms = (form for word in words for form in _with_lemmas(word, lexicon))
    return any(secret in form or _is_related(form, secret) for form in forms for secret in secrets)


def _with_lemmas(word: str, lexicon: Lexicon) -> set[str]:
    return {word, *(sense.lemma for sense in shipped_senses(word, lexicon))}


def _is_related(word: str, secret: str) -> bool:
    if word in _STOP_WORDS or len(word) < _MIN_ROOT_LENGTH:
        return False
    if len(word) >= _SHARED_PREFIX_LENGTH and secret.startswith(word[:_SHARED_PREFIX_LENGTH]):
        return True
    return _is_root(word, secret) or _is_root(secret, word)


def _is_root(root: str, word: str) -> bool:
    """Look for a root in a word, allowing for a dropped `e` (`icy`) or a `y` turned to `i`."""
    if root.endswith("e"):
        forms = [root, *(root[:-1] + vowel for vowel in "aioy")]
    else:
        forms = [root, root[:-1] + "i"] if root.endswith("y") else [root]
    if len(root) > _MIN_ROOT_LENGTH:
        return any(form in word for form in forms)
    return len(root) == _MIN_ROOT_LENGTH and (word.startswith(tuple(forms)) or word.endswith(root))
