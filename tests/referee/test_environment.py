"""The environment for learning agents."""

import subprocess
import sys

import gymnasium
import oracle
import pytest
from gymnasium.utils.env_checker import check_env
from support import CLASSIC

from mastermind import Board, IllegalError
from mastermind.environment import MastermindEnv
from mastermind.rules import RULE_NAMES

BOARDS = [Board(answers="exact"), Board(words=["cat", "cow", "act"], hard=True)]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options", [*({"rules": name} for name in RULE_NAMES), *({"board": each} for each in BOARDS)]
)
def test_it_passes_gymnasiums_check(options):
    check_env(gymnasium.make("Mastermind-v0", **options).unwrapped)


def episode(env, seed, actions):
    env.reset(seed=seed)
    steps = []
    while not (steps and steps[-1][2]):
        steps.append(env.step(actions[len(steps)]))
    return steps[-1][0].tolist(), sum(step[1] for step in steps), steps[-1][4]


def test_a_seed_repeats_a_game_whose_rows_are_true():
    env, actions = MastermindEnv(max_rows=3), [7, 300, 1000]
    rows, reward, info = episode(env, 5, actions)
    assert (rows, reward, info) == episode(env, 5, actions) != episode(env, 6, actions)
    guesses = [oracle.codes(CLASSIC)[action] for action in actions]
    assert rows == [[*guess, *oracle.score(info["secret"], guess, CLASSIC)] for guess in guesses]
    assert (reward, info["outcome"]) == (-6, "out-of-rows")
    won = episode(env, 5, [env.guesses.index(info["secret"])])
    assert (won[1], won[2]["outcome"], won[0][1]) == (-1, "code-broken", [-1] * 6)


def test_cheater_is_an_action():
    for rules, outcome in (("honest", "false-accusation"), ("cheating", "cheat-caught")):
        env = MastermindEnv(rules=rules)
        assert episode(env, 0, [0, env.cheater])[2]["outcome"] == outcome
    with pytest.raises(IllegalError, match="from 0 to 1296"):
        env.step(-1)


def test_a_guess_that_hard_mode_forbids_loses():
    env = MastermindEnv(BOARDS[1])
    env.reset(options={"secret": env.guesses[0]})
    env.step(1)
    assert env.step(2)[4]["outcome"] == "illegal"


def test_the_loss_is_given_on_request():
    board = Board(2, 3)
    env, codes = MastermindEnv(board, loss=True), oracle.codes(board)
    env.reset(options={"secret": (2, 2)})
    parts = [[c for c in codes if c.count(0) == count] for count in (0, 1)]
    own = len(codes) + sum(oracle.least_total(board, part, 99) for part in parts)
    assert env.step(0)[4]["loss"] == pytest.approx((own - oracle.least_total(board, codes, 99)) / 9)


def test_importing_the_package_loads_only_the_standard_library():
    source = "import sys; a = {*sys.modules}; import mastermind; print(*{*sys.modules} - a)"
    loaded = subprocess.check_output([sys.executable, "-c", source], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"mastermind"}
