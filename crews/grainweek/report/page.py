"""report.html, and the frame that it shares with the index: one file that may load nothing."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from grainweek.report import svg
from grainweek.report.document import Cell, Document, Figure, Number, cell_text
from grainweek.report.evidence import Evidence
from grainweek.wording import Wording, number

_TEMPLATES = Path(__file__).parent / "templates"


def render(document: Document) -> bytes:
    evidence = Evidence(document.analysis, document.findings.open, document.words)
    helpers = {"svg": svg, "cell_text": cell_text, "figure_in": _figure_in, "number": number}
    return fill("report.html", document.words, document=document, evidence=evidence, **helpers)


def _figure_in(cell: Cell) -> Figure | None:
    return Figure(str(cell), (cell.fact,)) if isinstance(cell, Number) and cell.fact else None


def fill(template: str, words: Wording, **values: object) -> bytes:
    """The policy names our one style sheet and one script by their hashes, so nothing else can run or load."""
    style, script = ((_TEMPLATES / name).read_text(encoding="utf-8") for name in ("page.css", "page.js"))
    policy = (
        f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    page = _environment().get_template(template)
    return page.render(values, say=words.say, style=style, script=script, policy=policy).encode()


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment
