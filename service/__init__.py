"""Wordlane's HTTP service and its command, over the rules in `wordlane`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app() -> "Flask":
    """Return the WSGI application, configured from the environment."""
    # Imported late, so that the command line loads without Flask.
    from service.app import build_app
    from service.settings import Settings

    return build_app(Settings.from_environment())
