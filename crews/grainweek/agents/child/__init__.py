"""What runs in the child process, with crew.py. It knows nothing of the ledger, and imports no pandas."""
