"""A statistician's Monday, in Chromium against the real server."""

import json
import re
from pathlib import Path

import docx
import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from grainweek.cli import run
from tests.delivery.folders import LAST_WEEK, report_of, write_ledger
from tests.delivery.servers import Mailbox
from tests.model_server import Hang, ModelServer

MARKUP = "<img src=x onerror=alert(1)>"
DOUBTFUL = f"""磅单号,日期,售粮人,品种,净重(kg),状态
A1,{LAST_WEEK.start},{MARKUP},玉米,9000,正常
A2,{LAST_WEEK.end},=1+1,玉米,8000,Z
"""
SCREENS = (
    *("/", "/files", "/files/table?file=台账.csv", "/report", "/report/write", "/report/send", "/report/earlier"),
    *("/findings", "/stock", "/explore", "/explore?by=day", "/explore/tickets", "/settings", "/settings/plans"),
    *("/settings/model", "/settings/channels", "/settings/schedule", "/settings/crew", "/settings/crew/task"),
    "/settings/forms",
)

expect.set_options(timeout=20_000)


@pytest.fixture
def page(browser, app):
    """It may cause no error, and no request to anywhere else."""
    context = browser.new_context(viewport={"width": 1366, "height": 768}, locale="zh-CN", base_url=app.root)
    context.set_default_timeout(20_000)
    page, complaints, requests = context.new_page(), [], []
    page.on("pageerror", complaints.append)
    page.on("console", lambda told: "Content Security Policy" in told.text and complaints.append(told.text))
    page.on("request", lambda made: requests.append(made.url))
    page.goto(app.url)
    yield page
    context.close()
    assert complaints == [] and all(url.startswith(app.root) for url in requests)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def news(page):
    return expect(page.locator("#news"))


