"""Routes for lexicons, languages and words."""

import wordlane
from schemas import words as schemas
from service.api.dependencies import dependencies
from service.api.operation import Operation, Routes
from wordlane.words.answers import Languages
from wordlane.words.operations import languages_in, lexicons_in


def list_lexicons() -> wordlane.Lexicons:
    """List the lexicons.

    Use this to find the names that the `lexicon` field accepts. The answer has each word list's
    language, size, checksum, source and licence, and marks the default one.
    """
    return lexicons_in(dependencies().catalog)


def list_languages() -> Languages:
    """List the languages and their tiles.

    Use this to learn a language's letters and bag. No operation takes a language: choose one of
    its lexicons. The answer has each language's code, name, tile counts and lexicons.
    """
    return languages_in(dependencies().catalog)


routes = Routes(
    "words",
    "Lexicons and languages, checking and defining words, and the word finder.",
    [
        Operation("GET /v1/lexicons", list_lexicons, open_play=True),
        Operation("GET /v1/languages", list_languages, open_play=True),
        Operation(
            "GET /v1/words/<text:word>",
            wordlane.check_word,
            schemas.WordRequest,
            example={"word": "cognate", "define": True},
            open_play=True,
            remark="An unknown word is a 200 with `valid` false.",
        ),
        Operation(
            "GET /v1/words",
            wordlane.find_words,
            schemas.FindRequest,
            example={"tiles": "retinas", "pattern": "*s", "limit": 5},
            lane="small",
            cached=True,
        ),
        Operation(
            "POST /v1/words",
            wordlane.check_words,
            schemas.WordsRequest,
            example={"words": ["Café", "don't", "qi"]},
            open_play=True,
            lane="small",
        ),
    ],
)
