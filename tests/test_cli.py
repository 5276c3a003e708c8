import json
import subprocess
import sys

import pytest

from service.commands.main import main
from tests.processes import ROOT, clean_environment
from tests.support import DATA, SEED

CLEAN = str(DATA / "entries/clean.csv")


def score(capsysbinary, *arguments):
    main(["score", *arguments])
    return capsysbinary.readouterr().out


@pytest.mark.parametrize("format", ["json", "csv"])
def test_score_gives_what_the_api_gives(capsysbinary, client, format):
    flags = ["--seed", SEED, "--min-length", "3", "--deny", "jog,bow", "--duplicates", "last"]
    printed = score(capsysbinary, CLEAN, *flags, "--format", format)
    query = f"seed={SEED}&min_length=3&deny=jog,bow&duplicates=last&format={format}"
    answer = client.post(f"/v1/bowling/entries/import?{query}", data=(DATA / CLEAN).read_bytes())
    assert json.loads(printed) == answer.json if format == "json" else printed == answer.data


def test_the_table_shows_what_a_setter_checks(capsysbinary, tmp_path):
    file = tmp_path / "hand.csv"
    file.write_text('Player,Words,Score\n"\x1b[2J\nA",quiz the,99\nB,ziq\n')
    table = score(capsysbinary, str(file), "--cards", "qu,i,z,th,e").decode()
    for part in ("Best total: 36", "Id column: Player", "wrong claim", "'ziq' is not in the"):
        assert part in table
    assert "\x1b" not in table


@pytest.mark.parametrize(
    ("arguments", "settings", "said"),
    [
        (["score", "missing.csv", "--seed", SEED], {}, "missing.csv: No such file"),
        (["score", "LICENSE", "--seed", SEED], {}, "LICENSE: no column is for frame 1"),
        (["score", CLEAN, "--seed", SEED, "--id-column", "x"], {}, "give --id-column one"),
        (["score", CLEAN], {}, "neither --racks nor --seed"),
        (["score", CLEAN, "--racks", "abc"], {}, "--racks: has 1 item, needs 10"),
        (["score", CLEAN, "--cards", "a,b", "--min-length", "3"], {}, "not for quiddler"),
        (["score", CLEAN, "--seed", SEED, "--lexicon", "x"], {}, "letterpress, common, web2"),
        (["serve", "--workers", "0"], {}, "--workers"),
        (["serve"], {"PORT": "http"}, "PORT"),
        (["serve"], {"WEB_CONCURRENCY": "many"}, "WEB_CONCURRENCY"),
        (["serve"], {"REDIS_URL": "http://:secret@127.0.0.1"}, "REDIS_URL"),
        (["serve"], {"REDIS_URL": "redis://127.0.0.1?protocol=9"}, "REDIS_URL"),
        (["serve"], {"WORDLANE_CACHE_TTL": "0"}, "WORDLANE_CACHE_TTL"),
        (["serve"], {"WORDLANE_API_KEYS": ","}, "WORDLANE_API_KEYS"),
        (["serve"], {"WORDLANE_RATE_LIMIT": "fast"}, "WORDLANE_RATE_LIMIT"),
        (["serve"], {"WORDLANE_TRUSTED_PROXIES": "-1"}, "WORDLANE_TRUSTED_PROXIES"),
        (["serve"], {"WORDLANE_CORS_ORIGINS": "example.org"}, "WORDLANE_CORS_ORIGINS"),
        (["serve"], {"WORDLANE_LEXICON_DIR": "missing"}, "WORDLANE_LEXICON_DIR"),
        (["serve"], {"WORDLANE_DEFAULT_LEXICON": "missing"}, "WORDLANE_DEFAULT_LEXICON"),
    ],
)
def test_a_failure_is_one_line_that_names_the_cause(arguments, settings, said):
    done = subprocess.run(
        [sys.executable, "-m", "service", *arguments],
        env=clean_environment(**settings),
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert said in done.stderr
    assert "secret" not in done.stderr


def test_serve_stops_with_one_line_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(SystemExit, match=r"^wordlane: serve needs Linux, macOS or WSL.*$"):
        main(["serve"])
