from datetime import date
from pathlib import Path

import pytest

from grainweek.period import Period
from grainweek.problems import UserError
from grainweek.settings import Settings, load_settings
from grainweek.shipped import shipped
from grainweek.units import Quantity
from grainweek.wording import Wording
from grainweek.workspace.file_edits import edited_yaml


def loaded(text, encoding="utf-8"):
    Path("depot.yaml").write_bytes(text.encode(encoding))
    return load_settings(Path("depot.yaml"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_settings_open_as_notepad_saves_them(encoding):
    settings = loaded("name: 城东粮库\r\nweight_unit: 斤\r\nbins:\r\nseason_start: 2026/9/1\r\n", encoding)
    assert (settings.name, settings.weight_unit, settings.season_start) == ("城东粮库", "jin", date(2026, 9, 1))


@pytest.mark.parametrize("typed", ["1 Oct 2026", "October 1, 2026", "01-OCT-2026", "2026年10月1日"])
def test_a_day_may_be_typed_in_any_way_that_has_one_meaning(typed):
    assert loaded(f"season_start: {typed}").season_start == date(2026, 10, 1)


def test_pasted_lines_with_no_break_spaces_are_read_and_can_be_edited():
    pasted = "name: 东\xa0库 # 我们\nbins:\n  1: { capacity_t: 500 } \nacknowledged:\n  - A1\n".replace(" ", "\xa0")
    for text, tonnes in ((pasted, 500), (edited_yaml(pasted, {("bins", "1", "capacity_t"): 600}), 600)):
        settings = loaded(text)
        assert (settings.name, settings.bins["1"].capacity_t, settings.acknowledged) == ("东\xa0库", tonnes, ["A1"])


def test_a_choice_may_be_typed_in_any_case_or_width():
    settings = loaded("name: Settled\nstock_basis: SETTLED\ndate_order: ＤＭＹ\nstandards: US")
    assert (settings.name, settings.stock_basis, settings.date_order, settings.standards) == (
        "Settled",
        "settled",
        "dmy",
        "us",
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("name: A\nweigth_unit: kg", "line 2: weigth_unit is not a known key. Did you mean weight_unit?"),
        ("bins:\n  1:\n    capacity: 5", "line 3: bins.1.capacity is not a known key. Did you mean capacity_t?"),
        ("stock_basis: setled", "line 1: stock_basis cannot be “setled”. Did you mean settled?"),
        ("name: A\nseason_start: 2026-02-30", "line 2: season_start cannot be"),
        (
            "grains:\n  玉米: {base_moisture: 0.14}",
            "line 2: grains.玉米.base_moisture cannot be “0.14”. Write a percentage",
        ),
        ("season_start: 1/10/2026", "line 1: season_start cannot be"),
        ("name: A\nname: B", "line 2: This key is already set"),
        ("name: A\nhours：7:00-19:00\n", "line 2: The colon is a full-width one"),
        ("weight_unit:kg", "line 1: Put a space after the colon"),
        ("bins:\n\t1: {}", "line 2: The line is indented with a tab"),
    ],
)
def test_a_fault_is_told_with_its_line_and_mend(text, said):
    with pytest.raises(UserError) as refusal:
        loaded(text)
    assert f"depot.yaml, {said}" in Wording("en").text(refusal.value.problems[0])


def test_the_shipped_file_sets_nothing_and_its_examples_are_valid():
    text = shipped("config", "depot.yaml").read_text(encoding="utf-8")
    assert loaded(text) == Settings()
    examples = [line[2:] for line in text.splitlines()[2:] if line.startswith("# ") and ":" in line]
    assert len(loaded("\n".join(examples)).model_fields_set) > 15


def test_a_depots_own_standard_overrides_only_what_it_names():
    maize = loaded("grains: {玉米: {base_moisture: 15, limits: {don: 500}}}").standard("maize")
    assert (maize.base_moisture, maize.limits["don"], maize.limits["aflatoxin"], maize.grades[0]) == (15, 500, 20, 720)


@pytest.mark.parametrize(
    ("language", "units", "quantity", "shown"),
    [
        ("zh", {"weight": "万斤"}, Quantity(12_345, "kg"), "2.47万斤"),
        ("zh", {"price": "元/斤"}, Quantity(2.31, "money_per_kg"), "1.155元/斤"),
        ("en", {}, Quantity(1_005, "kg"), "1.01 t"),
        ("en", {"weight": "bu"}, Quantity(5_600 * 0.45359237, "kg", "maize"), "100 bu"),
        ("en", {"weight": "bu"}, Quantity(2_000, "kg"), "2 t"),
    ],
)
def test_figures_are_shown_in_the_depots_units(language, units, quantity, shown):
    assert Wording(language, Settings(currency="CNY", report_units=units)).figure(quantity) == shown


def test_periods_cross_the_years_end():
    week = Period.parse_week("last", date(2027, 1, 4))
    assert (week.label, week.start, week.end) == ("2026-W53", date(2026, 12, 28), date(2027, 1, 3))
    assert Period.from_label(week.label) == week
    march = Period(date(2025, 3, 1), date(2025, 3, 31))
    assert march.previous() == Period(date(2025, 2, 1), date(2025, 2, 28))
    assert march.previous().last_year() == Period(date(2024, 2, 1), date(2024, 2, 29))


@pytest.mark.parametrize(
    "text", ["name: 0x_", "name: !!int abc", "name: " + "1" * 5000, "? {a: [1]}\n: 2"], ids=range(4)
)
def test_a_value_that_yaml_cannot_build_is_a_fault_of_the_file(text):
    with pytest.raises(UserError):
        loaded(text)
