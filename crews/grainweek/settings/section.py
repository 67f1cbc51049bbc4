"""What all parts of a config file have in common."""

from datetime import date
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from grainweek.period import parse_day
from grainweek.typed import folded
from grainweek.units import WeightUnit, unit_key


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _as_meant(cls, given: Any) -> Any:
        """People leave `bins:` standing with its examples commented out, and type a choice in any case."""
        if not isinstance(given, dict):
            return given
        fields = cls.model_fields
        return {
            key: _choice(value, fields[key].annotation) if key in fields else value
            for key, value in given.items()
            if value is not None or key not in fields
        }


def _choice(typed: object, annotation: object) -> object:
    if not isinstance(typed, str):
        return typed
    lists = (each for each in (annotation, *get_args(annotation)) if get_origin(each) is Literal)
    return next((choice for each in lists for choice in get_args(each) if choice == folded(typed)), typed)


def _unit_key(typed: object) -> object:
    """`元/斤` and `斤` both mean `jin`."""
    return unit_key(str(typed).rpartition("/")[2]) or typed


def _day(typed: object) -> object:
    return typed if isinstance(typed, date) else parse_day(str(typed))


TypedUnit = Annotated[WeightUnit, BeforeValidator(_unit_key)]
TypedDay = Annotated[date, BeforeValidator(_day)]
Positive = Annotated[float, Field(gt=0)]
