from pathlib import Path

import pytest

from tests.prose.small_depot import FINDINGS, depot, refusals


def statements():
    kind = None
    for line in Path(__file__).with_name("statements.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            kind = line.strip("[]")
        elif line[:1] in ("+", "-"):
            yield pytest.param(kind, line[2:].replace("\\n", "\n"), line[0] == "+", id=f"{kind} {line}")


@pytest.fixture(scope="module")
def depots():
    return {False: depot(), True: depot(FINDINGS, language="en")}


@pytest.mark.parametrize(("kind", "text", "true"), list(statements()))
def test_true_statements_pass_and_false_ones_are_refused(depots, kind, text, true):
    refused = refusals(text, *depots[kind == "findings"])
    assert bool(refused) != true, [(claim.text, claim.reason) for claim in refused]