def drop(page, name, text):
    page.evaluate(
        """([name, text]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], name));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [name, text],
    )


def test_from_an_empty_folder_to_a_report(page, capsys):
    assert "token" not in page.url
    page.get_by_role("link", name="先看看示例").click()
    expect(page.locator(".sample")).to_contain_text("合成数据")
    page.get_by_role("link", name="回到我的粮库").click()
    page.get_by_label("填写粮库名称").fill("城东粮库")
    drop(page, "入库.csv", DOUBTFUL)
    question = page.locator(".question")
    expect(question).to_contain_text("A2")
    question.get_by_role("button", name="入库减少8吨").first.click()
    news(page).to_contain_text("17吨 → 9吨")
    press(page, "收回")
    question.get_by_role("button", name="入库减少8吨").first.click()
    news(page).to_contain_text("17吨 → 9吨")
    press(page, "生成报告")
    expect(page.frame_locator("iframe").locator("h1")).to_contain_text("城东粮库")
    with page.expect_download() as download:
        page.get_by_role("link", name="Word").click()
    assert download.value.suggested_filename == f"report-{LAST_WEEK.label}.docx"
    run(["check", "--json"])
    assert (json.loads(capsys.readouterr().out)["doubts"], report_of()["intake"]["total"]["net_kg"]) == ([], 9000)


def test_a_table_is_read_anew_and_its_figures_lead_to_tickets_that_stay_text(page):
    page.locator("input[type=file]").first.set_input_files(
        {"name": "入库.csv", "mimeType": "text/csv", "buffer": DOUBTFUL.replace(",Z", ",正常").encode()}
    )
    news(page).to_contain_text("入库.csv")
    page.get_by_role("link", name="台账", exact=True).click()
    page.get_by_role("link", name="入库.csv").click()
    expect(page.locator("table")).to_contain_text(MARKUP)
    page.get_by_label("重量单位").select_option("jin")
    press(page, "应用并重新汇总")
    news(page).to_contain_text("17吨 → 8.50吨")
    page.goto("/files")
    press(page, "收回")
    news(page).to_contain_text("8.50吨 → 17吨")
    press(page, "移除")
    news(page).to_contain_text("已移除")
    press(page, "撤销")
    news(page).to_contain_text("已撤销")
    page.get_by_role("link", name="查询").click()
    page.locator("select[name=by]").first.select_option("party")
    press(page, "查看")
    expect(page.locator(".bars")).to_contain_text(MARKUP)
    with page.expect_download() as download:
        page.get_by_role("link", name="导出 Excel").click()
    download.value.save_as("answer.xlsx")
    assert [cell.data_type for row in load_workbook("answer.xlsx").active for cell in row if cell.value == "=1+1"] == [
        "s"
    ]
    page.get_by_role("link", name="8.00 吨").click()
    expect(page.locator("tbody tr")).to_have_text([re.compile("A2")])


def test_what_is_typed_before_the_script_has_loaded_is_kept(page):
    write_ledger()
    page.goto("/report")
    press(page, "生成报告")
    expect(page.get_by_role("link", name="摘要和备注")).to_be_visible()
    held = []
    page.route("**/app.js", lambda route: held.append(route), times=1)  # noqa: PLW0108 - it must take one argument
    with page.expect_request("**/app.js"):
        page.goto("/report/write", wait_until="commit")
    page.locator("[name=summary]").fill("本周入库280吨。")
    held[0].continue_()
    page.wait_for_load_state()
    page.goto("/report/write")
    expect(page.locator("[name=summary]")).to_have_value("本周入库280吨。")


def test_words_are_checked_kept_and_sent(page, request):
    mailbox = Mailbox()
    request.addfinalizer(mailbox.controller.stop)
    write_ledger()
    page.goto("/settings/channels")
    page.get_by_role("heading", name="邮件").click()
    typed = {
        "发信服务器": "127.0.0.1",
        "端口": str(mailbox.port),
        "收件人": "director@example.com",
        "发件地址": "a@example.com",
    }
    for label, value in typed.items():
        page.get_by_label(label).first.fill(value)
    press(page, "保存并测试")
    news(page).to_contain_text("测试通过")
    page.goto("/report")
    press(page, "生成报告")
    page.get_by_role("link", name="摘要和备注").click()
    summary, notes = page.locator("[name=summary]"), page.locator("[name=notes]")
    summary.fill("本周入库290吨。")
    notes.fill("## 下周计划\n建议检修地磅。")
    expect(page.locator("#summary-claims .false")).to_be_visible()
    page.reload()
    expect(summary).to_have_value("本周入库290吨。")
    press(page, "保存并写入报告")
    news(page).to_contain_text("还没有写入报告")
    expect(summary).to_have_value("本周入库290吨。")
    page.get_by_role("link", name="发送", exact=True).click()
    expect(page.get_by_text("现在还不能发送")).to_be_visible()
    page.goto("/report/write")
    summary.fill("本周入库280吨。")
    expect(page.locator("#summary-claims .true")).to_be_visible()
    press(page, "保存并写入报告")
    news(page).to_contain_text("已写入报告")
    page.get_by_role("link", name="发送", exact=True).click()
    expect(page.locator(".letter")).to_contain_text("本周入库280吨。")
    press(page, "确认并发送")
    news(page).to_contain_text("已发送")
    expect(page.get_by_role("button", name="再发一次")).to_be_visible()
    assert len(mailbox.mails) == 2 and "本周入库280吨。" in mailbox.mails[1][1].get_body(["plain"]).get_content()
    assert "检修地磅" in report_of()["sections"][-1]["text"]
    page.get_by_role("link", name="往期报告").click()
    page.get_by_role("link", name="第1版").click()
    expect(page.frame_locator("iframe").locator("body")).not_to_contain_text("检修地磅")


def test_a_form_is_checked_before_it_is_kept_and_can_be_tried(page):
    write_ledger()
    page.goto("/settings/forms")
    for typed, told in (("{{入库 净种}}", "净重"), ("{{入库 净重 吨}}", "简报.docx")):
        assert not Path("config/templates/简报.docx").exists()
        form = docx.Document()
        form.add_paragraph(typed)
        form.save("简报.docx")
        page.locator("input[type=file]").set_input_files("简报.docx")
        news(page).to_contain_text(told)
    with page.expect_download() as download:
        page.get_by_role("link", name="试填一份").click()
    assert docx.Document(download.value.path()).paragraphs[0].text == "280.00"


def test_a_slow_model_can_be_stopped(page):
    write_ledger()
    with ModelServer([Hang()]) as model:
        Path(".env").write_text(f"MODEL=openai/any\nOPENAI_BASE_URL={model.url}\n")
        page.goto("/")
        press(page, "生成报告")
        press(page, "停止")
        news(page).to_contain_text("已停止")
    assert not Path("reports", LAST_WEEK.label).exists()


def test_a_finding_is_cleared_and_stock_recorded_by_keyboard(page):
    write_ledger(changed={LAST_WEEK.start: 2_010_000})
    page.goto("/findings")
    expect(page.locator("[name=reason]").first).to_be_visible()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    while page.evaluate("document.activeElement.name") != "reason":
        page.keyboard.press("Tab")
    page.keyboard.type("已与纸质磅单核对\n")
    news(page).to_contain_text("已销号")
    assert "已与纸质磅单核对" in Path("config/findings.yaml").read_text("utf-8")
    page.goto("/stock")
    page.get_by_label("品种").fill("玉米")
    page.get_by_label("重量").fill("一百")
    page.keyboard.press("Enter")
    news(page).to_contain_text("不是有效重量")
    expect(page.get_by_label("品种")).to_have_value("玉米")
    page.get_by_label("重量").fill("100")
    page.keyboard.press("Enter")
    news(page).to_contain_text("玉米100吨")
    assert "100000" in Path("data/records.csv").read_text("utf-8-sig")
    page.get_by_role("link", name="更正").click()
    expect(page.get_by_label("重量")).to_have_value("100")
    page.get_by_label("重量").fill("50")
    page.keyboard.press("Enter")
    news(page).to_contain_text("玉米50吨")


def test_every_screen_fits_a_narrow_window_and_names_its_controls(page, app):
    write_ledger()
    app.post("/report/make")
    page.set_viewport_size({"width": 420, "height": 800})
    press(page, "English")
    expect(page.get_by_role("link", name="This week")).to_be_visible()
    controls = "[...document.querySelectorAll('input:not([type=hidden]), select, textarea')]"
    nameless = f"{controls}.filter(e => !e.labels.length && !e.ariaLabel).length"
    for path in SCREENS:
        assert page.goto(path).ok, path
        assert page.evaluate(f"[document.documentElement.scrollWidth, {nameless}]") == [420, 0], path
