"""Why each move holds, in words that a child can follow."""

from collections.abc import Iterator
from itertools import combinations

from mastermind.codes import Board, Code, Row
from mastermind.i18n import _, listed, ngettext
from mastermind.logic import phrases
from mastermind.logic.claims import Known, Verdicts, each
from mastermind.logic.deducing import Move, ends_in_contradiction
from mastermind.logic.techniques import Deduction
from mastermind.logic.trials import LISTED, Cases, Supposition, pared


def why_not(board: Board, index: int, row: Row, code: Code) -> str:
    """Return the sentence that says why the row at `index` rules out `code`."""
    answers = (phrases.answer(board, each) for each in (board.score(code, row.guess), row.answer))
    message = _("If the code were {}, row {} would have got {}, but it got {}.")
    return message.format(board.format(code), index + 1, *answers)


def explanation(move: Move, before: Known, can_fit: bool) -> str:
    """Return the sentences that justify `move`, given what was known `before` it.

    `can_fit` is False if the move is on the way to a contradiction.
    """
    after = before.learning(move.learned)
    if isinstance(move, Deduction):
        parts = [_deduction(move, before), *_consequences(move.learned, before, after)]
    elif isinstance(move, Supposition):
        parts = [*_supposition(move, before), *_consequences(move.learned, before, after)]
    else:
        parts = [*_cases(move, before)]
    if ends_in_contradiction(move, after):
        parts.append(_("So these answers cannot all be true."))
    elif after.code and not before.code:
        message = _("The code is {}.") if can_fit else _("The code could only be {}.")
        parts.append(message.format(after.claims.board.format(after.code)))
    return " ".join(parts)


def _consequences(learned: Verdicts, before: Known, after: Known) -> Iterator[str]:
    """What the bookkeeping adds that a reader might miss."""
    claims, board = before.claims, before.claims.board
    news = after.verdicts.minus(before.verdicts).minus(learned)
    fixed = [
        _("{} for place {}").format(symbol, place + 1)
        for place in range(board.pegs)
        for color, symbol in enumerate(board.labels)
        if news.true & claims.at(place, color)
    ]
    if fixed:
        yield _("That leaves only {}.").format(listed(fixed))
    gone = [s for color, s in enumerate(board.labels) if news.false & claims.up_to(color, 1)]
    if after.fault:
        yield phrases.fault(board, after.fault)
    elif gone and not after.code:
        yield _("No place is left for {}.").format(phrases.neither(gone))


def _deduction(move: Deduction, known: Known) -> str:
    claims, board = known.claims, known.claims.board
    seen, since = _observation(move, known), phrases.clauses(claims, _as_said(move, known))
    if move.rule == "clash" and move.clues[0].is_misplaced:
        message = _("But {}. A colour gets its Ys from the left, and an open hole no mark.")
        return message.format(seen)
    if move.rule == "clash" and any(move.clues[0].marked):
        marked = phrases.clauses(claims, move.used.opposite())
        return _("But {}, so {}. Yet {}.").format(seen, marked, since or _("no colour is repeated"))
    if move.rule == "clash":
        return _clash(move, seen, since, claims.counts)
    seen, so = seen[:1].upper() + seen[1:], phrases.clauses(claims, _conclusion(move, known))
    if move.rule == "all-colours":
        since = phrases.colors(board, sorted(move.clues[0].row.guess))
        return _("{}. That is the whole code: it is made of {}.").format(seen, since)
    if move.rule == "no-whites" and move.learned.false & ~claims.counts:
        return _not_elsewhere(move, known, since, so)
    if move.rule == "full" and move.learned.true:
        message = _("{}, and only these can still be in it: {}. It needs them all, so {}.")
        return message.format(seen, phrases.pegs(claims, move.learned.true), so)
    if move.rule == "full":
        message = _("{}, and we have found them all: {}. So {}.")
        return message.format(seen, phrases.pegs(claims, move.used.true), so)
    if move.rule in ("how-many", "totals") and not _shows_all(move, board):
        because = _("More would be too many, so {}.")
        if move.rule == "totals":
            because = _("No colour can add more than that, so {}.")
        if move.learned.true:
            because = _("The other colours cannot make that many, so {}.")
        known_so_far = [_("We know that {}.").format(since)] if since else []
        return " ".join([f"{seen}.", *known_so_far, because.format(so)])
    if not since:
        is_long = move.rule not in ("marks", "absent", "no-blacks", "one-place") and move.clues
        return (_("{}. So {}.") if is_long else _("{}, so {}.")).format(seen, so)
    if move.rule == "colours-known":
        since = phrases.pegs(claims, move.used.true)
        message = _("{}. We already know which: the {}. Its other pegs earn nothing, so {}.")
    elif move.rule == "blacks-known":
        message = _("{}. We already know that {}. No other peg of that row is a black, so {}.")
    elif move.rule.endswith("-left"):
        message = _("{}. We know that {}. The rest of that row must earn the answer, so {}.")
    else:
        message = _("{}. We know that {}. So {}.")
    return message.format(seen, since, so)


