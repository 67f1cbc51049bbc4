"""Settings for what a ledger does not say itself."""

from typing import Literal

from grainweek.settings.section import Section, TypedUnit


class ReadingSettings(Section):
    """These keys stand at the top level of depot.yaml."""

    weight_unit: TypedUnit | None = None
    price_unit: TypedUnit | None = None
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    default_grain: str | None = None
    grain_aliases: dict[str, str] = {}
    columns: dict[str, str] = {}
