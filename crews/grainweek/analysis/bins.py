"""A bin's settings, however its name was typed, and the order of bins."""

import re

from grainweek.ledger.tickets import bin_key
from grainweek.settings import Settings
from grainweek.settings.depot import BinSettings


def configured_name(settings: Settings, site: str, name: str) -> str | None:
    """The key under `bins` for this bin: `site/bin` before the bare name."""
    for wanted_site in (site, ""):
        for key in settings.bins:
            typed = key.removeprefix(f"{wanted_site}/") if wanted_site else key
            if (typed != key or not wanted_site) and bin_key(typed) == bin_key(name):
                return key
    return None


def bin_settings(settings: Settings, site: str, name: str) -> BinSettings:
    key = configured_name(settings, site, name)
    return settings.bins[key] if key else BinSettings()


def natural_order(name: str) -> list[str]:
    """A sort key that puts Bin 2 before Bin 10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name)]
