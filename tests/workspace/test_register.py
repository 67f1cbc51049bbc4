from datetime import date
from pathlib import Path

import pytest

from grainweek.cli import run
from grainweek.problems import UserError
from tests.workspace.groups import W41, W42, report, workspace, write_group, write_site

FINDING = "net_mismatch:东库:T009"
HEAVY = {"T009": 25_000}
REGISTER = Path("config/findings.yaml")


def listed(published, part="findings"):
    return [(each["id"], each["carried_from"]) for each in published.json[part]]


def test_a_serious_finding_is_carried_until_it_is_cleared_with_a_reason():
    write_group(东库=HEAVY, 西库=HEAVY)
    report(W41)
    assert listed(report(W42)) == [(FINDING, "2026-W41"), ("net_mismatch:西库:T009", "2026-W41")]
    assert run(["clear", "T009", "--note", "which site?"]) == run(["clear", FINDING, "--note", " "]) == 2
    assert run(["clear", "NET_MISMATCH：东库：t009", "--note", "=复磅: 无误 #1"]) == 0
    assert run(["clear", FINDING, "--note", "again"]) == 2
    published = report(W42)
    assert listed(published) == [("net_mismatch:西库:T009", "2026-W41")]
    assert [(each["id"], each["note"], each["day"]) for each in published.json["cleared"]] == [
        (FINDING, "=复磅: 无误 #1", date.today().isoformat())
    ]
    REGISTER.write_text("# mine\n" + REGISTER.read_text("utf-8"), "utf-8")
    depot = workspace()
    assert [each.finding.id for each in depot.findings(W41).cleared] == [FINDING]
    depot.reopen(FINDING, W41)
    assert len(depot.findings(W42).open) == 2
    assert REGISTER.read_text("utf-8").startswith("# mine\n")


def test_a_finding_closes_when_the_ledger_is_mended_but_not_when_its_file_is_put_away():
    write_group(东库=HEAVY)
    report(W41)
    Path("data/东库.csv").unlink()
    away = report(W42)
    assert listed(away) == [(FINDING, "2026-W41")]
    assert "25,000 kg" in away.json["findings"][0]["text"]
    write_site("东库")
    mended = report(W42)
    assert (listed(mended), listed(mended, "cleared")) == ([], [(FINDING, "2026-W41")])
    assert mended.json["cleared"][0]["note"] is None


@pytest.mark.parametrize("name", ["T009", "net_mismatch:T009", FINDING])
def test_acknowledged_in_depot_yaml_stops_the_carrying(name):
    write_group(东库=HEAVY)
    report(W41)
    Path("config").mkdir()
    Path("config/depot.yaml").write_text(f"acknowledged: ['{name}']", "utf-8")
    assert workspace().findings(W42).open == ()


def test_a_clearance_does_not_hide_the_same_number_in_another_period():
    write_group(东库=HEAVY)
    Path("config").mkdir()
    REGISTER.write_text(f"cleared: [{{id: '{FINDING}', period: 2025-W41, note: last year}}]", "utf-8")
    assert [each.finding.id for each in workspace().findings(W41).open] == [FINDING]


def test_a_register_of_a_later_version_is_refused_and_kept():
    write_group(东库=HEAVY)
    Path("config").mkdir()
    REGISTER.write_text("version: 2\nclosed: []\n")
    with pytest.raises(UserError) as refusal:
        workspace().clear(FINDING, "fine", W41)
    assert refusal.value.problems[0].message.values == {"version": 2}
    assert REGISTER.read_text() == "version: 2\nclosed: []\n"
