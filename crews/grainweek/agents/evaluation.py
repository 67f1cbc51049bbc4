"""`grainweek eval`: how well a model and a crew do on the latest weeks."""

import json
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from statistics import fmean

from grainweek.agents.calls import Budget, ModelCalls, ModelRoute, untold
from grainweek.agents.endpoints import ModelChoice, ModelOptions
from grainweek.agents.exchange import Json, Request
from grainweek.agents.faults import Fault
from grainweek.agents.plan import CrewPlan
from grainweek.agents.process import CrewProcess
from grainweek.agents.review import plain_text
from grainweek.agents.run import StepCallback, run_crew
from grainweek.analysis import Analysis
from grainweek.locales import Message
from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.settings.model import ModelSettings
from grainweek.wording import Wording

_WEEKS = 3


@dataclass(frozen=True)
class Score:
    """`tasks` counts those given to a model. `readability` is None where no judge gave a readable score."""

    period: str
    tasks: int
    first_try: int
    retries: int
    fallbacks: int
    calls: int
    tokens: int
    seconds: float
    readability: float | None

    @classmethod
    def total(cls, scores: Sequence["Score"]) -> "Score":
        """Readability is the mean of the scores that are not missing."""
        counts = {one.name: sum(getattr(score, one.name) for score in scores) for one in fields(cls) if one.type is int}
        rated = [score.readability for score in scores if score.readability is not None]
        seconds = round(sum(score.seconds for score in scores), 3)
        return cls("total", seconds=seconds, readability=round(fmean(rated), 2) if rated else None, **counts)


@dataclass(frozen=True)
class Trial:
    """`failed` tells that a model could not be heard at all, so that the score says nothing of its writing."""

    score: Score
    remarks: tuple[Message, ...]
    failed: bool


@dataclass(frozen=True)
class Evaluator:
    plan: CrewPlan
    options: ModelOptions
    state_dir: Path
    judge: str | None = None

    def try_weeks(
        self, analyse: Callable[[Period | None], Analysis], wording: Wording, progress: StepCallback
    ) -> tuple[Trial, ...]:
        trials: list[Trial] = []
        week = None
        while len(trials) < _WEEKS and not any(trial.failed for trial in trials):
            analysis = analyse(week)
            trials.insert(0, self._try_week(analysis, wording, progress))
            week = analysis.period.previous()
        return tuple(trials)

    def _try_week(self, analysis: Analysis, wording: Wording, progress: StepCallback) -> Trial:
        """Saved answers and the fallback model are left out, as they would hide the model's own work."""
        settings = analysis.settings.model.model_copy(update={"fallback": None})
        analysis = replace(analysis, settings=analysis.settings.model_copy(update={"model": settings}))
        result = run_crew(self.plan, analysis, wording, replace(self.options, fresh=True), self.state_dir, progress)
        if result.trace is None:
            raise UserError(Message("ask.eval.no_model"))
        trace = json.loads(result.trace)
        score = _score(analysis.period.label, trace)
        remarks = [notice.message for notice in result.notices if notice.needs_look]
        written = [f"{section.title}\n{section.text}" for section in result.sections if section.written_by == "model"]
        if self.judge and written:
            try:
                prompt = wording.say("prompts.judge", report="\n\n".join(written))
                score = replace(score, readability=read_score(self._ask_judge(prompt, settings)))
            except Fault as fault:
                remarks.append(Message("ask.eval.judge_failed", cause=fault.message))
        heard = any("reply" in event for task in trace["tasks"] for event in task["events"])
        return Trial(score, tuple(remarks), failed=bool(score.tasks) and not heard)

    def _ask_judge(self, prompt: str, settings: ModelSettings) -> str:
        route = ModelRoute(ModelChoice(self.options, settings).endpoints(self.judge))
        with CrewProcess(self.options, route.endpoints, self.state_dir) as process:
            model_calls = ModelCalls(Budget.of(self.options, settings, tasks=1), process)
            return model_calls.ask(route, Request([{"role": "user", "content": prompt}]), untold).text


def read_score(reply: str) -> float | None:
    """The `score` of the first JSON object in the reply, clamped to 0-10."""
    text = plain_text(reply)
    for opening in re.finditer(r"\{", text):
        try:
            score = json.JSONDecoder().raw_decode(text, opening.start())[0]["score"]
            if not isinstance(score, bool) and math.isfinite(float(score)):
                return min(max(float(score), 0), 10)
        except (ValueError, KeyError, TypeError, OverflowError):
            continue
    return None


def _score(period: str, trace: Json) -> Score:
    tasks = [task for task in trace["tasks"] if task["model"] or task["fault"]]
    kinds = [[event["event"] for event in task["events"]] for task in tasks]
    return Score(
        period=period,
        tasks=len(tasks),
        first_try=sum(bool(task["model"]) and "refusal" not in seen for task, seen in zip(tasks, kinds, strict=True)),
        # A task's last refusal is followed by the rules, not by a retry.
        retries=sum(seen[:-1].count("refusal") for seen in kinds),
        fallbacks=sum(not task["model"] for task in tasks),
        calls=trace["usage"]["calls"],
        tokens=trace["usage"]["prompt_tokens"] + trace["usage"]["completion_tokens"],
        seconds=trace["seconds"],
        readability=None,
    )
