import pytest

from grainweek.archive import Archive
from grainweek.problems import UserError
from tests.archive.reports import publish

LABEL, EDIT = "2026-W42", "本周入库100.5吨。\n请审阅。"


@pytest.fixture
def archive(tmp_path):
    archive = Archive(tmp_path)
    publish(archive, summary="入库100.5吨。")
    return archive


def edit_markdown(archive, old="入库", new="收购"):
    path = archive.out / LABEL / "report.md"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8", newline="\r\n")


def edit_text(archive, text=EDIT, encoding="utf-8"):
    (archive.out / LABEL / "summary.txt").write_text(text, encoding, newline="\r\n")


def test_saving_without_a_change_is_no_edit(archive):
    edit_text(archive, "入库100.5吨。 \n\n", "gb18030")
    edit_markdown(archive, "周报", "简报")
    assert archive.edited_summary(LABEL) is None
    assert archive.edited_summary("2026-W01") is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_an_edit_is_read_however_notepad_saved_it(archive, encoding):
    edit_text(archive, encoding=encoding)
    assert archive.edited_summary(LABEL) == EDIT


def test_an_edit_outlives_reruns_until_its_file_is_deleted(archive):
    edit_text(archive)
    for shown in (EDIT, EDIT, "the program's own, as the edit was refused", EDIT):
        publish(archive, summary=shown)
        assert archive.edited_summary(LABEL) == EDIT
    (archive.out / LABEL / "summary.txt").unlink()
    assert archive.edited_summary(LABEL) is None
    publish(archive, summary="fresh")
    assert archive.edited_summary(LABEL) is None


def test_an_edit_in_the_markdown_replaces_an_older_one_and_moves_to_the_text_file(archive):
    edit_text(archive)
    publish(archive, summary=EDIT)
    edit_markdown(archive)
    publish(archive, summary="the program's own")
    assert archive.edited_summary(LABEL) == "本周收购100.5吨。\n请审阅。"


def test_two_different_edits_are_not_chosen_between(archive):
    edit_text(archive)
    edit_markdown(archive)
    with pytest.raises(UserError, match="edited_twice"):
        publish(archive)


@pytest.mark.parametrize("saved", [EDIT, ""])
def test_a_summary_saved_in_the_app_takes_the_place_of_an_edit_in_the_markdown(archive, saved):
    edit_markdown(archive)
    archive.edit_summary(LABEL, saved)
    assert archive.edited_summary(LABEL) == (saved or None)


def test_lost_markers_are_not_taken_for_no_edit(archive):
    edit_markdown(archive, "<!-- summary -->", "")
    with pytest.raises(UserError, match="markers_lost"):
        archive.edited_summary(LABEL)


def test_edits_are_still_told_apart_without_the_manifest(archive):
    (archive.out / LABEL / ".manifest.json").write_text("damaged")
    assert archive.edited_summary(LABEL) is None
    edit_text(archive)
    assert archive.edited_summary(LABEL) == EDIT
