"""A table to its plan, with the evidence for it and the doubts that remain. No tickets are made here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from grainweek.ledger.doubts import Doubt
from grainweek.ledger.guess import dates, deductions, direction, figures, payments, remarks, titles, units, words
from grainweek.ledger.guess.captions import Captions, read_caption
from grainweek.ledger.guess.columns import guess_columns
from grainweek.ledger.guess.goods import guess_goods
from grainweek.ledger.guess.layout import HeadedBlock
from grainweek.ledger.guess.names import export_stamp, is_corrected, site_names
from grainweek.ledger.guess.role import guess_role, last_resort, leaning, leans_by_a_second_date
from grainweek.ledger.guess.samples import Sample
from grainweek.ledger.guess.survey import Clue, Found, Outline, Step, Survey
from grainweek.ledger.parts import Traits
from grainweek.ledger.plan import Plan
from grainweek.ledger.plans_file import layout_key
from grainweek.ledger.read.cells import open_cells
from grainweek.ledger.read.filling import fill_in
from grainweek.ledger.read.rows import sort_rows
from grainweek.ledger.values.words import is_chinese
from grainweek.locales import Language, Message
from grainweek.problems import Place, Problem
from grainweek.settings import Settings

# Each step sees the plan as those before it left it. The first few settle what the rows say; the rest, how much.
_OF_ROWS: tuple[Step, ...] = (
    remarks.guess_marks,
    direction.guess_way,
    words.guess_words,
    payments.guess_unpaid,
    guess_goods,
    direction.guess_from_hints,
    direction.guess_signs,
    titles.doubt_marked_rows,
)
_OF_FIGURES: tuple[Step, ...] = (
    units.guess_decimals,
    deductions.guess_paid_weight,
    units.guess_unit,
    units.guess_column_units,
    deductions.guess_percent_deductions,
    deductions.guess_deductions,
    figures.guess_factors,
    figures.guess_money,
    figures.note_price_changes,
    figures.guess_opening,
    dates.guess_date_order,
    dates.guess_year,
    dates.guess_zone,
)
_BY_COLUMN = ("columns", "weight_columns", "words", "units", "decimals", "deductions")
# Where a person's plan goes against what the file states of these, the reader is told.
_STATED = ("direction", "grain", "year", "ownership")


@dataclass(frozen=True)
class Guess:
    plan: Plan
    own: Plan
    language: Language
    evidence: tuple[Message, ...] = ()
    assumptions: tuple[Message, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    problems: tuple[Problem, ...] = ()
    last_resort: tuple[Doubt, ...] = ()
    unplaced: tuple[str, ...] = ()
    traits: Traits = field(default_factory=Traits)
    why_ignored: Message | None = None

    @property
    def refusals(self) -> list[Problem]:
        """What stops the whole table from being counted."""
        problems = (*self.problems, *(error for doubt in self.doubts for error in doubt.errors))
        return [each for each in problems if each.severity == "error" and each.place and not each.place.row]

    def taking(self, found: Iterable[Found]) -> "Guess":
        guess = self
        for each in found:
            if isinstance(each, Clue):
                guess = guess._with_clue(each)
            elif isinstance(each, Problem):
                guess = replace(guess, problems=(*guess.problems, each))
            elif not _is_answered(each, self.own):
                sets = next((choice.sets for choice in each.choices if choice.value == each.assumed), {})
                guess = replace(guess._with_clue(Clue(Plan.model_validate(sets).keys)), doubts=(*guess.doubts, each))
        return guess

    def _with_clue(self, clue: Clue) -> "Guess":
        keys = {key: value for key, value in clue.keys.items() if value not in ({}, [])}
        guess = replace(self, plan=self.plan.under(keys).under(self.own.keys)) if keys else self
        if clue.why is None:
            return guess
        if keys and _is_set(keys, self.own.keys):
            differing = [key for key in _STATED if key in keys and keys[key] != getattr(self.own, key)]
            notes = (Message("ledger.assumed.plan_outranks", key=Message(f"ledger.field.{key}")) for key in differing)
            return replace(guess, assumptions=(*guess.assumptions, *notes))
        assumptions = (*guess.assumptions, clue.why) if clue.is_assumption else guess.assumptions
        return replace(guess, evidence=(*guess.evidence, clue.why), assumptions=assumptions)


def _is_answered(doubt: Doubt, own: Plan) -> bool:
    """The first choice has the keys that the doubt is about."""
    return _is_set(doubt.choices[0].sets, own.keys)


def _is_set(keys: Mapping[str, Any], own: Mapping[str, Any]) -> bool:
    return all(key in own and (not isinstance(value, dict) or _is_set(value, own[key])) for key, value in keys.items())


def guess_plan(found: HeadedBlock, place: Place, settings: Settings, own: Plan, neighbours: Mapping[str, Any]) -> Guess:
    """`own` is what a person has set, and outranks all else."""
    block = found.block
    own = _as_headed(own, block.places)
    outline = _outline(found, place, settings, own, neighbours)
    guess = Guess(own, own, outline.language).taking(guess_columns(outline))
    survey = _survey(found, outline, guess.plan)
    columns = guess.plan.columns
    guess, survey = _run((titles.guess_from_titles, guess_role), guess, survey)
    if guess.plan.role == "ignore":
        why = None if own.role else guess.evidence[-1]
        guess = replace(guess, why_ignored=why, last_resort=tuple(filter(None, [last_resort(survey)])))
    elif len(block.body):
        if guess.plan.columns != columns or guess.plan.role != "tickets":
            survey = _survey(found, outline, guess.plan)
        guess, survey = _run((titles.guess_headings, titles.guess_filling), guess, survey)
        survey = replace(survey, cells=fill_in(survey.cells, survey.sorted_rows))
        guess, survey = _run(_OF_ROWS, guess, survey)
        guess, _ = _run(_OF_FIGURES, guess, survey, rows_are_settled=True)
    if guess.plan.role == "payments":
        guess = replace(guess, last_resort=tuple(filter(None, [last_resort(survey)])))
    unplaced = tuple(
        name for name in block.layout if name not in guess.plan.columns and len(outline.samples[name].cells)
    )
    return replace(guess, unplaced=unplaced, traits=_traits(survey, unplaced))


def _as_headed(own: Plan, names: Iterable[str]) -> Plan:
    """A person may type a header in another case or width, and a plan for a folder may name a column that one lacks."""
    exact = {layout_key([name]): name for name in names}
    by_column = {key: value for key, value in own.keys.items() if key in _BY_COLUMN}
    return own.model_copy(
        update={
            key: {exact[typed]: value for name, value in given.items() if (typed := layout_key([name])) in exact}
            for key, given in by_column.items()
        }
    )


def _run(steps: Iterable[Step], guess: Guess, survey: Survey, rows_are_settled: bool = False) -> tuple[Guess, Survey]:
    for step in steps:
        guess = guess.taking(step(survey))
        if guess.plan != survey.plan:
            survey = survey.under(guess.plan, rows_are_settled)
    return guess, survey


def _outline(found: HeadedBlock, place: Place, settings: Settings, own: Plan, neighbours: Mapping[str, Any]) -> Outline:
    block, body = found.block, found.block.body
    own_rows = (body.rows > block.header_row) & ~block.repeated
    samples = {name: Sample(body.columns[at], own_rows, settings) for name, at in block.places.items()}
    above = [body.text(row) for row in np.flatnonzero(body.rows < block.header_row)[-30:].tolist()]
    aliases = settings.grain_aliases
    captions = Captions.of(
        place.file, place.sheet, [*block.titles, *above] if found.is_first else block.titles, aliases
    )
    if not found.is_first:
        # A later table's own title outranks the sheet's name, which may be that of the first table.
        captions = Captions([*captions.said, *(("heading", text, read_caption(text, aliases)) for text in above)])
    texts = block.layout if block.header_row else [body.text(0)]
    language: Language = "zh" if sum(map(is_chinese, texts)) * 2 >= len(texts) else "en"
    return Outline(place, found.headers, samples, captions, language, settings, own, neighbours)


def _survey(found: HeadedBlock, outline: Outline, plan: Plan) -> Survey:
    cells = open_cells(found.block, plan)
    return Survey(outline, cells, sort_rows(cells, outline.place)[0])


def _traits(survey: Survey, unplaced: tuple[str, ...]) -> Traits:
    plan, captions = survey.plan, survey.outline.captions
    explained = plan.direction or plan.weight_columns or {"direction", "party", "number"} & {*plan.columns.values()}
    return Traits(
        leaning=leaning(survey),
        leans_weakly=leans_by_a_second_date(survey),
        awaits_payments=payments.awaits_payments(survey.outline),
        unexplained=not explained and len(unplaced) > 1,
        is_harmless=bool(plan.names("net")) and not any(len(each.cells) for each in survey.outline.samples.values()),
        hidden=survey.cells.grid.hidden,
        site_names=site_names(captions),
        exported=export_stamp(captions),
        is_corrected=is_corrected(captions),
    )
