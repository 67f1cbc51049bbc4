"""One small request that shows whether a model can be used, and if not, why. It holds nothing of the ledger."""

from dataclasses import dataclass
from pathlib import Path

from grainweek.agents.calls import Budget, ModelCalls, ModelRoute, untold
from grainweek.agents.endpoints import Endpoint, ModelChoice, ModelOptions
from grainweek.agents.exchange import Request
from grainweek.agents.faults import Fault
from grainweek.agents.process import CrewProcess
from grainweek.agents.tools import TOOLS
from grainweek.agents.tools.calling import schema
from grainweek.locales import Message
from grainweek.problems import UserError
from grainweek.settings.model import ModelSettings
from grainweek.wording import Wording

_SECONDS = 30
_CALLS = 4
_REPLY_TOKENS = 64


@dataclass(frozen=True)
class ModelTest:
    """`message` says that the model works, or what is wrong and how to mend it."""

    model: str
    ok: bool
    seconds: float
    message: Message


def try_models(
    options: ModelOptions, settings: ModelSettings, state_dir: Path, wording: Wording
) -> tuple[ModelTest, ...]:
    """The default model, then any fallback. Raises UserError where there is none."""
    endpoints = ModelChoice(options, settings).endpoints()
    if not endpoints:
        raise UserError(Message("agents.test.no_model"))
    budget = Budget(options.deadline or _SECONDS, _CALLS, settings.max_tokens)
    with CrewProcess(options, endpoints, state_dir) as process:
        return tuple(_try(endpoint, ModelCalls(budget, process), wording) for endpoint in endpoints)


def _try(endpoint: Endpoint, model_calls: ModelCalls, wording: Wording) -> ModelTest:
    """A tool is offered, as the crew's are: some servers refuse only such requests."""
    tool = {"type": "function", "function": schema(TOOLS["query_stock"], wording.language)}
    request = Request([{"role": "user", "content": wording.say("prompts.test")}], [tool], _REPLY_TOKENS)
    try:
        model_calls.ask(ModelRoute([endpoint]), request, untold)
    except Fault as fault:
        silent = Message("agents.test.silent", model=endpoint.name, seconds=f"{model_calls.budget.seconds:g}")
        message = silent if model_calls.left <= 0 else Message("agents.test.failed", cause=fault.message)
        return ModelTest(endpoint.name, False, model_calls.elapsed, message)
    key = "agents.test.no_tools" if "no_tools" in model_calls.demands[endpoint] else "agents.test.works"
    return ModelTest(endpoint.name, True, model_calls.elapsed, Message(key, model=endpoint.name))
