"""Weekly reports for grain depots."""

__version__ = "0.1.0"
