"""How an answer's type describes itself. The API's spec is made from these types.

An answer is a dataclass. The text in a field's `Annotated` is its description.
"""

from dataclasses import field
from typing import Any

# Given as a Literal's description, this makes the spec list its values but allow others too.
MAY_GROW = "May gain values."


def sometimes(*, nullable: bool = False) -> Any:
    """A field that reads as None, and is left out of the JSON, until it is set.

    orjson writes an instance's `__dict__`, and the field is not in that until it is set.
    """
    return field(default=None, init=False, metadata={"nullable": nullable})
