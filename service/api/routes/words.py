"""Routes for lexicons and words."""

from schemas import words as schemas
from service.api.parts import parts
from service.api.routing import Operation, Routes
from wordlane.words import answers
from wordlane.words.vocabulary import Vocabulary

routes = Routes("words", "/v1", "The lexicons, and whether a word is in one.")


@Operation(routes, "GET /lexicons", answers=schemas.Lexicons)
def list_lexicons() -> answers.Lexicons:
    """List the lexicons"""
    return answers.listed_lexicons(parts().catalog)


@Operation(
    routes,
    "GET /words/<text:word>",
    schemas.WordRequest,
    schemas.CheckedWord,
    example={"word": "cognate"},
)
def check_word(word: str, vocabulary: Vocabulary) -> answers.CheckedWord:
    """Check a word

    An unknown word is a 200 with `valid` false.
    """
    return answers.checked_word(word, vocabulary)


@Operation(
    routes,
    "POST /words",
    schemas.WordsRequest,
    schemas.CheckedWords,
    example={"words": ["Café", "don't", "qi"]},
    lane="small",
)
def check_words(words: list[str], vocabulary: Vocabulary) -> answers.CheckedWords:
    """Check up to 10,000 words"""
    return answers.checked_words(words, vocabulary)
