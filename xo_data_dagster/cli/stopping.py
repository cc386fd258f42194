"""Ctrl-C and `kill` end a command with one line."""

import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

import click

SIGNALS = (signal.SIGINT, signal.SIGTERM)
# Dagster installs handlers of its own, and dbt and DuckDB turn an interruption into other errors, or swallow it.
# Whoever handles a signal, Python also writes its number here.
_received: ContextVar[socket.socket | None] = ContextVar("received", default=None)


class Stopped(click.ClickException):
    def __init__(self, number: int) -> None:
        super().__init__("Stopped before it finished. Nothing is half published, and the next run picks up the work.")
        self.exit_code = 128 + number  # type: ignore[misc]


def end_if_stopped() -> None:
    if received := _received.get():
        with suppress(BlockingIOError):
            for number in received.recv(1024, socket.MSG_PEEK):
                if number in SIGNALS:
                    raise Stopped(number)


@contextmanager
def stoppable() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    received, sent = socket.socketpair()
    with received, sent:
        received.setblocking(False)
        sent.setblocking(False)
        token, descriptor = _received.set(received), signal.set_wakeup_fd(sent.fileno())
        handlers = {number: signal.signal(number, signal.default_int_handler) for number in SIGNALS}
        try:
            yield
        except BaseException:
            end_if_stopped()
            raise
        finally:
            _received.reset(token)
            signal.set_wakeup_fd(descriptor)
            for number, handler in handlers.items():
                signal.signal(number, handler)
