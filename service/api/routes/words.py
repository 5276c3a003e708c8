"""Routes for lexicons and words."""

from typing import Any

from schemas import words as schemas
from service.api.parts import parts
from service.api.routing import Routes
from wordlane.words.lexicon import Vocabulary

routes = Routes("words", "/v1", "The lexicons, and whether a word is in one.")


@routes.operation("GET /lexicons", answers=schemas.Lexicons)
def list_lexicons() -> Any:
    """List the lexicons"""
    catalog = parts().catalog
    lexicons = [
        {
            "name": lexicon.name,
            "word_count": len(lexicon),
            "sha256": lexicon.sha256,
            "source": lexicon.source,
            "license": lexicon.license,
            "default": lexicon.name == catalog.default,
        }
        for lexicon in catalog.all()
    ]
    return {"lexicons": lexicons}


@routes.operation(
    "GET /words/<text:word>", schemas.WordRequest, schemas.CheckedWord, example={"word": "cognate"}
)
def check_word(word: str, vocabulary: Vocabulary) -> Any:
    """Check a word

    An unknown word is a 200 with `valid` false.
    """
    return {"word": word, "valid": word in vocabulary.lexicon}


@routes.operation(
    "POST /words",
    schemas.WordsRequest,
    schemas.CheckedWords,
    example={"words": ["Café", "don't", "qi"]},
    slow=True,
)
def check_words(words: list[str], vocabulary: Vocabulary) -> Any:
    """Check up to 10,000 words"""
    return {"results": [check_word(word, vocabulary) for word in words]}
