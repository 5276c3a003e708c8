"""Wordlane: judges, scores and solves word bowling and Quiddler."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]
__version__ = "1.0.0"


def create_app() -> "Flask":
    """The WSGI application, set up from the environment."""
    # Imported late, so that the rules and the command line load without Flask.
    from service.app import build_app
    from service.settings import Settings

    return build_app(Settings.from_environment())
