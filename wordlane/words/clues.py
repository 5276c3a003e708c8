"""A clue is a definition that does not give its word away."""

from collections.abc import Sequence

from wordlane.words.definitions import SAYS_OFFENSIVE, definitions_of
from wordlane.words.folding import words_of
from wordlane.words.vocabulary import Vocabulary
from wordlane.words.wordnet import senses_of

# Two words that start with so many of the same letters are taken to be related: decide, decision.
_SHARED_START = 4
# A root this short is a word's part only at its start or end: `run` in `runner`, not in `brunch`.
_SHORTEST_ROOT = 3
# These are in many definitions and many words, and are the root of none.
_NO_ROOTS = frozenset({"and", "are", "for", "has", "its", "not", "that", "the", "was", "who"})


def clues_for(words: Sequence[str], vocabulary: Vocabulary) -> list[str | None]:
    """For each word of a play, its commonest inoffensive definition that gives none away."""
    secrets = {lemma for word in words for lemma in _with_lemmas(word)}

    def clue(word: str) -> str | None:
        unfit = {sense.text for sense in senses_of(word) if sense.telling or sense.offensive}
        for text in (each.text for each in definitions_of(word, vocabulary)):
            if not (text in unfit or SAYS_OFFENSIVE.search(text) or _gives_away(text, secrets)):
                return text
        return None

    return list(map(clue, words))


def _gives_away(text: str, secrets: set[str]) -> bool:
    for word in words_of(text):
        for form in _with_lemmas(word):
            if any(secret in form or _is_related(form, secret) for secret in secrets):
                return True
    return False


def _with_lemmas(word: str) -> set[str]:
    return {word, *(sense.lemma for sense in senses_of(word))}


def _is_related(word: str, secret: str) -> bool:
    if word in _NO_ROOTS or len(word) < _SHORTEST_ROOT:
        return False
    if len(word) >= _SHARED_START and secret.startswith(word[:_SHARED_START]):
        return True
    return _is_root(word, secret) or _is_root(secret, word)


def _is_root(root: str, word: str) -> bool:
    """An ending may drop a root's last `e`, or make its `y` an `i`: `icy`, `happiness`."""
    if root.endswith("e"):
        forms = [root, *(root[:-1] + vowel for vowel in "aioy")]
    else:
        forms = [root, root[:-1] + "i"] if root.endswith("y") else [root]
    if len(root) > _SHORTEST_ROOT:
        return any(form in word for form in forms)
    return len(root) == _SHORTEST_ROOT and (word.startswith(tuple(forms)) or word.endswith(root))
