"""The manual's commands give the answers that it shows."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.processes import ROOT, clean_environment
from tests.support import program

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLES = [
    example.split("\n", 1)
    for page in PAGES
    for block in re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    for example in re.split(r"(?m)^\$ ", block)[1:]
]


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[line[:60] for line, _ in EXAMPLES])
def test_examples(server, command, shown):
    program("curl")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command.replace("localhost:8000", server.url),
        shell=True,
        cwd=ROOT,
        env=clean_environment(PATH=path, no_proxy="127.0.0.1"),
        capture_output=True,
        encoding="utf-8-sig",
        check=True,
    )
    assert done.stdout == shown


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target
