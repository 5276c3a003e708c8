"""Serves the playground, the spec and Swagger UI. None of them loads from another site."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import orjson
import yaml
from flask import Blueprint, Response, abort, request
from jinja2 import Environment, FileSystemLoader

from service.api.responses import Document, make_response

pages = Blueprint("pages", __name__)

_PACKAGE = Path(__file__).parents[2]
_FOLDER = _PACKAGE / "static"
_STATIC = {path.relative_to(_FOLDER).as_posix(): path for path in _FOLDER.rglob("*.*")}
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".yaml": "application/yaml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
    " img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Swagger UI styles its elements inline.
_DOCS_POLICY = _POLICY.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'")


@pages.get("/")
def playground() -> Response:
    return _file("index.html", _playground())


@pages.get("/docs")
def docs() -> Response:
    return _file("docs.html", _STATIC["docs/docs.html"].read_bytes(), _DOCS_POLICY)


@pages.get("/docs/")
def docs_with_a_slash() -> Response:
    """Redirect to a relative URL, which also works behind a proxy that adds a path prefix."""
    return Response(status=308, headers={"Location": "../docs"})


@pages.get("/static/<path:name>")
def static_file(name: str) -> Response:
    if name not in _STATIC or _STATIC[name].suffix not in _MEDIA_TYPES:
        abort(404)
    return _file(name, _STATIC[name].read_bytes())


@pages.get("/docs/<any('swagger-ui-bundle.js', 'swagger-ui.css'):name>")
def swagger_file(name: str) -> Response:
    return _file(name, (files("flask_swagger_ui") / "dist" / name).read_bytes())


@pages.get("/openapi.yaml")
def spec_as_yaml() -> Response:
    return _file("openapi.yaml", _spec_yaml())


@pages.get("/openapi.json")
def spec_as_json() -> Response:
    return _file("openapi.json", _spec_json())


def _file(name: str, content: bytes, policy: str = _POLICY) -> Response:
    media_type = _MEDIA_TYPES[Path(name).suffix]
    return make_response(
        request, Document([content], media_type, {"Content-Security-Policy": policy})
    )


@cache
def _playground() -> bytes:
    """Assemble the page from `index.html` and each panel's `panel.html`."""
    templates = Environment(loader=FileSystemLoader(_FOLDER), autoescape=True)
    return templates.get_template("index.html").render().encode()


@cache
def _spec_yaml() -> bytes:
    # A wheel has the file inside the package; a checkout has it at the top.
    packaged = _PACKAGE / "openapi.yaml"
    return (packaged if packaged.exists() else _PACKAGE.parent / "openapi.yaml").read_bytes()


@cache
def _spec_json() -> bytes:
    return orjson.dumps(yaml.load(_spec_yaml(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
