"""The library's checks as marshmallow fields, with what the spec says of each."""

from types import GenericAlias
from typing import Any, NoReturn

from marshmallow import Schema, ValidationError, fields

from wordlane import checks
from wordlane.errors import InputError

MAX_ERRORS = 20


class Typed(fields.Field[Any]):
    """A field that knows the type it loads, so that handlers can be held to it."""

    kind: Any
    default_error_messages = {  # noqa: RUF012 (the base class declares it)
        "required": "is missing",
        "null": "is null; give a value",
    }

    def describe(self, doc: str | None, **facts: object) -> None:
        facts = {"description": doc, **facts}
        self.metadata = {name: fact for name, fact in facts.items() if fact is not None}


def refuse(error: InputError) -> NoReturn:
    raise ValidationError(str(error)) from None


def _required(options: dict[str, Any]) -> dict[str, Any]:
    """A field is required unless it has a default or says otherwise."""
    return {"required": "load_default" not in options, **options}


class Checked(Typed):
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
                self.kind = str
                self.describe(doc, type="string", maxLength=max_length, pattern=pattern)
            case checks.Whole(least, most):
                self.kind = int
                self.describe(doc, type="integer", minimum=least, maximum=most)
            case checks.Span():
                self.kind = range
                self.describe(doc, type="string", pattern=f"^{check.PATTERN}$")
            case checks.Choice(literal):
                self.kind = literal
                self.describe(doc, type="string", enum=list(check.choices))
            case checks.flag:
                self.kind = bool
                self.describe(doc, type="boolean")
            case _:
                raise TypeError(f"the spec has no words for {check}")

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> object:
        try:
            return self.check(value)
        except InputError as error:
            refuse(error)


class Flag(Checked):
    def __init__(self, doc: str, default: bool = False) -> None:
        super().__init__(checks.flag, doc, load_default=default)


class Record(Typed, fields.Nested):
    """An object, loaded as a `kind` with the same fields."""

    def __init__(self, schema: type[Schema], kind: type) -> None:
        super().__init__(schema)
        self.kind = kind

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        return self.kind(**super()._deserialize(value, *args, **kwargs))


class Array(Typed, fields.List[Any]):
    """Counts its items before it loads any, and stops after a few bad ones."""

    def __init__(
        self,
        check: checks.Array[Any],
        doc: str | None = None,
        *,
        item: Typed | None = None,
        repeats: bool = False,
        **options: Any,
    ) -> None:
        """`item` stands in for the check's own. In a query, an array is comma-separated, unless
        it `repeats`."""
        item = item or Checked(check.item)
        super().__init__(item, **_required(options))
        self.check, self.repeats = check, repeats
        self.kind = GenericAlias(list, item.kind)
        self.describe(doc, minItems=check.least or None, maxItems=check.most)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        try:
            return self._load_items(self.check.counted(value))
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


class Records(Array):
    def __init__(
        self,
        schema: type[Schema],
        kind: type,
        least: int,
        most: int,
        doc: str | None = None,
        **options: Any,
    ) -> None:
        item = Record(schema, kind)
        super().__init__(checks.Array(item.deserialize, least, most), doc, item=item, **options)


class Set(Array):
    """An array whose order and repeats mean nothing."""

    def __init__(self, check: checks.Array[str], doc: str) -> None:
        super().__init__(check, doc, required=False)
        self.kind = frozenset[str]

    def _load_items(self, items: list[Any]) -> frozenset[str]:
        return frozenset(super()._load_items(items))
