"""depot.yaml, and the reading of any YAML file that a user edits."""

from grainweek.settings.depot import Settings, load_settings

__all__ = ["Settings", "load_settings"]