def _not_elsewhere(move: Deduction, known: Known, since: str, so: str) -> str:
    [clue], board = move.clues, known.claims.board
    places = zip(board.labels, known.claims.places_of, strict=True)
    symbol = next(symbol for symbol, at in places if at & move.learned.false)
    row = f"{clue.number + 1} ({board.format(clue.row.guess)})"
    seen = _("Row {} got {} and no whites.").format(row, phrases.blacks(clue.blacks))
    spare = _("So at least one {} of that row earned nothing.").format(symbol)
    if since:
        spare = _("We know that {}, so that peg earned nothing.").format(since)
    message = _("If the code had a {} where the row has none, that peg would be a white. So {}.")
    return f"{seen} {spare} {message.format(symbol, so)}"


def _shows_all(move: Deduction, board: Board) -> bool:
    return move.rule == "totals" and sum(clue.matches for clue in move.clues) == board.pegs


def _clash(move: Deduction, seen: str, since: str, counts: int) -> str:
    [clue], (true, false) = move.clues, move.used
    most = clue.places.bit_count() - false.bit_count()
    count, are_blacks = true.bit_count() or most, not (true | false) & counts
    # Translators: such as "2 blacks" or "3 pegs".
    some = (
        phrases.blacks(count) if are_blacks else ngettext("{} peg", "{} pegs", count).format(count)
    )
    if true:
        result = _("which already makes {}").format(some)
    else:
        result = _("which allows only {}").format(some) if most else _("which allows none")
    if not (true | false):
        return _("But {}, which is more than its pegs.").format(seen)
    return _("But {}. Yet {}, {}.").format(seen, since or _("no colour is repeated"), result)


def _conclusion(move: Deduction, known: Known) -> Verdicts:
    """What is new; and where that settles how often a colour occurs, the other bound too."""
    if move.rule == "one-place":
        return move.learned
    if move.rule == "marks":
        return _essence(move.learned.minus(known.verdicts), known)
    news, both = move.learned.minus(known.verdicts), known.verdicts.plus(move.learned)
    for has in known.claims.counts_of:
        if sum(news) & has and both.true & has and sum(both.within(has)) == has:
            news = news.plus(both.within(has)) if known.claims.board.repeats else news
    return news


def _as_said(move: Deduction, known: Known) -> Verdicts:
    """What a move uses, as a player would say it: a colour that is absent is in no place."""
    claims = known.claims
    true, false = move.used.minus(Known.at_first(claims.board).verdicts.within(claims.counts))
    if move.rule == "one-place":
        return Verdicts()
    for color, (at, has) in enumerate(zip(claims.places_of, claims.counts_of, strict=True)):
        if false & at and known.times(color)[1] == 0:
            false = false & ~at | has
    return Verdicts(true, false)


def _observation(move: Deduction, known: Known) -> str:
    """What is plain to see, which a deduction starts from."""
    claims, board = known.claims, known.claims.board
    if move.rule == "one-place":
        color = next(n for n, at in enumerate(claims.places_of) if at & move.learned.true)
        must = phrases.clauses(claims, Verdicts(move.used.true))
        count = known.times(color)[0]
        message = ngettext("{} and has only {} place left", "{} and has only {} places left", count)
        return message.format(must, count)
    if not move.clues:
        return ngettext("the code has {} peg", "the code has {} pegs", board.pegs).format(
            board.pegs
        )
    if move.rule == "totals":
        return _totals(move, board)
    if move.rule.startswith("compare"):
        return _comparison(move, known)
    [clue] = move.clues
    row = f"{clue.number + 1} ({board.format(clue.row.guess)})"
    if any(clue.marked) or clue.is_misplaced:
        return _("row {} got {}").format(row, clue.row.answer)
    if move.rule == "absent":
        return _("row {} got nothing").format(row)
    if move.rule == "no-whites":
        message = _("row {} got no whites, so it has no right colour in a wrong place")
        return message.format(row)
    if sum(move.learned.plus(move.used)) & claims.counts:
        return _("row {} got {}, so {}").format(
            row, phrases.answer(board, clue.row.answer), phrases.matches(clue.matches)
        )
    return _("row {} got {}").format(row, phrases.blacks(clue.blacks))


