"""Tables in markup: OpenDocument, Excel 2003 XML, and the HTML that many systems export as .xls."""

import email
import email.policy
import io
import re
import zipfile
from collections.abc import Iterator
from typing import IO, Any

from lxml import etree

from grainweek.ledger.formats.cells import Cells, is_percent_format, number_text
from grainweek.ledger.grid import UNCALCULATED, Grid, Unreadable, check_cells

_SS = "{urn:schemas-microsoft-com:office:spreadsheet}"
_TABLE, _OFFICE, _STYLE = (f"{{urn:oasis:names:tc:opendocument:xmlns:{x}:1.0}}" for x in ("table", "office", "style"))


def read_markup(text: str) -> list[Grid]:
    text = text.lstrip("\ufeff \t\r\n")
    if text.startswith("MIME-Version:"):
        parts = email.message_from_string(text, policy=email.policy.default).walk()
        pages = [_page_text(part) for part in parts if part.get_content_type() == "text/html"]
        return [grid for page in pages for grid in _read_html(page)]
    # The declaration may name an encoding that the text is no longer in.
    text = re.sub(r"\A<\?xml[^>]*>", "", text)
    if re.search(r"<(\w+:)?Workbook[\s>]", text[:4096]):
        return _read_excel_xml(io.BytesIO(text.encode()))
    if "<office:document" in text[:4096]:
        return _read_open_document(io.BytesIO(text.encode()))
    if grids := _read_html(text):
        return grids
    raise Unreadable("not_a_table")


def read_ods(archive: zipfile.ZipFile) -> list[Grid]:
    if "META-INF/manifest.xml" in archive.namelist() and b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise Unreadable("encrypted")
    with archive.open("content.xml") as content:
        return _read_open_document(content)


def _page_text(part: Any) -> str:
    encoded = part.get("Content-Transfer-Encoding", "").lower() in ("base64", "quoted-printable")
    return str(part.get_content() if encoded else part.get_payload())


def _elements(source: IO[bytes], *tags: str) -> Iterator[Any]:
    """Each element as it ends. It is then dropped, so that memory stays flat."""
    for _, element in etree.iterparse(source, tag=tags, resolve_entities=False, no_network=True):
        yield element
        element.clear()


def _read_excel_xml(source: IO[bytes]) -> list[Grid]:
    grids, cells, row = [], Cells(), 0
    percent_styles = set()
    for element in _elements(source, _SS + "Style", _SS + "Row", _SS + "Worksheet"):
        if element.tag == _SS + "Style":
            if any(is_percent_format(_ss(each, "Format")) for each in element.iter(_SS + "NumberFormat")):
                percent_styles.add(_ss(element, "ID"))
        elif element.tag == _SS + "Row":
            row = int(_ss(element, "Index") or row + 1)
            _add_excel_row(cells, row, element, percent_styles)
            row += int(_ss(element, "Span") or 0)
        else:
            hidden = "Hidden" in (element.findtext(".//{*}Visible") or "")
            grids.append(cells.grid(_ss(element, "Name") or None, hidden=hidden))
            cells, row = Cells(), 0
    return grids


def _add_excel_row(cells: Cells, row: int, element: Any, percent_styles: set[str]) -> None:
    if _ss(element, "Hidden") == "1":
        cells.hidden_rows.append(row)
    place = 0
    for cell in element.iterchildren(_SS + "Cell"):
        place = int(_ss(cell, "Index") or place + 1) - 1
        data = cell.find(_SS + "Data")
        text = "".join(data.itertext()) if data is not None else UNCALCULATED * bool(_ss(cell, "Formula"))
        if text and _ss(cell, "StyleID") in percent_styles and data is not None and _ss(data, "Type") == "Number":
            text = number_text(float(text), percent=True)
        width = int(_ss(cell, "MergeAcross") or 0) + 1
        cells.add(row, place, text, int(_ss(cell, "MergeDown") or 0) + 1, width)
        place += width


def _ss(element: Any, name: str) -> str:
    return str(element.get(_SS + name) or element.get(name) or "")


