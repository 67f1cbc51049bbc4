"""A signpost: the crew is in agents/crew.py. `crewai chat` looks for it here, by the project's name."""

from typing import NoReturn

from grainweek.cli.crewai_commands import chat


class Grainweek:
    def crew(self) -> NoReturn:
        """CrewAI's chat would send the tasks to a model of its own choosing, and check nothing that came back."""
        chat()
