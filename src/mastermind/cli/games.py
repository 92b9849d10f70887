"""The commands that play: the window and Codebreaker."""

from __future__ import annotations

import argparse
import sys

from mastermind.app.autosave import Autosave
from mastermind.app.preferences import Preferences
from mastermind.app.session import Session, Setup
from mastermind.cli.options import Parser, board_from, code_from, number
from mastermind.errors import MastermindError, quoted
from mastermind.game import DEFAULT_ROWS, Game
from mastermind.i18n import _
from mastermind.rules import RANDOM, RULE_NAMES

_WINDOW = """\
Mastermind, in a window. Break the secret code, or catch the computer cheating.
Without options it reopens your unfinished game.

commands (each has its own --help):
  play      the same game in a terminal; also called codebreaker
  assist    be talked through a game that is played elsewhere
  solve     the next guess for some rows, or the answer that was wrong
  review    judge a game against perfect play
  stats     your statistics
  export    write all stored games to a file; import reads them back
  analyze   play a strategy against every secret
  desktop   add the game to your desktop's menu"""

_EXAMPLES = """\
  {0} --daily
  {0} --pegs 5 --colors 8 --rules one-lie
  {0} --symbols RGBYOP --coach
  {0} --colors 10 --no-repeats      # Bulls and Cows"""

_SETUP = ("the board", "the game")


def window_session(words: list[str]) -> tuple[Session, Preferences, bool]:
    """The session to show, what the window remembers, and whether to ask a friend for a secret."""
    parser = Parser("mastermind", _WINDOW, _EXAMPLES.format("mastermind"), "[command] [options]")
    options = _parse(parser, words, RANDOM)
    autosave = Autosave()
    preferences = Preferences(autosave)
    chosen = parser.any_given(options, *_SETUP)
    setup = _setup(options, RANDOM) if chosen else preferences.setup
    options.resume |= not chosen and not parser.any_given(options, "practice")
    session = _session(options, setup, autosave)
    for switch in ("coach", "timer", "shapes"):
        setattr(session, switch, getattr(options, switch) or preferences.is_on(switch))
    return session, preferences, options.friend


def run_window(words: list[str]) -> int:
    session, preferences, friend = window_session(words)

    from mastermind.gui import launch

    try:
        return launch.run_window(session, preferences, friend)
    except launch.NoDisplayError as error:
        print(error, file=sys.stderr)
        return _play_in_terminal(session, friend)


def run_play(words: list[str]) -> int:
    description = "Mastermind in a terminal. + is a peg in the right place, - one in the wrong."
    options = _parse(
        Parser("codebreaker", description, _EXAMPLES.format("codebreaker")), words, "honest"
    )
    session = _session(options, _setup(options, "honest"), Autosave())
    session.coach, session.timer, session.shapes = options.coach, options.timer, options.shapes
    if options.resume and not session.is_stored:
        print(_("There is no unfinished game, so this is a new one."), file=sys.stderr)
    return _play_in_terminal(session, options.friend)


def _play_in_terminal(session: Session, friend: bool) -> int:
    from mastermind.terminal.play import Codebreaker

    Codebreaker(session, friend).run()
    return 0


def _parse(parser: Parser, words: list[str], default_rules: str) -> argparse.Namespace:
    parser.add_board_options()
    add = parser.add_argument_group("the game").add_argument
    add("--rows", type=number, metavar="N", help="guesses allowed, 1 to 30 (default 12)")
    add("--rules", metavar="NAME", help=f"{', '.join(RULE_NAMES)} (default {default_rules})")
    add("--secret", metavar="CODE", help="the first game's secret; honest unless --rules is given")
    add("--friend", action="store_true", help="a friend types the secret, unseen; honest likewise")
    add = parser.add_argument_group("or a game that is set already").add_argument
    add("--resume", action="store_true", help="go on with the unfinished game")
    add("--id", metavar="ID", help="the puzzle that somebody shared")
    add(
        "--daily", nargs="?", const="", metavar="DATE", help="the puzzle of today, or of YYYY-MM-DD"
    )
    add = parser.add_argument_group("practice").add_argument
    add("--seed", type=number, metavar="N", help="make every draw repeatable")
    add("--show-code", action="store_true", help="print the secret as each game starts")
    add = parser.add_argument_group("aids").add_argument
    add("--coach", action="store_true", help="count the codes left, and warn of ruled-out guesses")
    add("--timer", action="store_true", help="show the time played")
    add("--shapes", action="store_true", help="show pegs as shapes in place of digits")
    options = parser.parse_args(words)

    ready = {
        "--resume": options.resume,
        "--id": options.id is not None,
        "--daily": options.daily is not None,
    }
    flags = [flag for flag, given in ready.items() if given]
    if len(flags) > 1:
        raise MastermindError(f"{flags[0]} and {flags[1]} each choose the game; give only one.")
    if flags and parser.any_given(options, *_SETUP):
        raise MastermindError(
            f"{flags[0]} brings its own board and rules; leave those options out."
        )
    if options.friend and options.secret is not None:
        raise MastermindError("--friend and --secret each set the secret; give only one.")
    return options


def _setup(options: argparse.Namespace, default_rules: str) -> Setup:
    rules = options.rules
    if rules is None:
        rules = "honest" if options.secret or options.friend else default_rules
    return Setup(board_from(options), rules, DEFAULT_ROWS if options.rows is None else options.rows)


def _session(options: argparse.Namespace, setup: Setup, autosave: Autosave) -> Session:
    session = Session(setup, autosave, seed=options.seed, show_code=options.show_code)
    if options.id is not None or options.daily is not None:
        _start_puzzle(session, options)
    elif options.secret is not None:
        session.restart(
            secret=code_from(setup.board, "--secret", options.secret), origin="practice"
        )
    elif options.friend:
        # Rules that take no secret are refused before the friend is asked for one.
        Game.start(setup.board, setup.rules, secret=next(setup.board.codes()))
        session.restart()
    elif not (options.resume and session.resume()):
        session.restart()
    return session


def _start_puzzle(session: Session, options: argparse.Namespace) -> None:
    from datetime import date

    from mastermind.storage import game_id

    if options.id is not None:
        session.start_puzzle(game_id.game_from_id(options.id))
        return
    try:
        day = date.fromisoformat(options.daily) if options.daily else date.today()
    except ValueError:
        raise MastermindError(
            f"--daily: {quoted(options.daily)} is not a date like 2027-01-31."
        ) from None
    session.start_puzzle(game_id.daily_game(day), day.isoformat())
