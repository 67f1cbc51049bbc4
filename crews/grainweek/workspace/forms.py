"""The forms in config/templates, filled from a report."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from grainweek.locales import Message
from grainweek.problems import Notice, NoticeKind
from grainweek.report import Report
from grainweek.report.forms import EXCEL_SUFFIXES, WORD_SUFFIXES, FilledForm, Fillings, fill_form
from grainweek.report.forms.package import MOST_MEGABYTES
from grainweek.shipped import shipped

EXAMPLES = ("templates", "examples")

# What a clerk may take for a form, and what it has to be saved as. Any other file is none of ours.
_SAVE_AS = {
    **dict.fromkeys((".doc", ".wps", ".wpt", ".dot", ".dotx", ".dotm", ".rtf", ".odt"), ".docx"),
    **dict.fromkeys((".xls", ".et", ".ett", ".xlt", ".xltx", ".xltm", ".xlsb", ".ods"), ".xlsx"),
}
_LOCKS_AND_HIDDEN = ("~", ".")
_REPORTS_OWN = ("report.docx", "report.xlsx")


def form_files(folder: Path) -> tuple[Path, ...]:
    """An old file beside its own Save As is passed over."""
    files = [path for path in sorted(folder.glob("*")) if path.is_file() and path.name[0] not in _LOCKS_AND_HIDDEN]
    names = {path.name.casefold() for path in files}
    return tuple(
        path
        for path in files
        if (suffix := path.suffix.lower()) in (*WORD_SUFFIXES, *EXCEL_SUFFIXES)
        or (suffix in _SAVE_AS and path.with_suffix(_SAVE_AS[suffix]).name.casefold() not in names)
    )


def example_forms() -> tuple[Path, ...]:
    return form_files(shipped("config", *EXAMPLES))


def examples_for(report: Report, formats: Collection[str]) -> list[Path]:
    """The sample shows what forms are for. The examples are Chinese ones."""
    shown = report.sample and report.wording.language == "zh"
    return [path for path in example_forms() if path.suffix[1:] in formats] if shown else []


def fill_forms(files: Sequence[Path], report: Report) -> list[FilledForm]:
    if not files:
        return []
    fillings = Fillings(report)
    return [_filled(path, fillings) for path in files]


def written_name(name: str) -> str:
    return f"form-{name}" if name.casefold() in _REPORTS_OWN else name


def is_form(written: str) -> bool:
    return written.lower().endswith((*WORD_SUFFIXES, *EXCEL_SUFFIXES)) and written not in _REPORTS_OWN


def form_notices(forms: Sequence[FilledForm]) -> Iterator[Notice]:
    for form in forms:
        if form.faults:
            key = "forms.not_written_more" if form.faults[1:] else "forms.not_written"
            fault = Message(key, name=form.name, count=len(form.faults), first=form.faults[0])
            yield Notice(fault, needs_look=True, kind=NoticeKind.FORM)
        for caution in form.cautions:
            yield Notice(Message("forms.about", name=form.name, text=caution), kind=NoticeKind.FORM)


def _filled(path: Path, fillings: Fillings) -> FilledForm:
    def refused(key: str, **values: object) -> FilledForm:
        return FilledForm(path.name, faults=(Message(f"forms.{key}", **values),))

    if wanted := _SAVE_AS.get(path.suffix.lower()):
        return refused("old_format", suffix=path.suffix.lower(), wanted=wanted)
    try:
        if path.stat().st_size > MOST_MEGABYTES * 2**20:
            return refused("too_large", most=MOST_MEGABYTES)
        content = path.read_bytes()
    except OSError as error:
        return refused("unreadable", cause=error.strerror or error)
    form = fill_form(path.name, content, fillings)
    if form.content and (name := written_name(form.name)) != form.name:
        return replace(form, cautions=(*form.cautions, Message("forms.renamed", name=name)))
    return form
