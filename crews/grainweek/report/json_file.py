"""report.json. Its keys are public: add to them, change none. What is unknown is null, never 0."""

import json
from typing import Any

from grainweek import __version__
from grainweek.analysis.clearances import TrackedFinding
from grainweek.analysis.privacy import conceal
from grainweek.facts import ALL, FactBook, Flow, Subject
from grainweek.ledger.doubts import Doubt
from grainweek.period import Period
from grainweek.problems import Place
from grainweek.report.contents import Report
from grainweek.wording import Wording

SCHEMA = 1

Json = dict[str, Any]

_TRADE = {
    "net_kg": "net",
    "settled_kg": "settled",
    "standard_kg": "standard",
    "amount": "amount",
    "moisture_pct": "moisture",
}
_STOCK = {f"{measure}_kg": measure for measure in ("opening", "in", "out", "transfers", "adjustments", "closing")}
_STOCK_WHERE_KNOWN = {"opened_kg": "opened", "cumulative_net_kg": "net_intake"}


def render(report: Report) -> bytes:
    return (json.dumps(report_json(report), ensure_ascii=False, indent=2, allow_nan=False) + "\n").encode()


def report_json(report: Report) -> Json:
    words, book, ledger = report.words, report.analysis.book, report.analysis.ledger
    rows, figures = ledger.rows, figures_json(book)
    own = [TrackedFinding(finding, book.period) for finding in book.findings]
    return {
        "schema": SCHEMA,
        "version": __version__,
        "language": words.language,
        "depot": words.settings.name and words.text(words.settings.name),
        "site": report.site and words.text(report.site),
        "sample": report.sample,
        "period": {**_period(book.period), "partial": book.partial},
        "previous": {**_period(book.period.previous()), "comparable": book.comparable},
        "notices": [
            {
                "kind": str(notice.kind or notice.message.key),
                "text": words.text(notice.message),
                "needs_look": notice.needs_look,
            }
            for notice in report.notices
        ],
        "summary": words.text(report.summary.text) if report.summary else "",
        "findings": [_finding(each, book.period, words) for each in (*own, *report.carried) if not each.clearance],
        "cleared": [_cleared(each, book.period, words) for each in report.findings.cleared],
        "doubts": [doubt_json(doubt, words) for doubt in ledger.doubts],
        **figures,
        "intake": figures["intake"] | _more_of_intake(book),
        "outbound": figures["outbound"] | {"by_site": _by_site(book, "outbound")},
        "sites": {
            conceal(site.name): {"reported": site.reported, "last_day": site.last_day.isoformat()}
            for site in book.sites
        },
        "payables": None if ledger.payments is None else _payables(book),
        "sections": [
            {
                "task": section.task,
                "title": words.text(section.title),
                "text": words.text(section.text),
                "written_by": section.written_by,
                "publish": section.publish,
                "model": section.model and words.text(section.model),
                "edited": section.edited,
                "proposes": section.proposes,
                "left_out": section.left_out,
            }
            for section in report.published
        ],
        "problems": [
            {"severity": problem.severity, "text": words.text(problem.message), **_place(problem.place, words)}
            for problem in ledger.problems
        ],
        "rows": {"read": rows.read, "counted": rows.counted, "skipped": rows.skipped, "rejected": rows.rejected},
        "inputs": [{"file": words.text(file), "sha256": digest} for file, digest in ledger.hashes.items()],
        "usage": {
            "calls": report.usage.calls,
            "prompt_tokens": report.usage.prompt_tokens,
            "completion_tokens": report.usage.completion_tokens,
        },
    }


def doubt_json(doubt: Doubt, words: Wording) -> Json:
    """The id and the values stay as they are, since `answer` takes them back."""
    return {
        "id": doubt.id,
        "file": words.text(doubt.place.file),
        "sheet": doubt.place.sheet and words.text(doubt.place.sheet),
        "question": words.text(doubt.question),
        "assumed": doubt.assumed,
        "choices": [
            {"value": choice.value, "label": words.text(choice.label), "effect_kg": _rounded(choice.effect_kg)}
            for choice in doubt.choices
        ],
    }


