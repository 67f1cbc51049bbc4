"""A Word form: its body, headers, footers, notes, text boxes and charts."""

from copy import deepcopy
from itertools import count, takewhile

from grainweek.analysis.phrases import RepeatedRow
from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.report.forms.filler import Filler, alone, fill_drawing, has_braces, replace_in, text_of
from grainweek.report.forms.package import (
    Element,
    FormPackage,
    ancestor,
    descendants,
    local_name,
    named_like,
    remove,
)

_OTHER_TEXTS = ("header", "footer", "footnotes", "endnotes")
# What a document may have only one of.
_NOT_COPIED = (
    *("bookmarkStart", "bookmarkEnd", "commentRangeStart", "commentRangeEnd", "commentReference"),
    *("footnoteReference", "endnoteReference", "permStart", "permEnd", "sectPr", "id"),
)
_FIRST_NEW_ID = 2**30


def fill_word(package: FormPackage, filler: Filler) -> None:
    main = package.main_part("document")
    others = [(name, kind) for kind in _OTHER_TEXTS for name in package.related(main, kind).values()]
    ids = count(_FIRST_NEW_ID)
    for name, kind in ((main, ""), *others):
        root = package.xml(name)
        for copy in _fill_part(root, kind, filler):
            _make_distinct(copy)
            for drawing in descendants(copy, "docPr"):
                drawing.set("id", str(next(ids)))
        for chart in package.related(name, "chart").values():
            fill_drawing(package.xml(chart), Message("forms.spot.chart"), filler)
        if any(_is_formula(field) for field in descendants(root, "instrText", "fldSimple")):
            filler.cautions[Message("forms.word_formula")] = None


def _fill_part(root: Element, kind: str, filler: Filler) -> list[Element]:
    """Returns the rows and paragraphs that it added."""
    spots, added = _spots(root, kind), []
    for paragraph in list(spots):
        if paragraph in spots and filler.repeats(_text(paragraph)):
            added += _repeat(paragraph, spots, filler)
    for paragraph, spot in spots.items():
        _fill(paragraph, spot, filler)
    return added


def _spots(root: Element, kind: str) -> dict[Element, Message]:
    """Where each paragraph that has braces is, as a person would count."""
    tables = {table: number for number, table in enumerate(descendants(root, "tbl"), 1)}
    spots, number = {}, 0
    for paragraph in descendants(root, "p"):
        text, holder = _text(paragraph), ancestor(paragraph, "tc", "txbxContent")
        number += holder is None and bool(text.strip())
        if not has_braces(text):
            continue
        if kind or ancestor(paragraph, "txbxContent") is not None:
            spots[paragraph] = Message(f"forms.spot.{kind or 'text_box'}")
        elif holder is None:
            spots[paragraph] = Message("forms.spot.paragraph", number=number)
        else:
            row, table = next(holder.iterancestors("{*}tr")), next(holder.iterancestors("{*}tbl"))
            at = {"row": _own(table, "tr").index(row) + 1, "column": _own(row, "tc").index(holder) + 1}
            spots[paragraph] = Message("forms.spot.table", table=tables[table], **at)
    return spots


def _repeat(first: Element, spots: dict[Element, Message], filler: Filler) -> list[Element]:
    """Fills the copies, and takes what they were copied from out of `spots`."""
    block, spot = _block(first), spots[first]
    own = {paragraph: spots.pop(paragraph) for paragraph in _paragraphs(block) if paragraph in spots}
    for paragraph in own:
        if filler.repeats(text := _text(paragraph)) and _block(paragraph)[0] not in block:
            with filler.gathered(text, own[paragraph]):
                raise UserError(Message("forms.each_within_each"))
    rows, added = filler.rows([_text(paragraph) for paragraph in own], spot), []
    running_on = _merges_running_on(block)
    for row in rows:
        copies = [deepcopy(element) for element in block]
        for copy in copies:
            block[0].addprevious(copy)
        pairs = list(zip(_paragraphs(block), _paragraphs(copies), strict=True))
        cells = list(zip(*(descendants(rows[0], "tc") for rows in (block, copies)), strict=True))
        for paragraph, copy in pairs:
            if paragraph in own:
                _fill(copy, own[paragraph], filler, row)
        if row is not rows[0]:
            added += copies
            for merge in (merge for cell, copy in cells if cell in running_on for merge in descendants(copy, "vMerge")):
                merge.attrib.clear()
    remove(*block)
    return added


