"""API keys."""

from collections.abc import Sequence
from hashlib import sha256
from hmac import compare_digest

from flask import Flask, g, request

from service.api.problems import ProblemError


def is_api(path: str) -> bool:
    return path == "/v1" or path.startswith("/v1/")


def require_keys(app: Flask, keys: Sequence[str]) -> None:
    """Leaves the digest of the caller's key in `g.caller`; the key itself goes no further."""
    # Digests are all of one length, so comparing them shows nothing of a key's.
    digests = [_digest(key) for key in keys]

    @app.before_request
    def check_key() -> None:
        if not (is_api(request.path) or request.path == "/metrics"):
            return
        scheme, _, key = request.headers.get("Authorization", "").strip().partition(" ")
        sent = _digest(key.strip())
        matches = sum(compare_digest(sent, digest) for digest in digests)
        if scheme.lower() != "bearer" or not matches:
            found = "the key is wrong" if scheme.lower() == "bearer" else "no key was sent"
            raise ProblemError(
                401,
                f"{found}; this service needs the header Authorization: Bearer KEY",
                headers={"WWW-Authenticate": "Bearer"},
            )
        g.caller = sent[:32]


def _digest(key: str) -> str:
    return sha256(b"wordlane key:" + key.encode(errors="replace")).hexdigest()
