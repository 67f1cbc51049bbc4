"""The manual covers all that the program offers, and its examples run."""

import re
import shlex
import shutil
import typing
from pathlib import Path

import click
import pytest
from pydantic import BaseModel

import grainweek
from grainweek.analysis.checks import CHECKS
from grainweek.cli import COMMANDS, Commands, run
from grainweek.ledger.plans_file import Entry
from grainweek.settings import Settings
from grainweek.settings.audit import AuditRules

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text(encoding="utf-8") for path in [*ROOT.glob("README*.md"), *sorted(ROOT.glob("docs/*.md"))]}
MANUAL = "\n".join(PAGES.values())


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def pages_with(language):
    return [pytest.param(text, id=path.name) for path, text in PAGES.items() if blocks(text, language)]


def undocumented(names):
    return [name for name in names if not re.search(rf"`[^`\n]*(?<![\w-]){re.escape(name)}(?![\w-])[^`\n]*`", MANUAL)]


def keys_of(shape):
    if isinstance(shape, type) and issubclass(shape, BaseModel):
        return [key for name, field in shape.model_fields.items() for key in (name, *keys_of(field.annotation))]
    return [key for argument in typing.get_args(shape) for key in keys_of(argument)]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_option_and_variable_is_documented(name, monkeypatch):
    for language in ("zh", "en"):
        monkeypatch.setenv("GRAINWEEK_LANG", language)
        options = [each for each in Commands().get_command(None, name).params if isinstance(each, click.Option)]
        assert all(option.help for option in options)
    offered = [word for option in options for word in (*option.opts, option.envvar) if word]
    assert undocumented([f"grainweek {name}", *offered]) == []


def test_every_setting_check_and_public_name_is_documented():
    variables = re.findall(r"GRAINWEEK_\w+", (ROOT / ".env.example").read_text(encoding="utf-8"))
    keys = [*keys_of(Settings), *keys_of(Entry)]
    assert undocumented([*keys, *(check.rule for check in CHECKS), *grainweek.__all__, *variables]) == []


def test_the_documented_thresholds_are_the_defaults():
    page = PAGES[ROOT / "docs" / "checks.md"]
    assert [name for name, value in AuditRules() if not re.search(rf"`{name}` \(?{value:g}\b", page)] == []


@pytest.mark.parametrize("text", pages_with("sh"))
def test_the_commands_run(text):
    for line in "".join(blocks(text, "sh")).splitlines():
        program, *arguments = shlex.split(line, comments=True)
        assert (program, run(arguments)) == ("grainweek", 0), line


@pytest.mark.parametrize("text", pages_with("yaml"))
def test_the_yaml_is_accepted(text):
    shutil.copytree(ROOT / "config", "config")
    for block in blocks(text, "yaml"):
        file = Path(block.splitlines()[0].removeprefix("# "))
        kept = "" if file.name in ("depot.yaml", "ledgers.yaml") else file.read_text(encoding="utf-8")
        file.write_text(kept + block, encoding="utf-8")
        assert run(["check"]) == 0, block


@pytest.mark.parametrize("text", pages_with("python"))
def test_the_python_runs(text, capsys):
    shutil.copytree(ROOT / "data" / "sample", "data/sample")
    exec("\n".join(blocks(text, "python")), {})
    assert "maize" in capsys.readouterr().out


def test_links_lead_somewhere():
    for path, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            page = (path.parent / (target or path.name)).resolve()
            assert page.exists(), (path.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", PAGES[page], re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
