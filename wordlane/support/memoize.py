"""Lets a caller put its cache in front of the solvers, as the service does for each request."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Concatenate, ParamSpec, Protocol, TypeVar

_Problem = TypeVar("_Problem")
_Solution = TypeVar("_Solution")
_Rest = ParamSpec("_Rest")


class SolverCache(Protocol):
    def get_or_solve(
        self,
        name: str,
        solve: Callable[..., list[_Solution]],
        problems: Sequence[object],
        *arguments: object,
    ) -> list[_Solution]:
        """Return `solve(problems, *arguments)`. In a cached result, tuples become lists."""


_CACHE: ContextVar[SolverCache | None] = ContextVar("cache", default=None)


def run_with_cache(cache: SolverCache, work: Callable[[], _Solution]) -> _Solution:
    """Call `work`, with every `memoized` call inside it using this cache."""
    token = _CACHE.set(cache)
    try:
        return work()
    finally:
        _CACHE.reset(token)


def memoized(
    name: str,
    solve: Callable[Concatenate[Sequence[_Problem], _Rest], list[_Solution]],
    problems: Sequence[_Problem],
    *arguments: _Rest.args,
    **keywords: _Rest.kwargs,
) -> list[_Solution]:
    """Solve each problem, using the current cache if there is one. `name` is part of the key."""
    if cache := _CACHE.get():
        return cache.get_or_solve(name, solve, problems, *arguments, **keywords)
    return solve(problems, *arguments, **keywords)
