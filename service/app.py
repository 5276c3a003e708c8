"""Builds the Flask application from its parts."""

from flask import Flask

from service.api.access import require_keys
from service.api.admission import make_lanes
from service.api.dependencies import Dependencies
from service.api.handling import AnyText, make_blueprint
from service.api.metrics import Metrics
from service.api.middleware import Middleware
from service.api.problems import respond_to
from service.api.routes import bowling, entries, monitoring, pictures, quiddler, words
from service.api.routes.pages import pages
from service.caching.cache import Cache, MemoryCache
from service.caching.single_flight import SingleFlight
from service.runtime import logs
from service.runtime.threads import build_in_thread
from service.settings import Settings
from wordlane.support import once
from wordlane.words.catalog import Catalog

ROUTES = [module.routes for module in (words, bowling, quiddler, entries, pictures, monitoring)]


def build_app(settings: Settings, catalog: Catalog | None = None) -> Flask:
    logs.send_to_stderr()
    catalog = catalog or settings.catalog()
    once.run_build = build_in_thread
    metrics = Metrics()
    logs.on_loss = metrics.count_lost_line
    has_guests = bool(settings.api_keys) and settings.open_play
    has_rate_limit = bool(settings.rate_limit) or has_guests
    cache: Cache = MemoryCache(settings.cache_ttl)
    counts = None
    if url := settings.redis_url:
        # Imported only when needed, because redis-py is slow to load.
        from service.caching.counts import SharedCounts
        from service.caching.redis_cache import RedisCache
        from service.caching.redis_link import RedisLink

        link = RedisLink(url, settings.redis_timeout_seconds, settings.redis_retry_seconds)
        cache = RedisCache(cache, link, settings.cache_ttl, metrics.count_cache_error)
        counts = SharedCounts(link) if has_rate_limit else None

    app = Flask(__name__, static_folder=None)
    app.extensions["wordlane"] = Dependencies(
        catalog=catalog,
        family_safe=settings.family_safe,
        has_keys=bool(settings.api_keys),
        lanes=make_lanes(settings.queue_seconds),
        cache=cache,
        single_flight=SingleFlight(settings.queue_seconds),
        counts=counts,
        metrics=metrics,
    )
    app.url_map.converters["text"] = AnyText
    app.url_map.merge_slashes = False
    for blueprint in (*map(make_blueprint, ROUTES), pages):
        app.register_blueprint(blueprint)
    app.register_error_handler(Exception, respond_to)

    if settings.api_keys:
        require_keys(app, settings.api_keys, _open_endpoints() if settings.open_play else ())
    if has_rate_limit:
        # Imported only when needed, because it is slow to load.
        from service.api.rate_limit import limit_rate

        limit_rate(app, settings.rate_limit, counts)

    wsgi = Middleware(app.wsgi_app, settings.cors_origins, settings.trusted_proxies, metrics)
    app.wsgi_app = wsgi  # type: ignore[method-assign]
    return app


def _open_endpoints() -> set[str]:
    return {
        f"{routes.name}.{operation.name}"
        for routes in ROUTES
        for operation in routes.operations
        if operation.open_play
    }
