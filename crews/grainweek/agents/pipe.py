"""Calls by name between the parent and its child process, both ways and several at once."""

import pickle
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from threading import Lock, Thread
from typing import IO, Any

from grainweek.agents.faults import Fault

Handlers = Mapping[str, Callable[..., object]]


class Pipe:
    """A call fails only with a Fault: any other error, and the other side's end, become a `crash`."""

    def __init__(self, reader: IO[bytes], writer: IO[bytes]) -> None:
        self.handlers: Handlers = {}
        self._reader, self._writer = reader, writer
        self._waiting: dict[int, Future[Any]] = {}
        self._numbers = count()
        self._lock = Lock()
        self._open = True

    @property
    def idle(self) -> bool:
        return self._open and not self._waiting

    def call(self, name: str, *arguments: object) -> Future[Any]:
        answer: Future[Any] = Future()
        with self._lock:
            if not self._open:
                raise Fault("ended")
            self._waiting[number := next(self._numbers)] = answer
        self._send(number, name, arguments)
        return answer

    def listen(self) -> None:
        """Returns when the other side is gone. Its calls run in daemons, so one that hangs holds nothing up."""
        with suppress(EOFError, OSError, pickle.UnpicklingError), self._reader:
            while True:
                number, name, content = pickle.load(self._reader)
                if name:
                    Thread(target=self._answer, args=(number, name, content), daemon=True).start()
                elif isinstance(content, Fault):
                    self._waiting.pop(number).set_exception(content)
                else:
                    self._waiting.pop(number).set_result(content)
        with self._lock, suppress(OSError):
            self._open = False
            self._writer.close()
        for answer in self._waiting.values():
            answer.set_exception(Fault("ended"))

    def _answer(self, number: int, name: str, arguments: tuple[object, ...]) -> None:
        try:
            self._send(number, None, self.handlers[name](*arguments))
        except Fault as fault:
            self._send(number, None, fault)
        except Exception as error:  # the caller must hear of it, or would wait until the deadline
            self._send(number, None, Fault("crash", detail=f"{type(error).__name__}: {error}"))

    def _send(self, *message: object) -> None:
        """A broken pipe is for `listen` to notice."""
        data = pickle.dumps(message)
        with self._lock, suppress(OSError):
            if self._open:
                self._writer.write(data)
                self._writer.flush()
