"""What must hold on every system and processor. .ci/arm and .ci/wine run these on two others."""

import gc
import os
import sys
from threading import Event, Thread

import oracle
import psutil
import pytest

from mastermind import Board, LimitError
from mastermind.solver import analyze, machine
from mastermind.solver.kernels import kernel, native_library
from mastermind.solver.strategies import optimal
from mastermind.stopping import Control, StoppedError


def test_two_threads_prove_the_classic_board():
    found = analyze(Board(), threads=2)
    assert sum(oracle.replay(found.tree, oracle.codes(Board()))) == found.total == 5625


def test_a_checkpoint_leaves_no_other_file(tmp_path):
    first = analyze(Board(4, 4), checkpoint=tmp_path / "job")
    assert analyze(Board(4, 4), checkpoint=tmp_path / "job").tree == first.tree
    assert os.listdir(tmp_path) == ["job"]


def test_a_search_of_many_minutes_stops_on_request():
    start = kernel.position_after(Board(6, 5), ())
    position = max(
        kernel.split(start, (0, 0, 1, 1, 2, 2)).values(),
        key=lambda part: part.size,
    )
    control, errors, is_ready = Control(), [], Event()

    def search():
        optimal.search_together(position, optimal.Goal(is_listing=True))
        is_ready.set()  # The table is made, so what is stopped is the search itself.
        try:
            optimal.search_together(position, optimal.Goal())
        except StoppedError as error:
            errors.append(error)

    thread = Thread(target=control.run, args=[search], daemon=True)
    thread.start()
    assert is_ready.wait(120)
    thread.join(0.1)
    control.stop()
    thread.join(60)
    assert len(errors) == 1


def test_the_cores_and_the_memory_are_the_machines(monkeypatch, tmp_path):
    monkeypatch.setattr(machine, "_CONTAINER", tmp_path)
    cores = os.sched_getaffinity(0) if sys.platform == "linux" else range(os.cpu_count())
    assert machine.core_count() == len(cores)
    assert machine.memory_limit() == psutil.virtual_memory().total


@pytest.mark.skipif(sys.platform == "darwin", reason="it has no containers of its own")
@pytest.mark.parametrize(("quota", "cores"), [("50000", 1), ("250000", 3), ("max", 8)])
def test_a_container_limits_the_cores_and_the_memory(quota, cores, monkeypatch, tmp_path):
    (tmp_path / "cpu.max").write_text(f"{quota} 100000\n")
    (tmp_path / "memory.max").write_text(f"{300 << 20}\n")
    monkeypatch.setattr(machine, "_CONTAINER", tmp_path)
    monkeypatch.setattr(psutil.Process, "cpu_affinity", lambda _self: range(8))
    assert machine.core_count() == cores
    with pytest.raises(LimitError, match="the limit here is 300 MB"):
        analyze(Board(5, 8))


@pytest.mark.parametrize("changes", [{"pegs": 1}, {"colors": 12}])
def test_a_board_that_was_never_checked_is_an_error_and_no_crash(changes):
    with pytest.raises(ValueError):
        analyze(Board(2, 3)._replace(**changes), "knuth")


def test_a_library_that_is_gone_gets_one_sentence(monkeypatch, tmp_path):
    gc.collect()  # The tables of earlier tests need the library to be freed.
    monkeypatch.setattr(native_library, "_PATH", tmp_path / "gone")
    native_library._function.cache_clear()
    with pytest.raises(LimitError, match=r"install Mastermind again: .*gone"):
        analyze(Board(), "knuth")
