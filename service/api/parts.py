"""What an application's handlers share."""

from dataclasses import dataclass

from flask import current_app

from service.api.admission import Lane, LaneName
from service.api.metrics import Metrics
from service.caching.cache import Cache
from service.caching.counts import SharedCounts
from service.caching.turns import Turns
from wordlane.words.catalog import Catalog


@dataclass(frozen=True)
class Parts:
    catalog: Catalog
    family_safe: bool
    has_keys: bool
    lanes: dict[LaneName, Lane]
    cache: Cache
    turns: Turns
    counts: SharedCounts | None
    metrics: Metrics


def parts() -> Parts:
    own: Parts = current_app.extensions["wordlane"]
    return own