def _totals(move: Deduction, board: Board) -> str:
    found = sum(clue.matches for clue in move.clues)
    rows = phrases.rows([clue.number for clue in move.clues])
    message = _("{} shows {} of the code's {} pegs")
    if len(move.clues) > 1:
        message = _("{} share no colour, and together show {} of the code's {} pegs")
        if any(one.counts & other.counts for one, other in combinations(move.clues, 2)):
            message = _("{} share no peg of the code, and together show {} of its {} pegs")
    seen = message.format(rows, found, board.pegs)
    if found == board.pegs:
        return seen
    return _("{}, which leaves {} to find elsewhere").format(seen, board.pegs - found)


def _comparison(move: Deduction, known: Known) -> str:
    claims, (old, new) = known.claims, sorted(move.clues)
    numbers = new.number + 1, old.number + 1
    if move.rule == "compare-places":
        pairs = enumerate(zip(old.row.guess, new.row.guess, strict=True))
        where = phrases.places([place for place, (was, now) in pairs if was != now])
        change = _("row {} differs from row {} only {}").format(*numbers, where)
        what, counts = _("the blacks"), (old.blacks, new.blacks)
    else:
        swap = (phrases.pegs(claims, a.counts & ~b.counts) for a, b in ((new, old), (old, new)))
        change = _("row {} has the pegs of row {}, but {} instead of {}").format(*numbers, *swap)
        what, counts = _("the blacks and whites together"), (old.matches, new.matches)
    if counts[0] == counts[1]:
        return _("{}. That leaves {} at {}").format(change, what, counts[0])
    return _("{}. That takes {} from {} to {}").format(change, what, *counts)


def _supposition(move: Supposition, before: Known) -> Iterator[str]:
    claims, known = before.claims, before.learning(move.supposed)
    yield _("Suppose that {}.").format(phrases.clauses(claims, move.supposed))
    ruled_out = known.verdicts.minus(before.verdicts).false
    for symbol, at in zip(claims.board.labels, claims.places_of, strict=True):
        if move.supposed.true & at and ruled_out & at:
            yield _("Then no {} is left for another place.").format(symbol)
    yield from _consequences(move.supposed, before, known)
    for link in pared(move, before).chain:
        yield _deduction(link, known)
        earlier, known = known, known.learning(link.learned)
        yield from _consequences(link.learned, earlier, known)
    yield _("That cannot be, so {}.").format(phrases.clauses(claims, move.learned))


def _cases(move: Cases, known: Known) -> Iterator[str]:
    """List the codes as soon as they are few, and say which each further row rules out."""
    sets, board = move.sets, known.claims.board

    def some(codes: int) -> str:
        count = codes.bit_count()
        names = [board.format(code) for code in sets.first(codes, LISTED if count <= LISTED else 3)]
        message = ngettext("{} code, such as {}", "{} codes, such as {}", count)
        return listed(names) if count <= LISTED else message.format(count, listed(names))

    codes = sets.agreeing(known.verdicts)
    later = sorted(move.clues, key=lambda clue: -sets.fitting(codes, [clue]).bit_count())
    first = []
    while later and codes.bit_count() > LISTED and sets.fitting(codes, later[-1:]):
        first.append(later.pop())
        codes = sets.fitting(codes, first)
    if first:
        rows = phrases.rows(sorted(clue.number for clue in first))
        yield _("Go through the codes that agree with {} and with what we know: {}.").format(
            rows, some(codes)
        )
    elif codes:
        yield _("Go through the codes that agree with what we know: {}.").format(some(codes))
    else:
        yield _("No code agrees with all that we know.")
    for clue in reversed(later):
        left = sets.fitting(codes, [clue])
        lost = some(codes ^ left) if left else _("what is left")
        yield _("Row {} rules out {}.").format(clue.number + 1, lost)
        codes = left
    if codes.bit_count() > 1:
        shared = phrases.clauses(known.claims, _essence(move.learned, known))
        yield (_("In all the others, {}.") if later else _("In all of them, {}.")).format(shared)


def _essence(learned: Verdicts, known: Known) -> Verdicts:
    """Without the claims that the others bring with them."""
    whole = known.learning(learned)
    for claim in [*each(learned.false), *reversed([*each(learned.true)])]:
        if known.learning(learned.within(~claim)) == whole:
            learned = learned.within(~claim)
    return learned
