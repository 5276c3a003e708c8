"""The playground, the spec and its interactive page. They load nothing from outside."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import orjson
import yaml
from flask import Blueprint, Response, request, send_from_directory

pages = Blueprint("pages", __name__)

_PACKAGE = Path(__file__).parent.parent
_STATIC = _PACKAGE / "static"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
    " img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@pages.get("/")
def playground() -> Response:
    return _page("index.html", _POLICY)


@pages.get("/docs")
def docs() -> Response:
    # Swagger UI styles its elements inline.
    return _page(
        "docs.html", _POLICY.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'")
    )


@pages.get("/static/<path:name>")
def static_file(name: str) -> Response:
    return send_from_directory(_STATIC, name)


@pages.get("/docs/<any('swagger-ui-bundle.js', 'swagger-ui.css'):name>")
def swagger_file(name: str) -> Response:
    return send_from_directory(str(files("flask_swagger_ui") / "dist"), name)


@pages.get("/openapi.yaml")
def spec_as_yaml() -> Response:
    return _tagged(_spec_yaml(), "application/yaml")


@pages.get("/openapi.json")
def spec_as_json() -> Response:
    return _tagged(_spec_json(), "application/json")


def _page(name: str, policy: str) -> Response:
    response = static_file(name)
    response.headers["Content-Security-Policy"] = policy
    return response


def _tagged(content: bytes, media_type: str) -> Response:
    response = Response(content, content_type=media_type)
    response.add_etag()
    response.make_conditional(request)
    return response


@cache
def _spec_yaml() -> bytes:
    # A wheel has the file inside the package; a checkout has it at the top.
    packaged = _PACKAGE / "openapi.yaml"
    return (packaged if packaged.exists() else _PACKAGE.parent / "openapi.yaml").read_bytes()


@cache
def _spec_json() -> bytes:
    return orjson.dumps(yaml.load(_spec_yaml(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
