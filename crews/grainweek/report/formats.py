"""The formats on offer. A renderer, with the library behind it, is imported only when asked for."""

from collections.abc import Iterable
from importlib import import_module

from grainweek.report import json_file
from grainweek.report.compose import compose
from grainweek.report.contents import Report

_RENDERERS = {"md": "markdown", "html": "page", "xlsx": "workbook", "docx": "word"}
FORMATS = (*_RENDERERS, "json")


def render(report: Report, formats: Iterable[str]) -> dict[str, bytes]:
    """File name to content."""
    document = compose(report)
    files = {}
    for name in formats:
        if name == "json":
            files["report.json"] = json_file.render(report)
        else:
            files[f"report.{name}"] = import_module(f"{__package__}.{_RENDERERS[name]}").render(document)
    return files
