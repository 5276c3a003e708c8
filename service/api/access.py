"""Checks API keys. Under open play, a guest who sends no key may still call some operations."""

from collections.abc import Collection, Sequence
from hashlib import sha256
from hmac import compare_digest

from flask import Flask, Request, g, request

from service.api.problems import ProblemError

_GUEST = "wordlane.guest"


def is_api(path: str) -> bool:
    return path == "/v1" or path.startswith("/v1/")


def is_guest(caller: Request) -> bool:
    return _GUEST in caller.environ


def key_needed(cause: str) -> ProblemError:
    return ProblemError(
        401,
        f"{cause}; this service needs the header Authorization: Bearer KEY",
        headers={"WWW-Authenticate": "Bearer"},
    )


def require_keys(app: Flask, keys: Sequence[str], open_endpoints: Collection[str]) -> None:
    """Check the key on each request, and store its digest, never the key, in `g.caller`."""
    # Digests all have the same length, so comparing them does not reveal a key's length.
    digests = [_digest(key) for key in keys]

    @app.before_request
    def check_key() -> None:
        if not (is_api(request.path) or request.path == "/metrics"):
            return
        scheme, _, key = request.headers.get("Authorization", "").strip().partition(" ")
        if scheme.lower() != "bearer":
            if request.endpoint not in open_endpoints:
                raise key_needed("no key was sent")
            request.environ[_GUEST] = True
            return
        sent = _digest(key.strip())
        if not sum(compare_digest(sent, digest) for digest in digests):
            raise key_needed("the key is wrong")
        g.caller = sent[:32]


def _digest(key: str) -> str:
    return sha256(b"wordlane key:" + key.encode(errors="replace")).hexdigest()
