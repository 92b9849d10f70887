"""A pupil's program as a running process. Nothing that it does can block us or fill our memory."""

import asyncio
import os
import shlex
import signal
import sys
import uuid
from contextlib import suppress
from typing import cast

import psutil

from mastermind.errors import MastermindError, quoted, reason
from mastermind.i18n import _
from mastermind.referee.results import MoveError

_STDIN, _STDOUT = 0, 1
_MOST_OUTPUT, _STDERR_KEPT = 4096, 2000  # Bytes.
_GRACE = 0.5  # Seconds in which an ending process may finish what it writes.
_MARK = "MASTERMIND_PLAYER"


class _Pipes(asyncio.SubprocessProtocol):
    def __init__(self) -> None:
        self.stdout, self.stderr, self.is_silenced = b"", b"", False
        self.news, self.exited, self.closed = asyncio.Event(), asyncio.Event(), asyncio.Event()

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if fd == _STDOUT:
            self.stdout = (self.stdout + data).lstrip()[: _MOST_OUTPUT + 1]
            self.news.set()
        else:
            self.stderr = (self.stderr + data)[-_STDERR_KEPT:]

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        if fd == _STDOUT:
            self._silence()

    def process_exited(self) -> None:
        self.exited.set()
        # A child that is left running keeps the pipe open.
        asyncio.get_running_loop().call_later(_GRACE, self._silence)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()

    def _silence(self) -> None:
        self.is_silenced = True
        self.news.set()


class Program:
    """A command that is started when it is first asked, and again after each `stop`."""

    def __init__(self, command: str, time_limit: float) -> None:
        self._command, self._time_limit, self._mark = command, time_limit, uuid.uuid4().hex
        self._process: asyncio.SubprocessTransport | None = None
        self._pipes, self._has_spoken = _Pipes(), False

    async def ask(self, line: str) -> str:
        """Write a line and return the reply, or raise `MoveError`.

        Raises `MastermindError` if the command cannot be started.
        """
        # What a new process writes at once is its reply, however quickly it has started.
        if self._process and b"\n" in (unasked := self._pipes.stdout):
            raise _extra_line(unasked)
        process = self._process or await self._start()
        if not (stdin := _stdin_of(process)).is_closing():
            stdin.write(f"{line}\n".encode())
        try:
            async with asyncio.timeout(self._time_limit):
                reply = await self._line()
        except TimeoutError:
            if b"\n" not in self._pipes.stdout:
                raise MoveError("timeout", self._why_late()) from None
            reply = await self._line()  # It came while we were busy with another program.
        if reply is None:
            await _wait_briefly(self._pipes.closed)
            raise MoveError("crash", _why_ended(process.get_returncode()))
        self._has_spoken = True
        return reply

    async def stop(self) -> str:
        """Kill the process and its group, and return the end of its standard error."""
        if process := self._process:
            with suppress(OSError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.get_pid(), signal.SIGKILL)
            await _wait_briefly(self._pipes.closed)
            process.close()
            self._process = None
        return self._pipes.stderr.decode(errors="replace")

    async def close(self) -> None:
        """End the input, and leave no process behind, not even one that has left the group."""
        try:
            if self._process:
                _stdin_of(self._process).close()
                await _wait_briefly(self._pipes.exited)
        finally:
            for each in psutil.process_iter():
                with suppress(psutil.Error):
                    if each.environ().get(_MARK) == self._mark:
                        each.kill()
            await self.stop()

    async def _start(self) -> asyncio.SubprocessTransport:
        try:
            program, *arguments = shlex.split(self._command) or [""]
            self._process, self._pipes = await asyncio.get_running_loop().subprocess_exec(
                _Pipes,
                program,
                *arguments,
                env=os.environ | {_MARK: self._mark},
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            message = _("{} cannot be started: {}.")
            raise MastermindError(
                message.format(quoted(self._command, 200), reason(error))
            ) from None
        return self._process

    async def _line(self) -> str | None:
        """Wait for the next line that is not blank. None if the output has ended."""
        pipes = self._pipes
        while b"\n" not in pipes.stdout:
            if len(pipes.stdout) > _MOST_OUTPUT:
                raise MoveError("illegal", _("It flooded its output with one endless line."))
            if pipes.is_silenced:
                return None
            pipes.news.clear()
            await pipes.news.wait()
        line, _end, more = pipes.stdout.partition(b"\n")
        if b"\n" in more.lstrip():
            raise _extra_line(line)
        pipes.stdout = more.lstrip()
        return line.decode("utf-8-sig", "replace").strip()

    def _why_late(self) -> str:
        if start := self._pipes.stdout.decode(errors="replace"):
            message = _("{} arrived without a line's end: print a newline, and no prompts.")
            return message.format(quoted(start))
        if not self._has_spoken:
            return _("No line arrived: flush your output, or start more quickly.")
        message = _(
            "No line arrived within {:g} s: it is too slow, loops, or waits for more input."
        )
        return message.format(self._time_limit)


def _stdin_of(process: asyncio.SubprocessTransport) -> asyncio.WriteTransport:
    return cast(asyncio.WriteTransport, process.get_pipe_transport(_STDIN))


async def _wait_briefly(event: asyncio.Event) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), _GRACE)


def _extra_line(output: bytes) -> MoveError:
    line = output.partition(b"\n")[0].decode(errors="replace").strip()
    message = _("{} is one of more lines than were asked for; messages belong on stderr.")
    return MoveError("illegal", message.format(quoted(line)))


def _why_ended(status: int | None) -> str:
    if status and status < 0:
        return _("It was ended by a signal: {}.").format(signal.strsignal(-status))
    if status:
        return _("It crashed with exit status {}.").format(status)
    return _("It ended too soon: it must play on until its input ends.")
