"""`uv run python -m benchmarks.prose`: the checker on model-labelled statements about a synthetic ledger."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from grainweek.workspace import Workspace

HERE = Path(__file__).parent
WEEK = "2026-W46"


def main() -> None:
    statements = [json.loads(line) for line in (HERE / "statements.jsonl").read_text(encoding="utf-8").splitlines()]
    with TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder), {}, data=[HERE / "ledger.csv"])
        claims = workspace.verify("\n".join(one["text"] for one in statements), workspace.period(WEEK)).claims
    refused = {claim.line for claim in claims if not claim.ok}
    called_false = {claim.line for claim in claims if claim.verdict == "false"}
    true = {line for line, one in enumerate(statements, 1) if one["true"]}
    print(f"False ones stopped: {len(refused - true)} of {len(statements) - len(true)}")
    print(f"True ones accepted: {len(true - refused)} of {len(true)}")
    print(f"True ones called false: {len(true & called_false)} of {len(true)}")


if __name__ == "__main__":
    main()
