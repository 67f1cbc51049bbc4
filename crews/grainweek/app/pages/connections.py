"""Settings: the model, the channels and the weekly job."""

from dataclasses import fields, replace
from functools import partial

from starlette.responses import Response

from grainweek.app.jobs import Job
from grainweek.app.outcome import ActionResult
from grainweek.app.pages.settings import SAVED
from grainweek.app.visit import Visit
from grainweek.delivery import configured
from grainweek.delivery.dispatch import CHANNELS
from grainweek.locales import Message, entry, vocabulary
from grainweek.problems import Problem, UserError
from grainweek.workspace import connections
from grainweek.workspace.connections import MailSetup, ModelSetup


def model(visit: Visit) -> Response:
    endpoint = visit.setup.model_to_mend()
    setup = connections.model_setup(endpoint)
    return visit.page("settings_model.html", setup=setup, has_key=bool(endpoint and endpoint.key))


def save_model(visit: Visit) -> Response | ActionResult:
    setup = ModelSetup(visit.value("service"), visit.value("name"), visit.value("address"))
    visit.setup.set_model(setup, visit.value("key"))
    if visit.value("then") != "test" or not setup.service:
        return SAVED
    return visit.in_background("test-model", Message("app.model.testing"), partial(_test_model, visit), can_stop=True)


def channels(visit: Visit) -> Response:
    environment = visit.workspace.environment
    return visit.page(
        "settings_channels.html",
        names=list(CHANNELS),
        set_up=configured(environment),
        signed={name: connections.channel_variables(name)[1] in environment for name in connections.SIGNED_BOTS},
        mail=connections.mail_setup(environment, visit.workspace.settings()),
    )


def save_channel(visit: Visit) -> Response | ActionResult:
    name, setup = visit.value("channel"), visit.setup
    if name not in CHANNELS:
        raise UserError(Message("app.notice.not_found.text"))
    if visit.value("then") == "remove":
        setup.remove_channel(name)
        return ActionResult(Message("app.channels.removed", channel=Message(f"delivery.channel.{name}")))
    if name == "email":
        setup.set_mail(MailSetup(*(visit.value(each.name) for each in fields(MailSetup))), visit.value("password"))
    else:
        setup.set_bot(name, visit.value("webhook"), visit.value("secret"))
    if visit.value("then") != "test":
        return SAVED
    title, work = Message("app.channels.testing"), partial(_test_channel, visit, name)
    return visit.in_background(f"test-{name}", title, work, can_stop=False)


def schedule(visit: Visit) -> Response:
    weekly, job, problems = visit.workspace.schedule("mon", "08:10"), None, tuple[Problem, ...]()
    try:
        job = weekly.installed()
    except UserError as error:
        problems = error.problems
    days = {
        names[0]: name
        for names, name in zip(vocabulary("weekdays"), entry(visit.language, "common.weekdays"), strict=True)
    }
    has_channel = bool(configured(visit.workspace.environment))
    return visit.page("settings_schedule.html", job=job, problems=problems, days=days, has_channel=has_channel)


def save_schedule(visit: Visit) -> ActionResult:
    until = f"{visit.value('wait_day')} {visit.value('wait_time')}" if visit.value("wait_day") else None
    weekly = visit.workspace.schedule(visit.value("day"), visit.value("time"), wait_until=until)
    if visit.value("then") == "remove":
        weekly.remove()
        return ActionResult(Message("app.schedule.removed"))
    weekly.install()
    return ActionResult(Message("app.schedule.installed"), [notice.message for notice in weekly.notices()])


def _test_model(visit: Visit, job: Job) -> ActionResult:
    tests = visit.workspace.test_model(replace(visit.setup.model_options(), stop=job.stop))
    works = all(test.ok for test in tests)
    title = Message("app.test.works" if works else "app.test.fails")
    return ActionResult(title, [test.message for test in tests], "done" if works else "failed")


def _test_channel(visit: Visit, name: str, job: Job) -> ActionResult:
    result = visit.workspace.test_channel(name)
    title = Message("app.test.fails" if result.failed else "app.test.works")
    return ActionResult(title, [result.message], "failed" if result.failed else "done", action=visit.path)
