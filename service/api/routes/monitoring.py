"""Routes for the operator's monitoring."""

from dataclasses import dataclass
from typing import Annotated, Literal

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from service.api.dependencies import dependencies
from service.api.operation import Operation, Routes
from service.api.responses import Document
from service.caching.cache import CacheKind


@dataclass
class Health:
    status: Literal["ok"]
    cache: CacheKind
    cache_error: Annotated[str | None, "What is wrong with Redis."]


def get_health() -> Health:
    """Check the service and its cache.

    Use it as a load balancer's or a container's health check. It returns 200 as long as the service
    can score, even if Redis is down. `cache` says which cache is in use, and `cache_error` says
    what is wrong with Redis, if anything. It needs no key.
    """
    service = dependencies()
    kind, error = service.cache.health()
    if service.counts and not error:
        error = service.counts.check()
    return Health("ok", kind, error)


def get_metrics() -> bytes:
    """Get Prometheus metrics.

    Returns request counts, latencies and cache counts in Prometheus's text format, summed over
    this instance's workers. Scrape each instance directly. To check only that the service is up,
    use `getHealth`.
    """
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