def _block(paragraph: Element) -> list[Element]:
    """What a 每 repeats. At the top of a cell, the rows that the cell spans; anywhere else, its paragraph."""
    cell = ancestor(paragraph, "tc", "txbxContent")
    if cell is None or local_name(cell) != "tc":
        return [paragraph]
    if next(each for each in descendants(cell, "p") if _text(each).strip()) is not paragraph:
        return [paragraph]
    row = next(cell.iterancestors("{*}tr"))
    column = next(column for column, each in _columns(row).items() if each is cell)
    below = row.itersiblings("{*}tr") if _merge(cell) == "restart" else ()
    return [row, *takewhile(lambda each: _merge(_columns(each).get(column)) == "continue", below)]


def _merges_running_on(block: list[Element]) -> list[Element]:
    """Cells of its first row that are merged with a row below the block: one of these spans all the copies."""
    after = next(block[-1].itersiblings("{*}tr"), None)
    return [
        cell
        for column, cell in _columns(block[0]).items()
        if after is not None and all(_merge(_columns(row).get(column)) == "continue" for row in (*block[1:], after))
    ]


def _columns(row: Element) -> dict[int, Element]:
    """Each cell by the grid column where it starts."""
    column, cells = int(_setting(row, "{*}trPr/{*}gridBefore", "") or 0), {}
    for cell in _own(row, "tc"):
        cells[column] = cell
        column += int(_setting(cell, "{*}tcPr/{*}gridSpan", "") or 1)
    return cells


def _merge(cell: Element | None) -> str | None:
    return None if cell is None else _setting(cell, "{*}tcPr/{*}vMerge", "continue")


def _setting(element: Element, path: str, default: str) -> str | None:
    found = element.find(path)
    return None if found is None else found.get(named_like(found, "val"), default)


def _fill(paragraph: Element, spot: Message, filler: Filler, row: RepeatedRow | None = None) -> None:
    runs = _own(paragraph, "t")
    text = text_of(runs)
    replacements = filler.fill(text, spot, row)
    replace_in(runs, replacements)
    for run in runs:
        # A content control that is tied to a property would show that again.
        if (control := ancestor(run, "sdt")) is not None:
            remove(*control.findall("{*}sdtPr/{*}dataBinding"), *control.findall("{*}sdtPr/{*}showingPlcHdr"))
        if "\n" in (run.text or ""):
            run.text, *lines = (run.text or "").split("\n")
            for line in reversed(lines):
                _add_line(run, line, paragraph if alone(text, replacements) else None)


def _add_line(run: Element, line: str, paragraph: Element | None) -> None:
    """As a paragraph like this one, so that it has the same indent; or with none given, after a line break."""
    text = deepcopy(run)
    text.text = line
    if paragraph is None:
        run.addnext(text)
        run.addnext(run.makeelement(named_like(run, "br")))
        return
    new, styled = (run.makeelement(named_like(run, name)) for name in ("p", "r"))
    styled.extend([*map(deepcopy, run.itersiblings("{*}rPr", preceding=True)), text])
    new.extend([*map(deepcopy, paragraph.findall("{*}pPr")), styled])
    remove(*descendants(paragraph, "sectPr"), *descendants(new, "pageBreakBefore"))
    paragraph.addnext(new)


def _make_distinct(copy: Element) -> None:
    remove(*descendants(copy, *_NOT_COPIED))
    for element in descendants(copy, "p", "tr"):
        for name in [name for name in element.attrib if str(name).endswith(("}paraId", "}textId"))]:
            del element.attrib[name]


def _is_formula(field: Element) -> bool:
    return (field.text or field.get(named_like(field, "instr"), "")).lstrip().startswith("=")


def _own(holder: Element, name: str) -> list[Element]:
    """Without those of a text box or a table that is inside it."""
    return [each for each in descendants(holder, name) if ancestor(each, local_name(holder)) is holder]


def _text(paragraph: Element) -> str:
    return text_of(_own(paragraph, "t"))


def _paragraphs(block: list[Element]) -> list[Element]:
    return [paragraph for element in block for paragraph in descendants(element, "p")]
