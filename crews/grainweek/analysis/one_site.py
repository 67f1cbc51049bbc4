"""A group's ledger and settings, narrowed to one of its sites."""

from dataclasses import replace

import pandas as pd

from grainweek.analysis.bins import configured_name
from grainweek.analysis.plans import site_plans
from grainweek.analysis.prepare import placed_at_sites
from grainweek.ledger.tickets import Ledger
from grainweek.settings import Settings

# Sites that hardly ever share a ticket number draw on one series.
SHARED_NUMBERS_SHARE = 0.02


def site_ledger(ledger: Ledger, site: str) -> Ledger:
    """What concerns only the other sites' files goes too. A file that could not be read may be anyone's."""
    placed = ledger.tickets.assign(site=placed_at_sites(ledger.tickets))
    own = placed["site"] == site
    tickets, others = placed[own], placed[~own]
    foreign = set(others["file"]) - set(tickets["file"])
    uncounted = ledger.uncounted[~ledger.uncounted["file"].isin(foreign) & ledger.uncounted["site"].isin([site, ""])]
    if tickets["number"].isin(others["number"]).mean() <= SHARED_NUMBERS_SHARE:
        uncounted = pd.concat([ledger.uncounted, others])  # or their numbers would be gaps
    positions = pd.Series(range(len(tickets)), tickets.index)
    joined = ledger.joined[ledger.joined["ticket"].isin(tickets.index)]
    return replace(
        ledger,
        tickets=tickets.reset_index(drop=True),
        uncounted=uncounted,
        other_columns=ledger.other_columns.reindex(tickets.index).reset_index(drop=True),
        joined=joined.assign(ticket=joined["ticket"].map(positions)),
        payments=_payments(ledger.payments, tickets, site),
        problems=tuple(each for each in ledger.problems if not (each.place and each.place.file in foreign)),
        doubts=tuple(each for each in ledger.doubts if not foreign.issuperset(each.files or [each.place.file])),
        sheets=tuple(each for each in ledger.sheets if each.place.file not in foreign),
        hashes={file: digest for file, digest in ledger.hashes.items() if file not in foreign},
    )


def site_settings(settings: Settings, ledger: Ledger, site: str) -> Settings:
    """`ledger` is the site's own."""
    used = {configured_name(settings, site, name) for name in ledger.tickets["bin"].unique()}
    own = {
        "name": f"{settings.name} {site}" if settings.name else site,
        "bins": {key: each for key, each in settings.bins.items() if key in used or key.startswith(f"{site}/")},
        "plan_t": site_plans(settings, site),
    }
    return settings.model_copy(update=own)


def _payments(payments: pd.DataFrame | None, tickets: pd.DataFrame, site: str) -> pd.DataFrame | None:
    """None where the site records none, or one of its sellers was paid with no word of which site it was for."""
    if payments is None or payments.loc[payments["site"] == "", "party"].isin(tickets["party"]).any():
        return None
    own = payments[payments["site"] == site]
    return own.reset_index(drop=True) if len(own) else None
