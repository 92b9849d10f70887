"""A game as its player may see it. This alone decides what is revealed, and when."""

from collections.abc import Sequence

from mastermind.app.play.points import is_earned, points_of
from mastermind.app.screen import Screen, ShownRow, Text
from mastermind.app.text import wording
from mastermind.app.text.answers import shown_answer, way_notice
from mastermind.game import Outcome, next_row_title
from mastermind.i18n import _
from mastermind.storage.record import Record

_OPENLY_DISHONEST = ("one-lie", "evasive")


def game_screen(record: Record, counts: Sequence[int] = (), lit: Sequence[int] = ()) -> Screen:
    """`counts` are the codes left after the first rows, as far as they are known."""
    game, board = record.game, record.game.board
    truths = game.lies if record.is_over else {}
    lies = {index: shown_answer(board, truth) for index, truth in truths.items()}
    rows = []
    for index, (guess, answer) in enumerate(game.rows):
        remarks = [Text(wording.true_answer(lies[index]), "bad")] if index in lies else []
        if index == len(counts) - 1 and not record.is_over:
            remarks.append(Text(wording.codes_left(counts[index]), "muted"))
        left = counts[index] if index < len(counts) else None
        shown = shown_answer(board, answer)
        rows.append(ShownRow(guess, shown, lies.get(index), left, index in lit, tuple(remarks)))
    screen = Screen(board, game.max_rows, tuple(rows))
    if record.is_over:
        outcome, headline = game.outcome, wording.headline(record)
        notice = [wording.rules_revealed(game)]
        if outcome is Outcome.CHEAT_CAUGHT and not record.proved:
            notice.append(_("There was no proof yet: some code still fitted all the answers."))
        revealed = _("The code was {}.").format(board.format(game.secret))
        full_stop = "" if headline.endswith((".", "!")) else "."
        return screen._replace(
            title=Text(headline, "good" if outcome and outcome.won else "bad"),
            subtitle=Text(revealed),
            notice=(*notice, _("You score {}.").format(wording.points(points_of(record)))),
            actions=("review", "share", "reset"),
            secret=game.secret,
            ending=f"{headline}{full_stop} {revealed}",
            earned=is_earned(outcome and outcome.value, record.proved),
        )
    day = _("The puzzle of {}").format(record.day) + "\n" if record.day else ""
    accusing = ("accuse",) if game.announced_rules not in _OPENLY_DISHONEST else ()
    return screen._replace(
        title=Text(next_row_title(game)),
        subtitle=Text(day + wording.board_in_words(board), "muted"),
        notice=tuple(
            filter(None, [way_notice(board.answers.name), wording.notice(game.announced_rules)])
        ),
        actions=("guess", *accusing, "hint", "why", "note", "give_up", "reset"),
        active_row=len(rows),
        may_cheat=game.rules_hidden,
    )
