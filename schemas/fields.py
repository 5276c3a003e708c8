"""Wraps the library's checks as marshmallow fields, and describes each for the spec."""

from contextvars import ContextVar
from typing import Any, NoReturn

from marshmallow import Schema, ValidationError, fields

from wordlane.support import checks
from wordlane.support.errors import InputError
from wordlane.words.inputs import LanguageText, in_language
from wordlane.words.languages import DEFAULT_LANGUAGE

MAX_ERRORS = 20
# The language of the request that is being loaded, in which its words and racks are read.
REQUEST_LANGUAGE = ContextVar("request_language", default=DEFAULT_LANGUAGE)


class Described(fields.Field[Any]):
    default_error_messages = {  # noqa: RUF012 (the base class declares it)
        "required": "is missing",
        "null": "is null; give a value",
    }

    def describe(self, doc: str | None, **properties: object) -> None:
        properties = {"description": doc, **properties}
        self.metadata = {name: value for name, value in properties.items() if value is not None}


def refuse(error: InputError) -> NoReturn:
    raise ValidationError(error.message) from None


def _required(options: dict[str, Any]) -> dict[str, Any]:
    """Make a field required, unless it has a default or says otherwise."""
    return {"required": "load_default" not in options, **options}


class Checked(Described):
    def __init__(
        self,
        check: checks.Check[object],
        doc: str | None = None,
        *,
        pattern: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__(**_required(options))
        self.check = check
        match check:
            case checks.Text(max_length):
                self.describe(doc, type="string", maxLength=max_length, pattern=pattern)
            case checks.Integer(minimum, maximum):
                self.describe(doc, type="integer", minimum=minimum, maximum=maximum)
            case checks.IntegerRange():
                self.describe(doc, type="string", pattern=f"^{check.PATTERN}$")
            case checks.Choice():
                self.describe(doc, type="string", enum=list(check.choices))
            case checks.Dictionary(text, maximum):
                values = {"type": "string", "maxLength": text.max_length}
                self.describe(
                    doc, type="object", additionalProperties=values, maxProperties=maximum
                )
            case checks.flag:
                self.describe(doc, type="boolean")
            case _:
                raise TypeError(f"the spec cannot describe {check}")

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> object:
        check = self.check
        if isinstance(check, LanguageText):
            check = in_language(check, REQUEST_LANGUAGE.get())
        try:
            cleaned = check(value)
        except InputError as error:
            refuse(error)
        # The library checks it again, and folding can make a text longer than its limit.
        return value if isinstance(cleaned, str) and len(cleaned) > len(value) else cleaned


class Flag(Checked):
    def __init__(self, doc: str, default: bool = False) -> None:
        super().__init__(checks.flag, doc, load_default=default)


class Record(Described, fields.Nested):
    """An object, loaded as a dictionary."""


class Array(Described, fields.List[Any]):
    """An array that counts its items before it loads any, and stops after a few bad ones."""

    def __init__(
        self,
        check: checks.Array[Any],
        doc: str | None = None,
        *,
        item: Described | type[Schema] | None = None,
        repeats: bool = False,
        **options: Any,
    ) -> None:
        """Make the field. `item` replaces the check's own item check.

        In a query the items are comma-separated, or with `repeats` each is its own parameter.
        """
        inner = Record(item) if isinstance(item, type) else item or Checked(check.item)
        super().__init__(inner, **_required(options))
        self.check, self.repeats = check, repeats
        self.describe(doc, minItems=check.minimum or None, maxItems=check.maximum)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        try:
            return self._load_items(self.check.unchecked_items(value))
        except InputError as error:
            refuse(error)

    def _load_items(self, items: list[Any]) -> Any:
        loaded = []
        errors = {}
        for index, item in enumerate(items):
            try:
                loaded.append(self.inner.deserialize(item))
            except ValidationError as error:
                errors[index] = error.messages
                if len(errors) == MAX_ERRORS:
                    break
        if errors:
            raise ValidationError(errors)
        return loaded


class _Set(Array):
    """Loads a frozenset, so that the same items in any order have the same cache key."""

    def _load_items(self, items: list[Any]) -> frozenset[str]:
        return frozenset(super()._load_items(items))


def field_for(check: checks.Check[object], doc: str, **options: Any) -> Described:
    if isinstance(check, checks.Set):
        return _Set(check.array, doc, **options)
    return Checked(check, doc, **options)
