"""A chart that Word and Excel draw themselves, with the reader's fonts: the server needs none."""

from openpyxl.chart import BarChart
from openpyxl.chart.axis import ChartLines
from openpyxl.chart.data_source import AxDataSource, NumData, NumDataSource, NumRef, NumVal, StrData, StrRef, StrVal
from openpyxl.chart.label import DataLabelList
from openpyxl.chart.marker import DataPoint
from openpyxl.chart.series import Series as NativeSeries
from openpyxl.chart.series import SeriesLabel
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.chart.text import RichText, Text
from openpyxl.chart.title import Title
from openpyxl.drawing.line import LineProperties
from openpyxl.drawing.text import CharacterProperties, Font, Paragraph, ParagraphProperties, RegularTextRun
from openpyxl.utils import get_column_letter, quote_sheetname

from grainweek.report.charts import ALL_GRAINS
from grainweek.report.document import Chart

_WIDTH_CM = 17
_GRID = "DCE1E2"


def height_cm(chart: Chart) -> float:
    return 6.5 if chart.kind == "stacks" else 2.6 + 0.85 * len(chart.categories)


def native_chart(chart: Chart, title: str, sheet: str, header_row: int) -> BarChart:
    """Its cells are under `header_row`: categories in column A, then a column for each series.

    The values are stored in the chart as well, and Word draws from those.
    """
    native = BarChart()
    native.width, native.height = _WIDTH_CM, height_cm(chart)
    native.title = _title(title)
    native.roundedCorners = False
    native.graphical_properties = GraphicalProperties(solidFill="FFFFFF", ln=LineProperties(noFill=True))
    native.varyColors = False
    native.gapWidth = 55
    native.series = [_series(chart, at, sheet, header_row) for at in range(len(chart.series))]
    for axis in (native.x_axis, native.y_axis):
        axis.delete = False
        axis.txPr = _small_text()
        axis.spPr = _line(_GRID)
    native.x_axis.tickLblPos = "low"
    native.y_axis.spPr = GraphicalProperties(ln=LineProperties(noFill=True))
    native.y_axis.majorGridlines = ChartLines(_line(_GRID))
    native.legend.position = "b"
    native.legend.overlay = False
    native.legend.txPr = _small_text()
    if chart.kind == "stacks":
        native.grouping, native.overlap = "stacked", 100
        tallest = max(value or 0 for series in chart.series for value in series.values)
        native.y_axis.number_format = "#,##0" if tallest > 10 else "General"
    else:
        native.type = "bar"
        native.x_axis.scaling.orientation = "maxMin"
        native.y_axis.delete, native.y_axis.majorGridlines = True, None
        native.y_axis.scaling.min = min(0, *(value or 0 for value in chart.series[0].values))
    return native


def _series(chart: Chart, at: int, sheet: str, header_row: int) -> NativeSeries:
    series, count = chart.series[at], len(chart.categories)

    def cells(column: int) -> str:
        letter = get_column_letter(column)
        return f"{quote_sheetname(sheet)}!${letter}${header_row + 1}:${letter}${header_row + count}"

    names = StrData(ptCount=count, pt=[StrVal(idx=index, v=name) for index, name in enumerate(chart.categories)])
    values = [NumVal(idx=index, v=str(value)) for index, value in enumerate(series.values) if value is not None]
    native = NativeSeries(
        idx=at,
        order=at,
        tx=SeriesLabel(v=series.name),
        cat=AxDataSource(strRef=StrRef(cells(1), strCache=names)),
        val=NumDataSource(numRef=NumRef(cells(at + 2), NumData("#,##0.00", ptCount=count, pt=values))),
        invertIfNegative=False,
    )
    if len(set(series.colours)) == 1:
        native.spPr = _fill(series.colours[0])
    else:
        native.spPr = _fill(ALL_GRAINS)
        native.dPt = [
            DataPoint(idx=index, invertIfNegative=False, spPr=_fill(each)) for index, each in enumerate(series.colours)
        ]
    if chart.kind == "gauges":
        hidden = dict.fromkeys(("showLegendKey", "showCatName", "showSerName", "showPercent", "showBubbleSize"), False)
        native.dLbls = DataLabelList(showVal=True, txPr=_small_text(), **hidden)
    return native


def _fill(colour: str) -> GraphicalProperties:
    return GraphicalProperties(solidFill=colour, ln=LineProperties(noFill=True))


def _line(colour: str) -> GraphicalProperties:
    return GraphicalProperties(ln=LineProperties(solidFill=colour))


def _title(text: str) -> Title:
    letters = CharacterProperties(sz=1100, b=True, solidFill="1D2629", latin=Font(typeface="Arial"))
    return Title(Text(rich=RichText(p=[Paragraph(r=[RegularTextRun(letters, text)])])), overlay=False)


def _small_text() -> RichText:
    letters = CharacterProperties(sz=900, solidFill="59666B", latin=Font(typeface="Arial"))
    return RichText(p=[Paragraph(pPr=ParagraphProperties(defRPr=letters))])
