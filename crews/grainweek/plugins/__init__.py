"""A depot's own tools and checks, in config/plugins/. docs/plugins.md gives the interface, which is public."""

from grainweek.plugins.checks import as_check
from grainweek.plugins.loading import Plugins, load_plugins
from grainweek.plugins.marks import check, tool
from grainweek.plugins.plugin import PUBLIC_COLUMNS

__all__ = ["PUBLIC_COLUMNS", "Plugins", "as_check", "check", "load_plugins", "tool"]
