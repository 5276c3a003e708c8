"""Reads the settings from the environment, and validates them once at start-up."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from wordlane.support.errors import SettingError, quoted
from wordlane.words.catalog import Catalog
from wordlane.words.shipped import DEFAULT_LEXICON

_YES = ("true", "1", "yes", "on")
_MIN_SECONDS = 0.01
_MAX_SECONDS = 3_600
_SAFE_KEY_LENGTH = 16


@dataclass(frozen=True)
class Settings:
    redis_url: str | None = field(default=None, repr=False)
    lexicon_dir: Path | None = None
    default_lexicon: str = DEFAULT_LEXICON
    preload_lexicons: tuple[str, ...] = ()
    any_case: tuple[str, ...] = ()
    family_safe: bool = True
    cache_ttl: int = 604_800
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    open_play: bool = False
    rate_limit: str | None = None
    trusted_proxies: int = 0
    cors_origins: tuple[str, ...] = ("*",)
    stall_seconds: int = 30  # gunicorn accepts only whole seconds
    queue_seconds: float = 10
    redis_timeout_seconds: float = 0.25
    redis_retry_seconds: float = 5

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        """Read the settings. An empty variable counts as unset, as Compose passes unset ones."""
        variables = {name: value.strip() for name, value in environment.items() if value.strip()}
        folder = variables.get("WORDLANE_LEXICON_DIR")

        def number(name: str, default: int, minimum: int, maximum: int) -> int:
            return whole_number(name, variables.get(name, str(default)), minimum, maximum)

        def seconds(name: str, default: float) -> float:
            return _seconds(name, variables.get(name, str(default)))

        return cls(
            redis_url=_redis_url(variables.get("REDIS_URL")),
            lexicon_dir=Path(folder) if folder else None,
            default_lexicon=variables.get("WORDLANE_DEFAULT_LEXICON", cls.default_lexicon),
            preload_lexicons=_items(variables.get("WORDLANE_PRELOAD_LEXICONS", "")),
            any_case=_items(variables.get("WORDLANE_LEXICON_ANY_CASE", "")),
            family_safe=_flag(
                "WORDLANE_FAMILY_SAFE", variables.get("WORDLANE_FAMILY_SAFE", "true")
            ),
            cache_ttl=number("WORDLANE_CACHE_TTL", cls.cache_ttl, 1, 10**9),
            api_keys=_api_keys(variables.get("WORDLANE_API_KEYS")),
            open_play=_flag("WORDLANE_OPEN_PLAY", variables.get("WORDLANE_OPEN_PLAY", "false")),
            rate_limit=_rate_limit(variables.get("WORDLANE_RATE_LIMIT")),
            trusted_proxies=number("WORDLANE_TRUSTED_PROXIES", 0, 0, 100),
            cors_origins=_origins(variables.get("WORDLANE_CORS_ORIGINS", "*")),
            stall_seconds=number("WORDLANE_STALL_SECONDS", cls.stall_seconds, 1, _MAX_SECONDS),
            queue_seconds=seconds("WORDLANE_QUEUE_SECONDS", cls.queue_seconds),
            redis_timeout_seconds=seconds(
                "WORDLANE_REDIS_TIMEOUT_SECONDS", cls.redis_timeout_seconds
            ),
            redis_retry_seconds=seconds("WORDLANE_REDIS_RETRY_SECONDS", cls.redis_retry_seconds),
        )

    def warnings(self) -> list[str]:
        """Return the ways in which the settings protect less than the operator may think."""
        warnings = []
        if self.open_play and not self.api_keys:
            warnings.append(
                "WORDLANE_OPEN_PLAY is on with no WORDLANE_API_KEYS: everything is open"
            )
        if any(len(key) < _SAFE_KEY_LENGTH for key in self.api_keys):
            warnings.append(
                "WORDLANE_API_KEYS has a key short enough to guess; use `openssl rand -hex 24`"
            )
        return warnings

    def catalog(self) -> Catalog:
        catalog = Catalog(self.lexicon_dir, self.default_lexicon, self.any_case)
        for name in self.preload_lexicons:
            if name not in catalog.names:
                raise SettingError(
                    f"WORDLANE_PRELOAD_LEXICONS: no lexicon is named {quoted(name)};"
                    f" the lexicons are {', '.join(catalog.names)}"
                )
        return catalog


def _flag(name: str, text: str) -> bool:
    if text.lower() not in (*_YES, "false", "0", "no", "off"):
        raise SettingError(f"{name}: is {quoted(text)}, needs true or false")
    return text.lower() in _YES


def whole_number(name: str, text: str, minimum: int, maximum: int) -> int:
    if not (re.fullmatch("[0-9]{1,12}", text) and minimum <= int(text) <= maximum):
        raise SettingError(
            f"{name}: is {quoted(text)}, needs a whole number from {minimum} to {maximum}"
        )
    return int(text)


def _seconds(name: str, text: str) -> float:
    is_number = re.fullmatch(r"[0-9]*\.?[0-9]+", text)
    if not (is_number and _MIN_SECONDS <= float(text) <= _MAX_SECONDS):
        raise SettingError(
            f"{name}: is {quoted(text)}, needs a number from {_MIN_SECONDS} to {_MAX_SECONDS}"
        )
    return float(text)


def _items(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


def _redis_url(url: str | None) -> str | None:
    if url:
        from redis import ConnectionPool, RedisError

        from service.caching.redis_errors import SENTINEL_REFUSAL

        if "sentinel" in url.partition(":")[0].lower():
            raise SettingError(f"REDIS_URL: {SENTINEL_REFUSAL}")
        url = re.sub("^valkey", "redis", url)
        try:
            ConnectionPool.from_url(url).make_connection()
        except (RedisError, TypeError, ValueError):
            # The URL may hold a password, so neither it nor the parser's message is shown.
            raise SettingError(
                "REDIS_URL: needs the form redis://[user:password@]host:6379/0, or rediss://..."
            ) from None
    return url


def _api_keys(text: str | None) -> tuple[str, ...]:
    keys = _items(text or "")
    if text and not (keys and all(re.fullmatch("[!-~]+", key) for key in keys)):
        raise SettingError("WORDLANE_API_KEYS: needs keys of ASCII with no spaces, between commas")
    return keys


def _rate_limit(text: str | None) -> str | None:
    if text:
        from limits import parse_many

        try:
            is_valid = all(limit.amount > 0 for limit in parse_many(text))
        except ValueError:
            is_valid = False
        if not is_valid:
            raise SettingError(f"WORDLANE_RATE_LIMIT: is {quoted(text)}, needs the form 600/minute")
    return text


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.lower().removesuffix("/") for origin in _items(text))
    for origin in origins:
        if not re.fullmatch(r"\*|null|[a-z][a-z0-9+.-]*://[a-z0-9_.:\[\]-]+", origin):
            raise SettingError(
                f"WORDLANE_CORS_ORIGINS: has {quoted(origin)}, needs * or the form https://host"
            )
    return origins
