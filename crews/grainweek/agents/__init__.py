"""The crew: roles and tasks from YAML, run on CrewAI, with every answer checked.

`crew.py` is the crew itself. It and `child/` run in a child process, which alone imports CrewAI and the models'
clients. The ledger, the tools, the checker and the budgets stay in the parent, where `run.py` is the way in.
"""
