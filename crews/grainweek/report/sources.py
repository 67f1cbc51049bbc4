"""Problems in the files, and how each sheet was read."""

from grainweek.ledger.tickets import Ledger, SheetReading
from grainweek.problems import Problem
from grainweek.report.document import Cell, Column, Number
from grainweek.wording import Wording


def ranked_problems(ledger: Ledger) -> list[Problem]:
    return sorted(ledger.problems, key=lambda problem: problem.severity != "error")


def problem_row(problem: Problem, words: Wording) -> list[Cell]:
    return [
        words.say(f"report.problem.{problem.severity}"),
        words.text(problem.place or ""),
        words.text(problem.message),
    ]


def problem_columns(words: Wording) -> list[Column]:
    return [Column(words.say(f"report.problem.{name}")) for name in ("kind", "place", "text")]


def row_account(ledger: Ledger, words: Wording) -> str:
    rows = ledger.rows
    counts = {name: f"{getattr(rows, name):,}" for name in ("read", "counted", "skipped", "rejected")}
    return words.say("report.files.account", **counts)


def sheet_columns(words: Wording) -> list[Column]:
    counts = [Column(words.say(f"report.files.{name}"), numeric=True) for name in ("counted", "skipped", "rejected")]
    return [Column(words.say("report.files.sheet")), *counts, Column(words.say("report.files.how"))]


def sheet_row(sheet: SheetReading, words: Wording) -> list[Cell]:
    place = words.text(sheet.place)
    if sheet.passed_over:
        return [place, None, None, None, words.say("report.files.passed_over", reason=sheet.passed_over)]
    counts = [Number(count) for count in (sheet.rows.counted, sheet.rows.skipped, sheet.rows.rejected)]
    return [place, *counts, _how(sheet, words)]


def _how(sheet: SheetReading, words: Wording) -> str:
    dates = sheet.dates and [words.day(day, year=True) for day in (sheet.dates.start, sheet.dates.end)]
    known = {
        "header_row": sheet.header_row,
        "dates": dates and words.say("common.dates", start=dates[0], end=dates[1]),
        "weight_unit": sheet.weight_unit and words.say(f"common.weight.{sheet.weight_unit}"),
        "price_unit": sheet.price_unit and words.say(f"common.weight.{sheet.price_unit}"),
        "columns": [_column(field, header, words) for field, header in sheet.columns.items()],
        "reasons": [words.say("report.files.reason", reason=reason, count=count) for reason, count in sheet.skipped],
    }
    sentences = [words.say(f"report.files.{name}", value=value) for name, value in known.items() if value]
    return words.say("report.sentence_separator").join(sentences)


def _column(field: str, header: str, words: Wording) -> str:
    name = words.say(f"ledger.field.{field}")
    return (
        header if header.casefold() == name.casefold() else words.say("report.files.column", header=header, field=name)
    )
