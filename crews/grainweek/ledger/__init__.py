"""Files to tickets: formats/ gives grids, guess/ a plan for each table, read/ its rows, and combine/ one ledger."""

from grainweek.ledger.describe import describe, describe_doubt, table_json
from grainweek.ledger.doubts import Doubt
from grainweek.ledger.plans_file import store_answer
from grainweek.ledger.reading import read_ledger
from grainweek.ledger.records import Record
from grainweek.ledger.template import write_template
from grainweek.ledger.tickets import Ledger

__all__ = [
    "Doubt",
    "Ledger",
    "Record",
    "describe",
    "describe_doubt",
    "read_ledger",
    "store_answer",
    "table_json",
    "write_template",
]
