"""The formats on offer. A renderer, with the library behind it, is imported only when asked for."""

from collections.abc import Collection, Iterable
from importlib import import_module
from types import ModuleType

from grainweek.report import json_file
from grainweek.report.compose import compose
from grainweek.report.contents import Report

_RENDERERS = {"md": "markdown", "html": "page", "xlsx": "workbook", "docx": "word"}
FORMATS = (*_RENDERERS, "json")


def load_renderers(formats: Iterable[str]) -> dict[str, ModuleType]:
    """Called early, this leaves little to do once a model's deadline has passed."""
    return {name: import_module(f"{__package__}.{_RENDERERS[name]}") for name in formats if name != "json"}


def render(report: Report, formats: Collection[str], forms: Collection[str] = ()) -> dict[str, bytes]:
    """File name to content. `forms` are the names of the office's own forms, which the page links to."""
    files = {}
    if renderers := load_renderers(formats):
        document = compose(report, [*(f"report.{name}" for name in ("docx", "xlsx") if name in formats), *forms])
        files = {f"report.{name}": renderer.render(document) for name, renderer in renderers.items()}
    return files | ({"report.json": json_file.render(report)} if "json" in formats else {})
