"""Checkpoints, the memory limit, executors and a real cluster."""

import gzip
import json
import multiprocessing
import os
import resource
import shutil
import signal
import socket
import subprocess
import sys
import time
import zlib
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import permutations
from threading import Event

import pytest
from support import BIN, ROOT, as_json, refusal, started

from mastermind import Answering, Board, IllegalError
from mastermind.solver import analyze

OPTIMAL = ["analyze", "--strategy", "optimal"]


class Counting(ThreadPoolExecutor):
    """It fails in place of job number `most`."""

    def __init__(self, most=None):
        super().__init__(1)
        self.count, self.most = 0, most

    def submit(self, *job):
        if self.count == self.most:
            raise KeyboardInterrupt
        self.count += 1
        return super().submit(*job)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def plans_in(path):
    return json.loads(gzip.decompress(path.read_bytes()))["plans"] if path.exists() else {}


@pytest.mark.parametrize(
    ("board", "strategy"),
    [
        (Board(4, 7), "optimal"),
        (Board(), "least-worst"),
        (Board(), "lookahead"),
        (Board(), "knuth"),
    ],
)
def test_a_run_that_is_broken_off_again_and_again_repeats_no_job(board, strategy, tmp_path):
    with Counting() as whole:
        tree = analyze(board, strategy, threads=1, executor=whole).tree
    found, jobs = None, []
    while not found:
        assert len(jobs) < 9
        with Counting(whole.count // 5) as some, suppress(KeyboardInterrupt):
            found = analyze(board, strategy, threads=1, executor=some, checkpoint=tmp_path / "c")
        jobs.append(some.count)
    assert found.tree == tree
    assert len(jobs) >= 5 and sum(jobs) == whole.count


@pytest.mark.slow
def test_a_run_that_was_killed_goes_on(tmp_path):
    path, board = tmp_path / "job", Board(4, 9)
    command = [BIN / "mastermind", *OPTIMAL, "--colors", "9", "--checkpoint", path]
    with started(command) as process:
        wait_until(lambda: any(len(json.dumps(plan)) > 10_000 for plan in plans_in(path).values()))
    assert process.returncode == -9
    result = as_json(*OPTIMAL, "--colors", 9, "--checkpoint", path, "--tree", tmp_path / "tree")
    assert result["total"] == as_json("verify", tmp_path / "tree")["total"] == 34666
    with Counting(0) as none:
        assert analyze(board, checkpoint=path, executor=none).total == 34666


@pytest.mark.parametrize("name", ["optimal", "knuth"])
def test_a_checkpoint_of_format_1_goes_on(name, tmp_path):
    path = shutil.copy(ROOT / f"tests/data/checkpoint-v1-{name}.gz", tmp_path)
    with Counting() as whole, Counting() as rest:
        total = analyze(Board(4, 7), name, executor=whole, threads=1).total
        assert analyze(Board(4, 7), name, executor=rest, threads=1, checkpoint=path).total == total
    assert 0 < rest.count < whole.count


def test_a_checkpoint_of_format_2_goes_on(tmp_path):
    path = shutil.copy(ROOT / "tests/data/checkpoint-v2-words.gz", tmp_path)
    board = Board(words=["".join(word) for word in permutations("abcdefg", 3)], hard=True)
    with Counting() as whole, Counting() as rest:
        total = analyze(board, "optimal", executor=whole, threads=1).total
        assert analyze(board, "optimal", executor=rest, threads=1, checkpoint=path).total == total
    assert rest.count == 0 < whole.count


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ("--colors 5", '"board"'),
        ("--answers loose", '"board"'),
        ("--first 1122", '"first"'),
        ("--max-guesses 5", '"max-guesses"'),
        ("--strategy knuth", "--checkpoint is for one strategy"),
        ("--tree {}", "need a file each"),
    ],
)
def test_the_checkpoint_of_another_job_is_refused_and_kept(other, cause, tmp_path):
    path = tmp_path / "job"
    analyze(Board(), checkpoint=path)
    before = path.read_bytes()
    assert cause in refusal(
        "mastermind", *OPTIMAL, "--checkpoint", path, *other.format(path).split()
    )
    assert path.read_bytes() == before


def test_the_library_tells_checkpoints_apart_too(tmp_path):
    path, rows = tmp_path / "job", [((0, 0, 1, 1), (1, 0))]
    analyze(Board(), "lookahead", rows=rows, checkpoint=path)
    for strategy, options, cause in [
        ("knuth", {"rows": rows}, '"strategy"'),
        ("lookahead", {"rows": [((0, 0, 1, 1), (0, 1))]}, '"rows"'),
        ("lookahead", {"rows": rows, "width": 3}, '"width"'),
        (lambda board, rows, codes: codes[0], {}, "Only a strategy with a name"),
    ]:
        with pytest.raises(IllegalError, match=cause):
            analyze(Board(), strategy, checkpoint=path, **options)


