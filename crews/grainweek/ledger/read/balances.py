"""The balance that a stock card starts from, where no line of it is marked as the opening."""

import numpy as np
import pyarrow as pa

from grainweek.ledger.grid import first_alike
from grainweek.ledger.parts import SCHEMA
from grainweek.ledger.read.fates import Fates
from grainweek.ledger.read.splits import Loads
from grainweek.ledger.read.times import Times
from grainweek.ledger.read.weights import Scale

_SIGNS = {"intake": 1, "transfer_in": 1, "adjustment": 1, "outbound": -1, "transfer_out": -1}


def first_balances(scale: Scale, fates: Fates, loads: Loads, times: Times) -> pa.Table:
    """For each grain and bin, its first balance less what had moved by then."""
    labels, lines, balance = loads.labels, scale.cells.grid.rows, scale.kg("balance")
    signs = labels["kind"].map(lambda kind: _SIGNS.get(kind, 0), np.int8)
    moved = np.where(fates.live, np.nan_to_num(loads.figures["net_kg"]) * signs, 0)
    usable = fates.are("counted", "no_load") & ~np.isnat(times)
    account = first_alike(usable, *(labels[name].distinct().codes for name in ("grain", "site", "bin")))
    openings = []
    for first in np.unique(account[usable & ~np.isnan(balance)]).tolist():
        own = np.flatnonzero(usable & (account == first))
        if labels["kind"].among(["opening"])[own].any():
            continue
        newest_first = times[own[0]] > times[own[-1]]
        own = own[::-1] if newest_first else own
        stated = own[~np.isnan(balance[own])][0]
        before = lines[own] >= lines[stated] if newest_first else lines[own] <= lines[stated]
        openings.append(
            {
                **dict.fromkeys(("number", "party", "vehicle", "ownership"), ""),
                **{name: labels[name][stated] for name in ("grain", "site", "bin")},
                "file": fates.place.file,
                "sheet": fates.place.sheet or "",
                "row": int(lines[stated]),
                "kind": "opening",
                "time": times[own[0]].astype("datetime64[D]").astype("datetime64[s]").item(),
                "net_kg": round(float(balance[stated] - moved[own[before]].sum()), 6),
                "further": False,
                "fate": 0,
            }
        )
    return pa.Table.from_pylist(openings, SCHEMA)
