"""Test results, each in the one unit that the ticket table uses."""

import re
from dataclasses import replace

import numpy as np

from grainweek.ledger.grid import Floats, Mask
from grainweek.ledger.sheet.columns import FACTORS
from grainweek.ledger.sheet.headers import field_named
from grainweek.ledger.sheet.table import Table
from grainweek.ledger.sheet.units import typical
from grainweek.ledger.values.words import plain, row_words
from grainweek.locales import vocabulary

_G_PER_L_IN_LB_PER_BU = 12.872
_MAX_MOISTURE = 60


def read_quality(table: Table, in_pounds: bool) -> dict[str, Floats]:
    _gather_factors(table)
    return {
        "moisture_pct": _percent(table, "moisture", _MAX_MOISTURE),
        "impurity_pct": _impurity(table),
        "husked_pct": _percent(table, "husked", 100),
        "sound_pct": _percent(table, "sound", 100),
        "test_weight": _test_weight(table, in_pounds),
        "grade": table.text("grade").map(_grade, np.float64),
        **{name: _contaminant(table, name) for name in ("aflatoxin", "don", "zen")},
        "cadmium": _contaminant(table, "cadmium", in_mg=True),
    }


def _gather_factors(table: Table) -> None:
    """Give each test that stands in pairs of name and result a column of its own."""
    for names, results in zip(*(table.fields.get(each, ()) for each in ("factor", "factor_result")), strict=True):
        tests = table.text(names).renamed(field_named)
        for name in FACTORS:
            if name not in table:
                table.fields = {**table.fields, name: [replace(results, place=max(table.grid.columns) + 1)]}
            table.rewrite(name, table.text(name).otherwise(table.text(results).where(tests.matches(name), table.blank)))


def _checked(table: Table, name: str, values: Floats, impossible: Mask) -> Floats:
    table.caution((table.numbers(name).unreadable | impossible), "unreadable", column=table.header(name).text)
    return np.where(impossible, np.nan, values)


def _percent(table: Table, name: str, most: float) -> Floats:
    """None of these is ever under 1%, so 0.148 is a fraction, and 0 means that no test was made."""
    numbers = table.numbers(name)
    values = np.where(numbers.values < 1, numbers.values * 100, numbers.values)
    values = np.where(numbers.marked("%") & (values > 100), values / 100, values)  # 14.8 typed into a percent cell
    return _checked(table, name, np.where(values == 0, np.nan, values).round(6), (values < 0) | (values > most))


def _impurity(table: Table) -> Floats:
    """0.8 is a usual percentage, so only the whole column can show that it holds fractions."""
    numbers, moisture = table.numbers("impurity"), table.numbers("moisture")
    bare = table.live & numbers.marked("")
    beside_fraction = bare & moisture.marked("") & (moisture.values < 1) & (moisture.values > 0)
    fractions = bare if typical(numbers.values[bare]) < 0.04 else beside_fraction
    values = np.where(fractions & (numbers.values < 0.1), numbers.values * 100, numbers.values).round(6)
    return _checked(table, "impurity", values, (values < 0) | (values > 100))


def _test_weight(table: Table, in_pounds: bool) -> Floats:
    values = np.where(table.numbers("test_weight").values == 0, np.nan, table.numbers("test_weight").values)
    level = typical(values[table.live])
    if level < 100:
        per_bushel = in_pounds or table.header("test_weight").unit in ("lb", "bu")
        values = values * (_G_PER_L_IN_LB_PER_BU if per_bushel else 1000 if level < 1 else 10)
    return _checked(table, "test_weight", values, (values < 200) | (values > 1100))


def _grade(text: str) -> float:
    """A grade of the depot's own, such as APW1, is no fault: it is only not one of the five."""
    words = vocabulary("rows")
    word = plain(text)
    bare = re.sub("|".join([*words["grade_words"], r"\.0+$|[\s#.]"]), "", word)
    grades = words["grades"].items()
    return next((float(grade) for grade, names in grades if word in names or bare in (*names, str(grade))), np.nan)


def _contaminant(table: Table, name: str, in_mg: bool = False) -> Floats:
    if name not in table:
        return table.numbers(name).values
    # Below the limit of detection there is no figure; above the range, the range's end is the least that it can be.
    column = table.text(name).renamed(plain)
    clean = column.matches("^[<≤]") | column.map(row_words("not_detected").__contains__, bool)
    table.rewrite(name, column.renamed(lambda text: text.lstrip(">≥=")).where(~clean, table.blank))
    header, values = plain(table.header(name).text), table.numbers(name).values
    given_in_mg = bool(re.search("mg|ppm|毫克", header)) or (in_mg and not re.search("[uμ]g|ppb|微克", header))
    return _checked(table, name, values * 1000.0 ** (given_in_mg - in_mg), values < 0)
