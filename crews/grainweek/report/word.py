"""report.docx, for signing and filing."""

from io import BytesIO
from xml.sax.saxutils import quoteattr

from docx.document import Document as WordFile
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.part import Part as PackagePart
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Cm
from lxml.etree import tostring

from grainweek.report.document import Chart, Document, DocumentPart, Prose, Table, plain
from grainweek.report.headlines import headline_table
from grainweek.report.native_chart import height_cm, native_chart
from grainweek.report.word_styles import TEXT_WIDTH, blank_file
from grainweek.report.word_table import table_xml


def render(document: Document) -> bytes:
    say = document.words.say
    file = blank_file(document)
    file.add_paragraph(document.title, "Title")
    file.add_paragraph(document.period, "Subtitle")
    for notice in document.notices:
        if notice.for_director:
            file.add_paragraph(notice.text, "Warning" if notice.needs_look else "Notice")
    if document.summary:
        _add_prose(file, document.summary)
    if document.urgent:
        _add_urgent(file, document)
    if document.headlines:
        file.add_heading(say("report.part.headlines"))
        _add_table(file, headline_table(document), document)
    for number, chart in enumerate(document.charts, 1):
        _add_chart(file, chart, number, document.chart_title(chart))
    for section in document.sections:
        _add_prose(file, section)
    for part in document.parts:
        if part.key != "files":  # how each column was read is for the statistician
            _add_part(file, part, document)
    file.add_paragraph(document.colophon, "Aside").paragraph_format.keep_with_next = True
    file.add_paragraph(say("report.signatures"), "Signatures")
    content = BytesIO()
    file.save(content)
    return content.getvalue()


def _add_prose(file: WordFile, section: Prose) -> None:
    file.add_heading(section.title)
    for listed, lines in section.blocks:
        for line in lines:
            file.add_paragraph(plain(line), "List Bullet" if listed else None)
    file.add_paragraph(section.byline, "Aside")


def _add_urgent(file: WordFile, document: Document) -> None:
    file.add_heading(document.words.say("report.part.urgent"))
    for item in document.urgent:
        paragraph = file.add_paragraph()
        paragraph.add_run(f"{item.heading}  ").bold = True
        paragraph.add_run(plain(item.seen))
    if document.urgent_note:
        file.add_paragraph(document.urgent_note, "Aside")


def _add_part(file: WordFile, part: DocumentPart, document: Document) -> None:
    file.add_heading(part.title)
    for text in part.lead:
        file.add_paragraph(text).paragraph_format.keep_with_next = True
    for item in part.items:
        file.add_heading(f"{item.number}. {item.heading}", 2)
        file.add_paragraph(plain(item.seen)).paragraph_format.keep_with_next = True
        details = (document.words.say("report.labelled", label=label, text=plain(line)) for label, line in item.details)
        file.add_paragraph("\n".join(details), "Detail").paragraph_format.keep_together = True
    for table in part.tables:
        _add_table(file, table, document)


def _add_table(file: WordFile, table: Table, document: Document) -> None:
    if table.title:
        file.add_heading(table.title, 2)
    file.element.body.sectPr.addprevious(parse_xml(table_xml(table, document.words)))
    if table.notes:
        file.add_paragraph(document.words.say("report.sentence_separator").join(table.notes), "Aside")


def _add_chart(file: WordFile, chart: Chart, number: int, title: str) -> None:
    """python-docx has no charts, but a chart part is the same in Word as in Excel."""
    package = file.part.package
    content = tostring(native_chart(chart, title, "Sheet1", 1)._write())  # type: ignore[attr-defined]
    part = PackagePart(package.next_partname("/word/charts/chart%d.xml"), CONTENT_TYPE.DML_CHART, content, package)
    link = file.part.relate_to(part, RELATIONSHIP_TYPE.CHART)
    drawing = (
        f"<w:drawing {nsdecls('w', 'wp', 'a', 'c', 'r')}><wp:inline>"
        f'<wp:extent cx="{TEXT_WIDTH}" cy="{Cm(height_cm(chart))}"/>'
        f'<wp:docPr id="{number}" name={quoteattr(title)} descr={quoteattr(title)}/>'
        '<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/chart">'
        f'<c:chart r:id="{link}"/></a:graphicData></a:graphic></wp:inline></w:drawing>'
    )
    file.add_paragraph(style="Cell").add_run().element.append(parse_xml(drawing))
