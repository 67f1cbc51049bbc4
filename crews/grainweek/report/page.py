"""report.html."""

from grainweek.report import svg
from grainweek.report.document import Cell, Document, Figure, Number, cell_text
from grainweek.report.evidence import Evidence
from grainweek.report.frame import fill
from grainweek.wording import number


def render(document: Document) -> bytes:
    evidence = Evidence(document.analysis, document.findings.open, document.words)
    helpers = {"svg": svg, "cell_text": cell_text, "figure_in": _figure_in, "number": number}
    return fill("report.html", document.words, document=document, evidence=evidence, **helpers)


def _figure_in(cell: Cell) -> Figure | None:
    return Figure(str(cell), (cell.fact,)) if isinstance(cell, Number) and cell.fact else None
