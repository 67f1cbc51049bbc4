"""The model and the channels as a form has them, and the variables that hold them. No secret is ever given back."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import SplitResult, parse_qs, quote, unquote, urlsplit

from grainweek.agents.endpoints import DEFAULT_DEEPSEEK, Endpoint, ModelChoice, ModelOptions
from grainweek.delivery.channel import Failure
from grainweek.delivery.dispatch import CHANNELS
from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.settings import Settings

# None takes a variable out of .env.
Variables = dict[str, str | None]

SIGNED_BOTS = ("dingtalk", "feishu")
_MODEL_OPTIONS = {"model": "GRAINWEEK_MODEL", "base_url": "GRAINWEEK_BASE_URL", "fallback": "GRAINWEEK_FALLBACK"}
_OUTRANK_THE_FORM = (
    *("GRAINWEEK_MODEL", "GRAINWEEK_BASE_URL", "GRAINWEEK_NO_MODEL"),
    *("OPENAI_MODEL_NAME", "BASE_URL", "API_BASE"),
)
_MAIL_URL, _MAIL_TO, _MAIL_FROM = "GRAINWEEK_SMTP_URL", "GRAINWEEK_SMTP_TO", "GRAINWEEK_SMTP_FROM"


@dataclass(frozen=True)
class ModelSetup:
    """With no `service`, rules write. `address` is blank for the service's own."""

    service: str = ""
    name: str = ""
    address: str = ""


@dataclass(frozen=True)
class MailSetup:
    host: str = ""
    port: str = "465"
    user: str = ""
    to: str = ""
    sender: str = ""


def model_options(environment: Mapping[str, str]) -> ModelOptions:
    """What the command line would take from the variables."""
    named = {option: environment.get(variable) for option, variable in _MODEL_OPTIONS.items()}
    off = environment.get("GRAINWEEK_NO_MODEL", "").lower() in ("1", "true", "t", "yes", "y", "on")
    return ModelOptions(named["model"], named["base_url"], off, fallback=named["fallback"], environment=environment)


def model_in_force(environment: Mapping[str, str], settings: Settings) -> Endpoint | None:
    return next(iter(ModelChoice(model_options(environment), settings.model).endpoints()), None)


def model_setup(endpoint: Endpoint | None) -> ModelSetup:
    if endpoint is None:
        return ModelSetup()
    parts = urlsplit(endpoint.address or "")
    return ModelSetup(
        endpoint.provider, endpoint.model, parts._replace(netloc=parts.netloc.rpartition("@")[2], query="").geturl()
    )


def model_variables(setup: ModelSetup, key: str, now: Endpoint | None, environment: Mapping[str, str]) -> Variables:
    """A blank `key` keeps the saved one, but never for another address than the one that it was given for."""
    cleared: Variables = dict.fromkeys(_OUTRANK_THE_FORM)
    if not setup.service:
        return {"GRAINWEEK_NO_MODEL": "1"}
    name = setup.name.removeprefix(f"{setup.service}/")
    if not name and setup.service != "deepseek":
        raise UserError(Message("files.setup.no_model_name"))
    model = f"{setup.service}/{name}" if name else DEFAULT_DEEPSEEK
    if not (now and now.provider == setup.service):
        with suppress(UserError):  # the service may have a key from an earlier time
            now = model_in_force(_with(environment, cleared | {"MODEL": model}), Settings())
    before, prefix = model_setup(now), setup.service.upper()
    same = now is not None and (before.service, before.address) == (setup.service, setup.address)
    values = cleared | {
        "MODEL": model,
        f"{prefix}_BASE_URL": now.address if now and same else setup.address or None,
        **dict.fromkeys([f"{prefix}_API_BASE", *["OLLAMA_HOST"] * (setup.service == "ollama")]),
    }
    if now and now.key and not (same or key) and before.service == setup.service:
        raise UserError(Message("files.setup.key_again"))
    values[f"{prefix}_API_KEY"] = key or (now.key if now and same else None)
    endpoint = model_in_force(_with(environment, values), Settings())
    if endpoint and endpoint.lacks_key:
        raise UserError(Message("files.setup.no_key"))
    return values


def mail_setup(environment: Mapping[str, str], settings: Settings) -> MailSetup:
    url = _mail_url(environment, settings)
    query = parse_qs(url.query.replace("+", "%2B"))
    host, _, port = url.netloc.rpartition("@")[2].partition(":")
    return MailSetup(
        host,
        port or ("587" if url.scheme == "smtp" else "465"),
        unquote(url.username or ""),
        environment.get(_MAIL_TO) or ", ".join(query.get("to") or settings.delivery.email_to),
        environment.get(_MAIL_FROM) or ", ".join(query.get("from", ())) or settings.delivery.email_from or "",
    )


def mail_variables(setup: MailSetup, password: str, environment: Mapping[str, str], settings: Settings) -> Variables:
    """A blank `password` keeps the saved one, but never for another server."""
    before, saved = mail_setup(environment, settings), unquote(_mail_url(environment, settings).password or "")
    if setup.user and not password and (not saved or before.host != setup.host):
        raise UserError(Message("files.setup.password_again"))
    if not (setup.host.replace(".", "").replace("-", "").isalnum() and setup.port.isdecimal()):
        raise UserError(Message("files.setup.bad_server"))
    login = f"{quote(setup.user, safe='')}:{quote(password or saved, safe='')}@" if setup.user else ""
    kept = environment.get(_MAIL_URL, "").startswith("smtps") and before.port == setup.port
    scheme = "smtps" if kept or setup.port in ("465", "994") else "smtp"
    values: Variables = {
        _MAIL_URL: f"{scheme}://{login}{setup.host}:{setup.port}",
        _MAIL_TO: setup.to or None,
        _MAIL_FROM: setup.sender or None,
    }
    return _accepted("email", values, environment, settings)


def bot_variables(name: str, url: str, secret: str, environment: Mapping[str, str], settings: Settings) -> Variables:
    """A blank `url` keeps the saved one. A new one is another bot, whose secret is not the old one's."""
    address, signature = channel_variables(name)
    values: Variables = {address: url, signature: secret or None} if url else {signature: secret} if secret else {}
    return _accepted(name, values, {address: "", **environment}, settings)


def channel_variables(name: str) -> tuple[str, ...]:
    variable = CHANNELS[name].variable
    return (variable, _MAIL_TO, _MAIL_FROM) if name == "email" else (variable, variable.replace("_URL", "_SECRET"))


def _accepted(name: str, values: Variables, environment: Mapping[str, str], settings: Settings) -> Variables:
    try:
        CHANNELS[name](_with(environment, values), settings.delivery)
    except Failure as failure:
        raise UserError(failure.message) from None
    return values


def _mail_url(environment: Mapping[str, str], settings: Settings) -> SplitResult:
    """Blank where it is malformed, since part of the password might then be shown as the server's name."""
    try:
        _accepted("email", {_MAIL_TO: "a@b", _MAIL_FROM: "a@b"}, {_MAIL_URL: "", **environment}, settings)
    except UserError:
        return urlsplit("")
    return urlsplit(environment[_MAIL_URL].strip())


def _with(environment: Mapping[str, str], values: Variables) -> dict[str, str]:
    return {name: value for name, value in {**environment, **values}.items() if value is not None}
