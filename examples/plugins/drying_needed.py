"""A tool. Copy this file into config/plugins/, and add `drying_needed` to an agent's `tools`."""

import grainweek


@grainweek.tool
def drying_needed(tickets, target_moisture: float = 14.0):
    """By grain: the period's intake that is wetter than the target, in percent, and the water to be dried out of it."""
    wet = tickets[(tickets["kind"] == "intake") & (tickets["moisture_pct"] > target_moisture)]
    wet = wet.assign(water_kg=wet["net_kg"] * (wet["moisture_pct"] - target_moisture) / (100 - target_moisture))
    return wet.groupby("grain")[["net_kg", "water_kg"]].sum()
