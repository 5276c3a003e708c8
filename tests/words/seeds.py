"""Splits a randomized test's seeds between the quick suite and the full one."""

import pytest


def seeds(quick, total):
    """Parametrize `seed` with 0 to `total` - 1. All but the first `quick` are marked slow."""
    slow = [pytest.param(seed, marks=pytest.mark.slow) for seed in range(quick, total)]
    return pytest.mark.parametrize("seed", [*range(quick), *slow])
