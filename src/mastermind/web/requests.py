"""The worker's one way in: a request as JSON, and its reply as JSON."""

import contextlib
import json
from collections.abc import Callable
from functools import partial

from mastermind.app.jobs import Job
from mastermind.app.play.coach import Evidence
from mastermind.app.play.hints import hint_for
from mastermind.app.screen import Screen, as_json
from mastermind.codes import Answer, Board, Row
from mastermind.web.session import Session

Poll = Callable[[float], bool]
"""Is told the share of the work that is done, and says whether the page wants it broken off."""


def reply_to(session: Session, request: str, poll: Poll) -> str:
    """The request "work" runs the job that the screen waits for, and says whether it ended.
    "finish" then passes on its result. Any other request is a method's name."""
    name, *arguments = json.loads(request)
    reply: dict[str, object] = {"result": None, "refusal": ""}

    def refuse(reason: str) -> None:
        reply["refusal"] = reason

    def deliver(result: object) -> None:
        if not isinstance(result, Screen):
            reply["result"] = result
        elif result.refused:
            refuse(result.message.text)

    job = session.activity.job
    if name == "work":
        if job and _run(job, poll):
            return json.dumps({"result": True})
    elif name == "finish":
        if job:
            job.finish()
    elif _run(job := Job(partial(getattr(session, name), *arguments), deliver, refuse), poll):
        job.finish()
    return json.dumps({key: as_json(value) for key, value in (reply | session.state()).items()})


def warm_up() -> None:
    """A browser optimises code only once it has run, so a first hint would take twice as long."""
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
