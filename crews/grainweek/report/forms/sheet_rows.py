"""Repeating a sheet's rows, and moving all that stands on them or below: merges, rules, notes and pictures."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from string import digits

from openpyxl.formula.translate import Translator, TranslatorError

from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.report.forms.growth import Growth, RowCopy, moved, rows_in, tokens_of
from grainweek.report.forms.package import Element, FormPackage, descendants, local_name, remove

_STRETCHED = ("dimension", "autoFilter", "sortState", "sortCondition", "table")
_RULES = ("conditionalFormatting", "dataValidation", "ignoredError", "protectedRange")
_RULES_FORMULAS = ("formula", "formula1", "formula2", "f")


def grow_sheet(sheet: Element, name: str, growths: Mapping[str, Growth]) -> Iterator[tuple[Element, int, int]]:
    """Yields each row as it is now, with its number in the form and which copy it is."""
    growth = growths.get(name.lower(), Growth())
    _unshare_formulas(sheet)
    placed: dict[int, Element] = {}
    for row in sheet.findall("{*}sheetData/{*}row"):
        was = int(row.attrib["r"])
        block = growth.block_of(was)
        for number, new in enumerate([deepcopy(row) for _ in range(block.copies)] if block else [row]):
            now = growth.start(was) + (number * block.height if block else 0)
            new.set("r", str(now))
            for cell in new.findall("{*}c"):
                column = cell.get("r", "").rstrip(digits)
                cell.set("r", f"{column}{now}")
                copy = RowCopy(block, number, column) if block else None
                for formula in cell.findall("{*}f"):
                    formula.text = moved(formula.text or "", name, growths, copy)
                    _move(formula, "ref", growth, copy)
            placed[now] = new
            yield new, was, number
    for data in sheet.findall("{*}sheetData"):
        data[:] = [placed[number] for number in sorted(placed)]
    _move_features(sheet, name, growth, growths)


def move_related(package: FormPackage, part: str, growth: Growth) -> None:
    """What a sheet keeps in other parts."""
    for name in package.related(part, "table").values():
        for element in descendants(package.xml(name), *_STRETCHED):
            _move(element, "ref", growth)
    for name in package.related(part, "drawing").values():
        _move_anchors(package.xml(name), growth)
    for kind in ("comments", "threadedComment"):
        for name in package.related(part, kind).values():
            for note in descendants(package.xml(name), "comment", "threadedComment"):
                _move(note, "ref", growth)
    for name in package.related(part, "vmlDrawing").values():
        for shape in descendants(package.xml(name), "ClientData"):
            _move_old_shape(shape, growth)


def _unshare_formulas(sheet: Element) -> None:
    """Excel writes a formula that was filled down only once, for cells that may now be parted."""
    firsts: dict[str | None, Translator] = {}
    for cell in descendants(sheet, "c"):
        for formula in cell.findall("{*}f[@t='shared']"):
            if formula.text:
                tokens_of(formula.text)
                firsts[formula.get("si")] = Translator(f"={formula.text}", cell.get("r", ""))
            try:
                formula.text = str(firsts[formula.get("si")].translate_formula(cell.get("r")))[1:]
            except (KeyError, TranslatorError):
                raise UserError(Message("forms.odd_formula", formula=cell.get("r"))) from None
            for name in ("t", "si", "ref"):
                formula.attrib.pop(name, "")


def _move_features(sheet: Element, name: str, growth: Growth, growths: Mapping[str, Growth]) -> None:
    for element in descendants(sheet, *_STRETCHED):
        _move(element, "ref", growth)
    for element in descendants(sheet, "mergeCell", "hyperlink", "sparkline"):
        _copy_for_each_row(element, name, growth, growths)
    for merges in descendants(sheet, "mergeCells"):
        merges.set("count", str(len(merges)))
    for rule in descendants(sheet, *_RULES):
        areas = (rule.get("sqref") or rule.findtext("{*}sqref") or "").split()
        # A rule's formula is written for its first cell.
        block = growth.block_of(*rows[:1]) if areas and (rows := rows_in(areas[0])) else None
        for formula in descendants(rule, *_RULES_FORMULAS):
            formula.text = formula.text and moved(formula.text, name, growths, block and RowCopy(block))
        _set_area(rule, " ".join(growth.area(area, is_list=True) for area in areas))
    for page_break in sheet.findall("{*}rowBreaks/{*}brk"):
        page_break.set("id", str(growth.end(int(page_break.get("id", "0")))))
    _move_anchors(sheet, growth)


def _copy_for_each_row(element: Element, name: str, growth: Growth, growths: Mapping[str, Growth]) -> None:
    for area, copy in growth.copies(element.get("ref") or element.findtext("{*}sqref") or ""):
        new = deepcopy(element)
        _set_area(new, area)
        for formula in new.findall("{*}f"):
            formula.text = moved(formula.text or "", name, growths, copy)
        if location := new.get("location"):
            new.set("location", moved(location, name, growths))
        element.addprevious(new)
    remove(element)


def _set_area(element: Element, area: str) -> None:
    for name in {"ref", "sqref"} & {*element.attrib}:
        element.set(name, area)
    for child in element.findall("{*}sqref"):
        child.text = area


def _move(element: Element, name: str, growth: Growth, copy: RowCopy | None = None) -> None:
    if area := element.get(name):
        element.set(name, growth.area(area, copy))


def _move_anchors(root: Element, growth: Growth) -> None:
    """A picture keeps its size, and goes with its top row. These rows count from 0."""
    for corner in descendants(root, "from"):
        ends = [corner, *(each for each in corner.itersiblings() if local_name(each) == "to")]
        if rows := [row for end in ends for row in end.findall("{*}row")]:
            down = _distance(int(rows[0].text or 0), growth)
            for row in rows:
                row.text = str(int(row.text or 0) + down)


def _move_old_shape(shape: Element, growth: Growth) -> None:
    """A note's box, or a form control. Its anchor is column, offset, row and offset, for two corners."""
    for anchor in shape.findall("{*}Anchor"):
        numbers = [int(each) for each in (anchor.text or "").split(",")]
        down = _distance(int(shape.findtext("{*}Row") or numbers[2]), growth)
        anchor.text = ", ".join(str(number + down * (at in (2, 6))) for at, number in enumerate(numbers))
    for row in shape.findall("{*}Row"):
        row.text = str(growth.start(int(row.text or 0) + 1) - 1)


def _distance(row_from_0: int, growth: Growth) -> int:
    return growth.start(row_from_0 + 1) - row_from_0 - 1
