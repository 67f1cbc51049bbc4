"""Settings for delivery: the `delivery` section of depot.yaml. Secrets stay in the environment."""

from typing import Annotated

from pydantic import BeforeValidator

from grainweek.settings.section import Section


def _listed(typed: object) -> object:
    return [typed] if isinstance(typed, str) else typed


class DeliverySettings(Section):
    email_to: Annotated[list[str], BeforeValidator(_listed)] = []
    email_from: str | None = None
    attach_forms: bool = True
