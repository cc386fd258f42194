"""Ctrl-C and `kill` end a command with one line."""

import os
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

import click

SIGNALS = (signal.SIGINT, signal.SIGTERM)
STOPPED = "Stopped before it finished. Nothing is half published, and the next run picks up the work."
# Dagster installs handlers of its own, and dbt and DuckDB turn an interruption into other errors, or swallow it.
# Whoever handles a signal, Python also writes its number here.
_received: ContextVar[socket.socket | None] = ContextVar("received", default=None)


def stopping_signal() -> int | None:
    """The one that this command has received, if any."""
    if received := _received.get():
        with suppress(BlockingIOError):
            return next((number for number in received.recv(1024, socket.MSG_PEEK) if number in SIGNALS), None)
    return None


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
            if number := stopping_signal():
                click.echo(f"Error: {STOPPED}", err=True)
                # Everything is closed by now. dbt's threads may still be in DuckDB, and would crash an orderly exit.
                os._exit(128 + number)
            raise
        finally:
            _received.reset(token)
            signal.set_wakeup_fd(descriptor)
            for number, handler in handlers.items():
                signal.signal(number, handler)
