"""reports/index.html: every period, the latest first."""

from collections.abc import Sequence
from datetime import date
from urllib.parse import quote

from grainweek.period import Period
from grainweek.report.formats import FORMATS
from grainweek.report.json_file import Json
from grainweek.units import Quantity
from grainweek.wording import Wording


def render_index(reports: Sequence[tuple[Json, Sequence[str]]], wording: Wording) -> bytes:
    """`reports` holds each period's report.json, with the names of the files in its folder."""
    from grainweek.report.page import fill  # Jinja takes a tenth of a second to import

    latest_first = sorted(
        reports, key=lambda each: (each[0]["period"]["end"], each[0]["period"]["start"]), reverse=True
    )
    entries = [_entry(report, files, wording) for report, files in latest_first]
    depot = next((report["depot"] for report, _ in latest_first if report["depot"] and not report["sample"]), None)
    title = wording.say("report.index.title")
    return fill(
        "index.html",
        wording,
        entries=entries,
        title=wording.say("report.title.of", depot=depot, title=title) if depot else title,
    )


def _entry(report: Json, files: Sequence[str], wording: Wording) -> Json:
    period = Period(*(date.fromisoformat(report["period"][end]) for end in ("start", "end")))
    intake, outbound = report["intake"]["total"], report["outbound"]["total"]
    figures = {
        "headline.intake": intake["net_kg"] is not None and Quantity(intake["net_kg"], "kg"),
        "headline.loads": intake["tickets"] and Quantity(intake["tickets"], "loads"),
        "headline.outbound": outbound["net_kg"] and Quantity(outbound["net_kg"], "kg"),
        "part.urgent": len(report["findings"]),
    }
    flags = {
        "sample": report["sample"],
        "partial": report["period"]["partial"],
        "needs_look": any(notice["needs_look"] for notice in report["notices"]),
        "serious": any(finding["severity"] == "serious" for finding in report["findings"]),
    }
    links = {name: quote(f"{period.label}/report.{name}") for name in FORMATS if f"report.{name}" in files}
    return {
        "name": wording.period(period),
        "page": links.pop("html", None),
        "links": links,
        "figures": [(wording.say(f"report.{key}"), wording.text(value)) for key, value in figures.items() if value],
        "flags": [flag for flag, raised in flags.items() if raised],
        "summary": report["summary"],
    }
