"""All requests of one run: their budgets, their retries, and which servers were found down."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict, astuple, dataclass, field, replace
from threading import Lock

from grainweek.agents.endpoints import Endpoint, ModelOptions
from grainweek.agents.exchange import Demand, Json, Reply, Request
from grainweek.agents.faults import Fault
from grainweek.agents.prices import list_price
from grainweek.agents.process import CrewProcess
from grainweek.prose.section import Usage
from grainweek.settings.model import ModelSettings

CALLS_PER_TASK = 6
PAUSES = (1.0, 2.0)  # seconds before the second and the third try
_LONGEST_PAUSE = 20


def untold(*_: object, **__: object) -> None:
    """For a request whose progress nobody watches."""


@dataclass(frozen=True)
class Budget:
    seconds: float
    calls: int
    tokens: int

    @classmethod
    def of(cls, options: ModelOptions, settings: ModelSettings, tasks: int) -> "Budget":
        calls = settings.max_calls or CALLS_PER_TASK * max(tasks, 2)
        return cls(options.deadline or settings.deadline, calls, settings.max_tokens)


@dataclass
class ModelRoute:
    """One task's way to its models. It keeps what the trace and the notices need to know."""

    endpoints: Sequence[Endpoint]
    seconds: float | None = None
    started: float | None = None
    events: list[Json] = field(default_factory=list)
    faults: dict[Endpoint, Fault] = field(default_factory=dict)
    answered_by: str | None = None


class ModelCalls:
    """Shared by tasks that run side by side. The deadline counts from its making, or from `started` if earlier."""

    def __init__(self, budget: Budget, process: CrewProcess, started: float | None = None) -> None:
        self.budget = budget
        self.process = process
        self.usage = Usage()
        self.demands: dict[Endpoint, frozenset[Demand]] = defaultdict(frozenset)
        self._started = min(started or math.inf, time.monotonic())
        self._down: dict[Endpoint, Fault] = {}
        self._lock = Lock()

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._started

    @property
    def left(self) -> float:
        return self.budget.seconds - self.elapsed

    def deadline_fault(self) -> Fault:
        return Fault("deadline", seconds=f"{self.budget.seconds:g}")

    def ask(self, route: ModelRoute, request: Request, tell: Callable[..., None]) -> Reply:
        """The first reply from the route's models. Raises the last one's Fault."""
        if route.started is None:
            route.started = self.elapsed
        usable = self.usable(route)
        for endpoint in usable:
            tell("asking", model=endpoint.name)
            try:
                # A model that hangs must leave time for the next one.
                reply = self._persist(route, endpoint, request, 1 if endpoint == usable[-1] else 0.5, tell)
            except Fault as fault:
                if "model" not in fault.values:
                    raise
                route.faults[endpoint] = fault
                if not fault.of_the_prompt:
                    self._down[endpoint] = fault
            else:
                route.answered_by = endpoint.name
                return reply
        raise route.faults[route.endpoints[-1]]

    def usable(self, route: ModelRoute) -> list[Endpoint]:
        """A fallback gets its own try, even on a server where another model has failed."""
        down = dict(self._down)
        first = route.endpoints[0]
        for endpoint in route.endpoints:
            if endpoint.lacks_key:
                route.faults[endpoint] = Fault("no_key", model=endpoint.name, variable=endpoint.key_variable)
            for failed, fault in down.items():
                if failed == endpoint or (endpoint == first and fault.of_the_server and failed.server == first.server):
                    route.faults.setdefault(endpoint, fault)
        return [endpoint for endpoint in route.endpoints if endpoint not in route.faults]

    def _persist(
        self, route: ModelRoute, endpoint: Endpoint, request: Request, share: float, tell: Callable[..., None]
    ) -> Reply:
        for pause in PAUSES:
            try:
                return self._as_demanded(route, endpoint, request, share)
            except Fault as fault:
                wait = max(pause, fault.retry_after or 0)
                if not fault.passing or wait > min(_LONGEST_PAUSE, self._time_for(route)[0] * share / 2):
                    raise
                if self.usage.calls >= self.budget.calls or endpoint in self._down:
                    raise
            tell("waiting", model=endpoint.name)
            time.sleep(wait)
        return self._as_demanded(route, endpoint, request, share)

    def _as_demanded(self, route: ModelRoute, endpoint: Endpoint, request: Request, share: float) -> Reply:
        """Where a server says what it wants instead, that is sent at once, and from then on."""
        while True:
            demands = self.demands[endpoint]
            fitted = replace(request, tools=() if "no_tools" in demands else request.tools, demands=demands)
            try:
                return self._once(route, endpoint, fitted, share)
            except Fault as fault:
                if not fault.demand or fault.demand in demands:
                    raise
                self.demands[endpoint] |= {fault.demand}

    def _once(self, route: ModelRoute, endpoint: Endpoint, request: Request, share: float) -> Reply:
        seconds, out_of_time = self._time_for(route)
        if seconds <= 0:
            raise out_of_time
        self._count_call()
        event: Json = {"event": "request", "model": endpoint.name, "messages": request.messages}
        event["tools"] = [tool["function"]["name"] for tool in request.tools]
        route.events.append(event)
        started = time.monotonic()
        try:
            # The client's own timeout comes later, and only tidies up after a request that was left behind.
            reply: Reply = self.process.call(seconds * share, "send", endpoint, request, seconds + 1)
        except TimeoutError:
            event["fault"] = {"kind": "timeout"}
            raise (out_of_time if share == 1 else Fault("timeout", model=endpoint.name)) from None
        except Fault as fault:
            event["fault"] = {"kind": fault.kind, **fault.values}
            raise
        finally:
            event["seconds"] = round(time.monotonic() - started, 3)
        event.update(reply=asdict(reply), cost_usd=list_price(endpoint, reply))
        self._count_tokens(reply)
        return reply

    def _time_for(self, route: ModelRoute) -> tuple[float, Fault]:
        """The seconds left, and the fault when they are gone."""
        if route.seconds and (own := route.seconds + (route.started or 0) - self.elapsed) < self.left:
            return own, Fault("task_time", seconds=f"{route.seconds:g}")
        return self.left, self.deadline_fault()

    def _count_call(self) -> None:
        with self._lock:
            if self.usage.calls >= self.budget.calls:
                raise Fault("calls", limit=self.budget.calls)
            if self.usage.prompt_tokens + self.usage.completion_tokens >= self.budget.tokens:
                raise Fault("tokens", limit=self.budget.tokens)
            self.usage = replace(self.usage, calls=self.usage.calls + 1)

    def _count_tokens(self, reply: Reply) -> None:
        with self._lock:
            calls, prompt, completion = astuple(self.usage)
            self.usage = Usage(calls, prompt + reply.prompt_tokens, completion + reply.completion_tokens)
