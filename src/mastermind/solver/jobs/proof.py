"""Perfect play: the upper levels of the branch and bound, cut into jobs for the kernel.

A position's total is the least of its options'. An option is a few guesses that the kernel tries,
or else one guess, whose total is a sum over the positions that it leads to. Ties go to the option
that is listed first, so the tree does not depend on the order in which jobs end.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from statistics import fmean
from typing import Any

from mastermind.codes import Code
from mastermind.solver.jobs.workers import SolverJob, Status, Workers
from mastermind.solver.kernels import kernel
from mastermind.solver.position import Position, has_openings, is_listed, most_parts, pack, unpack
from mastermind.solver.strategies import optimal
from mastermind.solver.strategies.metrics import GUESSES_LEFT
from mastermind.solver.strategies.optimal import IMPOSSIBLE, Goal
from mastermind.solver.tree import Analysis, join

# Above this many codes one guess can take hours, so its parts are jobs of their own.
MOST_IN_KERNEL = 8000
# A position's work is estimated as its guesses times the square of its codes. Below LEAST_WORK it
# takes milliseconds, and is one job. Else the first jobs get guesses worth USUAL_WORK, and later
# ones up to MOST_WORK, as the less promising guesses are soon refuted.
LEAST_WORK, USUAL_WORK, MOST_WORK = 10**8, 10**10, 4 * 10**12
_EASE_OF_MARKED_WORDS = 4  # So many words take as long as one code of a board of colours.
_GREEDY_EXCESS = 64  # Greedy play seldom loses more than one guess in so many.


def optimal_tree(position: Position, first: Code | None, cap: int, workers: Workers) -> bytes:
    """Return the records of the best tree within `cap` guesses, or none if there is no tree."""
    board, count, root = position.board, position.size, _PositionNode(position, cap)
    if root.bound >= IMPOSSIBLE:
        return b""
    if first or _is_symmetric(position):
        guesses = [first] if first else optimal.ranked_openings(position)
        root.children = [_SplitOption(root, bytes(guess)) for guess in guesses]
        count = max(max(kernel.part_sizes(position, guess), default=1) for guess in guesses)
    memory = optimal.table_bytes(board, count) + optimal.memo_bytes(min(count, MOST_IN_KERNEL))
    workers = workers.each_needing(memory)
    optimal.check_count(count)
    workers.carry_out(_Proof(root), f"within {cap}")
    assert root.records or root.bound >= IMPOSSIBLE
    return root.records


def _is_symmetric(position: Position) -> bool:
    return not position.played and has_openings(position.board)


class _Node:
    """What is known of the least total of some trees for a position."""

    def __init__(self, position: Position, cap: int, parent: "_Node | None") -> None:
        self.position, self.cap, self.parent = position, cap, parent
        self.bound = 0
        """No tree has a lower total."""
        self.upper = IMPOSSIBLE
        """Some tree has this total."""
        self.estimate = 0
        """A position's total under greedy play, whatever the cap; 0 until that is known."""
        self.records = b""
        """The best tree, once that is proven."""
        self.guesses = b""
        self.children: Sequence[_Node] = ()
        self.limit = IMPOSSIBLE
        """The limit that `jobs` was last called with."""

    def jobs(self, limit: int) -> Iterator[SolverJob]:
        """Yield the jobs that find the least total, or show that it is not below `limit`.

        Nothing is learnt here: the nodes above have already shared out their limits.
        """
        self.limit = limit
        if not self.is_settled():
            yield from self._jobs(limit)

    def is_settled(self) -> bool:
        """Return whether the best tree is proven, or no tree can get below the limit."""
        return bool(self.records) or self.bound >= self.limit

    def _jobs(self, limit: int) -> Iterator[SolverJob]:
        raise NotImplementedError

    def _job(self, work: Callable[[], Any], learn: Callable[[Any], None]) -> SolverJob:
        def finish(result: Any) -> None:
            learn(result)
            self._pass_up()

        return SolverJob(self, work, finish)

    def _learn(self, result: tuple[int, bytes]) -> None:
        total, records = result
        self.bound = max(self.bound, total)
        if records:
            self.upper, self.records, self.children = total, records, ()

    def _pass_up(self) -> None:
        if self.children:
            self._learn_from_children()
        if self.parent:
            self.parent._pass_up()

    def _learn_from_children(self) -> None:
        raise NotImplementedError

    def done(self) -> float:
        """Estimate the share of this node's work that is finished."""
        if self.is_settled() or not self.children:
            return self.is_settled()
        return fmean([child.done() for child in self.children], self._weights())

    def _weights(self) -> list[float]:
        return [1 / rank for rank in range(1, len(self.children) + 1)]

    def state(self) -> list[Any]:
        """Return this node and all below it as JSON values, in the checkpoint's format."""
        totals = [self.bound, self.upper, self.estimate, self.limit]
        children = [child.state() for child in self.children]
        return [
            isinstance(self, _SplitOption),
            totals,
            self.records.hex(),
            self.guesses.hex(),
            children,
        ]

    def restore(self, state: list[Any]) -> None:
        """Rebuild this node and all below it from a value that `state` returned."""
        _is_split, totals, records, guesses, children = state
        self.bound, self.upper, self.estimate, self.limit = totals
        self.records, self.guesses = bytes.fromhex(records), bytes.fromhex(guesses)
        self.children = self._new_children(children) if children else ()
        for child, its_state in zip(self.children, children, strict=True):
            child.restore(its_state)

    def _new_children(self, states: list[Any]) -> Sequence["_Node"]:
        raise NotImplementedError


