"""Why a model's words are not in the report."""

from grainweek.agents.exchange import Demand
from grainweek.locales import Message
from grainweek.problems import UserError

# Trouble with the server or the account, which another model on the same server would meet too.
_OF_THE_SERVER = ("no_key", "key", "balance", "busy", "down", "overloaded", "unreachable", "garbled", "timeout")
_PASSING = ("busy", "down", "overloaded", "unreachable")


class Fault(Exception):
    """`kind` names its wording under `fault` in locales/*/agents.yaml. `demand` is what the server wants instead."""

    def __init__(
        self, kind: str, *, retry_after: float | None = None, demand: Demand | None = None, **values: object
    ) -> None:
        super().__init__(kind)
        self.kind = kind
        self.retry_after = retry_after
        self.demand = demand
        self.values = values

    @property
    def message(self) -> Message:
        return Message(f"agents.fault.{self.kind}", **self.values)

    @property
    def of_the_server(self) -> bool:
        return self.kind in _OF_THE_SERVER

    @property
    def passing(self) -> bool:
        return self.kind in _PASSING

    @property
    def of_the_prompt(self) -> bool:
        """The same model may well answer another task."""
        return self.kind == "filtered"


class Stopped(UserError):
    """A person stopped the run."""

    def __init__(self) -> None:
        super().__init__(Message("agents.stopped"))
