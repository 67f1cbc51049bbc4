"""The page and the styles of report.docx."""

from datetime import UTC, datetime

import docx
from docx.document import Document as WordFile
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Cm, Pt, RGBColor

from grainweek.report.document import Document

TEXT_WIDTH = Cm(17)

_INK, _SOFT, _ACCENT = "1D2629", "59666B", "1F5B57"
_LATIN, _SONG, _HEI = "Arial", "宋体", "黑体"
# Size, colour, and the space before and after, in points.
_HEADINGS = {
    "Title": (20, _INK, 0, 4),
    "Heading 1": (14, _ACCENT, 16, 6),
    "Heading 2": (11, _INK, 10, 4),
}
_TEXTS = {
    "Normal": (10.5, _INK, 0, 6),
    "List Bullet": (10.5, _INK, 0, 3),
    "Subtitle": (12, _SOFT, 0, 10),
    "Notice": (9.5, "7A5200", 0, 3),
    "Warning": (9.5, "A8321C", 0, 3),
    "Aside": (8.5, _SOFT, 3, 6),
    "Detail": (9.5, _INK, 0, 1),
    "Cell": (9, _INK, 2, 2),
    "Number": (9, _INK, 2, 2),
    "Footer": (8.5, _SOFT, 0, 0),
    "Signatures": (10.5, _INK, 36, 0),
}
_ALIGNED = {
    "Title": WD_ALIGN_PARAGRAPH.CENTER,
    "Subtitle": WD_ALIGN_PARAGRAPH.CENTER,
    "Footer": WD_ALIGN_PARAGRAPH.CENTER,
    "Number": WD_ALIGN_PARAGRAPH.RIGHT,
}
_TABLE_STYLE = f"""
<w:style {nsdecls("w")} w:type="table" w:customStyle="1" w:styleId="Figures">
  <w:name w:val="Figures"/>
  <w:tblPr>
    <w:tblBorders>
      <w:top w:val="single" w:sz="8" w:color="{_SOFT}"/>
      <w:bottom w:val="single" w:sz="8" w:color="{_SOFT}"/>
      <w:insideH w:val="single" w:sz="4" w:color="DCE1E2"/>
    </w:tblBorders>
    <w:tblCellMar><w:left w:w="60" w:type="dxa"/><w:right w:w="60" w:type="dxa"/></w:tblCellMar>
  </w:tblPr>
  <w:tblStylePr w:type="firstRow"><w:tcPr><w:shd w:val="clear" w:color="auto" w:fill="F0F3F2"/></w:tcPr></w:tblStylePr>
</w:style>"""


def blank_file(document: Document) -> WordFile:
    file = docx.Document()
    properties = file.core_properties
    properties.title = f"{document.title} {document.period}"[:255]
    properties.author, properties.comments = "grainweek", ""
    properties.created = properties.modified = datetime.now(UTC)
    _define_styles(file)
    for element in (*file.styles.element.iter(qn("w:lang")), *file.settings.element.iter(qn("w:themeFontLang"))):
        element.set(qn("w:eastAsia"), "zh-CN")  # the library's template says Japanese
    page = file.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Cm(2)
    footer = page.footer.paragraphs[0]
    for text, field in ((f"{document.period}  ·  ", "PAGE"), (" / ", "NUMPAGES")):
        footer.add_run(text)
        footer._p.append(
            parse_xml(f'<w:fldSimple {nsdecls("w")} w:instr="{field}"><w:r><w:t>1</w:t></w:r></w:fldSimple>')
        )
    return file


def _define_styles(file: WordFile) -> None:
    """The library's template has some 160 styles, which slow every look-up: ours take their place."""
    styles = file.styles
    for element in styles.element.findall(qn("w:style")):
        if not element.get(qn("w:default")) or element.get(qn("w:type")) == "paragraph":
            styles.element.remove(element)
    for name, (size, colour, before, after) in (_TEXTS | _HEADINGS).items():
        builtin = name in (*_HEADINGS, "Normal", "List Bullet", "Subtitle", "Footer")
        style = styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, builtin)
        style.font.name, style.font.size, style.font.color.rgb = _LATIN, Pt(size), RGBColor.from_string(colour)
        style.font.bold = name in (*_HEADINGS, "Warning")
        style.element.rPr.rFonts.set(qn("w:eastAsia"), _HEI if name in _HEADINGS else _SONG)
        # With Chinese as the main language, LibreOffice breaks lines in the middle of a figure.
        style.element.rPr.append(parse_xml(f'<w:lang {nsdecls("w")} w:val="en-GB" w:eastAsia="zh-CN"/>'))
        layout = style.paragraph_format
        layout.space_before, layout.space_after = Pt(before), Pt(after)
        layout.line_spacing = 1.2 if name in ("Normal", "List Bullet") else 1
        layout.alignment, layout.keep_with_next = _ALIGNED.get(name), name in _HEADINGS
        if name == "Cell":
            layout.left_indent = Pt(3)
        if name.startswith("Heading"):
            style.element.pPr.append(parse_xml(f'<w:outlineLvl {nsdecls("w")} w:val="{int(name[-1]) - 1}"/>'))
    styles["Normal"].element.set(qn("w:default"), "1")
    styles["List Bullet"].element.pPr.get_or_add_numPr().get_or_add_numId().val = 1  # the template's bullets
    styles.element.append(parse_xml(_TABLE_STYLE))
