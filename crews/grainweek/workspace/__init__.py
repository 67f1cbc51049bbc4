"""One depot's folder, and all that can be done with it. Faces parse, call the Workspace, and show what it returns."""

from grainweek.agents.endpoints import ModelOptions
from grainweek.agents.faults import Stopped
from grainweek.agents.probe import ModelTest
from grainweek.analysis.clearances import FindingList, TrackedFinding
from grainweek.analysis.names import TypedQuery
from grainweek.ledger.records import RecordRow
from grainweek.workspace.depot import Depot
from grainweek.workspace.placing import PublishedPeriod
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
    "FindingList",
    "ModelOptions",
    "ModelTest",
    "Progress",
    "Published",
    "PublishedPeriod",
    "QueryAnswer",
    "RecordRow",
    "Stopped",
    "TrackedFinding",
    "TypedQuery",
    "Waiting",
    "Workspace",
    "Writing",
]
