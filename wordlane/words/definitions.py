"""Looks up what a word means: first in its lexicon's own file, then in the shipped definitions."""

import re
from dataclasses import dataclass
from typing import Annotated

from wordlane.words.lexicon import Lexicon
from wordlane.words.resemblance import resembles_its_language
from wordlane.words.vocabulary import Vocabulary
from wordlane.words.wordnet import INDEX, MAX_DEFINITIONS, Sense, senses_of

# Matches a definition that labels itself as offensive: `a vulgar term for`, `(offensive)`.
_LABEL = "offensive|obscene|vulgar|derogatory|derog|disparaging|pejorative|insulting|contemptuous"
OFFENSIVE_LABEL = re.compile(
    rf"\b({_LABEL}|taboo|racist) (terms?|names?|words?|slang|reference)\b"
    r"|\bterm of (abuse|disparagement)|\b(ethnic|racial|racist|homophobic) slur|\bslur for"
    rf"|[(\[](\w+,? ){{0,2}}({_LABEL}|taboo)\b|^({_LABEL})(:|\. )",
    re.IGNORECASE,
)
# A shorter list may be mostly invented words for a theme, so its language is not checked.
_MIN_WORDS_TO_CHECK_LANGUAGE = 100


@dataclass
class Definition:
    lemma: Annotated[str, "The word that is defined: `goose`, for `geese`."]
    part_of_speech: Annotated[
        str | None,
        "`noun`, `verb`, `adjective` or `adverb`. For a function word, it may also be `pronoun`,"
        " `determiner`, `preposition`, `conjunction`, `interjection` or `auxiliary verb`. Null for"
        " a definition from an operator's word list.",
    ]
    text: str


def definitions_of(word: str, vocabulary: Vocabulary) -> list[Definition]:
    """Return up to three definitions of a word, or none if the word is not valid."""
    if vocabulary.rejection_reason(word):
        return []
    senses = shipped_senses(word, vocabulary.lexicon)
    own = _own_definitions(word, senses, vocabulary.lexicon)
    if vocabulary.family_safe:
        own = [each for each in own if not OFFENSIVE_LABEL.search(each.text)]
        own = [each for each in own if _has_no_masked_word(each, vocabulary)]
        senses = [s for s in senses if not s.offensive and _has_no_masked_word(s, vocabulary)]
    chosen = _choose_senses(senses, max(0, MAX_DEFINITIONS - len(own)))
    return own[:MAX_DEFINITIONS] + [Definition(s.lemma, s.part_of_speech, s.text) for s in chosen]


def shipped_senses(word: str, lexicon: Lexicon) -> list[Sense]:
    """Return a word's shipped senses, if they are in the lexicon's language."""
    return senses_of(word) if lexicon.index(_has_shipped_definitions) else []


def _has_shipped_definitions(lexicon: Lexicon) -> bool:
    # A German list that was loaded as English must not define `gift` as a present.
    return lexicon.language.file(INDEX.name) == INDEX and (
        len(lexicon) < _MIN_WORDS_TO_CHECK_LANGUAGE or resembles_its_language(lexicon)
    )


def _own_definitions(word: str, senses: list[Sense], lexicon: Lexicon) -> list[Definition]:
    """Return the lexicon's definitions of the word, or else of a lemma that the word inflects."""
    for lemma in dict.fromkeys([word, *(sense.lemma for sense in senses)]):
        if texts := lexicon.definitions.of(lemma):
            return [Definition(lemma, None, text) for text in texts]
    return []


def _has_no_masked_word(definition: Definition | Sense, vocabulary: Vocabulary) -> bool:
    language = vocabulary.language
    words = [definition.lemma, *language.words_of(definition.text)]
    return all(vocabulary.mask(word) == word for word in language.offensive.intersection(words))


def _choose_senses(senses: list[Sense], count: int) -> list[Sense]:
    """Choose the commonest senses, but one of each lemma first, so `leaves` has one of `leaf`."""
    first_of_lemma: dict[str, Sense] = {}
    distinct: dict[str, Sense] = {}
    for sense in senses:
        if distinct.setdefault(sense.text, sense) is sense:
            first_of_lemma.setdefault(sense.lemma, sense)
    chosen = list(dict.fromkeys([*first_of_lemma.values(), *distinct.values()]))[:count]
    return sorted(chosen, key=senses.index)