def test_an_own_way_of_answering_has_no_checkpoint(tmp_path):
    class Equal(Answering):
        def score(self, secret, guess):
            return secret == guess

    with pytest.raises(IllegalError, match="Only a built-in way of answering"):
        analyze(Board(2, 2, answers=Equal()), "knuth", checkpoint=tmp_path / "job")


def says_the_same(data, whole):
    """A flip may make the compressed text copy the same bytes from another place."""
    with suppress(OSError, EOFError, zlib.error):
        return gzip.decompress(data) == gzip.decompress(whole)


def test_a_damaged_checkpoint_is_refused_and_kept(tmp_path):
    path = tmp_path / "job"
    analyze(Board(3, 3), checkpoint=path)
    whole = path.read_bytes()
    # The header's time and flags bear on nothing, nor do the spare bits after the last block.
    places = [0, 2, *range(10, len(whole) - 9), *range(len(whole) - 8, len(whole))]
    flipped = [whole[:n] + bytes([whole[n] ^ 16]) + whole[n + 1 :] for n in places]
    flipped = [data for data in flipped if not says_the_same(data, whole)]
    cut = [whole[:size] for size in range(len(whole))]
    foreign = [b"1122=+-\n", gzip.decompress(whole), *map(gzip.compress, (b"[]", b"{}", b"\xff"))]
    for data in [*flipped, *cut, *foreign]:
        path.write_bytes(data)
        with pytest.raises(IllegalError, match="is damaged, or is no checkpoint"):
            analyze(Board(3, 3), checkpoint=path)
        assert path.read_bytes() == data
    path.write_bytes(gzip.compress(b'{"mastermind_checkpoint": 3}'))
    assert "of a later Mastermind" in refusal("mastermind", *OPTIMAL, "--checkpoint", path)


def test_a_second_run_on_one_checkpoint_is_refused_and_the_first_goes_on(tmp_path):
    path, said = tmp_path / "job", []

    def start_another(_done):
        said.append(refusal("mastermind", *OPTIMAL, "--checkpoint", path))

    assert analyze(Board(), checkpoint=path, progress=start_another).total == 5625
    assert set(said) == {
        f'Another run is using the checkpoint "{path}"; give each run its own file.\n'
    }
    assert as_json(*OPTIMAL, "--checkpoint", path)["total"] == 5625
    assert os.listdir(tmp_path) == ["job"]


def fill_the_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))


@pytest.mark.parametrize(("flag", "left"), [("--checkpoint", ["job"]), ("--tree", [])])
def test_a_full_disk_names_the_file_and_leaves_no_broken_one(flag, left, tmp_path):
    path, job = tmp_path / "job", [*OPTIMAL, "--pegs", 3, "--colors", 4]
    said = refusal("mastermind", *job, flag, path, preexec_fn=fill_the_disk)
    assert str(path) in said and "File too large" in said
    assert os.listdir(tmp_path) == left
    assert as_json(*job, flag, path)["total"] == 206


@pytest.mark.slow
def test_ctrl_c_does_not_wait_for_an_executor_that_is_stuck(tmp_path):
    entered, released, returned = Event(), Event(), Event()

    class Stuck(ThreadPoolExecutor):
        def submit(self, *job):
            entered.set()
            released.wait(60)
            returned.set()
            return super().submit(*job)

    def interrupt(_done):
        if entered.is_set():
            raise KeyboardInterrupt

    with Stuck() as executor:
        with pytest.raises(KeyboardInterrupt):
            analyze(Board(), executor=executor, progress=interrupt, checkpoint=tmp_path / "job")
        assert not returned.is_set()
        released.set()
    assert analyze(Board(), checkpoint=tmp_path / "job").total == 5625


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's measure of memory")
@pytest.mark.skipif("LD_PRELOAD" in os.environ, reason="a sanitizer has memory of its own")
@pytest.mark.parametrize(
    "job", ["optimal --colors 8", "lookahead --pegs 5 --colors 8 --width 2 --first 11223"]
)
def test_many_threads_keep_to_the_memory_limit(job):
    # A child's peak starts from that of its parent, so it gets a small one.
    measure = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    options = f"analyze --threads 32 --memory 200 --strategy {job}".split()
    said = subprocess.check_output([sys.executable, "-c", measure, BIN / "mastermind", *options])
    assert int(said.split()[-1]) < 200 << 10


@pytest.mark.parametrize("strategy", ["optimal", "knuth"])
@pytest.mark.slow
def test_processes_find_the_same_tree(strategy):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        tree = analyze(Board(4, 7), strategy, executor=pool).tree
    assert tree == analyze(Board(4, 7), strategy).tree


