"""The office's own Word and Excel forms: placeholders are filled, and all else in the file stays as it was."""

from dataclasses import dataclass
from pathlib import PurePath

from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.report.forms.filler import Filler
from grainweek.report.forms.fillings import Fillings
from grainweek.report.forms.package import FormPackage, damaged

__all__ = ["EXCEL_SUFFIXES", "WORD_SUFFIXES", "FilledForm", "Fillings", "fill_form"]

WORD_SUFFIXES, EXCEL_SUFFIXES = (".docx", ".docm"), (".xlsx", ".xlsm")


@dataclass(frozen=True)
class FilledForm:
    """One with `faults` has no `content`. `cautions` say what to know about the figures of one that has."""

    name: str
    content: bytes | None = None
    placeholders: int = 0
    faults: tuple[Message, ...] = ()
    cautions: tuple[Message, ...] = ()


def fill_form(name: str, content: bytes, fillings: Fillings) -> FilledForm:
    filler = Filler(fillings)
    try:
        package = FormPackage(content)
        _fill(package, PurePath(name).suffix.lower(), filler)
    except UserError as error:
        filler.faults[error.problems[0].message] = None
    if filler.faults:
        return FilledForm(name, None, len(filler.placeholders), tuple(filler.faults))
    if not filler.placeholders:
        return FilledForm(name, content, cautions=(Message("forms.no_placeholders"),))
    return FilledForm(name, package.saved(), len(filler.placeholders), cautions=tuple(filler.cautions))


def _fill(package: FormPackage, suffix: str, filler: Filler) -> None:
    # Imported here, as only Excel needs openpyxl.
    from grainweek.report.forms import excel, word

    try:
        (word.fill_word if suffix in WORD_SUFFIXES else excel.fill_excel)(package, filler)
    except (ValueError, LookupError, StopIteration) as error:
        # Sound XML that is no sound document, such as a row whose number is no number.
        raise damaged() from error
