"""Where the default config/ and the sample depot are."""

from pathlib import Path


def shipped(*parts: str) -> Path:
    """A wheel carries these files beside the package; a checkout has them at its root."""
    package = Path(__file__).resolve().parent
    root = package.with_name("grainweek_shipped")
    return (root if root.is_dir() else package.parents[1]).joinpath(*parts)


def config_file(folder: Path, name: str) -> Path:
    """The depot's own config file, or the default one where it has none."""
    own = folder / name
    return own if own.is_file() else shipped("config", name)
