"""Prometheus metrics. Labels come from fixed sets, so no caller can add a series.

Several workers count in files. A count that cannot be written is lost, and stops no answer.
"""

import os
from contextlib import suppress
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_METHODS = {"GET", "HEAD", "POST", "OPTIONS"}
_BUCKETS = (0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10)
_FILE_FAULTS = (OSError, ValueError)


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
        self._cache_errors = Counter(
            "wordlane_cache_errors",
            "Cache calls that failed, were held back by the breaker, or found rubbish.",
            registry=registry,
        )
        self._lost_lines = Counter(
            "wordlane_log_lines_lost", "Lines that the log could not take.", registry=registry
        )

    def count_request(self, method: str, route: str, status: str, seconds: float) -> None:
        try:
            requests, latency = self._series(
                method if method in _METHODS else "other", route, status
            )
            requests.inc()
            latency.observe(seconds)
        except _FILE_FAULTS:
            return

    def count_lookup(self, hits: int, misses: int) -> None:
        _add(self._hits, hits)
        _add(self._misses, misses)

    def count_cache_error(self) -> None:
        _add(self._cache_errors, 1)

    def count_lost_line(self) -> None:
        _add(self._lost_lines, 1)

    def render(self) -> bytes:
        """Summed over the workers where they share a folder, and otherwise this process's own."""
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            with suppress(*_FILE_FAULTS):
                registry = CollectorRegistry()
                MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
                if summed := generate_latest(registry):
                    return summed
        return generate_latest(self._registry)


def _add(counter: Counter, amount: int) -> None:
    if amount:
        with suppress(*_FILE_FAULTS):
            counter.inc(amount)
