"""A person's changes to the summary, in summary.txt or in report.md."""

import re
from pathlib import Path

from grainweek.archive.stored import Manifest, read_report
from grainweek.encoding import NotText, decode
from grainweek.locales import Message
from grainweek.problems import Place, Problem, UserError

SUMMARY_FILE = "summary.txt"
MARKDOWN = "report.md"

_MARKED = re.compile(r"^<!-- summary -->\s*$(.*?)^<!-- /summary -->", re.MULTILINE | re.DOTALL)
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~\n])")


def edited_summary(folder: Path, manifest: Manifest, sample: bool) -> str | None:
    """The sample and a real report may share a period, but not an edit."""
    if sample != (read_report(folder) or {}).get("sample", False):
        return None
    text = tidy(_read(folder / SUMMARY_FILE))
    markdown = _read(folder / MARKDOWN) if manifest.in_markdown else ""
    marked = marked_summary(markdown)
    if markdown and marked is None:
        raise UserError(Problem("error", Message("archive.markers_lost"), Place(str(folder / MARKDOWN))))
    if marked and marked != manifest.in_markdown:
        if text and text not in (manifest.in_text, marked):
            raise UserError(Message("archive.edited_twice", text=folder / SUMMARY_FILE, markdown=folder / MARKDOWN))
        return marked
    return text if text and text != (manifest.draft or _unedited_summary(folder)) else None


def summary_in_markdown(folder: Path) -> str | None:
    return marked_summary(_read(folder / MARKDOWN))


def marked_summary(markdown: str) -> str | None:
    match = _MARKED.search(markdown)
    return tidy(_ESCAPED.sub(r"\1", match[1].replace("\r\n", "\n"))) if match else None


def tidy(text: str) -> str:
    """Saving a file with other line ends is no edit."""
    return "\n".join(line.rstrip() for line in text.strip().splitlines())


def for_notepad(text: str) -> bytes:
    """Older Notepads need the byte order mark to see UTF-8, and both characters to see a line's end."""
    return f"{text}\n".replace("\n", "\r\n").encode("utf-8-sig")


def _unedited_summary(folder: Path) -> str | None:
    report = read_report(folder) or {}
    edited = any(section.get("edited") for section in report.get("sections", ()))
    return None if edited else tidy(report.get("summary") or "")


def _read(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except (OSError, NotText) as error:
        raise UserError(Problem("error", Message("settings.unreadable", cause=error), Place(str(path)))) from None
