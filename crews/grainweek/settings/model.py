"""Settings for the language model: the `model` section of depot.yaml. Keys stay in the environment."""

from pydantic import PositiveInt

from grainweek.settings.section import Positive, Section


class ModelSettings(Section):
    name: str | None = None
    base_url: str | None = None
    fallback: str | None = None
    deadline: Positive = 300
    max_calls: PositiveInt | None = None  # by default, in proportion to the number of tasks
    max_tokens: PositiveInt = 100_000
