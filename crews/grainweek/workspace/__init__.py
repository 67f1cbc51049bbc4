"""One depot's folder, and all that can be done with it. Faces parse, call the Workspace, and show what it returns."""

from grainweek.agents.endpoints import ModelOptions
from grainweek.analysis.names import TypedQuery
from grainweek.ledger.records import RecordRow
from grainweek.workspace.depot import Depot
from grainweek.workspace.progress import Announced, Event, FilesRead, Progress, Waiting, Writing
from grainweek.workspace.publishing import Draft, Published
from grainweek.workspace.querying import QueryAnswer
from grainweek.workspace.sending import Delivery
from grainweek.workspace.workspace import Workspace

__all__ = [
    "Announced",
    "Delivery",
    "Depot",
    "Draft",
    "Event",
    "FilesRead",
    "ModelOptions",
    "Progress",
    "Published",
    "QueryAnswer",
    "RecordRow",
    "TypedQuery",
    "Waiting",
    "Workspace",
    "Writing",
]
