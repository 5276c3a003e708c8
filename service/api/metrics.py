"""Prometheus metrics. Labels come from fixed sets, so no caller can add a series.

Workers share their counts through files. If a file cannot be written, the count is lost and the
request still succeeds.
"""

import os
from contextlib import suppress
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_METHODS = {"GET", "HEAD", "POST", "OPTIONS"}
_BUCKETS = (0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10)
_FILE_ERRORS = (OSError, ValueError)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        labels = ("method", "route", "status")
        requests = Counter("wordlane_requests", "Requests handled.", labels, registry=registry)
        latency = Histogram(
            "wordlane_request_duration_seconds",
            "Time to respond.",
            labels,
            buckets=_BUCKETS,
            registry=registry,
        )
        self._series = cache(lambda *values: (requests.labels(*values), latency.labels(*values)))
        self._hits = Counter("wordlane_cache_hits", "Cache hits.", registry=registry)
        self._misses = Counter("wordlane_cache_misses", "Cache misses.", registry=registry)
        self._cache_errors = Counter(
            "wordlane_cache_errors",
            "Cache calls that failed, were skipped by the breaker, or found a corrupt value.",
            registry=registry,
        )
        self._lost_lines = Counter(
            "wordlane_log_lines_lost", "Log lines that were dropped.", registry=registry
        )

    def count_request(self, method: str, route: str, status: str, seconds: float) -> None:
        try:
            requests, latency = self._series(
                method if method in _METHODS else "other", route, status
            )
            requests.inc()
            latency.observe(seconds)
        except _FILE_ERRORS:
            return

    def count_lookup(self, hits: int, misses: int) -> None:
        _add(self._hits, hits)
        _add(self._misses, misses)

    def count_cache_error(self) -> None:
        _add(self._cache_errors, 1)

    def count_lost_line(self) -> None:
        _add(self._lost_lines, 1)

    def render(self) -> bytes:
        """Return the sum over all workers if they share a folder, or else this process's own."""
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            with suppress(*_FILE_ERRORS):
                registry = CollectorRegistry()
                MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
                if summed := generate_latest(registry):
                    return summed
        return generate_latest(self._registry)


def _add(counter: Counter, amount: int) -> None:
    if amount:
        with suppress(*_FILE_ERRORS):
            counter.inc(amount)
