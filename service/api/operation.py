"""One declaration for each operation. It drives both the Flask view and `openapi.yaml`."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from schemas.common import Request
from schemas.loading import Fields
from service.api.admission import LaneName
from service.api.bodies import MIB
from service.api.responses import Document, as_document


def _as_json(result: object, _fields: Fields) -> Document:
    return as_document(result)


@dataclass
class Operation:
    # For example, `GET /v1/bowling/racks/<rack>`.
    request_line: str
    # Called with the request's fields as keywords. In the spec, its name is the `operationId`, its
    # docstring is the summary and description, and its return type is the response's schema.
    function: Callable[..., object]
    # The schema of the path and query for a GET or an upload, and otherwise of the JSON body.
    request: type[Request] = Request
    _: KW_ONLY

    # A request for the spec. The generator sends it and records the real response.
    example: Mapping[str, object] = field(default_factory=dict)
    # These two replace the function's name and the first line of its docstring.
    name: str = ""
    summary: str = ""
    # Appended to the description, for what is true only over HTTP.
    remark: str = ""

    # True if it reveals no solution, so that under open play it needs no key. A field's name means
    # that only a request with that field needs no key.
    open_play: bool | str = False
    # Fields of the response that a caller with no key does not get.
    hidden_from_guests: Collection[str] = ()

    # The body is a file, which the function receives as `file`.
    upload: bool = False
    max_files: int = 1
    # An upload's fields that are sent as JSON in the multipart form, and not in the query.
    json_parts: Collection[str] = ()
    body_limit: int = MIB
    # A field of the body that may be too long to parse all at once.
    long_array: str | None = None
    # Request fields that are validated but not passed to the function.
    withheld: Collection[str] = ()

    # Set if the work is slow enough to delay other requests. It then runs in a thread of this lane.
    lane: LaneName | None = None
    starts_a_process: bool = False
    # Cache the whole response, with all the request's fields as the key.
    cached: bool = False
    # The response describes the present moment, so clients must not cache it.
    is_live: bool = False

    # Serializes the function's result, as JSON or as one of `media`.
    write: Callable[[Any, Fields], Document] = _as_json
    media: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.method, self.rule = self.request_line.split()
        self.name = self.name or self.function.__name__
        self.schema = self.request()
        self.has_json_body = self.method == "POST" and not self.upload
        if self.upload:
            self.lane = "files"


@dataclass
class Routes:
    """A group of operations, which the spec lists under one tag."""

    name: str
    description: str
    operations: list[Operation]
