"""The crew: config/agents.yaml and config/tasks.yaml as CrewAI's agents, tasks and Crew.

There is no @CrewBase, as that needs a method for each role, and a depot adds its roles in YAML alone.
"""

from collections.abc import Sequence

from crewai import Agent, Crew, Process, Task
from crewai.tools import BaseTool

from grainweek.agents.assignment import AgentRole, Assignment
from grainweek.agents.child.adapters import BudgetedLLM, LedgerTool, claims_guardrail, literal
from grainweek.agents.pipe import Pipe


def depot_crew(assignments: Sequence[Assignment], parent: Pipe) -> Crew:
    """Each task has an agent of its own, since one agent cannot work on two tasks at once."""
    tasks: dict[str, Task] = {}
    for one in assignments:
        llm = BudgetedLLM(one, parent)
        tools: list[BaseTool] = [LedgerTool(schema, one, parent) for schema in one.tools]
        if coworkers := [_agent(role, llm, tools=[]) for role in one.coworkers]:
            tools += coworkers[0].get_delegation_tools(coworkers)
        tasks[one.name] = Task(
            name=one.name,
            description=literal(one.prompt),
            expected_output=literal(one.expected_output),
            agent=_agent(one.agent, llm, tools),
            context=[tasks[earlier] for earlier in one.context],
            async_execution=one.parallel,
            guardrail=claims_guardrail(one, parent),
            guardrail_max_retries=one.retries,
        )
    return Crew(
        agents=[task.agent for task in tasks.values() if task.agent],
        tasks=list(tasks.values()),
        process=Process.sequential,
        tracing=False,
    )


def _agent(role: AgentRole, llm: BudgetedLLM, tools: list[BaseTool]) -> Agent:
    return Agent(
        role=literal(role.role),
        goal=literal(role.goal),
        backstory=literal(role.backstory),
        llm=llm,
        tools=tools,
        cache=False,
        max_retry_limit=0,
        # Prompts are bounded already; these would summarise the facts, and fetch a tokenizer to count them.
        respect_context_window=False,
        use_better_compaction=False,
        **role.options,
    )
