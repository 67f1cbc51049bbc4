import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from grainweek import atomic
from grainweek.archive import Archive, swap
from grainweek.problems import UserError
from grainweek.wording import Wording
from tests.archive.reports import contents, files, publish


@pytest.fixture
def archive(tmp_path):
    return Archive(tmp_path / "reports")


def refusal(action):
    with pytest.raises(UserError) as raised:
        action()
    assert Wording("zh").text(raised.value.problems)
    return Wording("en").text(raised.value.problems)


def test_rewriting_keeps_each_earlier_version(archive):
    for summary in ("one", "two", "three"):
        folder = publish(archive, summary=summary)
    assert [(folder / path / "report.xlsx").read_bytes()[:3] for path in ("versions/1", "versions/2", ".")] == [
        b"one",
        b"two",
        b"thr",
    ]


def test_an_unchanged_rerun_adds_no_version(archive):
    publish(archive, usage={"calls": 2})
    folder = archive.publish("2026-W42", {**files(usage={"calls": 0}), "report.xlsx": b"other zip"}, "入库100吨。")
    assert not (folder / "versions").exists()


def test_a_file_changed_by_hand_is_kept(archive):
    (publish(archive) / "report.xlsx").write_bytes(b"my notes")
    assert (publish(archive) / "versions/1/report.xlsx").read_bytes() == b"my notes"


@pytest.mark.parametrize("written_before", [True, False], ids=["a filled form", "a person's file of that name"])
def test_a_form_with_a_persons_typing_is_kept(archive, written_before):
    with_form = {**files(), "return.xlsm": b"filled"}
    folder = archive.publish("2026-W42", with_form if written_before else files(), "入库100吨。")
    (folder / "return.xlsm").write_bytes(b"typed in")
    archive.publish("2026-W42", with_form, "入库100吨。")
    assert (folder / "versions/1/return.xlsm").read_bytes() == b"typed in"
    assert "return.xlsm" in archive.documents("2026-W42")


def test_stale_formats_go_while_receipts_and_own_files_stay(archive):
    folder = publish(archive)
    (folder / "receipts").mkdir()
    (folder / "receipts/email.json").write_text("{}")
    (folder / "report.pdf").write_text("signed")
    archive.publish("2026-W42", {"report.json": files(summary="new")["report.json"]}, "new")
    assert sorted(path.name for path in folder.glob("report.*")) == ["report.json", "report.pdf"]
    assert (folder / "receipts/email.json").read_text() == "{}"


def test_a_full_disk_leaves_the_earlier_report(archive, monkeypatch):
    before = contents(publish(archive))

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "is full" in refusal(lambda: publish(archive, summary="new"))
    assert "is full" in refusal(lambda: archive.write_index(b"<html>"))
    assert contents(archive.out / "2026-W42") == before
    assert {path.name for path in archive.out.iterdir()} <= {".lock", "2026-W42"}


def test_a_file_open_in_excel_is_named(archive, monkeypatch):
    folder = publish(archive)
    (folder / "~$report.xlsx").write_bytes(b"owner")
    before = contents(folder)

    def as_on_windows(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    with monkeypatch.context() as patch:
        patch.setattr(swap, "_exchange", lambda *_: False)
        patch.setattr(atomic, "_RENAME_PAUSES", (0,))
        patch.setattr(Path, "replace", lambda path, to: as_on_windows() if path == folder else os.replace(path, to))  # noqa: PTH105
        assert "has report.xlsx open" in refusal(lambda: publish(archive, summary="new"))
    assert contents(folder) == before
    assert (publish(archive, summary="new") / "report.xlsx").read_bytes().startswith(b"new")


def test_out_that_is_a_file_is_explained(archive):
    archive.out.write_text("")
    assert "--out" in refusal(lambda: publish(archive))


def test_a_second_run_waits_and_then_gives_up(archive):
    heard = []
    with archive.locked():
        assert "Another run" in refusal(Archive(archive.out).locked(0.1, heard.append).__enter__)
    assert [message.key for message in heard] == ["archive.waiting"]


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"period": 3, "intake": {}}', b"\xff\xfe{"])
def test_a_damaged_report_is_passed_over_and_kept(archive, damage):
    publish(archive, "2026-W41")
    (publish(archive) / "report.json").write_bytes(damage)
    ((report, names),) = archive.published()
    assert (report["period"]["label"], names) == ("2026-W41", ("report.md", "report.xlsx", "report.json"))
    assert (publish(archive) / "versions/1/report.json").read_bytes() == damage


# Each child dies just before one more of the file operations that a whole run makes.
KILLED_AT_EACH_STEP = """
import os, shutil, sys
from pathlib import Path
from grainweek.archive import Archive, swap
from tests.archive.reports import publish

if sys.argv[1] == "two renames":
    swap._exchange = lambda *_: False
for steps in range(1000):
    out = shutil.copytree("reports", f"killed/{steps}")
    if not os.fork():
        left = [steps]
        def count(event, _):
            if event == "open" or event.startswith(("os.", "shutil.", "ctypes.")):
                left[0] -= 1
                if left[0] < 0:
                    os._exit(9)
        sys.addaudithook(count)
        publish(Archive(Path(out)), summary="new")
        os._exit(0)
    if os.wait()[1] == 0:
        break
"""


@pytest.mark.skipif(sys.platform != "linux", reason="forks, and swaps folders in one step")
@pytest.mark.parametrize("way", ["exchange", "two renames"])
def test_a_kill_at_any_step_leaves_one_whole_report(archive, tmp_path, way):
    publish(archive)
    root = str(Path(__file__).parents[2])
    subprocess.run([sys.executable, "-c", KILLED_AT_EACH_STEP, way], env={"PYTHONPATH": root}, check=True)
    old, new = files(), files(summary="new")

    def report_in(folder):
        return {name: (folder / name).read_bytes() for name in old}

    outcomes = []
    for out in (tmp_path / "killed").iterdir():
        if way == "exchange":
            assert report_in(out / "2026-W42") in (old, new)
        with Archive(out).locked():
            assert sorted(path.name for path in out.iterdir()) == [".lock", "2026-W42"]
        outcomes.append(report_in(out / "2026-W42") == new)
        assert report_in(out / "2026-W42" / ("versions/1" if outcomes[-1] else "")) == old
    assert outcomes.count(False) > 20
    assert outcomes.count(True) > 2


def test_read_only_files_do_not_block_their_week(archive):
    """Only Windows refuses to delete them."""
    folder = publish(archive)
    (folder / "signed.pdf").write_bytes(b"signed")
    for summary in ("入库100吨。", "two", "three"):
        for name in ("signed.pdf", "report.xlsx"):
            (folder / name).chmod(0o444)
        publish(archive, summary=summary)
    assert (folder / "signed.pdf").read_bytes() == b"signed" and (folder / "report.xlsx").read_bytes()[:5] == b"three"
    assert [path.name for path in archive.out.iterdir() if path.is_dir()] == ["2026-W42"]
