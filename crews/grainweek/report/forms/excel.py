"""An Excel form. Its XML is patched, as a library that loads and saves it would drop text boxes and more."""

import re
from copy import deepcopy
from string import digits

from lxml import etree
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import column_index_from_string, coordinate_to_tuple, get_column_letter, range_boundaries

from grainweek.analysis.phrases import RepeatedRow
from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.report.forms.filler import Filler, Replacement, alone, fill_drawing, has_braces, replace_in, text_of
from grainweek.report.forms.fillings import DASH, Filling
from grainweek.report.forms.growth import Growth, RowBlock, moved, references, rows_in, tokens_of
from grainweek.report.forms.package import Element, FormPackage, descendants, local_name, named_like, remove
from grainweek.report.forms.sheet_rows import grow_sheet, move_related

_MOST_IN_A_CELL, _MOST_IN_A_MARGIN = 32_767, 255
_BEFORE_CALCULATION = ("sheets", "functionGroups", "externalReferences", "definedNames")
_LITERALS = re.compile(r'"[^"]*"|\\.|[_*!].')
# Excel reads _x0041_ as A.
_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def fill_excel(package: FormPackage, filler: Filler) -> None:
    _ExcelForm(package, filler).fill()


class _ExcelForm:
    def __init__(self, package: FormPackage, filler: Filler) -> None:
        self._package, self._filler = package, filler
        self._main = package.main_part("workbook")
        self._book = package.xml(self._main)
        parts = package.related(self._main, "worksheet") | package.related(self._main, "chartsheet")
        self._sheets = {
            sheet.get("name", ""): parts[str(link)]
            for sheet in descendants(self._book, "sheet")
            for name, link in sheet.items()
            if str(name).endswith("}id") and link in parts
        }
        shared = [each for root in self._related(self._main, "sharedStrings") for each in root.findall("{*}si")]
        self._shared = {str(at): each for at, each in enumerate(shared) if has_braces(text_of(_runs(each)))}
        self._formats = [code for root in self._related(self._main, "styles") for code in _number_formats(root)]
        self._dashes: dict[str, list[tuple[int, int]]] = {name.lower(): [] for name in self._sheets}

    def fill(self) -> None:
        sheets = {name: self._package.xml(part) for name, part in self._sheets.items()}
        repeated = {name: self._prepared(name, sheet) for name, sheet in sheets.items()}
        growths = {name.lower(): Growth(list(blocks)) for name, blocks in repeated.items() if blocks}
        for name, sheet in sheets.items():
            growth = growths.get(name.lower(), Growth())
            as_it_is = ((row, int(row.attrib["r"]), 0) for row in sheet.findall("{*}sheetData/{*}row"))
            for row, was, number in grow_sheet(sheet, name, growths) if growths else as_it_is:
                block = growth.block_of(was)
                for cell in _text_cells(row):
                    self._fill_cell(cell, name, was, repeated[name][block][number] if block else None)
            if growth.blocks:
                move_related(self._package, self._sheets[name], growth)
            self._fill_around(name, sheet, growths)
        for defined in descendants(self._book, "definedName") if growths else ():
            defined.text = moved(defined.text or "", "", growths)
        for shared in self._shared.values():
            shared[:] = [shared.makeelement(named_like(shared, "t"))]
        self._forget_results(sheets, growths)

    def _prepared(self, name: str, sheet: Element) -> dict[RowBlock, list[RepeatedRow]]:
        """Numbers the rows and cells, gives each cell with braces a text of its own, and finds what is repeated."""
        cells: dict[int, dict[str, str]] = {}
        number = 0
        for row in sheet.findall("{*}sheetData/{*}row"):
            number, column = int(row.get("r", number + 1)), 0
            row.set("r", str(number))
            for cell in row.findall("{*}c"):
                column = column_index_from_string(_column(cell)) if cell.get("r") else column + 1
                cell.set("r", f"{get_column_letter(column)}{number}")
                if cell.get("t") == "s" and (shared := self._shared.get(cell.findtext("{*}v") or "")) is not None:
                    cell[:] = [deepcopy(shared)]
                    cell[0].tag = named_like(cell, "is")
                    cell.set("t", "inlineStr")
            cells[number] = {cell.get("r", ""): text_of(_runs(cell[0])) for cell in _text_cells(row)}
        merges = dict(merge.get("ref", "").partition(":")[::2] for merge in descendants(sheet, "mergeCell"))
        blocks: dict[RowBlock, list[RepeatedRow]] = {}
        for first, texts in cells.items():
            each = next((cell for cell, text in texts.items() if self._filler.repeats(text)), None)
            if each and not any(block.has(first) for block in blocks):
                last = max([first, *rows_in(merges.get(each, ""))])
                own = [text for row, texts in cells.items() if first <= row <= last for text in texts.values()]
                rows = self._filler.rows(own, Message("forms.spot.cell", sheet=name, cell=each))
                blocks[RowBlock(first, last, len(rows))] = rows
        return blocks

    def _fill_cell(self, cell: Element, sheet: str, was: int, row: RepeatedRow | None) -> None:
        runs, spot = _runs(cell[0]), Message("forms.spot.cell", sheet=sheet, cell=f"{_column(cell)}{was}")
        text = text_of(runs)
        replacements = self._filler.fill(text, spot, row)
        filling = alone(text, replacements)
        if filling and filling.value is not None and filling.rounded is not None:
            style = int(cell.get("s", "0"))
            code = self._formats[style] if style < len(self._formats) else ""
            # A format such as 0.0% shows a hundred times what the cell holds.
            value = filling.value / 100 if filling.is_percent and "%" in code else filling.value
            cell[:] = [cell.makeelement(named_like(cell, "v"))]
            cell[0].text = f"{(value if re.search('[0#?]', code) else filling.rounded) + 0.0:.15g}"
            del cell.attrib["t"]
            return
        if filling == DASH and not self._filler.repeats(text):
            self._dashes[sheet.lower()].append(coordinate_to_tuple(cell.get("r", "")))
        escaped = [each._replace(filling=Filling(_ESCAPE.sub("_x005F_", each.filling.text))) for each in replacements]
        replace_in(runs, escaped)
        remove(*cell[0].findall("{*}rPh"))
        self._limit(text, text_of(runs), _MOST_IN_A_CELL, spot)

    def _fill_around(self, name: str, sheet: Element, growths: dict[str, Growth]) -> None:
        """Page headers and footers, the headers of tables, text boxes and charts."""
        part = self._sheets[name]
        for margin in sheet.findall("{*}headerFooter/*"):
            spot, text = Message("forms.spot.sheet_margin", sheet=name), margin.text or ""
            if replacements := self._filler.fill(text, spot):
                replace_in([margin], [_for_margin(each, text) for each in replacements], keep_spaces=False)
                self._limit(text, margin.text or "", _MOST_IN_A_MARGIN, spot)
        for column in (each for table in self._related(part, "table") for each in descendants(table, "tableColumn")):
            if has_braces(column.get("name", "")):
                with self._filler.gathered(column.get("name", ""), Message("forms.spot.sheet_table", sheet=name)):
                    raise UserError(Message("forms.in_table_header"))
        for drawing in self._package.related(part, "drawing").values():
            charts = self._related(drawing, "chart")
            for root in (self._package.xml(drawing), *charts):
                fill_drawing(root, Message("forms.spot.sheet_drawing", sheet=name), self._filler)
            for source in (each for chart in charts for each in descendants(chart, "f")):
                is_series = any(local_name(each) in ("cat", "val", "xVal", "yVal") for each in source.iterancestors())
                if growths and source.text:
                    source.text = moved(source.text, name, growths, is_list=is_series)
                remove(*source.itersiblings("{*}numCache", "{*}strCache", "{*}multiLvlStrCache"))

    def _forget_results(self, sheets: dict[str, Element], growths: dict[str, Growth]) -> None:
        """A formula keeps the result that it had in the blank form, and a phone's preview would show that."""
        for name, sheet in sheets.items():
            for cell in (formula.getparent() for formula in sheet.findall("{*}sheetData/{*}row/{*}c/{*}f")):
                if cell is not None:
                    remove(*cell.findall("{*}v"))
                    cell.attrib.pop("t", "")
                    self._caution_about(cell, name, growths)
                    if "{{" in (formula := cell.findtext("{*}f") or ""):
                        with self._filler.gathered(formula, Message("forms.spot.cell", sheet=name, cell=cell.get("r"))):
                            raise UserError(Message("forms.in_formula"))
        self._package.drop(self._main, "calcChain")
        settings = self._book.find("{*}calcPr")
        if settings is None:
            settings = etree.Element(named_like(self._book, "calcPr"))
            [each for each in self._book if local_name(each) in _BEFORE_CALCULATION][-1].addnext(settings)
        settings.set("fullCalcOnLoad", "1")

    def _caution_about(self, cell: Element, name: str, growths: dict[str, Growth]) -> None:
        """Once for each kind of trouble: a row of totals would say the same of every column."""
        told = {caution.key for caution in self._filler.cautions}
        if not (growths or any(self._dashes.values())):
            return
        for _, target, area, *_ in references(tokens_of(cell.findtext("{*}f") or ""), name):
            if not (rows := rows_in(area)) or target not in self._dashes:
                continue
            left, top, right, bottom = range_boundaries(area)
            keys = []
            if any(
                (left or 1) <= x <= (right or x) and (top or 1) <= y <= (bottom or y) for y, x in self._dashes[target]
            ):
                keys.append("forms.dash_in_formula")
            spans = growths[target].lists() if target in growths else []
            own_row = rows_in(cell.get("r", ""))[0] if target == name.lower() else 0
            if not rows[1:] and any(rows[0] in span and own_row not in span for span in spans):
                keys.append("forms.first_row_only")
            for key in {*keys} - told:
                self._filler.cautions[Message(key, sheet=name, cell=cell.get("r"))] = None

    def _limit(self, typed: str, filled: str, most: int, spot: Message) -> None:
        if len(filled) > most:
            with self._filler.gathered(typed, spot):
                raise UserError(Message("forms.does_not_fit", most=most))

    def _related(self, part: str, kind: str) -> list[Element]:
        return [self._package.xml(name) for name in self._package.related(part, kind).values()]


def _number_formats(styles: Element) -> list[str]:
    """Each cell style's, without the text that it only displays."""
    codes = {str(key): code for key, code in BUILTIN_FORMATS.items()}
    codes |= {each.get("numFmtId", ""): each.get("formatCode", "") for each in styles.findall("{*}numFmts/{*}numFmt")}
    return [_LITERALS.sub("", codes.get(each.get("numFmtId", ""), "")) for each in styles.findall("{*}cellXfs/{*}xf")]


def _for_margin(replacement: Replacement, text: str) -> Replacement:
    """There & begins a code, and digits after a font's size would be part of the size."""
    gap = " " * bool(re.search(r"&\d+$", text[: replacement.start]))
    return replacement._replace(filling=Filling(gap + replacement.filling.text.replace("&", "&&")))


def _text_cells(row: Element) -> list[Element]:
    cells = row.findall("{*}c[@t='inlineStr']")
    return [cell for cell in cells if len(cell) and has_braces(text_of(_runs(cell[0])))]


def _runs(text: Element) -> list[Element]:
    return [*text.findall("{*}t"), *text.findall("{*}r/{*}t")]


def _column(cell: Element) -> str:
    return cell.get("r", "").rstrip(digits)
