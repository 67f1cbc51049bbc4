"""Settings: the office's own forms, and the words that their placeholders can use."""

from starlette.responses import Response

from grainweek.app.rendering import download
from grainweek.app.visit import NoTickets, Visit
from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.report.forms import FilledForm
from grainweek.report.forms.glossary import glossary
from grainweek.workspace.forms import example_forms, form_files


def show(visit: Visit) -> Response:
    try:
        groups = glossary(visit.open().figures, visit.words)
        forms = visit.workspace.forms()
    except NoTickets:
        groups, forms = [], [FilledForm(path.name) for path in form_files(visit.workspace.paths.forms)]
    examples, changes = [path.name for path in example_forms()], visit.setup.form_files.changes()[:3]
    return visit.page("settings_forms.html", forms=forms, groups=groups, examples=examples, changes=changes)


def trial(visit: Visit) -> Response:
    visit.open()
    for form in visit.workspace.forms():
        if form.name == visit.value("name") and form.content:
            return download(form.name, form.content)
    raise UserError(Message("app.fault.changed_meanwhile"))


def blank(visit: Visit) -> Response:
    """A form of the depot's as it was typed, or else an example."""
    for path in (*(() if visit.value("example") else form_files(visit.workspace.paths.forms)), *example_forms()):
        if path.name == visit.value("name"):
            return download(path.name, path.read_bytes())
    raise UserError(Message("app.fault.changed_meanwhile"))
