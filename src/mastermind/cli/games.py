"""The commands that play: the window and Codebreaker."""

import sys

from mastermind.cli.options import Parser, board_from, code_from, number
from mastermind.game import DEFAULT_ROWS
from mastermind.rules import RULE_NAMES
from mastermind.session import Session, Setup

_WINDOW = """\
Mastermind, in a window. Break the secret code, or catch the computer cheating.

commands (each has its own --help):
  play      the same game in a terminal; also called codebreaker
  assist    be talked through a game that is played elsewhere
  solve     the next guess for some rows, or the answer that was wrong
  review    judge a game against perfect play
  stats     your statistics
  export    write all stored games to a file; import reads them back
  analyze   play a strategy against every secret"""

_EXAMPLES = """\
  {0} --pegs 5 --colors 8
  {0} --symbols RGBYOP --rules random
  {0} --colors 10 --no-repeats      # Bulls and Cows"""


def window_session(words: list[str]) -> Session:
    parser = Parser("mastermind", _WINDOW, _EXAMPLES.format("mastermind"), "[command] [options]")
    return _session(parser, words, default_rules="random")


def run_window(words: list[str]) -> int:
    session = window_session(words)

    from mastermind.gui import launch

    try:
        return launch.run_window(session)
    except launch.NoDisplayError as error:
        print(error, file=sys.stderr)
        return _play_in_terminal(session)


def run_play(words: list[str]) -> int:
    description = "Mastermind in a terminal. + is a peg in the right place, - one in the wrong."
    parser = Parser("codebreaker", description, _EXAMPLES.format("codebreaker"))
    return _play_in_terminal(_session(parser, words, default_rules="honest"))


def _play_in_terminal(session: Session) -> int:
    from mastermind.terminal.play import Codebreaker

    Codebreaker(session).run()
    return 0


def _session(parser: Parser, words: list[str], default_rules: str) -> Session:
    parser.add_board_options()
    add = parser.add_argument_group("the game").add_argument
    add("--rows", type=number, metavar="N", help="guesses allowed, 1 to 30 (default 12)")
    add("--rules", metavar="NAME", help=f"{', '.join(RULE_NAMES)} (default {default_rules})")
    add("--secret", metavar="CODE", help="the first game's secret; honest unless --rules is given")
    add("--seed", type=number, metavar="N", help="make every draw repeatable")
    add("--show-code", action="store_true", help="print the secret as each game starts")
    options = parser.parse_args(words)

    board = board_from(options)
    secret = code_from(board, "--secret", options.secret)
    rules = options.rules
    if rules is None:
        rules = "honest" if secret else default_rules
    setup = Setup(board, rules, DEFAULT_ROWS if options.rows is None else options.rows)
    return Session(setup, secret=secret, seed=options.seed, show_code=options.show_code)
