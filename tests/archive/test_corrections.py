from datetime import date

import pytest

from grainweek.archive import Archive, StatedFigures
from grainweek.period import Period
from grainweek.settings import Settings
from grainweek.wording import Wording
from tests.archive.reports import figures, publish


def stated(figures):
    return figures and StatedFigures(figures=figures)


@pytest.fixture
def run(tmp_path):
    """Writes a period's report from a ledger, given as each period's figures, and returns its notices."""

    def run(label, ledger, language="en", **report):
        archive, ledger = Archive(tmp_path), {label: figures(), **ledger}
        notices = archive.restatements(Period.from_label(label), lambda period: stated(ledger.get(period.label)))
        publish(archive, label, **ledger.get(label, {}), **report)
        return [Wording(language, Settings(currency="CNY")).text(notice.message) for notice in notices]

    return run


def test_a_correction_is_told_by_the_next_report_and_its_reruns_only(run):
    assert run("2026-W41", {"2026-W41": figures()}) == []
    ledger = {"2026-W41": figures(net=98_000, closing=498_000)}
    (told,) = run("2026-W42", ledger)
    assert told.startswith("Correction to 2026-W41")
    assert "net intake from 100 t to 98 t (down 2 t)" in told
    assert "closing stock from 500 t to 498 t (down 2 t)" in told
    assert "standard" not in told
    assert run("2026-W42", ledger) == run("2026-W42", ledger) == [told]
    assert run("2026-W43", ledger) == []
    assert "from 98 t to 99 t" in run("2026-W44", {"2026-W41": figures(net=99_000)})[0]
    assert "from 100 t to 99 t" in run("2026-W41", {"2026-W41": figures(net=99_000)})[0]


def test_a_rewritten_period_tells_its_own_change(run):
    run("2026-W41", {"2026-W41": figures(amount=1000)})
    ledger = {"2026-W41": figures(amount=1200.5, moisture_pct=14.2)}
    (told,) = run("2026-W41", ledger, "zh")
    assert "收购金额由1,000元变为1,200.50元（增加200.50元）；入库平均水分由14%变为14.20%（增加0.20个百分点）" in told
    assert run("2026-W41", ledger, "zh") == [told]
    assert run("2026-W41", {"2026-W41": figures(amount=1000)}) == []


def test_a_correction_is_untold_until_its_report_is_published(run, tmp_path):
    run("2026-W41", {"2026-W41": figures()})
    assert Archive(tmp_path).restatements(Period.from_label("2026-W42"), lambda _: stated(figures(net=1)))
    assert run("2026-W43", {"2026-W41": figures(net=1)})


def test_small_changes_show_in_kilograms_and_rounding_noise_not_at_all(run):
    run("2026-W41", {"2026-W41": figures()})
    assert run("2026-W42", {"2026-W41": figures(net=100_000.0001)}) == []
    assert "(up 3 kg)" in run("2026-W42", {"2026-W41": figures(net=100_003)})[0]


def test_a_ticket_moved_to_another_grain_is_told(run):
    run("2026-W41", {"2026-W41": figures()})
    now = figures()
    now["intake"]["by_grain"] = {"wheat": now["intake"]["total"]}
    (told,) = run("2026-W42", {"2026-W41": now}, "zh")
    assert "玉米入库净重由100吨变为0吨（减少100吨）；小麦入库净重由0吨变为100吨（增加100吨）" in told


def test_carried_stock_is_told_once_and_many_periods_are_summed_up(run):
    labels = [f"2026-W{week}" for week in range(30, 40)]
    for label in labels:
        run(label, {label: figures()})
    ledger = {**dict.fromkeys(labels, figures(closing=499_000)), "2026-W30": figures(99_000, 499_000)}
    assert len(run("2026-W40", ledger)) == 1
    told = run("2026-W41", dict.fromkeys(labels, figures(net=5000)))
    assert len(told) == 7
    assert "2026-W30, 2026-W31, 2026-W32, 2026-W33" in told[-1]


def test_the_sample_and_periods_out_of_the_ledgers_reach_are_not_compared(run):
    run("2026-W40", {"2026-W40": figures()})
    run("2026-W41", {"2026-W41": figures()}, sample=True)
    assert run("2026-W42", {"2026-W41": figures(net=1)}) == []


def test_filling_in_a_partial_period_is_no_correction(run):
    this_week = Period.week_of(date.today()).label
    run("2026-W41", {"2026-W41": figures()}, partial=True)
    run(this_week, {this_week: figures()}, partial=True)
    (told,) = run(this_week, {"2026-W41": figures(net=150_000), this_week: figures(net=1)})
    assert told.startswith("2026-W41")
    assert "only part" in told
