import gc
import os

import pytest
from hypothesis import settings

from tests.processes import SETTINGS, start_redis, start_wordlane
from tests.support import SHORT_STALL, client_with, program
from wordlane.words.shipped import shipped

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
for name in [name for name in os.environ if name.startswith(SETTINGS)]:
    del os.environ[name]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("live", "page"):
            item.add_marker(pytest.mark.slow)
    # The longest tests are live ones. They go first, so that no process ends on one alone.
    items.sort(key=lambda item: item.path.parent.name != "live")


def pytest_collection_finish():
    """The service collects garbage after each large job. This spares it pytest's own objects."""
    gc.freeze()


@pytest.fixture(scope="session")
def lexicon():
    return shipped("letterpress")


@pytest.fixture(scope="session")
def client():
    """Has the word list and the setting for which the expected values were computed."""
    return client_with(WORDLANE_DEFAULT_LEXICON="letterpress", WORDLANE_FAMILY_SAFE="false")


@pytest.fixture(scope="session")
def default_client():
    return client_with()


@pytest.fixture(scope="session")
def server():
    """`wordlane serve` with one worker, so that every caller meets every other."""
    with start_wordlane(WORDLANE_DEFAULT_LEXICON="letterpress") as running:
        yield running


@pytest.fixture(scope="session")
def impatient():
    """A server that soon gives up on a caller who stalls."""
    with start_wordlane(WORDLANE_STALL_SECONDS=str(SHORT_STALL)) as running:
        yield running


@pytest.fixture
def redis_server():
    program("redis-server")
    with start_redis() as running:
        yield running
