"""What building the Windows bundle and testing under Wine share. All of it runs on Linux."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
