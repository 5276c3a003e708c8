"""One declaration for each operation. It drives both the view and `openapi.yaml`."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from schemas.common import Request
from schemas.loading import Fields
from service.api.admission import LaneName
from service.api.answers import Document, as_document
from service.api.bodies import MIB


def _as_json(answer: object, _fields: Fields) -> Document:
    return as_document(answer)


@dataclass
class Operation:
    # Such as `GET /v1/bowling/racks/<rack>`.
    request_line: str
    # Is called with the request's fields as keywords. Its name is the `operationId`, its docstring
    # the description, and its return type the answer's schema.
    function: Callable[..., object]
    # The path and query of a GET or an upload; otherwise the JSON body.
    request: type[Request] = Request
    _: KW_ONLY

    # For the spec. The example is sent, and the real answer is recorded.
    example: Mapping[str, object] = field(default_factory=dict)
    name: str = ""
    summary: str = ""
    # Added to the description, for what is true only over HTTP.
    remark: str = ""

    # It gives no answer away, so under open play it needs no key. The name of a field means that
    # this is so only for a request that has the field.
    open_play: bool | str = False

    # The body is a file, which the function gets as `file`.
    upload: bool = False
    most_files: int = 1
    body_limit: int = MIB
    # A field of the body that may be too long to parse at once.
    long_array: str | None = None
    # Fields that the function is not given.
    withheld: Collection[str] = ()

    # It can take long enough to hold up others, so it runs in a thread of this lane.
    lane: LaneName | None = None
    starts_a_process: bool = False
    # The whole answer is cached, under all of the request's fields.
    cached: bool = False
    # Its answer describes this moment, so callers may not cache it.
    is_live: bool = False

    # Makes the function's answer into what is sent, in JSON or one of `media`.
    write: Callable[[Any, Fields], Document] = _as_json
    media: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.method, self.rule = self.request_line.split()
        self.name = self.name or self.function.__name__
        self.schema = self.request()
        self.has_json_body = self.method == "POST" and not self.upload


@dataclass
class Routes:
    """Operations that the spec lists under one tag."""

    name: str
    description: str
    operations: list[Operation]
