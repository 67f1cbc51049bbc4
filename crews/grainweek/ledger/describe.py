"""How each table was read: what `grainweek check` shows."""

import json
from collections.abc import Iterator
from typing import Any

from grainweek.ledger.doubts import Doubt
from grainweek.ledger.grid import row_list
from grainweek.ledger.tickets import Ledger, RowCounts, SheetReading
from grainweek.locales import Message
from grainweek.wording import Wording


def describe(ledger: Ledger, wording: Wording) -> str:
    blocks = ["\n".join(_sheet_lines(sheet, wording)) for sheet in ledger.sheets]
    asked = [error for doubt in ledger.doubts for error in doubt.errors]
    listed = {
        "assumptions": ledger.assumptions,
        "errors": [error for error in ledger.errors if error not in asked],
        "warnings": [problem for problem in ledger.problems if problem.severity == "warning"],
    }
    for title, items in listed.items():
        if items:
            blocks.append(
                "\n".join([wording.say(f"ledger.check.{title}"), *(f"  - {wording.text(item)}" for item in items)])
            )
    if snippet := _snippet(ledger, wording):
        blocks.append(snippet)
    for doubt in ledger.doubts:
        command = wording.say("ledger.check.answer_with", id=doubt.id)
        blocks.append(f"{describe_doubt(doubt, wording)}\n  {command}")
    blocks.append(wording.say("ledger.check.in_all", rows=_rows(ledger.rows)))
    # A ledger's text must not be able to move the terminal's cursor or change its colours.
    return "".join(each if each.isprintable() or each == "\n" else " " for each in "\n\n".join(blocks))


def describe_doubt(doubt: Doubt, wording: Wording, numbered: bool = False) -> str:
    lines = [wording.say("ledger.check.doubt", place=doubt.place, question=doubt.question)]
    if doubt.rows:
        lines.append("  " + wording.say("ledger.check.doubt_rows", rows=row_list(doubt.rows)))
    for number, choice in enumerate(doubt.choices, 1):
        lines.append(f"  {number if numbered else choice.value}: {wording.text(choice.label)}")
    return "\n".join(lines)


def table_json(sheet: SheetReading, wording: Wording) -> dict[str, Any]:
    plan, rows = sheet.plan, sheet.rows
    return {
        "file": sheet.place.file,
        "sheet": sheet.place.sheet,
        "role": plan.role or "ignore",
        "site": plan.site or None,
        "weight_unit": sheet.weight_unit,
        "columns": {name: own for name, own in plan.columns.items() if own != "ignore"},
        "headers": list(sheet.layout),
        "passed_over": sheet.passed_over and wording.text(sheet.passed_over),
        "rows": {name: getattr(rows, name) for name in ("read", "counted", "skipped", "rejected")},
        "plan": plan.model_dump(mode="json", exclude_defaults=True),
        "evidence": [wording.text(why) for why in sheet.evidence],
    }


def _sheet_lines(sheet: SheetReading, wording: Wording) -> Iterator[str]:
    if sheet.passed_over:
        yield wording.say("common.at_place", place=sheet.place, text=sheet.passed_over)
        return
    yield wording.text(sheet.place)
    yield "  " + wording.say("ledger.check.role", value=Message(f"ledger.role.{sheet.plan.role}"))
    if sheet.header_row:
        yield "  " + wording.say("ledger.check.header_row", value=sheet.header_row)
    yield "  " + wording.say("ledger.check.columns")
    for field, header in sheet.columns.items():
        yield "    " + wording.say("ledger.check.column", header=header, field=Message(f"ledger.field.{field}"))
    ends = [wording.day(day, year=True) for day in (sheet.dates.start, sheet.dates.end)] if sheet.dates else []
    known = {
        "unplaced": sheet.unplaced,
        "site": sheet.plan.site,
        "weight_unit": sheet.weight_unit and Message(f"common.weight.{sheet.weight_unit}"),
        "price_unit": sheet.price_unit and Message(f"common.weight.{sheet.price_unit}"),
        "dates": ends and Message("common.dates", start=ends[0], end=ends[1]),
        "rows": _rows(sheet.rows),
        "skipped": [Message("ledger.check.reason", reason=reason, count=count) for reason, count in sheet.skipped],
    }
    yield from ("  " + wording.say(f"ledger.check.{name}", value=value) for name, value in known.items() if value)
    yield from ("  " + wording.say("ledger.check.why", value=why) for why in sheet.evidence)


def _rows(rows: RowCounts) -> Message:
    counts = {name: f"{getattr(rows, name):,}" for name in ("read", "counted", "skipped", "rejected")}
    return Message("ledger.check.counts", **counts)


def _snippet(ledger: Ledger, wording: Wording) -> str:
    """Valid as it stands: pasted unchanged, it changes nothing."""
    troubled = {problem.place.file for problem in ledger.errors if problem.place}
    sheets = (sheet for sheet in ledger.sheets if not sheet.passed_over or sheet.place.file in troubled)
    lines = []
    for layout, unplaced in {sheet.layout: sheet.unplaced for sheet in sheets if sheet.unplaced}.items():
        lines += [f"  - headers: {json.dumps(layout, ensure_ascii=False)}", "    columns:"]
        lines += [f"      # {json.dumps(header, ensure_ascii=False)}: ignore" for header in unplaced]
    return "\n".join([wording.say("ledger.check.snippet"), "", "version: 1", "plans:", *lines]) if lines else ""
