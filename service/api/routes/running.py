"""Routes for whoever runs the service."""

from dataclasses import dataclass
from typing import Literal

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from schemas import common as schemas
from service.api.answers import Document
from service.api.parts import parts
from service.api.routing import Operation, Routes

routes = Routes("running", "", "Health and metrics.")


@dataclass
class Health:
    status: Literal["ok"]
    cache: schemas.CacheKind
    cache_error: str | None


@Operation(routes, "GET /healthz", answers=schemas.Health)
def get_health() -> Health:
    """Check the service and its cache

    A 200 for as long as the service can score, with or without Redis. Needs no key.
    """
    return Health("ok", *parts().cache.health())


@Operation(routes, "GET /metrics", media=("text/plain",))
def get_metrics() -> Document:
    """Get Prometheus metrics, summed over the workers"""
    return Document([parts().metrics.render()], CONTENT_TYPE_PLAIN_0_0_4)
