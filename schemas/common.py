"""What the requests and answers of every operation share."""

from collections.abc import Mapping
from itertools import islice
from typing import Any, Literal, get_args, get_origin

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validates_schema

from schemas.fields import MAX_ERRORS, Array, Checked, Set
from wordlane.checks import Text, flag, not_known
from wordlane.dealing import SEED, SEED_PATTERN
from wordlane.errors import wrong_type
from wordlane.pictures.rendering import TITLE
from wordlane.words.inputs import MIN_LENGTH, PLAYED_WORDS, WORD_LIST
from wordlane.words.vocabulary import Reason

CacheKind = Literal["memory", "redis", "redis_down"]


class Request(Schema):
    class Meta:
        # Refused below instead: marshmallow's own refusal takes quadratic time over many names.
        unknown = EXCLUDE

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def refuse_unknown_names(self, _: object, sent: object, **__: object) -> None:
        if isinstance(sent, Mapping) and not sent.keys() <= self.load_fields.keys():
            unknown = islice((name for name in sent if name not in self.load_fields), MAX_ERRORS)
            raise ValidationError({name: [not_known(self.load_fields)] for name in unknown})

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        if not isinstance(data, Mapping):
            raise ValidationError(wrong_type(data, "an object"))


class Answer(Schema):
    """Describes an answer in the spec. Answers are written by orjson, and tests hold them to it."""

    class Meta:
        unknown = EXCLUDE  # leaves the schema open to new fields


def said(kind: Any, doc: str | None = None, *, null: bool = False, always: bool = True) -> Any:
    """An answer's field: a plain type, a Literal, a schema, `[x]` or `{str: x}`."""
    options: dict[str, Any] = {"required": always, "allow_none": null}
    if doc:
        options["metadata"] = {"description": doc}
    if isinstance(kind, list):
        return fields.List(said(kind[0]), **options)
    if isinstance(kind, dict):
        return fields.Dict(values=said(kind[str]), **options)
    if get_origin(kind) is Literal:
        options.setdefault("metadata", {})["enum"] = list(get_args(kind))
        return fields.String(**options)
    if issubclass(kind, Schema):
        return fields.Nested(kind, **options)
    return Schema.TYPE_MAPPING[kind](**options)


def open_set(literal: object) -> str:
    """The description of a string whose values are listed, but may grow."""
    return ", ".join(f"`{value}`" for value in get_args(literal)) + ". May gain values."


def seed_field(**options: Any) -> Checked:
    doc = "Names a deal. Its case matters."
    return Checked(SEED, doc, pattern=f"^{SEED_PATTERN}$", **options)


def played_words_field(**options: Any) -> Array:
    return Array(PLAYED_WORDS, "The player's words, in order. Empty ones are ignored.", **options)


class WithLexicon(Request):
    lexicon = Checked(
        Text(),
        "The word list. The default is `letterpress`, unless the operator has chosen another.",
        required=False,
    )
    family_safe = Checked(
        flag,
        "Offensive words do not count, and are masked. Off, unless the operator has turned it on.",
        required=False,
    )


class WithVerdicts(WithLexicon):
    allow = Set(WORD_LIST, "Words to accept in this call; wins over `family_safe`.")
    deny = Set(WORD_LIST, "Words to refuse; wins over `allow`.")


class WithMinLength(WithVerdicts):
    min_length = Checked(
        MIN_LENGTH, "The shortest word. At 1, `a` and `i` are words.", load_default=2
    )


class Titled(Request):
    title = Checked(
        TITLE,
        "Shown in a picture in place of the seed; an empty one hides it. A PNG refuses a character"
        " that its font lacks, such as a Chinese one.",
        required=False,
    )


class LexiconEcho(Answer):
    lexicon = said(str)


class MinLengthEcho(LexiconEcho):
    min_length = said(int)


class Rejection(Answer):
    index = said(int, "The word's place, from 0, among the words sent.")
    word = said(str)
    reason = said(str, open_set(Reason))
    missing = said(
        str, "For `not_in_rack`: the letters that the tiles left lack, sorted.", always=False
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
    headers = said([str], "The first 60 columns, for a file that needs some named.", always=False)


class Health(Answer):
    status = said(Literal["ok"])
    cache = said(CacheKind)
    cache_error = said(str, "What is wrong with Redis.", null=True)
