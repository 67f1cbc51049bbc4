"""Stand-ins for rendered reports: the archive reads only report.json and the summary's markers."""

import json


def figures(net=100_000, closing=500_000, **more):
    totals = {"tickets": 5, "net_kg": net, "settled_kg": None, "standard_kg": net, "amount": None, "moisture_pct": 14}
    totals.update(more)
    return {
        "intake": {"total": totals, "by_grain": {"maize": totals}},
        "outbound": {"total": None, "by_grain": {}},
        "stock": {"by_grain": {"maize": {"closing_kg": closing}}},
    }


def files(label="2026-W42", summary="入库100吨。", partial=False, **report):
    report = {"period": {"label": label, "partial": partial}, "summary": summary, **figures(), **report}
    escaped = summary.replace(".", "\\.")
    return {
        "report.json": json.dumps(report).encode(),
        "report.md": f"# 周报\n\n<!-- summary -->\n{escaped}\n<!-- /summary -->\n\n表\n".encode(),
        "report.xlsx": summary.encode() * 100,
    }


def publish(archive, label="2026-W42", summary="入库100吨。", **report):
    with archive.locked():
        return archive.publish(label, files(label, summary, **report), summary)


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
