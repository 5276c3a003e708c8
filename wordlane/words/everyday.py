"""Narrows a vocabulary to its everyday words, so that any solver can be run on those alone."""

from dataclasses import replace

from wordlane.words.lexicon import Lexicon, indexes_in
from wordlane.words.tiers import everyday_words, is_everyday
from wordlane.words.vocabulary import Vocabulary


def everyday(vocabulary: Vocabulary) -> Vocabulary:
    """Return a vocabulary with the same rules that has only the everyday words."""
    return vocabulary.cached(_everyday)


def everyday_lexicon(lexicon: Lexicon) -> Lexicon:
    """Return a lexicon of the words that are both in this one and everyday words."""
    return lexicon.index(_intersect_with_everyday_words)


def _everyday(vocabulary: Vocabulary) -> Vocabulary:
    allowed = frozenset(word for word in vocabulary.allow if is_everyday(word, vocabulary.language))
    return replace(vocabulary, lexicon=everyday_lexicon(vocabulary.lexicon), allow=allowed)


def _intersect_with_everyday_words(lexicon: Lexicon) -> Lexicon:
    language = lexicon.language
    all_everyday = everyday_words(language)
    shared = lexicon.words[indexes_in(lexicon.words, all_everyday.words)]
    # If the intersection is the whole of either list, reuse that list and its indexes.
    for whole in (all_everyday, lexicon):
        if len(shared) == len(whole):
            return whole
    return Lexicon(lexicon.name, map(language.decode, shared.tolist()), language=language)
