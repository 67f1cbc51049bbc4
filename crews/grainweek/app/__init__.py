"""The browser app: server-rendered pages over one Workspace, on loopback. Its routes are internal."""

from grainweek.app.server import serve

__all__ = ["serve"]
