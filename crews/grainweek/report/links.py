"""Links from a page to the documents beside it."""

from collections.abc import Collection
from pathlib import PurePath
from typing import NamedTuple
from urllib.parse import quote

from grainweek.locales import entry
from grainweek.period import Period
from grainweek.wording import Wording


class DocumentLink(NamedTuple):
    """`saved_as` has the period, so that one week's download does not overwrite another's."""

    label: str
    href: str
    saved_as: str


def document_links(
    files: Collection[str], period: Period, depot: str | None, words: Wording, folder: str = ""
) -> list[DocumentLink]:
    """The report in its other formats, then the office's own forms."""
    formats = {f"report.{suffix}": label for suffix, label in entry(words.language, "report.index.format").items()}
    title = report_title(period, depot, words)
    links = [(label, name, title) for name, label in formats.items() if name in files]
    links += [(PurePath(name).stem, name, PurePath(name).stem) for name in files if not name.startswith("report.")]
    return [
        DocumentLink(label, quote(folder + name), f"{stem} {period.label}{PurePath(name).suffix}")
        for label, name, stem in links
    ]


def page_links(files: Collection[str], period: Period, before: Period | None, words: Wording) -> list[DocumentLink]:
    links = [DocumentLink(words.say("report.index.title"), "../index.html", "")]
    if before:
        label = words.say("report.index.before", label=before.label)
        links.append(DocumentLink(label, quote(f"../{before.label}/report.html"), ""))
    return links + document_links(files, period, words.settings.name, words)


def report_title(period: Period, depot: str | None, words: Wording) -> str:
    title = words.say(f"report.title.{'week' if period.is_week else 'month' if period.is_month else 'period'}")
    return words.say("report.title.of", depot=depot, title=title) if depot else title
