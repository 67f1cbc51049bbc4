"""The keys of depot.yaml."""

from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, PrivateAttr

from grainweek.grains import Contaminant, Standard, Standards, default_standard, grain_key
from grainweek.locales import Language
from grainweek.settings.audit import AuditRules
from grainweek.settings.delivery import DeliverySettings
from grainweek.settings.model import ModelSettings
from grainweek.settings.reading import ReadingSettings
from grainweek.settings.section import Positive, Section, TypedDay, TypedUnit
from grainweek.settings.yaml_file import YamlFile
from grainweek.units import KG_PER, WeightUnit

_CLOCK = r"(?:[01]?\d|2[0-4]):[0-5]\d"


class GrainSettings(Section):
    base_moisture: Annotated[float, Field(gt=1, lt=50)] | None = None
    base_impurity: Annotated[float, Field(ge=0, lt=50)] | None = None
    grades: tuple[Positive, ...] | None = None
    limits: dict[Contaminant, Positive] = {}
    bushel_lb: Positive | None = None


class BinSettings(Section):
    capacity_t: Positive | None = None
    grain: str | None = None


class ReportUnits(Section):
    weight: TypedUnit = "t"
    price: TypedUnit = "t"


class Deduction(Section):
    rule: Annotated[Literal["2010", "2024", "ratio", "shrink"], BeforeValidator(str)]
    ratio: Positive = 1
    impurity_ratio: Annotated[float, Field(ge=0)] = 0
    handling_loss_pct: Annotated[float, Field(ge=0, lt=10)] = 0
    bonuses: bool = True


class Settings(ReadingSettings):
    name: str | None = None
    language: Language | None = None
    timezone: ZoneInfo | None = None
    currency: Annotated[str, Field(pattern=r"^[A-Z]{3}$")] | None = None
    standards: Standards | None = None
    report_units: ReportUnits = ReportUnits()
    season_start: TypedDay | None = None
    stock_basis: Literal["net", "settled", "standard"] = "net"
    grains: dict[str, GrainSettings] = {}
    bins: dict[str, BinSettings] = {}
    plan_t: dict[str, Positive] = {}
    deduction: Deduction | None = None
    hours: Annotated[str, Field(pattern=rf"^{_CLOCK} ?- ?{_CLOCK}$")] | None = None
    audit: AuditRules = AuditRules()
    acknowledged: list[str] = []
    model: ModelSettings = ModelSettings()
    delivery: DeliverySettings = DeliverySettings()
    _sole_grain: str | None = PrivateAttr(None)

    def of_one_grain(self, grain: str) -> "Settings":
        """For a ledger that has no other, so that its totals can be in bushels too."""
        settings = self.model_copy()
        settings._sole_grain = grain
        return settings

    def grain_key(self, typed: str) -> str:
        return grain_key(typed, self.grain_aliases)

    def standard(self, grain: str) -> Standard:
        """A grain's standard, with the depot's own figures over the defaults."""
        standard = default_standard(grain, self.standards or "cn")
        for name, own in self.grains.items():
            if self.grain_key(name) == grain:
                changes = own.model_dump(exclude_none=True)
                changes["limits"] = {**standard.limits, **own.limits}
                standard = replace(standard, **changes)
        return standard

    def kg_per(self, unit: WeightUnit, grain: str | None) -> float | None:
        """None for a bushel of mixed grain, or of one whose weight is not known."""
        if unit != "bu":
            return KG_PER[unit]
        grain = grain or self._sole_grain
        pounds = self.standard(grain).bushel_lb if grain else None
        return pounds * KG_PER["lb"] if pounds else None

    def today(self) -> date:
        """The date at the depot, which a server elsewhere may not share."""
        return datetime.now(self.timezone).date()


def load_settings(path: Path) -> Settings:
    return YamlFile(path).validate(Settings)
