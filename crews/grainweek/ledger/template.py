"""The blank workbook for a depot that keeps no ledger yet."""

from collections.abc import Sequence
from pathlib import Path

from grainweek.locales import entry
from grainweek.wording import Wording

_ROWS = 5000
_GRAINS = ("maize", "wheat", "indica", "japonica", "soybean", "barley", "sorghum")
_FORMATS = {
    "number": "@",
    "date": "yyyy-mm-dd hh:mm",
    "gross": "#,##0",
    "tare": "#,##0",
    "net": "#,##0",
    "deduction": "#,##0",
    "settled": "#,##0",
    "amount": "#,##0.00",
}
_WIDE = {"date": 19, "party": 18, "note": 24}
_RANGES = {"gross": 1e6, "tare": 1e6, "moisture": 60, "impurity": 100}


def is_template(layout: Sequence[str]) -> bool:
    return any(list(layout) == list(entry(language, "ledger.template.headers").values()) for language in ("zh", "en"))


def write_template(path: Path, wording: Wording) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.worksheet.datavalidation import DataValidation

    words = entry(wording.language, "ledger.template")
    choices = {**words["choices"], "grain": [wording.grain(grain) for grain in _GRAINS]}
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = words["sheet"]
    for place, (field, header) in enumerate(words["headers"].items(), 1):
        cell = sheet.cell(1, place, header)
        cell.font = Font(bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor="2F5D3A" if field in ("date", "net") else "5F7F68")
        cell.alignment = Alignment(horizontal="center", vertical="center")
        column = sheet.column_dimensions[cell.column_letter]
        column.width = _WIDE.get(field, max(12, len(header.encode("gb18030")) + 5))
        column.number_format = _FORMATS.get(field, "General")
        if field in choices:
            # Any grain may be typed, but a direction or status of one's own would not be understood.
            rule = DataValidation("list", formula1=f'"{",".join(choices[field])}"', showErrorMessage=field != "grain")
        elif field in _RANGES:
            rule = DataValidation(
                "decimal", formula1=str(-_RANGES[field]), formula2=str(_RANGES[field]), showErrorMessage=True
            )
        else:
            continue
        rule.allow_blank = True
        rule.add(f"{cell.column_letter}2:{cell.column_letter}{_ROWS}")
        sheet.add_data_validation(rule)
    sheet.row_dimensions[1].height = 24
    sheet.freeze_panes = "C2"
    sheet.print_title_rows = "1:1"
    notes = book.create_sheet(words["notes_sheet"])
    notes.column_dimensions["A"].width = 110
    for line in words["notes"]:
        notes.append([line])
    path.parent.mkdir(parents=True, exist_ok=True)
    book.save(path)
