"""Money and test results, each in the one unit that the ticket table uses."""

import re
from dataclasses import replace

import numpy as np

from grainweek.lab_tests import LAB_TESTS, LabTest
from grainweek.ledger.grid import Floats
from grainweek.ledger.read.cells import TableCells
from grainweek.ledger.read.fates import Fates
from grainweek.ledger.read.weights import Scale
from grainweek.ledger.values.words import plain, row_words
from grainweek.locales import vocabulary


def read_money(scale: Scale, fates: Fates) -> tuple[dict[str, Floats], Fates]:
    cells = scale.cells
    for name in ("price", "amount", "paid"):
        fates = fates.caution(cells.numbers(name).unreadable, "unreadable", column=cells.name(name))
    price, amount = written_money(cells)
    kg_each = scale.with_typed_units(cells.numbers("price"), scale.per(cells.plan.price_unit))
    if not cells.plan.price_unit:
        fates = fates.caution(~np.isnan(price) & np.isnan(kg_each), "price_unit")
    return {"price": price / kg_each, "amount": amount, "paid": _scaled(cells, "paid")}, fates


def written_money(cells: TableCells) -> tuple[Floats, Floats]:
    """Price, for the ledger's own unit, and amount. 0 is how exports mark grain that is stored or not yet priced."""
    price, amount = np.abs(_scaled(cells, "price")), _scaled(cells, "amount")
    price[price == 0] = np.nan
    amount[(amount == 0) & np.isnan(price)] = np.nan
    return price, amount


def _scaled(cells: TableCells, of_field: str) -> Floats:
    return cells.numbers(of_field).values * cells.plan.factors.get(of_field, 1.0)


def read_tests(cells: TableCells, fates: Fates) -> tuple[dict[str, Floats], Fates]:
    cells = with_tests(cells)
    results = {"grade": cells.text("grade").map(_grade, np.float64)}
    for test in LAB_TESTS:
        if test.field not in cells:
            results[test.column] = np.full(len(cells), np.nan)
            continue
        values = _result(cells, test)
        impossible = (values < test.least) | (values > test.most)
        column = cells.name(test.field) or cells.name("factor_result")
        fates = fates.caution(cells.numbers(test.field).unreadable | impossible, "unreadable", column=column)
        results[test.column] = np.where(impossible, np.nan, values)
    return results, fates


def with_tests(cells: TableCells) -> TableCells:
    """Each test as one column of figures, also where tests stand in pairs of a code and its result."""
    tests = {test.field: cells.text(test.field) for test in LAB_TESTS if test.field in cells}
    for codes, results in zip(cells.plan.names("factor"), cells.plan.names("factor_result"), strict=False):
        for test in LAB_TESTS:
            rows = cells.column(codes).renamed(plain).among(vocabulary("headers")["fields"][test.field])
            if rows.any():
                own = cells.column(results).where(rows, cells.blank)
                tests[test.field] = tests.get(test.field, cells.blank).otherwise(own)
    for test in LAB_TESTS:
        if test.field in tests and test.unit in ("ug_per_kg", "mg_per_kg"):
            # Below the limit of detection there is no figure; above the range, its end is the least that it can be.
            column = tests[test.field].renamed(plain)
            clean = column.matches("^[<≤]") | column.among(row_words("not_detected"))
            tests[test.field] = column.renamed(lambda text: text.lstrip(">≥=")).where(~clean, cells.blank)
    return replace(cells, derived={**cells.derived, **tests})


def _result(cells: TableCells, test: LabTest) -> Floats:
    numbers = cells.numbers(test.field)
    values = np.where((numbers.values == 0) & (test.least > 0), np.nan, numbers.values)  # no test was made
    if test.unit != "percent":
        return values * cells.plan.factors.get(test.field, 1.0)
    if test.least >= 1:
        values = np.where(values < 1, values * 100, values)
        return np.where(numbers.marked("%") & (values > 100), values / 100, values).round(6)  # 14.8 in a percent cell
    # 0.8 is a usual percentage, so only the plan, or a moisture beside it, shows that a small figure is a fraction.
    moisture = cells.numbers("moisture")
    beside_fraction = moisture.marked("") & (moisture.values < 1) & (moisture.values > 0) & (values < 0.1)
    factor = np.where(beside_fraction, 100, cells.plan.factors.get(test.field, 1.0))
    return np.where(numbers.marked("") & (values < 0.1), values * factor, values).round(6)


def _grade(text: str) -> float:
    """A grade of the depot's own, such as APW1, is no fault: it is only not one of the five."""
    words = vocabulary("rows")
    word = plain(text)
    bare = re.sub("|".join([*words["grade_words"], r"\.0+$|[\s#.]"]), "", word)
    grades = words["grades"].items()
    return next((float(grade) for grade, names in grades if word in names or bare in (*names, str(grade))), np.nan)