def figures_json(book: FactBook) -> Json:
    """The figures that corrections and receipts compare with stored reports, which all have these keys."""
    stock = {name: _stock(book, subject) for name, subject in _named(book, "stock", "grain").items()}
    return {
        "intake": _flow(book, "intake"),
        "outbound": _flow(book, "outbound"),
        "stock": {"basis": book.stock_basis, "by_grain": stock},
    }


def _flow(book: FactBook, flow: Flow) -> Json:
    by_grain = {name: _trade(book, flow, subject) for name, subject in _named(book, flow, "grain").items()}
    return {"total": _trade(book, flow, ALL), "by_grain": by_grain}


def _more_of_intake(book: FactBook) -> Json:
    stored = _trade(book, "stored", ALL)
    if book.purchases == "intake" and book.get("intake", "net"):
        stored["net_kg"] = 0.0
    return {
        "by_site": _by_site(book, "intake"),
        "by_ownership": {"purchased": _trade(book, book.purchases, ALL), "stored": stored},
        "change_pct": _rounded(book.value("intake", "net", ALL, "previous", "change_pct")),
        "price_change_pct": _rounded(book.value("intake", "same_mix_price", ALL, "previous", "change_pct")),
    }


def _by_site(book: FactBook, flow: Flow) -> Json:
    return {name: _trade(book, flow, subject) for name, subject in _named(book, flow, "site").items()}


def _payables(book: FactBook) -> Json:
    return {name: _rounded(book.value("intake", name, ALL, "cumulative")) for name in ("due", "paid", "owed")}


def _named(book: FactBook, flow: Flow, kind: str) -> dict[str, Subject]:
    named: dict[str, Subject] = {}
    for subject in book.subjects(flow, kind):
        name = conceal(getattr(subject, kind))
        while name in named:  # two names that differed only in what was concealed
            name += "*"
        named[name] = subject
    return named


def _trade(book: FactBook, flow: Flow, subject: Subject) -> Json:
    figures = {key: _rounded(book.value(flow, measure, subject)) for key, measure in _TRADE.items()}
    return {"tickets": round(book.value(flow, "loads", subject) or 0), **figures}


def _stock(book: FactBook, subject: Subject) -> Json:
    figures = {
        key: _rounded(book.value("stock", measure, subject)) for key, measure in (_STOCK | _STOCK_WHERE_KNOWN).items()
    }
    if figures["in_kg"] is not None:
        # The book has no fact for a kind of movement that nothing in a covered period made.
        figures |= {key: figures[key] or 0.0 for key in ("transfers_kg", "adjustments_kg")}
    return {key: value for key, value in figures.items() if key in _STOCK or value is not None}


def _cleared(tracked: TrackedFinding, period: Period, words: Wording) -> Json:
    note, day = (tracked.clearance.note, tracked.clearance.day) if tracked.clearance else (None, None)
    return _finding(tracked, period, words) | {"note": note and words.text(note), "day": day and day.isoformat()}


def _finding(tracked: TrackedFinding, period: Period, words: Wording) -> Json:
    finding = tracked.finding
    return {
        "id": words.text(finding.id),
        "rule": finding.rule,
        "severity": finding.severity,
        "title": words.text(finding.title),
        "text": words.text(finding).strip(),
        "site": finding.site and words.text(finding.site),
        "carried_from": None if tracked.period == period else tracked.period.label,
        "stake_kg": _rounded(finding.stake_kg),
        "stake_money": _rounded(finding.stake_money),
        "tickets": [words.text(number) for number in finding.tickets],
        "rows": [_place(place, words) for place in finding.rows],
    }


def _place(place: Place | None, words: Wording) -> Json:
    if place is None:
        return {"file": None, "sheet": None, "row": None}
    return {"file": words.text(place.file), "sheet": place.sheet and words.text(place.sheet), "row": place.row}


def _period(period: Period) -> Json:
    return {"label": period.label, "start": period.start.isoformat(), "end": period.end.isoformat()}


def _rounded(value: float | None) -> float | None:
    """Adding zero turns -0.0 into 0.0."""
    return None if value is None else round(float(value), 3) + 0.0
