import json
from datetime import date

import pytest

from grainweek.period import Period
from grainweek.prose.section import ReportSection
from grainweek.report import figures_json, render, report_json
from tests.depots import analysis_of, ticket
from tests.report.reports import SETTINGS, report_of, season


def test_the_figures_are_the_ledgers():
    found = report_json(report_of(**SETTINGS))
    maize = sum(20_110 + 130 * day for day in range(7, 14))
    assert found["period"] == {"label": "2026-W42", "start": "2026-10-12", "end": "2026-10-18", "partial": False}
    assert found["previous"] == {"label": "2026-W41", "start": "2026-10-05", "end": "2026-10-11", "comparable": True}
    assert found["intake"]["by_grain"]["maize"] == pytest.approx(
        {
            "tickets": 7,
            "net_kg": maize,
            "settled_kg": maize - 2100,
            "standard_kg": maize * 84.8 / 86,
            "amount": (maize - 2100) * 2.3,
            "moisture_pct": 15.2,
        }
    )
    opening = 500_000 + sum(20_110 + 130 * day for day in range(7))
    assert found["stock"]["basis"] == "net"
    assert found["stock"]["by_grain"]["maize"] == {
        "opening_kg": opening,
        "in_kg": maize,
        "out_kg": 31_250,
        "transfers_kg": 0,
        "adjustments_kg": 0,
        "closing_kg": opening + maize - 31_250,
    }


def test_what_the_ledger_lacks_is_null():
    found = report_json(report_of([ticket("2026-10-12"), ticket("2026-10-18")]))
    unknown = dict.fromkeys(("settled_kg", "standard_kg", "amount", "moisture_pct"))
    assert found["intake"]["total"] == {"tickets": 2, "net_kg": 40_000, **unknown}
    assert found["outbound"] == {"total": {"tickets": 0, "net_kg": None, **unknown}, "by_grain": {}, "by_site": {}}
    stock = found["stock"]["by_grain"]["maize"]
    assert (stock["opening_kg"], stock["closing_kg"], stock["cumulative_net_kg"]) == (None, None, 40_000)


def test_a_period_that_the_ledger_does_not_reach_has_no_zeros():
    analysis = analysis_of(season(), Period.week_of(date(2026, 9, 1)))
    total = figures_json(analysis.book)["intake"]["total"]
    assert total.pop("tickets") == 0
    assert set(total.values()) == {None}


def test_sections_are_the_published_ones():
    sections = [
        ReportSection("notes", "Notes", "Kept back.", "model", "none", "m"),
        ReportSection("analysis", "Analysis", "Shown.", "model", "section", "m"),
        ReportSection("summary", "Summary", "In short.", "rules", "summary", edited=True),
    ]
    files = render(report_of(sections=sections), ["json", "md"])
    found = json.loads(files["report.json"])
    assert found["summary"] == "In short."
    assert [(each["task"], each["model"], each["edited"]) for each in found["sections"]] == [
        ("analysis", "m", False),
        ("summary", None, True),
    ]
    assert b"Kept back" not in files["report.md"]


def test_a_finding_names_its_tickets_and_rows():
    rows = [*season(), ticket("2026-10-14 11:00", 25_000, gross_kg=30_000, tare_kg=10_000, number="ODD", bin="1")]
    finding = next(each for each in report_json(report_of(rows))["findings"] if each["tickets"] == ["ODD"])
    assert finding["rows"] == [{"file": "ledger.xlsx", "sheet": "Sheet1", "row": 33}]
    assert finding["stake_kg"] == 5_000
    assert finding["id"] and finding["title"]
