"""reports/index.html: every period, the latest first."""

from collections.abc import Sequence
from urllib.parse import quote

from grainweek.period import Period
from grainweek.report.json_file import Json
from grainweek.report.links import document_links
from grainweek.units import Quantity
from grainweek.wording import Wording


def render_index(
    reports: Sequence[tuple[Json, Sequence[str]]], wording: Wording, sites: Sequence[tuple[str, str]] = ()
) -> bytes:
    """`reports` holds each period's report.json with its documents' names, and `sites` each site with its folder."""
    from grainweek.report.frame import fill  # Jinja is slow to import

    entries = [_entry(report, files, wording) for report, files in reports]
    entries.sort(key=lambda entry: (entry["period"].end, entry["period"].start), reverse=True)
    depot = next((entry["depot"] for entry in entries if entry["depot"]), None)
    title = wording.say("report.index.title")
    return fill(
        "index.html",
        wording,
        entries=entries,
        sites=[(name, quote(f"{folder}/index.html")) for name, folder in sites],
        title=wording.say("report.title.of", depot=depot, title=title) if depot else title,
    )


def _entry(report: Json, files: Sequence[str], wording: Wording) -> Json:
    period = Period.from_label(report["period"]["label"])
    loads = (report["intake"]["total"] or {}).get("tickets")
    figures = {
        "headline.intake": _net(report["intake"], wording),
        "headline.loads": loads and Quantity(loads, "loads"),
        "headline.outbound": (report["outbound"]["total"] or {}).get("net_kg") and _net(report["outbound"], wording),
        "part.urgent": len(report["findings"]),
    }
    flags = {
        "sample": report["sample"],
        "partial": report["period"]["partial"],
        "needs_look": any(notice["needs_look"] for notice in report["notices"]),
        "serious": any(finding["severity"] == "serious" for finding in report["findings"]),
        "other_language": report["language"] not in (None, wording.language),
    }
    return {
        "period": period,
        "depot": None if report["sample"] else report["depot"],
        "name": wording.period(period),
        "page": f"{period.label}/report.html" if "report.html" in files else None,
        "links": document_links(files, period, report["depot"], wording, f"{period.label}/"),
        "figures": [(wording.say(f"report.{key}"), wording.text(value)) for key, value in figures.items() if value],
        "flags": [flag for flag, raised in flags.items() if raised],
        "summary": "" if flags["other_language"] else report["summary"],
    }


def _net(flow: Json, wording: Wording) -> Quantity | None:
    kg = (flow["total"] or {}).get("net_kg")
    return None if kg is None else Quantity(kg, "kg")
