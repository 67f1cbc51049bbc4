"""A check. Copy this file into config/plugins/, and the next report runs it."""

import grainweek

LIMIT_PCT = 15


@grainweek.check(severity="serious")
def wet_undeducted(tickets):
    """Wet grain settled at full weight

    Ask the grader why no weight was taken off for moisture.
    """
    intake = tickets[tickets["kind"] == "intake"]
    wet = intake[(intake["moisture_pct"] > LIMIT_PCT) & (intake["settled_kg"] >= intake["net_kg"])]
    return wet.assign(stake_kg=wet["net_kg"] * (wet["moisture_pct"] - LIMIT_PCT) / (100 - LIMIT_PCT))
