"""The plan of a strategy whose branches are grown one apart from another."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from mastermind.solver.jobs.workers import SolverJob, Status, Workers
from mastermind.solver.position import Position


def grow_all(
    parts: Iterable[Position], grow: Callable[[Position], bytes], workers: Workers
) -> dict[Position, bytes]:
    """Call `grow` on each part as a job of `workers`, and return the results by part.

    `grow` may report the codes that it has finished to `stopping.checkpoint`.
    """
    plan = _Branches(parts, grow)
    workers.carry_out(plan, "branches")
    return plan.grown


class _Branches:
    def __init__(self, parts: Iterable[Position], grow: Callable[[Position], bytes]) -> None:
        # The largest first, so that no thread is left with a long job at the end.
        self._left = dict.fromkeys(sorted(parts, key=lambda part: -part.size))
        self._grow, self._goal = grow, sum(part.size for part in self._left)
        self.grown: dict[Position, bytes] = {}

    def jobs(self) -> Iterator[SolverJob]:
        for part in self._left:
            yield SolverJob(part, partial(self._grow, part), partial(self._finish, part))

    def _finish(self, part: Position, records: bytes) -> None:
        self.grown[part] = records
        del self._left[part]

    def status(self, running: int) -> Status:
        left = sum(part.size for part in self._left) - running
        return Status(1 - left / max(self._goal, 1))

    def state(self) -> dict[str, str]:
        return {_name(part): records.hex() for part, records in self.grown.items()}

    def restore(self, state: dict[str, str]) -> None:
        for part in [part for part in self._left if _name(part) in state]:
            self._finish(part, bytes.fromhex(state[_name(part)]))


def _name(part: Position) -> str:
    """Name a part in a checkpoint. Its guesses and any one of its codes determine the answers."""
    return (part.played + part.codes[: part.board.pegs]).hex()
