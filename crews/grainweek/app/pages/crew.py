"""Settings: the crew. A role is edited together with its task."""

from starlette.responses import RedirectResponse, Response

from grainweek.agents.plan import PLACEHOLDERS
from grainweek.app.outcome import ActionResult
from grainweek.app.visit import Visit
from grainweek.locales import Message
from grainweek.prose import TOPICS
from grainweek.workspace.roles import blank_role, role_fields


def show(visit: Visit) -> Response:
    return visit.page("settings_crew.html", crew=visit.workspace.crew())


def edit(visit: Visit) -> Response:
    crew, task = visit.workspace.crew(), visit.value("task")
    if task and task not in crew.tasks:
        return RedirectResponse(visit.url("/settings/crew"), 303)
    return visit.page(
        "settings_role.html",
        task=task,
        now=_fields(visit),
        is_summary=bool(task) and crew.tasks[task].publish == "summary",
        topics=list(TOPICS),
        tools=list(crew.tools),
        placeholders=[f"{{{name}}}" for name in PLACEHOLDERS],
    )


def save(visit: Visit) -> ActionResult:
    changes = visit.changed(_fields(visit))
    visit.setup.set_role(visit.value("task") or None, changes, visit.language)
    return ActionResult(Message("app.word.saved"), to=visit.url("/settings/crew"))


def remove(visit: Visit) -> ActionResult:
    visit.setup.remove_role(visit.value("task"))
    return ActionResult(Message("app.crew.removed"), to=visit.url("/settings/crew"))


def _fields(visit: Visit) -> dict[str, str]:
    crew, task = visit.workspace.crew(), visit.value("task")
    return role_fields(crew, task, visit.language) if task in crew.tasks else blank_role()
