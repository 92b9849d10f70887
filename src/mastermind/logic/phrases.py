"""Claims, answers and rows in words."""

from collections.abc import Iterable, Sequence
from typing import Any

from mastermind.answering import EXACT, LOOSE, STANDARD
from mastermind.codes import Board
from mastermind.i18n import _, listed, ngettext
from mastermind.logic.claims import Claims, Fault, Verdicts, each


def blacks(count: int) -> str:
    """Word a number of black pegs, such as "2 blacks" or "no blacks"."""
    return ngettext("{} black", "{} blacks", count).format(count) if count else _("no blacks")


def whites(count: int) -> str:
    """Word a number of white pegs, such as "1 white"."""
    return ngettext("{} white", "{} whites", count).format(count)


def answer(board: Board, given: Any) -> str:
    """Word an answer, such as "1 black and 2 whites" or "nothing"."""
    if board.answers == EXACT and given is not None:
        return blacks(given)
    if board.answers not in (STANDARD, LOOSE) or None in given:
        return board.answers.write(given)
    parts = [say(count) for say, count in zip((blacks, whites), given, strict=True) if count]
    # Translators: as in "Row 1 got nothing".
    return listed(parts) or _("nothing")


def matches(count: int) -> str:
    """Word how many pegs of a row are in the code, such as "2 of its pegs are in the code"."""
    message = ngettext("{} of its pegs is in the code", "{} of its pegs are in the code", count)
    return message.format(count) if count else _("none of its pegs is in the code")


def times(count: int) -> str:
    """Word how often something occurs, such as "twice" or "3 times"."""
    return {1: _("once"), 2: _("twice")}.get(count) or _("{} times").format(count)


def neither(items: Sequence[str]) -> str:
    """Join `items` with "or", for use after "not" or "no"."""
    # Translators: this follows "not" or "no".
    return listed(items, _("{0} or {1}"))


def rows(indexes: Sequence[int]) -> str:
    """Name rows by their numbers from 1, such as "rows 1 and 3"."""
    numbers = listed([str(index + 1) for index in indexes])
    return (_("row {}") if len(indexes) == 1 else _("rows {}")).format(numbers)


def places(indexes: Sequence[int]) -> str:
    """Name places by their numbers from 1, such as "in places 1 and 3"."""
    numbers = listed([str(index + 1) for index in indexes])
    return (_("in place {}") if len(indexes) == 1 else _("in places {}")).format(numbers)


def colors(board: Board, some: Iterable[int]) -> str:
    """Name colours by the board's labels, such as "1, 4 and 5"."""
    return listed([board.name(color) for color in some])


def pegs(claims: Claims, counts: int) -> str:
    """Name a colour for each of the claims about counts, such as "1, 1 and 2"."""
    some = [color for color, has in enumerate(claims.counts_of) for _claim in each(has & counts)]
    return colors(claims.board, some)


def clauses(claims: Claims, verdicts: Verdicts) -> str:
    """Word verdicts, such as "3 is in place 1; and 4 and 5 are not in the code"."""
    parts = [*_about_places(claims, verdicts), *_about_counts(claims, verdicts)]
    if len(parts) < 2 or not any("," in part or listed(["", ""]) in part for part in parts):
        return listed(parts)
    return _("{}; and {}").format("; ".join(parts[:-1]), parts[-1])


def _about_places(claims: Claims, verdicts: Verdicts) -> Iterable[str]:
    board = claims.board
    for color, symbol in enumerate(board.labels):
        true, false = (
            [place for place in range(board.pegs) if some & claims.at(place, color)]
            for some in verdicts
        )
        if true:
            yield _("{} is {}").format(symbol, places(true))
        if false:
            either = neither([str(place + 1) for place in false])
            yield _("{} is not in place {}").format(symbol, either)


def _about_counts(claims: Claims, verdicts: Verdicts) -> Iterable[str]:
    """Colours of which the same is said share a clause."""
    groups: dict[tuple[int, int | None], list[int]] = {}
    for color, has in enumerate(claims.counts_of):
        true, false = verdicts.within(has)
        least = (has & (1 << true.bit_length()) - 1).bit_count()
        most = (has & next(each(false)) - 1).bit_count() if false else None
        if true or false:
            groups.setdefault((least, most), []).append(color)
    for (least, most), some in groups.items():
        names, is_one = colors(claims.board, some), len(some) == 1
        if most == 0:
            yield (_("{} is not in the code") if is_one else _("{} are not in the code")).format(
                names
            )
        elif (least, most) == (1, None):
            yield (_("{} is in the code") if is_one else _("{} are in the code")).format(names)
        else:
            clause = _("{} is in the code {}") if is_one else _("{} are each in the code {}")
            yield clause.format(names, _how_often(least, most))


def _how_often(least: int, most: int | None) -> str:
    if least == most:
        return _("exactly {}").format(times(least))
    bounds = [_("at least {}").format(times(least))] if least else []
    return listed(bounds + ([_("at most {}").format(times(most))] if most else []))


def fault(board: Board, found: Fault) -> str:
    """Return the sentence that says why no code can agree with what is known."""
    if found.kind == "empty place":
        return _("But then no colour is left for place {}.").format(found.where + 1)
    if found.kind == "too many":
        return _("But then the code would need more than its {} pegs.").format(board.pegs)
    if found.kind == "too few":
        return _("But then too few colours are left to fill the code.")
    symbol = board.name(found.where)
    if found.most == 0:
        return _("But {} must be in the code, and then no place is left for it.").format(symbol)
    message = _("But then {} would be in the code {}, and it can be there only {}.")
    return message.format(symbol, times(found.least), times(found.most))
