"""Settings for the language model: the `model` section of depot.yaml."""

from grainweek.settings.section import Positive, Section


class ModelSettings(Section):
    name: str | None = None
    base_url: str | None = None
    fallback: str | None = None
    deadline: Positive = 300
