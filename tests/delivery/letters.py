import json
import os
from pathlib import Path

from grainweek.delivery import deliver, report_letter
from grainweek.settings import Settings
from grainweek.wording import Wording

FOLDER = Path("reports/2026-W42")
SUMMARY = "本周入库1,234.5吨。玉米最多。"


def letter(summary=SUMMARY, findings=("皮重偏轻，请核对。",), notices=(), net=1, sample=False, **settings):
    report = {
        "period": {"label": "2026-W42"},
        "sample": sample,
        "summary": summary,
        "findings": [{"severity": "serious" if "超标" in text else "check", "text": text} for text in findings],
        "notices": notices,
        "intake": {"total": {"net_kg": net}, "by_grain": {}},
        "outbound": {"total": {}, "by_grain": {}},
        "stock": {"basis": "net", "by_grain": {}},
    }
    files = {"report.json": json.dumps(report).encode(), "report.docx": b"PK\0word\n", "report.xlsx": b"PK\0excel\r"}
    return report_letter(files, Wording("zh", Settings(**{"name": "东风粮库", **settings})))


def post(one=None, **how):
    """The failures, in English, by channel. Every outcome must have its words in both languages."""
    outcomes = list(deliver(one or letter(), FOLDER, os.environ, **how))
    said = {each.channel: [Wording(language).text(each.message) for language in ("zh", "en")] for each in outcomes}
    return {each.channel: said[each.channel][1] for each in outcomes if each.failed}
