"""Routes for lexicons and words."""

import wordlane
from schemas import words as schemas
from service.api.dependencies import dependencies
from service.api.operation import Operation, Routes
from wordlane.words.operations import lexicons_in


def list_lexicons() -> wordlane.Lexicons:
    """List the lexicons."""
    return lexicons_in(dependencies().catalog)


routes = Routes(
    "words",
    "The lexicons, whether a word is in one, what it means, and the word finder.",
    [
        Operation("GET /v1/lexicons", list_lexicons, open_play=True),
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
