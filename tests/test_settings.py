"""The settings: their defaults, their checks, and where they are written down."""

import re

import pytest
import yaml

from service.settings import Settings
from tests.processes import ROOT
from wordlane.support.errors import SettingError

DEFAULTS = {
    "WORDLANE_STALL_SECONDS": 30,
    "WORDLANE_QUEUE_SECONDS": 10,
    "WORDLANE_REDIS_TIMEOUT_SECONDS": 0.25,
    "WORDLANE_REDIS_RETRY_SECONDS": 5,
}


@pytest.mark.parametrize(("name", "default"), DEFAULTS.items())
def test_a_limit_has_its_documented_default_and_can_be_set(name, default):
    field = name.removeprefix("WORDLANE_").lower()
    assert getattr(Settings.from_environment({name: ""}), field) == default
    assert getattr(Settings.from_environment({name: "7"}), field) == 7
    assert f"| `{name}` | {default} |" in (ROOT / "docs/settings.md").read_text("utf-8")


def test_compose_passes_every_setting_and_the_manual_has_it():
    names = set(re.findall(r'"(WORDLANE_\w+)"', (ROOT / "service/settings.py").read_text()))
    compose = yaml.safe_load((ROOT / "compose.yaml").read_text())
    passed = compose["services"]["wordlane"]["environment"]
    assert names == {name for name in passed if name.startswith("WORDLANE_")}
    for name in names:
        assert passed[name].startswith(f"${{{name}:-")
        assert f"| `{name}` |" in (ROOT / "docs/settings.md").read_text("utf-8")


@pytest.mark.parametrize("name", DEFAULTS)
@pytest.mark.parametrize("text", ["0", "-1", "3601", "nan", "5s"])
def test_a_bad_limit_is_named(name, text):
    with pytest.raises(SettingError, match=f"^{name}: "):
        Settings.from_environment({name: text})


def test_an_unknown_lexicon_cannot_be_preloaded():
    settings = Settings.from_environment({"WORDLANE_PRELOAD_LEXICONS": "web2, wbe2"})
    with pytest.raises(SettingError, match=r"^WORDLANE_PRELOAD_LEXICONS: .*'wbe2'.*web2"):
        settings.catalog()


@pytest.mark.parametrize("scheme", ["sentinel", "redis+sentinel", "rediss-sentinel"])
def test_a_sentinel_url_is_refused_by_name(scheme):
    with pytest.raises(SettingError, match=r"^REDIS_URL: Redis Sentinel is not supported"):
        Settings.from_environment({"REDIS_URL": f"{scheme}://127.0.0.1:26379/primary"})


@pytest.mark.parametrize(
    ("keys", "warned"),
    [("", ["WORDLANE_OPEN_PLAY"]), ("x" * 16, []), ("x" * 16 + ",short", ["WORDLANE_API_KEYS"])],
)
def test_weak_protection_gets_a_warning(keys, warned):
    settings = Settings.from_environment({"WORDLANE_OPEN_PLAY": "1", "WORDLANE_API_KEYS": keys})
    assert [warning.split()[0] for warning in settings.warnings()] == warned
