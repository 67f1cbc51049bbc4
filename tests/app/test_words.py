"""The app's reader has no terminal, and edits no YAML."""

import re
from pathlib import Path

import pytest

from grainweek.app.words import JARGON, plain_template
from grainweek.locales import entry
from tests.test_locales import LOCALES, keys

TEMPLATES = Path(LOCALES).parent / "app" / "templates"
# What an everyday slip brings up. The rest is about a file that someone has edited by hand, or about a command.
EVERYDAY = (
    "agents.fault",
    "analysis",
    "delivery.mend",
    *(f"ledger.{part}" for part in ("refused", "row", "warning", "assumed")),
)


def fields(template):
    return set(re.findall(r"\{(\w+)", str(template)))


@pytest.mark.parametrize("language", ["zh", "en"])
def test_plain_words_stand_for_messages_that_exist_and_use_only_their_values(language):
    for key, plain in entry(language, "plain").items():
        assert fields(plain) <= fields(entry(language, key)), key


@pytest.mark.parametrize("language", ["zh", "en"])
def test_no_everyday_message_names_a_command_or_a_key(language):
    everyday = [key for part in EVERYDAY for key in keys(entry(language, part), part)]
    worded = {key: re.sub(r"\{(?!variable|secret)\w+\}", "", str(plain_template(language, key))) for key in everyday}
    assert {key: text for key, text in worded.items() if JARGON.search(text)} == {}


def test_every_word_that_a_page_names_exists():
    named = {
        key for page in TEMPLATES.iterdir() for key in re.findall(r"\bt\('([\w.]+\w)'[,)]", page.read_text("utf-8"))
    }
    assert len(named) > 200
    assert all(entry("zh", f"app.{key}") for key in named)
