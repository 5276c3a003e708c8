"""Prometheus metrics. Labels come from fixed sets, so no caller can add a series."""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_METHODS = {"GET", "HEAD", "POST", "OPTIONS"}
_BUCKETS = (0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        labels = ("method", "route", "status")
        requests = Counter("wordlane_requests", "Requests answered.", labels, registry=registry)
        latency = Histogram(
            "wordlane_request_duration_seconds",
            "Time to answer.",
            labels,
            buckets=_BUCKETS,
            registry=registry,
        )
        self._series = cache(lambda *values: (requests.labels(*values), latency.labels(*values)))
        self._hits = Counter("wordlane_cache_hits", "Solutions found.", registry=registry)
        self._misses = Counter("wordlane_cache_misses", "Solutions not found.", registry=registry)
        self.cache_errors = Counter(
            "wordlane_cache_errors",
            "Cache calls that failed, were held back by the breaker, or found rubbish.",
            registry=registry,
        )

    def count_request(self, method: str, route: str, status: str, seconds: float) -> None:
        requests, latency = self._series(method if method in _METHODS else "other", route, status)
        requests.inc()
        latency.observe(seconds)

    def count_lookup(self, hits: int, misses: int) -> None:
        if hits:
            self._hits.inc(hits)
        if misses:
            self._misses.inc(misses)

    def render(self) -> bytes:
        """Summed over the workers, where they share a folder for their counts."""
        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)
