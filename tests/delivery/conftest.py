import os

import pytest

from grainweek.delivery import dispatch
from tests.delivery.servers import Bots, Mailbox


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(dispatch, "PAUSES", (0,) * len(dispatch.PAUSES))


@pytest.fixture
def bots():
    with Bots() as server:
        yield server
        server.shutdown()


@pytest.fixture
def mailbox():
    """Starts an SMTP server, and makes it the email channel."""
    started = []

    def start(*how, **url):
        started.append(Mailbox(*how))
        os.environ["GRAINWEEK_SMTP_URL"] = started[-1].url(**url)
        return started[-1]

    yield start
    for server in started:
        server.controller.stop()
