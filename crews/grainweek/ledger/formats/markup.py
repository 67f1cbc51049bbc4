"""Tables in markup: OpenDocument, Excel 2003 XML, and the HTML that many systems export as .xls."""

import email
import email.policy
import io
import re
import zipfile
from collections.abc import Iterator
from typing import IO, Any

from lxml import etree

from grainweek.encoding import EXPORTED, decode
from grainweek.ledger.formats.cells import PER_CENT, PLAIN, Cells, NumberFormat, number_format, stored_number
from grainweek.ledger.grid import UNCALCULATED, Grid, Unreadable, check_cells

_SS = "{urn:schemas-microsoft-com:office:spreadsheet}"
_TABLE, _OFFICE, _STYLE = (f"{{urn:oasis:names:tc:opendocument:xmlns:{x}:1.0}}" for x in ("table", "office", "style"))
_STRUCK_TAGS = {"s", "del", "strike"}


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
    return decode(part.get_payload(decode=True), EXPORTED) if encoded else str(part.get_payload())


def _elements(source: IO[bytes], *tags: str) -> Iterator[Any]:
    """Each element as it ends. It is then dropped, so that memory stays flat."""
    try:
        for _, element in etree.iterparse(source, tag=tags, resolve_entities=False, no_network=True):
            yield element
            element.clear()
    except etree.XMLSyntaxError as error:
        raise Unreadable("damaged") from error


def _read_excel_xml(source: IO[bytes]) -> list[Grid]:
    grids, cells, row = [], Cells(), 0
    formats: dict[str, NumberFormat] = {}
    struck = set()
    for element in _elements(source, _SS + "Style", _SS + "Row", _SS + "Worksheet"):
        if element.tag == _SS + "Style":
            for each in element.iter(_SS + "NumberFormat"):
                formats[_ss(element, "ID")] = number_format(_ss(each, "Format"))
            if any(_ss(font, "StrikeThrough") == "1" for font in element.iter(_SS + "Font")):
                struck.add(_ss(element, "ID"))
        elif element.tag == _SS + "Row":
            row = _count(element, "Index") or row + 1
            _add_excel_row(cells, row, element, formats, struck)
            row += _count(element, "Span")
        else:
            hidden = "Hidden" in (element.findtext(".//{*}Visible") or "")
            grids.append(cells.grid(_ss(element, "Name") or None, hidden=hidden))
            cells, row = Cells(), 0
    return grids


def _add_excel_row(cells: Cells, row: int, element: Any, formats: dict[str, NumberFormat], struck: set[str]) -> None:
    if _ss(element, "Hidden") == "1":
        cells.hidden_rows.append(row)
    place = 0
    for cell in element.iterchildren(_SS + "Cell"):
        place = (_count(cell, "Index") or place + 1) - 1
        data = cell.find(_SS + "Data")
        text = "".join(data.itertext()) if data is not None else UNCALCULATED * bool(_ss(cell, "Formula"))
        shown = formats.get(_ss(cell, "StyleID"), PLAIN)
        if text and shown != PLAIN and data is not None and _ss(data, "Type") == "Number":
            text = shown.show(stored_number(text))
        if _ss(cell, "StyleID") in struck:
            cells.struck.append((row, place))
        width = _count(cell, "MergeAcross") + 1
        cells.add(row, place, text, _count(cell, "MergeDown") + 1, width)
        place += width


def _count(element: Any, name: str) -> int:
    return int(stored_number(_ss(element, name) or "0", int))


def _ss(element: Any, name: str) -> str:
    return str(element.get(_SS + name) or element.get(name) or "")


def _read_open_document(source: IO[bytes]) -> list[Grid]:
    grids, cells, row = [], Cells(), 1
    hidden_styles, struck = set(), set()
    for element in _elements(source, _STYLE + "style", _TABLE + "table-row", _TABLE + "table"):
        if element.tag == _STYLE + "style":
            if any(child.get(_TABLE + "display") == "false" for child in element):
                hidden_styles.add(element.get(_STYLE + "name"))
            if any(child.get(_STYLE + "text-line-through-style", "none") != "none" for child in element):
                struck.add(element.get(_STYLE + "name"))
        elif element.tag == _TABLE + "table-row":
            row += _add_open_rows(cells, row, element, struck)
        else:
            hidden = element.get(_TABLE + "style-name") in hidden_styles
            grids.append(cells.grid(element.get(_TABLE + "name"), hidden=hidden))
            cells, row = Cells(), 1
    return grids


def _add_open_rows(cells: Cells, first: int, element: Any, struck: set[str]) -> int:
    """One element stands for a run of equal rows or cells. Returns how many rows it was."""
    repeats = _times(element, "rows-repeated")
    place = 0
    for cell in element:
        across = _times(cell, "columns-repeated")
        if cell.tag == _TABLE + "table-cell" and (text := _open_text(cell)):
            check_cells(len(cells.texts) + repeats * across)
            spans = [_times(cell, f"{way}-spanned") for way in ("rows", "columns")]
            for offset in range(repeats * across):
                cells.add(first + offset // across, place + offset % across, text, *spans)
            if cell.get(_TABLE + "style-name") in struck:
                cells.struck.append((first, place))
        place += across
    if element.get(_TABLE + "visibility", "visible") != "visible" and cells.rows and cells.rows[-1] >= first:
        cells.hidden_rows.extend(range(first, first + repeats))
    return repeats


def _times(element: Any, what: str) -> int:
    return int(stored_number(element.get(f"{_TABLE}number-{what}", "1"), int))


def _open_text(cell: Any) -> str:
    kind = cell.get(_OFFICE + "value-type")
    shown = "\n".join("".join(line.itertext()) for line in cell.iterchildren("{*}p"))
    if kind in ("float", "currency", "percentage") and not shown.startswith(("#", "Err:")):
        return (PER_CENT if kind == "percentage" else PLAIN).show(stored_number(cell.get(_OFFICE + "value")))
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
        cells.add(row, place, _html_text(cell), height, width)
        if "line-through" in element.get("style", "") + cell.get("style", "") or _STRUCK_TAGS & {e.tag for e in cell}:
            cells.struck.append((row, place))
        if height > 1:
            taken_until.update(dict.fromkeys(range(place, place + width), row + height - 1))
        place += width


def _html_text(cell: Any) -> str:
    """Excel keeps the true value beside a number that is shown rounded, or that its column is too narrow for."""
    text, stored = (
        " ".join(cell.itertext()) if cell.find("br") is not None else "".join(cell.itertext()),
        cell.get("x:num"),
    )
    if not re.fullmatch(r"-?\d+(\.\d+)?", stored or ""):
        return text
    rounded = re.fullmatch(r"-?\d[\d,]*(\.\d+)?", text) and abs(float(text.replace(",", "")) - float(stored)) < 1
    return str(stored) if rounded or re.fullmatch(r"#+|[\d.]+E\+\d+", text) else text


def _span(cell: Any, name: str) -> int:
    typed = cell.get(name, "").strip()
    return max(int(typed), 1) if typed.isdecimal() else 1
