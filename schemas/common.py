"""The base class and the fields that many requests share."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validates_schema

from schemas.fields import MAX_ERRORS, Array, Checked, field_for
from wordlane.dealing import SEED, SEED_PATTERN
from wordlane.pictures.rendering import TITLE
from wordlane.support.checks import IntegerRange, unknown_field_message
from wordlane.support.errors import wrong_type
from wordlane.words.inputs import LIMIT, OFFSET, PAGE_SIZE, PLAYED_WORDS
from wordlane.words.options import BowlingOptions, LexiconOptions, WordOptions, declared


class Request(Schema):
    class Meta:
        # Unknown names are refused below, since marshmallow's own check takes quadratic time.
        unknown = EXCLUDE

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def refuse_unknown_names(self, _: object, sent: object, **__: object) -> None:
        if isinstance(sent, Mapping) and not sent.keys() <= self.load_fields.keys():
            unknown = islice((name for name in sent if name not in self.load_fields), MAX_ERRORS)
            raise ValidationError(
                {name: [unknown_field_message(self.load_fields)] for name in unknown}
            )

    def handle_error(self, error: ValidationError, data: Any, **_: Any) -> None:
        # The error outlives the work, and must not keep a large body in memory.
        error.data = error.valid_data = None
        if not isinstance(data, Mapping):
            raise ValidationError(wrong_type(data, "an object"))


def seed_field(**options: Any) -> Checked:
    doc = "Any name for a deal. It is case-sensitive."
    return Checked(SEED, doc, pattern=f"^{SEED_PATTERN}$", **options)


def played_words_field(**options: Any) -> Array:
    return Array(PLAYED_WORDS, "The player's words, in order. Empty ones are ignored.", **options)


def range_field(span: IntegerRange, doc: str) -> Checked:
    return Checked(span, f"{doc}: `3`, `3-5`, `3-` or `-5`.", required=False)


def _word_options(kind: type) -> dict[str, fields.Field[Any]]:
    made: dict[str, fields.Field[Any]] = {}
    for name, (check, description, _, default) in declared(kind).items():
        options: dict[str, Any] = (
            {"required": False} if default is None else {"load_default": default}
        )
        made[name] = field_for(check, description, **options)
    return made


class WithLexicon(Request):
    class Meta(Request.Meta):
        include = _word_options(LexiconOptions)


class WithVerdicts(WithLexicon):
    class Meta(Request.Meta):
        include = _word_options(WordOptions)


class WithMinLength(WithVerdicts):
    class Meta(Request.Meta):
        include = _word_options(BowlingOptions)


class Paged(Request):
    limit = Checked(LIMIT, load_default=PAGE_SIZE)
    offset = Checked(OFFSET, load_default=0)


class Titled(Request):
    title = Checked(
        TITLE,
        "A heading for the picture. A picture never shows its seed unless you put it here. A PNG"
        " refuses a character that its font lacks, such as a Chinese one.",
        required=False,
    )
