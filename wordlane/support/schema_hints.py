"""Annotations for the answer types, from which the OpenAPI spec is generated.

An answer is a dataclass. The text in a field's `Annotated` is its description.
"""

from dataclasses import field
from typing import Any

# Given as a Literal's description, this makes the spec list its values but allow others too.
OPEN_ENUM = "May gain values."


def optional_field(*, nullable: bool = False) -> Any:
    """Declare a field that is None, and is left out of the JSON, until it is set.

    orjson writes an instance's `__dict__`, and the field is not in that until it is set.
    """
    return field(default=None, init=False, metadata={"nullable": nullable})
