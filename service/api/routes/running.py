"""Routes for whoever runs the service."""

from typing import Any

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from schemas.common import Health
from service.api.answers import Document
from service.api.parts import parts
from service.api.routing import Routes

routes = Routes("running", "", "Health and metrics.")


@routes.operation("GET /healthz", answers=Health)
def get_health() -> Any:
    """Check the service and its cache

    A 200 for as long as the service can score, with or without Redis. Needs no key.
    """
    return {"status": "ok", **parts().cache.health()}


@routes.operation("GET /metrics", media=("text/plain",))
def get_metrics() -> Document:
    """Get Prometheus metrics, summed over the workers"""
    return Document(parts().metrics.render(), CONTENT_TYPE_PLAIN_0_0_4)
