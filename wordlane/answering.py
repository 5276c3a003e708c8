"""How an answer's type describes itself. The API's spec is made from these types.

An answer is a dataclass. The text in a field's `Annotated` is its description.
"""

from dataclasses import field
from typing import Any

# As a Literal's description, this lists its values without closing the set.
MAY_GROW = "May gain values."


def sometimes(*, nullable: bool = False) -> Any:
    """A field that reads as None, and is left out of the JSON, until it is set.

    It is not in the instance's `__dict__` until then, and that is what orjson writes.
    """
    return field(default=None, init=False, metadata={"nullable": nullable})
