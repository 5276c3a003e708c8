"""The everyday part of a vocabulary, as a vocabulary, so that every solver is exact over it."""

from dataclasses import replace

from wordlane.words.lexicon import Lexicon, places_in
from wordlane.words.shipped import is_everyday, shipped
from wordlane.words.vocabulary import Vocabulary


def everyday(vocabulary: Vocabulary) -> Vocabulary:
    return vocabulary.cached(_everyday)


def everyday_lexicon(lexicon: Lexicon) -> Lexicon:
    return lexicon.index(_shared_with_common)


def _everyday(vocabulary: Vocabulary) -> Vocabulary:
    allowed = frozenset(filter(is_everyday, vocabulary.allow))
    return replace(vocabulary, lexicon=everyday_lexicon(vocabulary.lexicon), allow=allowed)


def _shared_with_common(lexicon: Lexicon) -> Lexicon:
    """The words that are also in `common`. If that is all of either, its indexes are reused."""
    common = shipped("common")
    shared = lexicon.words[places_in(lexicon.words, common.words)]
    for whole in (common, lexicon):
        if len(shared) == len(whole):
            return whole
    return Lexicon(lexicon.name, shared.tolist())
