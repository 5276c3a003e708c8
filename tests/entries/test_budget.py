"""An import's work is bounded."""

import importlib
import inspect
import itertools
import pkgutil
import random
import re
import time

import pytest

import wordlane
import wordlane.reading
from tests.entries.sheets import ROWS, sheet
from tests.entries.stages import hand
from tests.support import SEED
from wordlane.reading import budget
from wordlane.support.cancellation import CancelledError, cancel_when
from wordlane.support.errors import InputError


@pytest.fixture
def second_for_each_look(monkeypatch):
    monkeypatch.setattr(budget, "thread_time", itertools.count().__next__)


@pytest.mark.usefixtures("second_for_each_look")
def test_a_file_past_the_budget_is_refused():
    with pytest.raises(InputError, match="too long to read"):
        wordlane.import_bowling_entries(sheet(ROWS * 50).encode(), seed=SEED)


@pytest.mark.usefixtures("second_for_each_look")
def test_a_loop_that_cannot_finish_is_refused_long_before_the_time_is_up():
    done = []
    with pytest.raises(InputError, match="too long to read"):
        done.extend(budget.Budget().paced(range(10_000)))
    assert len(done) == 24


def test_an_import_stops_when_its_caller_has_gone():
    with cancel_when(lambda: True), pytest.raises(CancelledError):
        wordlane.import_bowling_entries(sheet().encode(), seed=SEED)


def patterns():
    """Return each compiled pattern, and whether the reader scans text with it or only matches."""
    names = pkgutil.walk_packages(wordlane.reading.__path__, "wordlane.reading.")
    modules = [importlib.import_module(each.name) for each in names]
    source = "".join(map(inspect.getsource, modules))
    found = {
        value: name
        for owner in (*modules, *hand().readers)
        for name, value in vars(owner).items()
        if isinstance(value, re.Pattern)
    }
    scans = r"\b{}\.(search|sub|split|find)"
    return [
        pytest.param(x, bool(re.search(scans.format(name), source)), id=name)
        for x, name in found.items()
    ]


def seconds(pattern, scans, text):
    data = text if isinstance(pattern.pattern, str) else text.encode()
    start = time.thread_time()
    pattern.fullmatch(data)
    if scans:
        pattern.sub(data[:0], data)
    return time.thread_time() - start


PIECES = [*'\n \t([{)]<>~*_?-.,:@#&"/=aA1é\x01', "qu", "<s>", "[s]", "From ", "12:30", "frame "]


@pytest.mark.slow
@pytest.mark.parametrize(("pattern", "scans"), patterns())
def test_every_pattern_takes_linear_time(pattern, scans):
    """Eight times the text takes about 8 times as long if that is linear, and 64 if quadratic."""
    chance = random.Random(0)
    units = PIECES + ["".join(chance.choices(PIECES, k=chance.randint(2, 3))) for _ in range(20)]
    for unit in units:
        short, long = (unit * (size // len(unit)) + "!" for size in (1_000, 8_000))
        if seconds(pattern, scans, long) > 0.02:
            ratios = (
                seconds(pattern, scans, long) / max(seconds(pattern, scans, short), 1e-4)
                for _ in range(3)
            )
            assert min(ratios) < 30, repr(unit)
