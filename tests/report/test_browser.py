import pytest

from grainweek.report import render
from tests.depots import ticket
from tests.report.reports import SETTINGS, report_of, season, summary

PHONE = {"width": 360, "height": 740}
SUMMARIES = {"zh": "本周玉米入库149.87吨。", "en": "Maize intake was 149.87 t."}


@pytest.fixture(params=SUMMARIES)
def page(browser, tmp_path, request):
    """An open report, which must cause no error and no request whatever a test does with it."""
    long = {"bin": "B" * 80, "file": "a" * 120 + ".xlsx"}
    rows = [*season(), ticket("2026-10-14 11:00", 25_000, gross_kg=30_000, tare_kg=10_000, grain="barley", **long)]
    report = report_of(rows, request.param, summary(SUMMARIES[request.param]), **SETTINGS)
    file = tmp_path / "report.html"
    file.write_bytes(render(report, ["html"])["report.html"])
    page = browser.new_page(viewport=PHONE)
    complaints, requests = [], []
    page.on("console", complaints.append)
    page.on("pageerror", complaints.append)
    page.on("request", lambda made: requests.append(made.url))
    page.goto(file.as_uri())
    yield page
    page.close()
    assert complaints == []
    assert requests == [file.as_uri()]


def test_clicking_a_figure_shows_its_rows(page):
    page.locator("#summary").get_by_role("button").click()
    dialog = page.get_by_role("dialog")
    assert "149.87" in dialog.inner_text()
    assert "ledger.xlsx" in dialog.locator("dt").inner_text()
    assert dialog.locator("dd").inner_text() == "19, 21, 23, 25, 27, 29, 31"
    page.mouse.click(2, 2)
    assert dialog.count() == 0


def test_the_keyboard_opens_a_figure_and_returns_to_it(page):
    page.locator("#gravest a, .links a").last.focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.get_by_role("dialog").locator("dd").all_inner_texts() == ["19-32", "33"]
    page.keyboard.press("Escape")
    assert page.get_by_role("dialog").count() == 0
    assert page.evaluate("document.activeElement.dataset.figure") == "0"


def test_a_phone_needs_no_sideways_scroll(page):
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert page.evaluate("getComputedStyle(document.body).margin") == "0px"  # the policy let the style sheet in


def test_a_figure_in_a_table_opens_to_its_tickets(page):
    page.locator("#intake td").get_by_role("button", name="149.87").first.click()
    rows = page.get_by_role("dialog").locator("tbody tr").all_inner_texts()
    assert len(rows) == 7 and "T00018" in rows[0] and "21,020" in rows[0]


def test_selecting_text_leaves_the_dialog_open(page):
    page.locator("#summary").get_by_role("button").click()
    box = page.locator("#proof-how").bounding_box()
    page.mouse.move(box["x"] + 40, box["y"] + 8)
    page.mouse.down()
    page.mouse.move(2, 2)
    page.mouse.up()
    assert page.get_by_role("dialog").is_visible()


def test_a_stacks_values_show_without_a_mouse(page):
    page.locator("figure summary").first.press("Enter")
    assert page.locator("figure table").first.get_by_text("21.02").is_visible()


def test_a_serious_finding_is_on_a_phones_first_screen(browser, tmp_path):
    rows = [*season(), ticket("2026-10-14 11:00", number="T00020", bin="1")]
    (tmp_path / "report.html").write_bytes(render(report_of(rows, **SETTINGS), ["html"])["report.html"])
    page = browser.new_page(viewport=PHONE)
    page.goto((tmp_path / "report.html").as_uri())
    box = page.get_by_text("T00020").first.bounding_box()
    page.close()
    assert box["y"] + box["height"] < PHONE["height"]
