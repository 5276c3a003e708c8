"""The objects that an application's request handlers share."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from flask import current_app

from service.api.admission import Lane, LaneName
from service.api.metrics import Metrics
from service.caching.cache import Cache
from service.caching.single_flight import SingleFlight
from wordlane.words.catalog import Catalog

if TYPE_CHECKING:  # it imports redis-py, which is slow to load
    from service.caching.counts import SharedCounts


@dataclass(frozen=True)
class Dependencies:
    catalog: Catalog
    family_safe: bool
    has_keys: bool
    lanes: dict[LaneName, Lane]
    cache: Cache
    single_flight: SingleFlight
    counts: "SharedCounts | None"
    metrics: Metrics


def dependencies() -> Dependencies:
    instance: Dependencies = current_app.extensions["wordlane"]
    return instance
