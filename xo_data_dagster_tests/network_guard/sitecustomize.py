"""Loaded by every Python process that the tests start. It refuses, and records, any reach beyond loopback."""

import gc
import os
import sys


def _refuse_outside_hosts(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in (None, "", "localhost", "127.0.0.1", "::1"):
        with open(os.environ["XO_DATA_TEST_REFUSED_HOSTS"], "a") as refused:  # noqa: PTH123
            print(host, sys.argv, file=refused)
        raise OSError(f"tests reach loopback only, not {host}")


sys.addaudithook(_refuse_outside_hosts)
# As the product sets it, for Dagster's own processes and the servers too.
gc.set_threshold(100_000)
