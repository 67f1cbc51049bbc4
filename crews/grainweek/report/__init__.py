"""Facts and checked prose to documents. Nothing here computes a figure or writes a report's files."""

from grainweek.report.contents import Report
from grainweek.report.formats import FORMATS, load_renderers, render
from grainweek.report.index import render_index
from grainweek.report.json_file import doubt_json, figures_json, report_json

__all__ = ["FORMATS", "Report", "doubt_json", "figures_json", "load_renderers", "render", "render_index", "report_json"]
