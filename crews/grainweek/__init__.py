"""Weekly reports for grain depots. The names in `__all__` are public; every module is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grainweek.api import InputError, build_report, check, read_tickets, tool

__version__ = "0.2.0"
__all__ = ["InputError", "build_report", "check", "read_tickets", "tool"]


def __getattr__(name: str) -> object:
    """pandas loads on first use, so that `grainweek --help` does not wait for it."""
    if name in __all__:
        return getattr(import_module("grainweek.api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
