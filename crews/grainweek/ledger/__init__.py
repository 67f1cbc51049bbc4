"""Files to tickets: formats/ gives grids of text, sheet/ reads each, and combine.py makes one ledger of them."""

from grainweek.ledger.describe import describe
from grainweek.ledger.reading import read_ledger
from grainweek.ledger.records import Record, append_record
from grainweek.ledger.template import write_template
from grainweek.ledger.tickets import Ledger

__all__ = ["Ledger", "Record", "append_record", "describe", "read_ledger", "write_template"]
