"""Problems in the files, and how each sheet was read."""

from grainweek.ledger.tickets import Ledger, SheetReading
from grainweek.report.document import Cell, Number, Table, TableColumn
from grainweek.report.tables import more_in_workbook
from grainweek.wording import Wording


def problems_table(ledger: Ledger, words: Wording, most: int | None = None) -> list[Table]:
    """Errors come first, so that a shortened list keeps them."""
    columns = [TableColumn(words.say(f"report.problem.{name}")) for name in ("kind", "place", "text")]
    rows = [
        (words.say(f"report.problem.{problem.severity}"), words.text(problem.place or ""), words.text(problem.message))
        for problem in sorted(ledger.problems, key=lambda problem: problem.severity != "error")[:most]
    ]
    return [Table("", columns, rows, notes=more_in_workbook(len(ledger.problems) - len(rows), words))] if rows else []


def row_account(ledger: Ledger, words: Wording) -> str:
    rows = ledger.rows
    counts = {name: f"{getattr(rows, name):,}" for name in ("read", "counted", "skipped", "rejected")}
    return words.say("report.files.account", **counts)


def sheets_table(ledger: Ledger, words: Wording, most: int | None = None) -> list[Table]:
    counts = [
        TableColumn(words.say(f"report.files.{name}"), numeric=True) for name in ("counted", "skipped", "rejected")
    ]
    columns = [TableColumn(words.say("report.files.sheet")), *counts, TableColumn(words.say("report.files.how"))]
    rows = [_sheet_row(sheet, words) for sheet in ledger.sheets[:most]]
    return [Table("", columns, rows, notes=more_in_workbook(len(ledger.sheets) - len(rows), words))] if rows else []


def _sheet_row(sheet: SheetReading, words: Wording) -> list[Cell]:
    place = words.text(sheet.place)
    if sheet.passed_over:
        return [place, None, None, None, words.text(sheet.passed_over)]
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
        header if name.casefold() in header.casefold() else words.say("report.files.column", header=header, field=name)
    )
