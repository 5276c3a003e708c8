"""Calls a function with a request's fields, having checked beforehand that the two agree.

A parameter takes the field of its name. One that no field is named for must be of a class, which
is built from the fields in the same way: so `vocabulary: Vocabulary` stands for `lexicon`,
`min_length`, `allow`, `deny` and `family_safe`.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from types import UnionType
from typing import Generic, TypeVar, Union, get_args, get_origin

from marshmallow import missing

from schemas.common import Request
from schemas.fields import Typed
from schemas.loading import Fields
from wordlane.words.lexicon import Lexicon

_T = TypeVar("_T")


class Binding(Generic[_T]):
    def __init__(self, function: Callable[..., _T], schema: Request, **others: type) -> None:
        """`others` are given beside the schema's fields. Raises TypeError on any disagreement."""
        kinds, optional = _kinds(schema)
        self._call = _Call(function, kinds | others, optional, is_part=False)
        if unused := (schema.load_fields.keys() | others.keys()) - self._call.used:
            raise TypeError(f"{function.__name__} does not take {', '.join(sorted(unused))}")

    def __call__(self, fields: Fields) -> _T:
        return self._call(fields)


def built(make: Callable[..., _T], schema: Request, fields: Fields) -> _T:
    """What `make` makes of those fields that it takes."""
    return _Call(make, *_kinds(schema), is_part=True)(fields)


def _kinds(schema: Request) -> tuple[dict[str, object], set[str]]:
    """The type that each field loads, and the fields that may be left out."""
    fields = schema.load_fields
    kinds = {name: field.kind for name, field in fields.items() if isinstance(field, Typed)}
    optional = {n for n, f in fields.items() if not f.required and f.load_default is missing}
    if "lexicon" in fields:  # see `load`
        kinds["lexicon"] = Lexicon
        optional.remove("lexicon")
    return kinds, optional


class _Call(Generic[_T]):
    def __init__(
        self,
        function: Callable[..., _T],
        kinds: Mapping[str, object],
        optional: set[str],
        is_part: bool,
    ) -> None:
        self._function = function
        self._names: list[str] = []
        self._parts: dict[str, _Call[object]] = {}
        for name, parameter in inspect.signature(function, eval_str=True).parameters.items():
            subject, hint = f"{function.__name__}'s {name}", parameter.annotation
            has_default = parameter.default is not parameter.empty
            if name in kinds:
                if not _accepts(hint, kinds[name]):
                    raise TypeError(f"{subject} is {hint}, but the field is {kinds[name]}")
                if name in optional and not has_default:
                    raise TypeError(f"{subject} needs a default, since the field may be left out")
                self._names.append(name)
            elif inspect.isclass(hint) and hint.__module__ != "builtins" and not has_default:
                self._parts[name] = _Call(hint, kinds, optional, is_part=True)
            elif not (is_part and has_default):
                raise TypeError(f"{subject} is not a field of the request")
        self.used: set[str] = set(self._names).union(*(p.used for p in self._parts.values()))

    def __call__(self, fields: Fields) -> _T:
        arguments = {name: fields[name] for name in self._names if name in fields}
        for name, part in self._parts.items():
            arguments[name] = part(fields)
        return self._function(**arguments)


def _accepts(hint: object, kind: object) -> bool:
    if get_origin(hint) in (Union, UnionType):
        return any(_accepts(each, kind) for each in get_args(hint))
    if get_origin(hint) is Sequence and get_origin(kind) is list:
        return get_args(hint) == get_args(kind)
    return hint == kind