@pytest.fixture
def dask(tmp_path):
    """Starts a part of a cluster with the manual's commands."""
    pytest.importorskip("distributed")

    def start(*words):
        command = [BIN / "dask", *words, "--host", "127.0.0.1", "--no-dashboard"]
        command += ["--dashboard-address", "127.0.0.1:0"]
        return processes.enter_context(started(command, cwd=tmp_path, stderr=subprocess.DEVNULL))

    with ExitStack() as processes:
        yield start


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_finds_the_same_tree(dask, tmp_path):
    import distributed

    where = tmp_path / "scheduler.json"
    scheduler = dask("scheduler", "--port", "0", "--scheduler-file", where)
    with distributed.Client(scheduler_file=where, timeout=60) as client:
        address = client.scheduler.address
        assert "has no workers" in refusal("mastermind", *OPTIMAL, "--cluster", address)
        doomed, _other = (
            dask("worker", address, "--nthreads", "1", "--no-nanny", "--name", name)
            for name in "ab"
        )
        client.wait_for_workers(2, timeout=60)
        workers = client.scheduler_info()["workers"]
        watched = next(each for each in workers if workers[each]["name"] == "a")
        command = [BIN / "mastermind", *OPTIMAL, "--cluster", address, "--colors"]
        tasks = set()

        def is_half_way():
            running = client.processing()[watched]
            tasks.update(running)
            return running and len(tasks) >= 15

        with started([*command, "8", "--tree", tmp_path / "far"]) as process:
            wait_until(is_half_way)
            doomed.kill()
            assert process.poll() is None
            assert process.wait(120) == 0
        assert as_json(*OPTIMAL, "--colors", 8, "--tree", tmp_path / "near")["total"] == 20471
        assert (tmp_path / "far").read_text() == (tmp_path / "near").read_text()

        path = tmp_path / "job"
        command += ["10", "--checkpoint", path]
        with started(command, stderr=subprocess.PIPE, text=True) as process:
            wait_until(lambda: any(client.processing().values()))
            scheduler.kill()
            said = process.communicate(timeout=120)[1]
    assert (process.returncode, said.count("\n")) == (2, 1), said
    assert "was lost" in said and plans_in(path)


@pytest.mark.slow
def test_a_run_stops_its_jobs_on_the_workers_and_tells_of_the_last_worker(dask, tmp_path):
    import distributed

    where = tmp_path / "scheduler.json"
    dask("scheduler", "--port", "0", "--scheduler-file", where)
    with distributed.Client(scheduler_file=where, timeout=60) as client:
        address = client.scheduler.address
        worker = dask("worker", address, "--nthreads", "1", "--no-nanny")
        client.wait_for_workers(1, timeout=60)

        def is_busy():
            return any(client.run(lambda dask_worker: len(dask_worker.active_threads)).values())

        # The first job of this search takes longer than `wait_until` waits.
        endless = "analyze --strategy lookahead --pegs 5 --colors 8 --width 30000 --first 11111"
        command = [BIN / "mastermind", *endless.split(), "--cluster", address]
        for ending, status in (signal.SIGINT, 130), (signal.SIGKILL, -9):
            with started(command, stderr=subprocess.PIPE, text=True) as process:
                wait_until(is_busy)
                process.send_signal(ending)
                assert process.communicate(timeout=120)[1] == ""
            assert process.returncode == status
            wait_until(lambda: not is_busy())

        small = [*OPTIMAL, "--cluster", address, "--checkpoint", tmp_path / "job"]
        said = refusal("mastermind", *small, preexec_fn=fill_the_disk)
        assert said == f"{tmp_path / 'job'}: File too large.\n"

        with open(tmp_path / "said", "w") as log, started(command, stderr=log) as process:
            wait_until(is_busy)
            worker.kill()
            wait_until(lambda: "lost its last worker" in (tmp_path / "said").read_text())
            assert process.poll() is None
            process.send_signal(signal.SIGINT)
            assert process.wait(120) == 130


@pytest.mark.slow
def test_a_connection_that_breaks_while_a_result_is_fetched_ends_the_run(dask, tmp_path):
    import distributed

    def break_on_fetching(dask_scheduler, is_fatal):
        dask_scheduler.handlers["gather"] = lambda comm, **_: (
            os._exit(1) if is_fatal else comm.abort()
        )

    where = tmp_path / "scheduler.json"
    dask("scheduler", "--port", "0", "--scheduler-file", where)
    with distributed.Client(scheduler_file=where, timeout=60) as client:
        address = client.scheduler.address
        dask("worker", address, "--nthreads", "1", "--no-nanny")
        client.wait_for_workers(1, timeout=60)
        for is_fatal in False, True:
            client.run_on_scheduler(break_on_fetching, is_fatal=is_fatal)
            said = refusal("mastermind", *OPTIMAL, "--cluster", address)
            assert said == f'The connection to the cluster at "{address}" was lost.\n'


@pytest.mark.slow
def test_a_cluster_that_is_not_there_is_named():
    pytest.importorskip("distributed")
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        for address in (f"tcp://127.0.0.1:{unheard.getsockname()[1]}", "smoke://signals"):
            assert f'"{address}" failed' in refusal("mastermind", *OPTIMAL, "--cluster", address)


def test_without_dask_the_extra_is_named(tmp_path):
    (tmp_path / "distributed.py").write_text("raise ImportError")
    said = refusal("mastermind", *OPTIMAL, "--cluster", "x", env={"PYTHONPATH": str(tmp_path)})
    assert 'the extra "cluster"' in said
