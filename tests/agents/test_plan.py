from pathlib import Path

import pytest

from grainweek.agents.plan import load_crew
from grainweek.locales import vocabulary
from grainweek.problems import UserError
from grainweek.prose import TOPICS
from grainweek.wording import Wording
from tests.agents.crews import configure

AGENT = "clerk:\n  role: Clerk\n  goal: Count\n  backstory: Careful\n"
TASK = "count:\n  description: Count\n  expected_output: A line\n  agent: clerk\n"


def plan_of(agents=AGENT, tasks=TASK):
    configure(agents, tasks, keep_defaults=False)
    return load_crew(Path("config"))


def refusal(agents=AGENT, tasks=TASK):
    with pytest.raises(UserError) as raised:
        plan_of(agents, tasks)
    (problem,) = raised.value.problems
    assert Wording("zh").text(problem)
    return Path(problem.place.file).name, problem.place.line, Wording("en").text(problem.message)


def test_missing_files_give_the_shipped_crew():
    plan = load_crew(Path("config"))
    assert list(plan.agents) == ["analyst", "writer"]
    assert {"query_stock", "calc_fold"} <= set(plan.agents["analyst"].tools)
    assert [plan.title("analysis", language) for language in ("zh", "en")] == [
        "要点与建议",
        "What matters, and what to do",
    ]


@pytest.mark.parametrize(
    ("tasks", "line", "words"),
    [
        (TASK.replace("agent: clerk", "agent: clerc"), 4, "Did you mean clerk?"),
        (TASK + "  facts: [stok]\n", 5, "Did you mean stock?"),
        (TASK + "  facts:\n    - stock\n    - qualty\n", 7, "Did you mean quality?"),
        (TASK + "  when: finding\n", 5, "Did you mean findings?"),
        (TASK + "  publish: sumary\n", 5, "Did you mean summary?"),
        (TASK + "  max_char: 100\n", 5, "Did you mean max_chars?"),
        (TASK + "  max_chars: many\n", 5, "whole number"),
        (TASK + "  context: [cout]\n", 5, "Did you mean count?"),
        (TASK + "  context: [count]\n", 5, "does not run before it"),
        (TASK + "  tools: [add_record]\n", 5, "can write nothing"),
        (TASK + "  artifact: out.md\n", 5, "can write nothing"),
        (TASK + "  human_input: true\n", 5, "unattended"),
        (TASK + "  guardrail: be nice\n", 5, "not by another model"),
        (TASK.replace("Count", "Count {perod}"), 2, "Did you mean {period}?"),
        (TASK.replace("Count", "统计{周次}"), 2, "{周次}. Choose from: {depot}"),
        (TASK.replace(" Count", "\n    zh: 统计\n    en: Count {wek}"), 4, "Did you mean {week}?"),
        (TASK.replace(" Count", " {zh: 统计, eng: Count}"), 2, "Did you mean en?"),
        (TASK.replace("  expected_output: A line\n", ""), 1, "expected_output is missing"),
        (TASK + "  publish: summary\n" + TASK.replace("count", "again") + "  publish: summary\n", 10, "already"),
        ("# nothing\n", 1, "no task"),
    ],
)
def test_a_slip_in_tasks_gives_file_line_and_mend(tasks, line, words):
    file, found_line, text = refusal(tasks=tasks)
    assert (file, found_line) == ("tasks.yaml", line)
    assert words in text


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        ("tools: [query_stok]", "Did you mean query_stock?"),
        ("tools: add_record", "only for `grainweek ask`"),
        ("max_itr: 3", "Did you mean max_iter?"),
        ("allow_code_execution: true", "runs no code"),
        ("memory: true", "only to its own model"),
        ("mcps: [files]", "only to its own model"),
    ],
)
def test_a_slip_in_agents_gives_file_line_and_mend(extra, words):
    file, line, text = refusal(agents=f"{AGENT}  {extra}\n")
    assert (file, line) == ("agents.yaml", 5)
    assert words in text


def test_crewais_usual_keys_are_accepted_and_unsafe_ones_may_be_off():
    plan = plan_of(
        AGENT
        + "  verbose: true\n  allow_delegation: false\n  memory: false\n  allow_code_execution: false\n  max_iter: 7\n",
        TASK.replace("Count", """'Count, as in {"a": 1}'""") + "  markdown: true\n  human_input: false\n",
    )
    assert plan.agents["clerk"].max_iter == 7


def test_a_plain_task_is_briefed_on_what_it_asks_about():
    assert plan_of(tasks=TASK.replace("Count", "评估水分和库存")).topics("count") == ("overview", "quality", "stock")
    assert plan_of().topics("count") == ("overview", "intake", "comparison", "findings")
    assert set(vocabulary("task_topics")) <= set(TOPICS)


def test_a_plain_task_has_a_readable_title():
    assert plan_of().title("count", "en") == "Clerk"
    assert plan_of(tasks=TASK + "  name: The count\n").title("count", "zh") == "The count"
    assert plan_of(tasks=TASK.replace("count:", "盘点意见:")).title("盘点意见", "zh") == "盘点意见"
    assert (
        plan_of(tasks=TASK + TASK.replace("count:", "bin_review_task:")).title("bin_review_task", "en") == "Bin review"
    )
