"""What the requests and answers of every operation share."""

import re
from itertools import islice
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, missing

from schemas.fields import MAX_ERRORS, Array, Text, Whole, Word
from wordlane.entries.entry import MAX_WORDS
from wordlane.errors import InputError, quoted, wrong_type

MAX_LIST_WORDS = 10_000
_SEED = "[A-Za-z0-9_-]{1,64}"


class Request(Schema):
    def load(self, data: Any, **_: Any) -> dict[str, Any]:
        """Loads each field as `Schema.load` does. That method is slower on a small request,
        and takes quadratic time on one with many unknown names."""
        if not isinstance(data, dict):
            raise ValidationError(wrong_type(data, "an object"))
        errors: dict[str, Any] = {}
        loaded = {}
        for name, field in self.load_fields.items():
            if name in data or field.required:
                try:
                    loaded[name] = field.deserialize(data.get(name, missing))
                except ValidationError as error:
                    errors[name] = error.messages
            elif field.load_default is not missing:
                loaded[name] = field.load_default
        if not data.keys() <= self.load_fields.keys():
            message = f"is not known; the names here are {', '.join(self.load_fields) or 'none'}"
            unknown = (name for name in data if name not in self.load_fields)
            errors.update((name, [message]) for name in islice(unknown, MAX_ERRORS))
        if errors:
            raise ValidationError(errors)
        self.check(loaded)
        return loaded

    def check(self, request: dict[str, Any]) -> None:
        """Rules that span fields. Raises ValidationError."""


class Answer(Schema):
    """Describes an answer in the spec. Answers are written by orjson, and tests hold them to it."""

    class Meta:
        unknown = EXCLUDE  # leaves the schema open to new fields


def said(kind: Any, doc: str | None = None, *, null: bool = False, always: bool = True) -> Any:
    """An answer's field: `str`, `int`, `float`, `bool`, an Answer, or a list of one of them."""
    options: dict[str, Any] = {"required": always, "allow_none": null}
    if doc:
        options["metadata"] = {"description": doc}
    if isinstance(kind, list):
        return fields.List(said(kind[0]), **options)
    if issubclass(kind, Answer):
        return fields.Nested(kind, **options)
    return Schema.TYPE_MAPPING[kind](**options)


def _read_seed(text: str) -> str:
    if not re.fullmatch(_SEED, text):
        raise InputError(f"is {quoted(text)}, needs 1 to 64 of A-Z a-z 0-9 _ -")
    return text


def seed_field(**options: Any) -> Text:
    doc = "Names a deal. Its case matters."
    return Text(doc, max_length=64, read=_read_seed, facts={"pattern": f"^{_SEED}$"}, **options)


def played_words_field() -> Array:
    return Array(Word(), 0, MAX_WORDS, "The player's words, in order. Empty ones are ignored.")


def require_one_of(request: dict[str, Any], first: str, second: str) -> None:
    if (first in request) == (second in request):
        found = f"both {first} and" if first in request else f"neither {first} nor"
        raise ValidationError(f"has {found} {second}, needs one of them")


class WithLexicon(Request):
    lexicon = Text(
        "The word list. The default is `letterpress`, unless the operator has chosen another.",
        required=False,
    )


class WithMinLength(WithLexicon):
    min_length = Whole(1, 5, "The shortest word. At 1, `a` and `i` are words.", load_default=2)


class WithVerdicts(WithLexicon):
    allow = Array(Word(), 0, MAX_LIST_WORDS, "Words to accept in this call.", required=False)
    deny = Array(Word(), 0, MAX_LIST_WORDS, "Words to refuse; wins over `allow`.", required=False)


class LexiconEcho(Answer):
    lexicon = said(str)


class MinLengthEcho(LexiconEcho):
    min_length = said(int)


class Rejection(Answer):
    index = said(int, "The word's place, from 0, among the words sent.")
    word = said(str)
    reason = said(
        str,
        "`too_many_words`, `too_short`, `not_in_lexicon`, `not_in_rack` or `not_in_hand`."
        " May gain values.",
    )


class Fault(Answer):
    pointer = said(str, "A JSON pointer into the body.", always=False)
    parameter = said(str, "A parameter of the path or query.", always=False)
    detail = said(str)


class Problem(Answer):
    type = said(str)
    title = said(str)
    status = said(int)
    detail = said(str, "What was found, and what would work.")
    code = said(str, "For programs to act on. May gain values.")
    errors = said([Fault], always=False)


class Health(Answer):
    status = said(str, "`ok`.")
    cache = said(str, "`memory`, `redis` or `redis_down`.")
    cache_error = said(str, "What is wrong with Redis.", null=True)
