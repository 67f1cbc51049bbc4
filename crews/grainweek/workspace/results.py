"""What the workspace's smaller jobs give back."""

from dataclasses import dataclass
from pathlib import Path

from grainweek.agents.evaluation import Trial
from grainweek.ledger import Record
from grainweek.period import Period
from grainweek.problems import Notice
from grainweek.prose import Claim
from grainweek.wording import Wording


@dataclass(frozen=True)
class StockAnswer:
    text: str
    notices: tuple[Notice, ...]


@dataclass(frozen=True)
class Verification:
    period: Period
    claims: tuple[Claim, ...]
    notices: tuple[Notice, ...]

    @property
    def refused(self) -> list[Claim]:
        return [claim for claim in self.claims if not claim.ok]


@dataclass(frozen=True)
class Recorded:
    record: Record
    file: Path
    replaced: tuple[Record, ...] = ()


@dataclass(frozen=True)
class Evaluation:
    """Oldest week first. It stops, going back, at a week in which the model could not be heard."""

    trials: tuple[Trial, ...]
    wording: Wording
