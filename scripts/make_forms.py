"""Write the three example forms: `uv run python -m scripts.make_forms`.

Each province has its own forms, so these only follow the usual layout. Totals are placeholders rather than formulas,
as a phone's preview calculates nothing.
"""

from collections.abc import Sequence
from pathlib import Path

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt, RGBColor
from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

TARGET = Path(__file__).parents[1] / "config" / "templates" / "examples"

Line = Sequence[str | None]

CENTRE, LEFT, RIGHT = WD_ALIGN_PARAGRAPH.CENTER, WD_ALIGN_PARAGRAPH.LEFT, WD_ALIGN_PARAGRAPH.RIGHT
# Font, size, line height and space after in points, and alignment. Those with no alignment are indented two characters.
STYLES = {
    "Normal": ("仿宋", 16, 28, 0, None),
    "版头": ("宋体", 40, 64, 8, CENTRE),
    "期号": ("楷体", 16, 28, 8, CENTRE),
    "编发": ("楷体", 16, 28, 28, LEFT),
    "文题": ("宋体", 22, 32, 20, CENTRE),
    "一级标题": ("黑体", 16, 28, 0, None),
    "表内文字": ("仿宋", 12, 20, 0, CENTRE),
    "表注": ("楷体", 12, 24, 0, RIGHT),
    "落款": ("仿宋", 16, 28, 0, RIGHT),
    "页码": ("宋体", 14, 20, 0, CENTRE),
}
TRADE_COLUMNS = {
    "车数": "入库 车数",
    "入库（吨）": "入库 净重 吨",
    "累计（吨）": "累计 入库 净重 吨",
    "均价（元/斤）": "收购 均价 元/斤",
    "水分（%）": "入库 水分 1位小数",
}
STOCK_COLUMNS = {"期初": "期初库存 吨", "收入": "收入 吨", "支出": "支出 吨", "期末": "期末库存 吨"}
FIVE_DAILY = ("五日 从生产者购进 吨", "五日 从生产者购进 均价 元/斤", "截至 五日 累计 从生产者购进 吨")
RECEIPTS = ("收入", "从生产者购进 账面重量", "从企业购进 账面重量", "其他收入")
BALANCE = ("期初库存", *RECEIPTS, "支出", "销售 账面重量", "其他支出", "期末库存")


def braced(phrase: str) -> str:
    return f"{{{{{phrase}}}}}"


def bulletin() -> Document:
    """In the layout of an official paper (公文): a red masthead, 三号仿宋, and the page's number between dashes."""
    file = _official_paper()
    add = file.add_paragraph
    add("粮食购销简报", "版头")
    add("{{年}}年第{{周次}}周", "期号")
    issuer = add("{{单位名称}}\t{{填报日期}}", "编发")
    issuer.paragraph_format.tab_stops.add_tab_stop(Mm(156), WD_TAB_ALIGNMENT.RIGHT)
    add("本周粮食购销和库存情况", "文题")
    add("{{摘要}}")
    add("一、入库情况", "一级标题")
    add(
        "{{期间}}，入库{{入库 车数}}车、{{入库 净重 吨}}吨，比上周{{入库 净重 环比 文字 1位小数}}%。"
        "本季累计入库{{累计 入库 净重 吨}}吨。"
    )
    _add_table(file, TRADE_COLUMNS)
    add("二、出库和库存", "一级标题")
    add("本周出库{{出库 车数}}车、{{出库 净重 吨}}吨。截至{{截止日期}}，库存{{期末库存 吨}}吨。")
    add("单位：吨", "表注").paragraph_format.keep_with_next = True
    _add_table(file, STOCK_COLUMNS)
    add("三、待核实事项", "一级标题")
    add("{{待核实事项}}")
    add("四、其他情况", "一级标题")
    add("{{备注}}").paragraph_format.space_after = Pt(28)
    add("{{单位名称}}", "落款").paragraph_format.keep_with_next = True
    add("{{填报日期}}", "落款")
    return file


def _official_paper() -> Document:
    file = docx.Document()
    file.core_properties.author, file.core_properties.comments = "grainweek", ""
    page = file.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.top_margin, page.bottom_margin, page.left_margin, page.right_margin = Mm(37), Mm(35), Mm(28), Mm(26)
    for element in file.styles.element.findall(qn("w:style")):
        if not element.get(qn("w:default")) and element.get(qn("w:styleId")) != "TableGrid":
            file.styles.element.remove(element)
    for language in (*file.styles.element.iter(qn("w:lang")), *file.settings.element.iter(qn("w:themeFontLang"))):
        language.set(qn("w:eastAsia"), "zh-CN")
    for name, (font, size, height, after, alignment) in STYLES.items():
        style = file.styles[name] if name == "Normal" else file.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.font.name, style.font.size = "Times New Roman", Pt(size)
        style.element.rPr.rFonts.set(qn("w:eastAsia"), font)
        layout = style.paragraph_format
        layout.line_spacing, layout.space_after = Pt(height), Pt(after)
        layout.alignment = WD_ALIGN_PARAGRAPH.JUSTIFY if alignment is None else alignment
        layout.first_line_indent = Pt(2 * size if alignment is None else 0)
    file.styles["版头"].font.color.rgb = RGBColor(255, 0, 0)
    file.styles["版头"].font.bold = file.styles["文题"].font.bold = True
    file.styles["一级标题"].paragraph_format.keep_with_next = True
    rule = f'<w:pBdr {nsdecls("w")}><w:bottom w:val="single" w:sz="18" w:space="4" w:color="FF0000"/></w:pBdr>'
    file.styles["编发"].element.pPr.insert(0, parse_xml(rule))
    footer = page.footer.paragraphs[0]
    footer.style = file.styles["页码"]
    footer.add_run("— ")
    footer._p.append(parse_xml(f'<w:fldSimple {nsdecls("w")} w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'))
    footer.add_run(" —")
    return file


