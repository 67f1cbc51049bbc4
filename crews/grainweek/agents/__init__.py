"""The crew: roles and tasks from YAML, run on CrewAI, with every answer checked.

Importing this package does not import CrewAI; that happens only when a model is to be asked.
"""

from grainweek.agents.conversation import Conversation, Response
from grainweek.agents.endpoints import ModelOptions
from grainweek.agents.evaluation import Evaluator, Score, Trial
from grainweek.agents.plan import CrewPlan, load_crew
from grainweek.agents.run import run_crew

__all__ = [
    "Conversation",
    "CrewPlan",
    "Evaluator",
    "ModelOptions",
    "Response",
    "Score",
    "Trial",
    "load_crew",
    "run_crew",
]