def _read_open_document(source: IO[bytes]) -> list[Grid]:
    grids, cells, row = [], Cells(), 1
    hidden_styles = set()
    for element in _elements(source, _STYLE + "style", _TABLE + "table-row", _TABLE + "table"):
        if element.tag == _STYLE + "style":
            if any(child.get(_TABLE + "display") == "false" for child in element):
                hidden_styles.add(element.get(_STYLE + "name"))
        elif element.tag == _TABLE + "table-row":
            row += _add_open_rows(cells, row, element)
        else:
            hidden = element.get(_TABLE + "style-name") in hidden_styles
            grids.append(cells.grid(element.get(_TABLE + "name"), hidden=hidden))
            cells, row = Cells(), 1
    return grids


def _add_open_rows(cells: Cells, first: int, element: Any) -> int:
    """One element stands for a run of equal rows or cells. Returns how many rows it was."""
    repeats = int(element.get(_TABLE + "number-rows-repeated", 1))
    place = 0
    for cell in element:
        across = int(cell.get(_TABLE + "number-columns-repeated", 1))
        if cell.tag == _TABLE + "table-cell" and (text := _open_text(cell)):
            check_cells(len(cells.texts) + repeats * across)
            spans = [int(cell.get(f"{_TABLE}number-{way}-spanned", 1)) for way in ("rows", "columns")]
            for offset in range(repeats * across):
                cells.add(first + offset // across, place + offset % across, text, *spans)
        place += across
    if element.get(_TABLE + "visibility", "visible") != "visible" and cells.rows and cells.rows[-1] >= first:
        cells.hidden_rows.extend(range(first, first + repeats))
    return repeats


def _open_text(cell: Any) -> str:
    kind = cell.get(_OFFICE + "value-type")
    shown = "\n".join("".join(line.itertext()) for line in cell.iterchildren("{*}p"))
    if kind in ("float", "currency", "percentage") and not shown.startswith(("#", "Err:")):
        return number_text(float(cell.get(_OFFICE + "value")), kind == "percentage")
    if kind == "date":
        return str(cell.get(_OFFICE + "date-value"))
    if kind == "time" and (clock := re.match(r"PT(\d+)H(\d+)M(\d+)", cell.get(_OFFICE + "time-value", ""))):
        return ":".join(part.zfill(2) for part in clock.groups())
    return shown or UNCALCULATED * (not kind and _TABLE + "formula" in cell.attrib)


def _read_html(text: str) -> list[Grid]:
    """All tables make one sheet, as in Excel: the title, the header and each page may have one of their own."""
    opened, closed = (len(re.findall(tag, text, re.IGNORECASE)) for tag in (r"<table[\s>]", r"</table"))
    if not opened:
        return []
    if closed < opened and not re.search(r"</(body|html)", text[-200:], re.IGNORECASE):
        raise Unreadable("damaged")
    check_cells(text.count("<td") + text.count("<TD"))
    page: Any = etree.fromstring(text.encode(), etree.HTMLParser(encoding="utf-8", huge_tree=True))
    cells, row = Cells(), 0
    taken_until: dict[int, int] = {}
    for element in page.iter("tr", "caption", "h1", "h2", "h3", "h4", "p"):
        if element.tag != "tr" and next(element.iterancestors("tr"), None) is None:
            row += 1
            cells.add(row, 0, "".join(element.itertext()))
        elif element.tag == "tr" and element.find(".//tr") is None:
            row += 1
            _add_html_row(cells, row, element, taken_until)
    return [cells.grid(None, typed=False)]


def _add_html_row(cells: Cells, row: int, element: Any, taken_until: dict[int, int]) -> None:
    if "display:none" in element.get("style", "").replace(" ", ""):
        cells.hidden_rows.append(row)
    place = 0
    for cell in element.iterchildren("td", "th"):
        while taken_until.get(place, 0) >= row:
            place += 1
        height, width = _span(cell, "rowspan"), min(_span(cell, "colspan"), 1000)
        cells.add(row, place, "".join(cell.itertext()), height, width)
        if height > 1:
            taken_until.update(dict.fromkeys(range(place, place + width), row + height - 1))
        place += width


def _span(cell: Any, name: str) -> int:
    typed = cell.get(name, "").strip()
    return max(int(typed), 1) if typed.isdecimal() else 1
