import json
import shlex
import shutil
import subprocess
import sys

import pytest
import yaml

from tests.live.http import call
from tests.processes import ROOT, Process, clean_environment, free_port
from tests.support import RACK

DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", "")


@pytest.mark.skipif(sys.platform != "linux", reason="hadolint is installed on Linux only")
def test_the_dockerfile_lints():
    subprocess.run([f"{sys.prefix}/bin/hadolint", ROOT / "Dockerfile"], check=True)


def test_the_dockerfiles_steps_give_a_service_that_works_from_any_folder(tmp_path):
    """Replays the build stage's COPY and RUN lines, then the image's command and health check."""
    source, installed = tmp_path / "src", str(tmp_path / "wordlane")
    source.mkdir()
    for line in DOCKERFILE.split("\nFROM ")[0].splitlines():
        verb, *words = shlex.split(line.replace("/opt/wordlane", installed)) or [""]
        if verb == "RUN":
            command = [sys.executable if word == "python" else word for word in words]
            subprocess.run(
                [word for word in command if word != "--no-cache-dir"], cwd=source, check=True
            )
        for name in words[:-1] if verb == "COPY" else []:
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    shutil.rmtree(source)

    port = free_port()
    command = ["sh", "-c", f"cd / && exec {shlex.quote(installed)}/bin/wordlane serve"]
    with Process(
        command, port, {"PORT": str(port), "HOME": "/nonexistent", "PYTHONPATH": ""}
    ) as server:
        assert call(server, f"/v1/bowling/racks/{RACK}").json["mark"] == "7/"
        assert call(server, "/v1/words/geese?define=true").json["definitions"]
        assert call(server, "/v1/words/a%C3%B1o?lexicon=es-2026").json["valid"]
        assert call(server, "/openapi.yaml").data == (ROOT / "openapi.yaml").read_bytes()
        paths = ["/", "/static/main.js", "/docs/swagger-ui.css", "/v1/bowling/board.png?seed=a"]
        assert {call(server, path).status for path in paths} == {200}
        health = json.loads(DOCKERFILE.split("HEALTHCHECK")[1].splitlines()[0].split("CMD")[1])
        subprocess.run(
            [sys.executable, *health[1:]], env=clean_environment(PORT=str(port)), check=True
        )


def test_compose_mounts_a_file_that_exists():
    (volume,) = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["nginx"]["volumes"]
    assert (ROOT / volume.split(":")[0]).is_file()
