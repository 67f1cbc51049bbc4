"""Why a model's words are not in the report."""

from grainweek.locales import Message

# Trouble with the server or the account, which another model on the same server would meet too.
_OF_THE_SERVER = ("no_key", "key", "balance", "busy", "down", "unreachable", "garbled", "timeout")
_PASSING = ("busy", "down", "unreachable")


class Fault(Exception):
    """`kind` names its wording under `fault` in locales/*/agents.yaml."""

    def __init__(self, kind: str, *, retry_after: float | None = None, **values: object) -> None:
        super().__init__(kind)
        self.kind = kind
        self.retry_after = retry_after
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
