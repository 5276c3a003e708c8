"""What a word means: by its lexicon's own file first, and then by WordNet."""

import re
from dataclasses import dataclass
from typing import Annotated

from wordlane.words.folding import words_of
from wordlane.words.language import is_english
from wordlane.words.lexicon import Lexicon
from wordlane.words.shipped import OFFENSIVE_WORDS
from wordlane.words.vocabulary import Vocabulary
from wordlane.words.wordnet import MOST_DEFINITIONS, Sense, senses_of

# How a definition says of itself that it is offensive: `a vulgar term for`, `(offensive)`.
_LABEL = "offensive|obscene|vulgar|derogatory|derog|disparaging|pejorative|insulting|contemptuous"
SAYS_OFFENSIVE = re.compile(
    rf"\b({_LABEL}|taboo|racist) (terms?|names?|words?|slang|reference)\b"
    r"|\bterm of (abuse|disparagement)|\b(ethnic|racial|racist|homophobic) slur|\bslur for"
    rf"|[(\[](\w+,? ){{0,2}}({_LABEL}|taboo)\b|^({_LABEL})(:|\. )",
    re.IGNORECASE,
)
# A shorter list that is not English may be only a theme's coinages, beside ordinary words.
_WORDS_IN_A_LANGUAGE = 100


@dataclass
class Definition:
    lemma: Annotated[str, "The word that is defined: `goose`, for `geese`."]
    part_of_speech: Annotated[
        str | None, "`noun`, `verb`, `adjective` or `adverb`. Null for an operator's own."
    ]
    text: str


def definitions_of(word: str, vocabulary: Vocabulary) -> list[Definition]:
    """None for a word that does not count."""
    if vocabulary.fault(word):
        return []
    lexicon = vocabulary.lexicon
    senses = senses_of(word) if lexicon.index(_suits_wordnet) else []
    own = _own(word, senses, lexicon)
    if vocabulary.family_safe:
        own = [each for each in own if not SAYS_OFFENSIVE.search(each.text)]
        own = [each for each in own if _is_presentable(each, vocabulary)]
        senses = [s for s in senses if not s.offensive and _is_presentable(s, vocabulary)]
    chosen = _commonest(senses, max(0, MOST_DEFINITIONS - len(own)))
    return own[:MOST_DEFINITIONS] + [Definition(s.lemma, s.part_of_speech, s.text) for s in chosen]


def _suits_wordnet(lexicon: Lexicon) -> bool:
    """In a German list, `gift` is not a present."""
    return len(lexicon) < _WORDS_IN_A_LANGUAGE or is_english(lexicon)


def _own(word: str, senses: list[Sense], lexicon: Lexicon) -> list[Definition]:
    """The word's, or else those of a lemma that it inflects."""
    for lemma in dict.fromkeys([word, *(sense.lemma for sense in senses)]):
        if texts := lexicon.definitions.of(lemma):
            return [Definition(lemma, None, text) for text in texts]
    return []


def _is_presentable(definition: Definition | Sense, vocabulary: Vocabulary) -> bool:
    words = [definition.lemma, *words_of(definition.text)]
    return all(vocabulary.shown(word) == word for word in OFFENSIVE_WORDS.intersection(words))


def _commonest(senses: list[Sense], count: int) -> list[Sense]:
    """Each lemma gets a place before any gets two, so that `leaves` has a sense of `leaf`."""
    firsts: dict[str, Sense] = {}
    distinct: dict[str, Sense] = {}
    for sense in senses:
        if distinct.setdefault(sense.text, sense) is sense:
            firsts.setdefault(sense.lemma, sense)
    chosen = list(dict.fromkeys([*firsts.values(), *distinct.values()]))[:count]
    return sorted(chosen, key=senses.index)