class _PositionNode(_Node):
    """All trees for a position. The children are its options, the most promising first."""

    def __init__(self, position: Position, cap: int, parent: _Node | None = None) -> None:
        super().__init__(position, cap, parent)
        self.bound = _least_total(position, cap)
        is_marked_list = position.board.words and position.board.answers.marks_places
        size = position.size // (_EASE_OF_MARKED_WORDS if is_marked_list else 1)
        self._work = max(size, 1) ** 2 * position.board.guesses.size
        self._is_large = size > MOST_IN_KERNEL
        self._favourite_goes_first = self._work > USUAL_WORK and not _is_symmetric(position)
        """If set, the most promising guess is solved alone first: its total tightens the limit,
        under which the other guesses are far quicker to refute."""

    def _jobs(self, limit: int) -> Iterator[SolverJob]:
        if not self.children:
            yield self._first_job()
        limit = min(limit, self.upper + 1)
        for option in self.children:
            yield from option.jobs(limit)
            if option.records:
                limit = min(limit, option.upper)
            elif option.bound >= limit:
                option.children = ()  # Thousands of refuted guesses would fill the memory.
            elif option is self.children[0] and self._favourite_goes_first:
                return

    def _first_job(self) -> SolverJob:
        position, cap = self.position, self.cap
        if self._work < LEAST_WORK:
            return self._job(partial(optimal.search, position, Goal(cap)), self._learn)
        if not self.estimate:
            return self._job(partial(_play_greedily, position), self._learn_estimate)
        search = optimal.search if self._is_large else optimal.search_together
        listing = Goal(cap, self.upper + 1, is_listing=True)
        return self._job(partial(search, position, listing), self._learn_options)

    def _learn_estimate(self, result: tuple[int, int]) -> None:
        self.estimate, most_guesses = result
        self.upper = self.estimate if most_guesses <= self.cap else IMPOSSIBLE

    def _learn_options(self, result: tuple[int, bytes]) -> None:
        bound, listed = result
        self.bound = max(self.bound, bound if listed else IMPOSSIBLE)
        guesses = unpack(self.position.board, listed)
        start = len(guesses) if self._is_large else int(self._favourite_goes_first)
        options: list[_Node] = [_SplitOption(self, bytes(guess)) for guess in guesses[:start]]
        while start < len(guesses):
            count = 1 + min(USUAL_WORK // self._work + start // 2, MOST_WORK // self._work)
            options.append(_KernelOption(self, pack(guesses[start : start + count])))
            start += count
        self.children = options

    def _learn_from_children(self) -> None:
        best = min(self.children, key=lambda option: option.bound)
        self.upper = min(self.upper, *(option.upper for option in self.children))
        self._learn((best.bound, best.records))

    def _new_children(self, states: list[Any]) -> Sequence[_Node]:
        return [
            (_SplitOption if is_split else _KernelOption)(self, b"") for is_split, *_known in states
        ]


class _Option(_Node):
    """The trees that start with one of some guesses."""

    def __init__(self, parent: _PositionNode, guesses: bytes) -> None:
        super().__init__(parent.position, parent.cap, parent)
        self.bound, self.guesses = parent.bound, guesses


class _KernelOption(_Option):
    """An option whose guesses the kernel tries in one job."""

    def _jobs(self, limit: int) -> Iterator[SolverJob]:
        goal = Goal(self.cap, limit, only=self.guesses)
        yield self._job(partial(optimal.search_together, self.position, goal), self._learn)


class _SplitOption(_Option):
    """An option of one guess, whose children are the positions that the guess leads to."""

    def _jobs(self, limit: int) -> Iterator[SolverJob]:
        if not self.children:
            split = partial(kernel.split, self.position, tuple(self.guesses))
            yield self._job(split, self._learn_parts)
            return
        unsolved = [part for part in self.children if not part.records]
        unsolved.sort(key=lambda part: part.position.size)
        if unknown := [part for part in unsolved if not part.estimate]:
            for part in reversed(unknown):
                yield from part.jobs(IMPOSSIBLE)
            return
        # Raising a part's limit repeats its work, so first every part must reach its present limit.
        parts = [part for part in unsolved if not part.is_settled()] or unsolved
        needed = limit - self.position.size - sum(c.bound for c in self.children if c not in parts)
        for index, part in enumerate(parts):
            part.limit = min(_share(needed, parts[index:]), IMPOSSIBLE)
            needed -= max(part.bound, min(part.limit, part.upper))
        # Threads in different parts repeat none of each other's work.
        for turn in zip_longest(*(part.jobs(part.limit) for part in parts)):
            yield from filter(None, turn)

    def _learn_parts(self, parts: dict[Any, Position]) -> None:
        self.children = self._choices(parts)
        self._learn_from_children()  # A guess that can only win has no parts to wait for.

    def _learn_from_children(self) -> None:
        size, parts, records = self.position.size, self.children, b""
        self.upper = min(self.upper, size + sum(part.upper for part in parts))
        if all(part.records for part in parts):
            records = join(self.position, tuple(self.guesses), (part.records for part in parts))
        self._learn((size + sum(part.bound for part in parts), records))

    def _weights(self) -> list[float]:
        return [part.position.size**2 for part in self.children]

    def _new_children(self, states: list[Any]) -> Sequence[_Node]:
        return self._choices(kernel.split(self.position, tuple(self.guesses)))

    def _choices(self, parts: dict[Any, Position]) -> Sequence[_Node]:
        return [_PositionNode(part, self.cap - 1, self) for part in parts.values()]


class _Proof:
    def __init__(self, root: _PositionNode) -> None:
        self._root, self._done = root, 0.0

    def jobs(self) -> Iterator[SolverJob]:
        return self._root.jobs(IMPOSSIBLE)

    def status(self, running: int) -> Status:
        root = self._root
        self._done = max(self._done, root.done())
        bounds = root.bound, root.upper if root.upper < IMPOSSIBLE else None
        return Status(self._done, bounds if root.bound < IMPOSSIBLE else None)

    def state(self) -> list[Any]:
        return self._root.state()

    def restore(self, state: list[Any]) -> None:
        self._root.restore(state)


def _share(needed: int, parts: Sequence[_Node]) -> int:
    """Return the bound that the first of `parts` must prove, for all to prove `needed`."""
    estimates = [min(part.estimate, part.upper) for part in parts]
    likely = [estimate - estimate // _GREEDY_EXCESS for estimate in estimates]
    if len(parts) == 1:
        return needed
    if sum(likely) <= needed:  # The margin is so thin that exact totals are needed.
        return max(estimates[0] + 1, needed - sum(estimates[1:]))
    # The cost of a proof rises so steeply with size that the large parts get most of the slack.
    weights = [part.position.size**2 for part in parts]
    return likely[0] - (sum(likely) - needed) * weights[0] // sum(weights)


def _least_total(position: Position, cap: int) -> int:
    """Return a lower bound from the number of codes alone.

    One code can be found at once, one more for each wrong answer at the next turn, and so on.
    """
    branches, left, total = most_parts(position.board), position.size, 0
    for turn in range(cap):
        total, left = total + left, left - branches**turn
        if left <= 0:
            return total
    return IMPOSSIBLE


def _play_greedily(position: Position) -> tuple[int, int]:
    if is_listed(position.board):  # Only the search keeps to every rule and way of answering.
        records = optimal.search(position, Goal(width=1))[1]
    else:
        records = kernel.greedy_tree(position, GUESSES_LEFT)
    analysis = Analysis(position.board, records)
    return analysis.total, analysis.max
