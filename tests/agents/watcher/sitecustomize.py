"""Run first by each child process. It refuses any address but loopback, and notes that and the libraries it loads."""

import os
import sys

LOG = os.environ.get("WATCHED", os.devnull)


def watch(event, arguments):
    if event == "import" and arguments[0] in ("crewai", "litellm"):
        note(f"import {arguments[0]}")
    host = {"socket.getaddrinfo": lambda: arguments[0], "socket.connect": lambda: arguments[1][0]}.get(event)
    if host and host() != "127.0.0.1":
        note(f"reach {host()}")
        raise OSError("only loopback")


def note(line):
    with open(LOG, "a") as file:  # noqa: PTH123
        print(line, file=file)


sys.addaudithook(watch)
