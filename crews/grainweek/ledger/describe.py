"""How each file was read, in words: the text of `grainweek check`."""

import json
from collections.abc import Iterator

from grainweek.ledger.tickets import Ledger, RowCounts, SheetReading
from grainweek.locales import Message
from grainweek.wording import Wording


def describe(ledger: Ledger, wording: Wording) -> str:
    blocks = ["\n".join(_sheet_lines(sheet, wording)) for sheet in ledger.sheets]
    listed = {
        "assumptions": ledger.assumptions,
        "errors": ledger.errors,
        "warnings": [problem for problem in ledger.problems if problem.severity == "warning"],
    }
    for title, items in listed.items():
        if items:
            blocks.append(
                "\n".join([wording.say(f"ledger.check.{title}"), *(f"  - {wording.text(item)}" for item in items)])
            )
    if snippet := _snippet(ledger, wording):
        blocks.append(snippet)
    blocks.append(wording.say("ledger.check.in_all", rows=_rows(ledger.rows)))
    # A ledger's text must not be able to move the terminal's cursor or change its colours.
    return "".join(each if each.isprintable() or each == "\n" else " " for each in "\n\n".join(blocks))


def _sheet_lines(sheet: SheetReading, wording: Wording) -> Iterator[str]:
    if sheet.passed_over:
        yield wording.say("common.at_place", place=sheet.place, text=sheet.passed_over)
        return
    yield wording.text(sheet.place)
    yield "  " + wording.say("ledger.check.header_row", value=sheet.header_row)
    yield "  " + wording.say("ledger.check.columns")
    for field, header in sheet.columns.items():
        yield "    " + wording.say("ledger.check.column", header=header, field=Message(f"ledger.field.{field}"))
    ends = [wording.day(day, year=True) for day in (sheet.dates.start, sheet.dates.end)] if sheet.dates else []
    known = {
        "unplaced": sheet.unplaced,
        "weight_unit": sheet.weight_unit and Message(f"common.weight.{sheet.weight_unit}"),
        "price_unit": sheet.price_unit and Message(f"common.weight.{sheet.price_unit}"),
        "dates": ends and Message("common.dates", start=ends[0], end=ends[1]),
        "rows": _rows(sheet.rows),
        "skipped": [Message("ledger.check.reason", reason=reason, count=count) for reason, count in sheet.skipped],
    }
    yield from ("  " + wording.say(f"ledger.check.{name}", value=value) for name, value in known.items() if value)


def _rows(rows: RowCounts) -> Message:
    counts = {name: f"{getattr(rows, name):,}" for name in ("read", "counted", "skipped", "rejected")}
    return Message("ledger.check.counts", **counts)


def _snippet(ledger: Ledger, wording: Wording) -> str:
    """Valid as it stands: pasted unchanged, it changes nothing."""
    troubled = {problem.place.file for problem in ledger.errors if problem.place}
    sheets = [sheet for sheet in ledger.sheets if not sheet.passed_over or sheet.place.file in troubled]
    headers = dict.fromkeys(header for sheet in sheets for header in sheet.unplaced)
    lines = [f"  {json.dumps(header, ensure_ascii=False)}: ignore" for header in headers]
    return "\n".join([wording.say("ledger.check.snippet"), "", "columns:", *lines]) if lines else ""
