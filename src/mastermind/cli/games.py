"""The commands that play: the window and Codebreaker."""

from argparse import Namespace
from datetime import date

from mastermind.app.autosave import Autosave
from mastermind.app.play.dailies import parse_day
from mastermind.app.play.playing import Playing
from mastermind.app.play.setup import FirstGame, Setup, names_puzzle
from mastermind.app.preferences import Preferences
from mastermind.cli.parser import BOARD_OPTIONS, board_from, check_stands_alone, code_from, given
from mastermind.errors import MastermindError
from mastermind.game import DEFAULT_ROWS
from mastermind.i18n import _, set_language
from mastermind.rules import RANDOM
from mastermind.terminal.play import Codebreaker
from mastermind.terminal.streams import warn

_SETUP = (*BOARD_OPTIONS, "rows", "rules", "secret", "friend")


def run_window(options: Namespace) -> int:
    from mastermind.gui.launch import run_window

    playing, preferences = window_game(options)
    puzzle = _puzzle_id(options)
    status = run_window(playing, preferences, puzzle)
    if status is None:
        warn(_("There is no display, so the game runs in this terminal."))
        _play_in_terminal(playing, puzzle, *map(preferences.is_on, ("timer", "shapes")))
    return status or 0


def window_game(options: Namespace) -> tuple[Playing, Preferences]:
    """Without options of its own, the window goes on as it was left."""
    autosave = Autosave()
    preferences = Preferences(autosave)
    if preferences.language and not options.lang:
        set_language(preferences.language)
    preferences.values |= given(options, "coach", "timer", "shapes")
    setup = _setup(options, RANDOM) if given(options, *_SETUP) else preferences.setup
    resume = options.resume or not given(options, *_SETUP, "seed", "show_code")
    return _playing(options, autosave, setup, resume, preferences.is_on("coach")), preferences


def run_play(options: Namespace) -> None:
    setup = _setup(options, "honest")
    playing = _playing(options, Autosave(), setup, options.resume, options.coach)
    if options.resume and not playing.record.updated:
        warn(_("There is no unfinished game, so this is a new one."))
    _play_in_terminal(playing, _puzzle_id(options), options.timer, options.shapes)


def _play_in_terminal(playing: Playing, puzzle: str | None, timer: bool, shapes: bool) -> None:
    if puzzle:
        from mastermind.cli.puzzles import play_id

        play_id(puzzle, shapes)
    else:
        Codebreaker(playing, timer, shapes).run()


def _setup(options: Namespace, default_rules: str) -> Setup:
    rules = options.rules
    if rules is None:
        rules = "honest" if options.secret or options.friend else default_rules
    rows = DEFAULT_ROWS if options.rows is None else options.rows
    return Setup(board_from(options), rules, rows, options.friend)


def _playing(
    options: Namespace, autosave: Autosave, setup: Setup, resume: bool, coach: bool
) -> Playing:
    ready = given(options, "resume", "id", "daily")
    for rivals in (ready, given(options, "friend", "secret")):
        if len(rivals) > 1:
            message = _("--{} and --{} each choose the game; give only one.")
            raise MastermindError(message.format(*rivals))
    for name in ready:
        check_stands_alone(options, name, *_SETUP)
    secret = code_from(setup.board, "--secret", options.secret)
    shared = None if _puzzle_id(options) else options.id
    first = FirstGame(secret, resume, shared if options.daily is None else _day(options.daily))
    practice, in_window = given(options, "seed", "show_code"), options.run.endswith("window")
    return Playing(autosave, setup, first, coach=coach, offers_games=in_window, **practice)


def _puzzle_id(options: Namespace) -> str | None:
    return str(options.id) if options.id and names_puzzle(options.id) else None


def _day(text: str) -> date:
    return parse_day(text) if text else date.today()
