"""The manual's commands give the answers that it shows."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.processes import ROOT, clean_environment
from tests.support import program

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page):
    blocks = re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    return [each.split("\n", 1) for block in blocks for each in re.split(r"(?m)^\$ ", block)[1:]]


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
        assert done.stdout + done.stderr == shown, command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target
