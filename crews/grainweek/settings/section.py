"""What all parts of a config file have in common."""

from datetime import date
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from grainweek.period import parse_day
from grainweek.units import WeightUnit, unit_key


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _blank_means_default(cls, given: Any) -> Any:
        """People leave `bins:` standing with its examples commented out."""
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if value is not None or key not in cls.model_fields}


def _unit_key(typed: object) -> object:
    """`元/斤` and `斤` both mean `jin`."""
    return unit_key(str(typed).rpartition("/")[2]) or typed


def _day(typed: object) -> object:
    return typed if isinstance(typed, date) else parse_day(str(typed))


TypedUnit = Annotated[WeightUnit, BeforeValidator(_unit_key)]
TypedDay = Annotated[date, BeforeValidator(_day)]
Positive = Annotated[float, Field(gt=0)]
