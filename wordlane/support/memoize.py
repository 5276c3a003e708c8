"""Lets a caller put its cache in front of the solvers, as the service does for each request."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Concatenate, ParamSpec, Protocol, TypeVar

_Problem = TypeVar("_Problem")
_Solution = TypeVar("_Solution")
_Rest = ParamSpec("_Rest")


class Memory(Protocol):
    def solved(
        self,
        name: str,
        solve: Callable[..., list[_Solution]],
        problems: Sequence[object],
        *arguments: object,
    ) -> list[_Solution]:
        """What `solve(problems, *arguments)` returns, perhaps with lists for its tuples."""


_MEMORY: ContextVar[Memory | None] = ContextVar("memory", default=None)


def using(memory: Memory, work: Callable[[], _Solution]) -> _Solution:
    """Does the work with this memory in front of the solvers."""
    token = _MEMORY.set(memory)
    try:
        return work()
    finally:
        _MEMORY.reset(token)


def memoized(
    name: str,
    solve: Callable[Concatenate[Sequence[_Problem], _Rest], list[_Solution]],
    problems: Sequence[_Problem],
    *arguments: _Rest.args,
    **keywords: _Rest.kwargs,
) -> list[_Solution]:
    """A solution for each problem. `name` tells this solver's from another's."""
    if memory := _MEMORY.get():
        return memory.solved(name, solve, problems, *arguments, **keywords)
    return solve(problems, *arguments, **keywords)
