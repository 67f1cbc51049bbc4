"""The real server, in a thread, on the test's own folder."""

import html
import os
import re
import threading
from pathlib import Path
from queue import Queue

import httpx
import pytest

from grainweek.app import serve
from grainweek.app.words import JARGON
from grainweek.workspace import Workspace


class App:
    def __init__(self, folder):
        found = Queue()
        self.workspace = Workspace(folder, dict(os.environ))
        self.thread = threading.Thread(target=serve, args=(self.workspace, 0, lambda url, _: found.put(url)))
        self.thread.start()
        self.url = found.get(timeout=30)
        self.root = self.url.partition("/?")[0]
        self.client = httpx.Client(base_url=self.root, follow_redirects=True, trust_env=False, timeout=120)
        self.client.get(self.url)

    def get(self, path, **query):
        return self._settled(self.client.get(path, params=query or None))

    def post(self, path, data=None, back="/", **more):
        return self._settled(self.client.post(path, data=data, headers={"Referer": self.root + back}, **more))

    def form(self, path, changes):
        """Posts only these fields, each as (what the page showed, what was typed)."""
        was = {f"was.{name}": pair[0] for name, pair in changes.items()}
        return self.post(path, was | {name: pair[1] for name, pair in changes.items()}, back=path)

    def _settled(self, response):
        while "data-poll" in response.text:
            response = self.client.get(response.url)
        assert response.status_code < 500 and "Something went wrong" not in response.text
        return response


def shown(response):
    """The words that a person sees, none of which may send them to a terminal or to a file's keys."""
    text = " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())
    assert not JARGON.search(re.sub(r"\S*pytest-\S*|\w+\.(yaml|txt)\b", "", text).replace("grainweek ", "")), text
    return text


@pytest.fixture
def app():
    running = App(Path.cwd())
    yield running
    running.client.post("/quit")
    running.thread.join()
    running.client.close()
