"""Settings for delivery: the `delivery` section of depot.yaml. Secrets stay in the environment."""

from grainweek.settings.section import Section


class DeliverySettings(Section):
    email_to: list[str] = []
    email_from: str | None = None
