"""The manual's commands give the answers that it shows."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.processes import ROOT, clean_environment, start_wordlane
from tests.support import program

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


def examples(page):
    blocks = re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    return [each.split("\n", 1) for block in blocks for each in re.split(r"(?m)^\$ ", block)[1:]]


@pytest.fixture(scope="module")
def server():
    with start_wordlane() as running:
        yield running


def contains(answer, shown):
    """Compare JSON with a trimmed copy, which may leave out fields and the objects in a list."""
    if isinstance(shown, dict):
        return all(name in answer and contains(answer[name], shown[name]) for name in shown)
    if isinstance(shown, list) and shown and isinstance(shown[0], dict):
        rest = iter(answer)
        return all(any(contains(item, each) for item in rest) for each in shown)
    return answer == shown


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_examples(server, page, tmp_path):
    """In order, and in one folder, since a command may read what an earlier one saved."""
    program("curl")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for command, shown in examples(page):
        done = subprocess.run(
            command.replace("localhost:8000", server.url).replace("curl ", "curl -sS "),
            shell=True,
            cwd=tmp_path,
            env=clean_environment(PATH=path, no_proxy="127.0.0.1"),
            capture_output=True,
            encoding="utf-8-sig",
            check=True,
        )
        if shown.startswith("{\n"):
            assert contains(json.loads(done.stdout), json.loads(shown)), (command, done.stdout)
        else:
            assert done.stdout + done.stderr == shown, command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], path
