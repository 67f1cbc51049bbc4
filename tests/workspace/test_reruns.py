"""A rerun keeps the documents that were looked over, and only while they are what it would write."""

from dataclasses import replace
from pathlib import Path

import pytest

from grainweek.report import formats
from grainweek.workspace import ModelOptions, Workspace
from tests.delivery.folders import LAST_WEEK, WEEK_BEFORE, folder_of, write_ledger

BY_RULES = ModelOptions(no_model=True)


def depot(**options):
    return Workspace(Path().absolute(), {}, **options)


def test_an_unchanged_rerun_keeps_the_very_same_files(monkeypatch):
    write_ledger()
    first = depot().report(LAST_WEEK, BY_RULES)
    monkeypatch.setattr(formats, "compose", lambda *_: pytest.fail("written anew"))
    assert depot().report(LAST_WEEK, BY_RULES).files == first.files
    assert (folder_of() / "report.docx").read_bytes() == first.files["report.docx"]
    assert not (folder_of() / "versions").exists()


def set_units():
    Path("config").mkdir()
    Path("config/depot.yaml").write_text("report_units: {weight: jin}")


CHANGES = {
    "an earlier week's ticket": lambda: write_ledger(changed={WEEK_BEFORE.start: 25_000}),
    "a setting": set_units,
    "a record": lambda: depot().record("opening", "玉米", "5t", day=str(WEEK_BEFORE.start)),
    "notes": lambda: depot().save_notes(LAST_WEEK, "地磅已检定。"),
    "the summary": lambda: depot().save_summary(LAST_WEEK, "本周入库玉米280吨。"),
    "a page to link back to": lambda: depot().report(WEEK_BEFORE, BY_RULES, ["html"]),
    "the page itself": lambda: (folder_of() / "report.html").write_text("mine"),
    "a deleted page": (folder_of() / "report.html").unlink,
}


@pytest.mark.parametrize("change", CHANGES)
def test_after_a_change_the_page_is_what_a_fresh_one_would_be(change):
    write_ledger()
    page = folder_of() / "report.html"
    first = depot().report(LAST_WEEK, BY_RULES, ["html"]).files["report.html"]
    CHANGES[change]()
    depot().report(LAST_WEEK, BY_RULES, ["html"])
    rerun = page.read_bytes()
    assert (rerun == first) == change.endswith(("itself", "deleted page"))
    fresh = depot().publish(replace(depot().draft(LAST_WEEK, BY_RULES), stamp=""), ["html"])
    assert rerun == fresh.files["report.html"]


def test_another_language_format_or_program_is_written_anew(monkeypatch):
    write_ledger()
    depot().report(LAST_WEEK, BY_RULES, ["html", "xlsx"])
    assert b"report.xlsx" not in depot().report(LAST_WEEK, BY_RULES, ["html"]).files["report.html"]
    assert b"Intake" in depot(language="en").report(LAST_WEEK, BY_RULES, ["html"]).files["report.html"]
    monkeypatch.setattr("grainweek.workspace.reading.code_digest", lambda *_: "upgraded")
    monkeypatch.setattr("grainweek.report.page.render", lambda _: b"a newer page")
    assert depot(language="en").report(LAST_WEEK, BY_RULES, ["html"]).files["report.html"] == b"a newer page"
