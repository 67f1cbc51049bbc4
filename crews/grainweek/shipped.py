"""The program's own files: its code, the default config/ and the sample depot."""

from functools import cache
from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def shipped(*parts: str) -> Path:
    """A wheel carries these files beside the package; a checkout has them at its root."""
    root = _PACKAGE.with_name("grainweek_shipped")
    return (root if root.is_dir() else _PACKAGE.parents[1]).joinpath(*parts)


@cache
def code_digest(*patterns: str) -> str:
    """Of some of the package's files, which change more often than the version's number."""
    files = sorted(path for pattern in patterns for path in _PACKAGE.glob(pattern))
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def config_file(folder: Path, name: str) -> Path:
    """The depot's own config file, or the default one where it has none."""
    own = folder / name
    return own if own.is_file() else shipped("config", name)