def _add_table(file: Document, columns: dict[str, str]) -> None:
    figures = [braced(phrase) for phrase in columns.values()]
    # A mean price or moisture over different grains means nothing.
    totals = ["" if "均价" in phrase or "水分" in phrase else phrase for phrase in figures]
    lines = (["品种", *columns], ["{{每 品种}}", *figures], ["合计", *totals])
    table = file.add_table(len(lines), len(lines[0]), "Table Grid")
    for row, texts in zip(table.rows, lines, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
            paragraph = cell.paragraphs[0]
            paragraph.style, paragraph.paragraph_format.keep_with_next = file.styles["表内文字"], texts is not lines[-1]
            paragraph.add_run(text.replace("（", "\n（")).bold = texts is lines[0]


def five_daily_return() -> Workbook:
    heads = [["品种", "本五日", None, "本季累计收购量"], [None, "收购量", "均价（元/斤）", None]]
    total = ["合计", braced(FIVE_DAILY[0]), None, braced(FIVE_DAILY[2])]
    rows: list[Line] = [total, ["{{每 品种}}", *map(braced, FIVE_DAILY)]]
    note = "说明：只统计从生产者购进的粮食，不含从企业购进和代储。每月逢5、10、15、20、25日和月末为一期。"
    book, sheet = _return("收购进度五日报", "五日", heads, rows, note, width=24)
    for area in ("A4:A5", "B4:C4", "D4:D5"):
        sheet.merge_cells(area)
    sheet["C7"].number_format = "0.000"
    return book


def monthly_balance() -> Workbook:
    heads = [
        ["品种", "期初库存", "收入", None, None, None, "支出", None, None, "期末库存"],
        [None, None, "合计", "从生产者购进", "从企业购进", "其他收入", "合计", "销售", "其他支出", None],
    ]
    figures = [braced(f"本月 {phrase} 吨") for phrase in BALANCE]
    note = (
        "说明：期初库存＋收入合计－支出合计＝期末库存。"
        "其他收入含代储、移入、溢余和月中建账的库存，其他支出含代储提取、移出和损耗。“—”表示台账中没有这个数。"
    )
    book, sheet = _return(
        "收支平衡月报", "本月", heads, [["合计", *figures], ["{{每 品种}}", *figures]], note, width=14
    )
    for area in ("A4:A5", "B4:B5", "C4:F4", "G4:I4", "J4:J5"):
        sheet.merge_cells(area)
    sheet.page_setup.orientation = "landscape"
    return book


def _return(
    title: str, window: str, heads: Sequence[Line], rows: Sequence[Line], note: str, width: int
) -> tuple[Workbook, Worksheet]:
    book = Workbook()
    book.properties.creator = "grainweek"
    sheet, columns = book.worksheets[0], len(heads[0])
    sheet.title = title
    signatures = "单位负责人：　　　　　　填表人：　　　　　　填报日期：{{填报日期}}"
    unit = ["填报单位：{{单位名称}}", *[None] * (columns - 2), "单位：吨"]
    lines: list[Line] = [[f"粮食{title}"], [braced(f"{window} 期间")], unit, *heads, *rows, [signatures], [note]]
    for line in lines:
        sheet.append(list(line))
    table, thin = range(4, sheet.max_row - 1), Side("thin")
    for number, cells in enumerate(sheet.iter_rows(), 1):
        sheet.row_dimensions[number].height = 40 if number in (1, sheet.max_row) else 26
        for cell in cells:
            cell.font = Font(name="宋体", size=20 if number == 1 else 11, bold=number in (1, 4, 5))
            is_figure = number in table[2:] and cell is not cells[0]
            across = "right" if is_figure else "center" if number in (1, 2, *table) else "left"
            cell.alignment = Alignment(across, "center", wrap_text=number != 3)
            if number in table:
                cell.border, cell.number_format = Border(thin, thin, thin, thin), "0.00" if is_figure else "General"
    sheet.cell(3, columns).alignment = Alignment("right", "center")
    for number in (1, 2, sheet.max_row - 1, sheet.max_row):
        sheet.merge_cells(f"A{number}:{get_column_letter(columns)}{number}")
    for column in range(1, columns + 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.paperSize, sheet.page_setup.fitToHeight, sheet.sheet_view.showGridLines = 9, 0, False
    return book, sheet


def write(target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    bulletin().save(str(target / "粮食购销简报.docx"))
    five_daily_return().save(target / "收购进度五日报.xlsx")
    monthly_balance().save(target / "收支平衡月报.xlsx")


if __name__ == "__main__":
    write(TARGET)
