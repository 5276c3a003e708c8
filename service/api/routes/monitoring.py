"""Routes for whoever runs the service."""

from dataclasses import dataclass
from typing import Annotated, Literal

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from service.api.answers import Document
from service.api.dependencies import dependencies
from service.api.operation import Operation, Routes
from service.caching.cache import CacheKind


@dataclass
class Health:
    status: Literal["ok"]
    cache: CacheKind
    cache_error: Annotated[str | None, "What is wrong with Redis."]


def get_health() -> Health:
    """Check the service and its cache.

    A 200 for as long as the service can score, with or without Redis. Needs no key.
    """
    service = dependencies()
    kind, fault = service.cache.health()
    if service.counts and not fault:
        fault = service.counts.check()
    return Health("ok", kind, fault)


def get_metrics() -> bytes:
    """Get Prometheus metrics, summed over the workers."""
    return dependencies().metrics.render()


routes = Routes(
    "running",
    "Health and metrics.",
    [
        Operation("GET /healthz", get_health, is_live=True),
        Operation(
            "GET /metrics",
            get_metrics,
            is_live=True,
            write=lambda text, _: Document([text], CONTENT_TYPE_PLAIN_0_0_4),
            media=("text/plain",),
        ),
    ],
)
