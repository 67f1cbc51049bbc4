"""A process that reads files into the cache ahead of its parent: `python -m grainweek.ledger.ahead`.

On small files the time goes in Python, not in the parsers, so threads gain nothing. multiprocessing would run the
caller's own script again on Windows. Whatever this process fails to read, its parent reads.
"""

import gc
import pickle
import sys

from grainweek.ledger.reading import read_ahead

if __name__ == "__main__":
    gc.set_threshold(100_000)
    read_ahead(*pickle.load(sys.stdin.buffer))
