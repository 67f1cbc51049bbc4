"""The templates, and the reader's language."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import cast, get_args
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from grainweek.app.words import PlainWording
from grainweek.locales import Language, Message, entry
from grainweek.units import Quantity, WeightUnit
from grainweek.wording import Wording

LANGUAGE_COOKIE = "grainweek-language"


def page_language(request: Request, configured: Language | None = None) -> Language:
    """The one that was switched to, else the depot's, else the browser's."""
    chosen = request.cookies.get(LANGUAGE_COOKIE)
    if chosen in get_args(Language):
        return cast("Language", chosen)
    return configured or ("zh" if request.headers.get("accept-language", "").lower().startswith("zh") else "en")


def render(template: str, words: Wording, values: Mapping[str, object], status: int = 200) -> HTMLResponse:
    def own_words(key: str, /, **named: object) -> str:
        return words.say(f"app.{key}", **named)

    page = _environment().get_template(template)
    text = page.render(
        values,
        words=words,
        t=own_words,
        say=words.say,
        text=words.text,
        listed=lambda key: entry(words.language, key),
        report_units={unit: words.say(f"common.weight.{unit}") for unit in get_args(WeightUnit)},
        weight=lambda kg: words.figure(Quantity(kg, "kg")),
    )
    # A file's name on disk need not be valid Unicode.
    return HTMLResponse(text.encode(errors="replace"), status)


def notice_page(request: Request, name: str, status: int, language: Language | None = None) -> HTMLResponse:
    """A page that shows nothing of the depot."""
    return render("notice.html", PlainWording(page_language(request, language)), {"name": name}, status)


def download(name: str, content: bytes) -> Response:
    disposition = f"attachment; filename*=utf-8''{quote(name)}"
    return Response(content, media_type="application/octet-stream", headers={"Content-Disposition": disposition})


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["upper_first"] = lambda text: text[:1].upper() + text[1:]
    environment.filters["grouped"] = lambda count: f"{round(count):,}"
    environment.filters["minute"] = lambda moment: f"{moment:%Y-%m-%d %H:%M}"
    environment.globals.update(Quantity=Quantity, Message=Message)
    return environment
