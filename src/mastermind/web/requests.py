"""The worker's one way in: a request as JSON, and its reply as JSON."""

import contextlib
import json
import pkgutil
from collections.abc import Callable
from tempfile import TemporaryDirectory

from mastermind.app.actions import SCREENS
from mastermind.app.jobs import Job
from mastermind.app.play.coach import Evidence
from mastermind.app.play.hints import hint_for
from mastermind.codes import Answer, Board, Row
from mastermind.json_values import to_json
from mastermind.web.session import Session, typed_arguments

Poll = Callable[[float], bool]
"""Is told the share of the work that is done, and says whether the page wants it broken off."""


def reply_to(session: Session, request: str, poll: Poll) -> str:
    """Carry out a request, and return the reply with the page's state.

    "work" runs the job that the screen waits for, and "finish" then passes on its result. Any
    other request is the name of a method of `Session`, followed by its arguments.
    """
    name, *arguments = json.loads(request)
    reply: dict[str, object] = {"result": None, "refusal": ""}
    job = session.navigator.job if name in ("work", "finish") else None
    if name == "work":
        if job and _run(job, poll):
            return json.dumps({"result": True})
    elif name == "finish":
        if job:
            job.finish()
        session.navigator.refresh()
    else:
        method = getattr(session, name)
        job = Job(
            lambda: method(*typed_arguments(method, arguments)),
            lambda result: reply.update(result=to_json(result)),
            lambda reason: reply.update(refusal=reason),
        )
        if _run(job, poll):
            job.finish()
    return json.dumps(reply | to_json(session.state()))


def prepare() -> None:
    """Load every activity, and have the JSON library write its converters, before the snapshot."""
    with TemporaryDirectory() as folder:
        session = Session(f"{folder}/games.sqlite3", "", "en")
        for request in (["open", None, ""], ["do", "set_pegs", [[0, 0, 1, 1]], None]):
            reply_to(session, json.dumps(request), lambda _progress: False)
        session.do("guess", ["1122"], None)
        Session(f"{folder}/games.sqlite3", "", "en").open(None, "")
    for activity in SCREENS.values():
        pkgutil.resolve_name(activity)


def warm_up() -> None:
    """Run the solver once, as a browser optimises code only after it has run."""
    hint_for(Evidence(Board(4, 5), ()))
    hint_for(
        Evidence(Board(6, 6), (Row((0, 0, 1, 1, 2, 2), Answer(1, 1)),))
    )  # Too large to search.


def _run(job: Job, poll: Poll) -> bool:
    def watch() -> None:
        if poll(job.progress):
            raise KeyboardInterrupt

    with contextlib.suppress(KeyboardInterrupt):
        job.run(watch)
        return True
    return False
