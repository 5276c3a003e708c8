"""Imports run one way, and everything that is imported is declared."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest

from tests.processes import ROOT

# Each may import only those after it.
LAYERS = [
    "service.commands",
    "service.serving",
    "service.app",
    "service.api",
    "service.caching",
    "service.runtime",
    "schemas",
    "wordlane",
]


def imported_by(package):
    path = ROOT / package.replace(".", "/")
    files = list(path.rglob("*.py")) if path.is_dir() else [path.with_suffix(".py")]
    for node in (node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    ("package", "forbidden"),
    [
        *((layer, LAYERS[:place]) for place, layer in enumerate(LAYERS) if place),
        ("wordlane.bowling", ["wordlane.quiddler"]),
        ("wordlane.quiddler", ["wordlane.bowling"]),
        ("wordlane.competition", ["wordlane.reading"]),
    ],
)
def test_imports_run_one_way(package, forbidden):
    assert [name for name in imported_by(package) if name.startswith(tuple(forbidden))] == []


def test_every_library_that_is_imported_is_a_declared_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = {re.match(r"[\w-]+", each)[0] for each in project["dependencies"]}
    ours = {"wordlane", "service", "schemas"}
    modules = {name.partition(".")[0] for package in ours for name in imported_by(package)}
    providers = packages_distributions()
    needed = {providers[module][0] for module in modules - ours - sys.stdlib_module_names}
    assert {name.lower().replace("_", "-") for name in needed} <= declared
