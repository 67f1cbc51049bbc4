"""Whose each table is: a name in a title, or that of its sheet, file or folder, if it tells tables apart."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations
from pathlib import PurePosixPath

import pandas as pd

from grainweek.ledger.combine.tables import Tables, ticket_keys
from grainweek.ledger.doubts import choice
from grainweek.ledger.grid import Mask
from grainweek.ledger.plans_file import scope_of_one
from grainweek.locales import Message

_SOURCES = ("label", "folder", "sheet", "file", "title", "heading")
_MOST_SITES = 200
Groups = dict[str, list[int]]


def place_at_sites(tables: Tables) -> Tables:
    named = tables.rows.loc[tables.rows["site"] != "", ["part", "site"]].drop_duplicates()
    known = list(named["site"].unique())
    waiting = [
        index
        for index, part in enumerate(tables.parts)
        if part.rows and not part.own.sets("site") and not part.traits.from_records and index not in set(named["part"])
    ]
    for source in _SOURCES:
        groups = _groups(tables, waiting, source)
        if len(groups) + bool(known) > 1 and len(groups) <= _MOST_SITES:
            tables, sites = _told_apart(tables, groups, source, known)
            for name in sites:
                tables, known = _assign(tables, groups[name], source, name, known)
                waiting = [index for index in waiting if index not in groups[name]]
    for index in waiting:
        for source, (name, sure) in sorted(tables.parts[index].traits.site_names.items(), key=_by_source):
            # A title alone names the depot, which is no site.
            if _known_as(name, known) or (
                sure and source not in ("title", "heading") and not _is_shared(tables, name, known)
            ):
                tables, known = _assign(tables, [index], source, name, known)
                break
    tables = _show_sites(tables)
    return _place_by_tickets(tables, waiting) if len(known) > 1 else tables


def _place_by_tickets(tables: Tables, waiting: Iterable[int]) -> Tables:
    """A site's longer export may be put beside the sites' folders. The tickets that it repeats show whose it is."""
    unplaced = [index for index in waiting if not tables.parts[index].reading.plan.site]
    if not unplaced:
        return tables
    loads = _loads(tables, tables.in_parts(tables.with_role("tickets"))).assign(site=tables.rows["site"])
    loads, same = loads[loads["number"] != ""], ["day", "net_kg", "number", "kind"]
    own, placed = loads[loads["part"].isin(unplaced)], loads.loc[loads["site"] != "", [*same, "site"]]
    for index, shared in own.drop(columns="site").merge(placed.drop_duplicates(), on=same).groupby("part"):
        at, site = int(str(index)), str(shared["site"].iloc[0])
        new = own[(own["part"] == index) & ~own["number"].isin(shared["number"])]
        # A book of all the sites repeats the others' tickets too, or holds more of the same days.
        holds_more = new["day"].between(shared["day"].min(), shared["day"].max(), "left").any()
        if len(shared) > 1 and shared["site"].nunique() == 1 and not holds_more:
            tables = _plan_site(tables, at, site, "tickets", sure=False).labelled(tables.in_parts([at]), "site", site)
    return tables


def _by_source(item: tuple[str, object]) -> int:
    return _SOURCES.index(item[0])


def _groups(tables: Tables, waiting: Iterable[int], source: str) -> Groups:
    """Only books of loads make a site. A lab's or a cashier's folder does not."""
    groups: Groups = defaultdict(list)
    for index in waiting:
        part = tables.parts[index]
        if part.role in ("tickets", "balances") and source in part.traits.site_names:
            name, sure = part.traits.site_names[source]
            if sure or part.traits.leaning in (None, "balances") or part.has("tare", "second_weighing"):
                groups[name].append(index)
    return groups


def _is_shared(tables: Tables, name: str, known: list[str]) -> bool:
    """A name that also stands on the sites' own tables is the whole depot's."""
    placed = (part for part in tables.parts if part.reading.plan.site in known)
    return any(name == own for part in placed for own, _ in part.traits.site_names.values())


def _told_apart(tables: Tables, groups: Groups, source: str, known: list[str]) -> tuple[Tables, list[str]]:
    """The names that are sites. One with no word such as 库点 must trade beside another, in other loads."""
    sure = {name for name, own in groups.items() if tables.parts[own[0]].traits.site_names[source][1]}
    sites = sure | {name for name in groups if _known_as(name, known)}
    if len(sites) == len(groups) and source not in ("title", "heading"):
        return tables, list(groups)
    if source in ("title", "heading") and len(groups) < 2:
        return tables, []
    books = {name: _loads(tables, tables.in_parts(own)) for name, own in groups.items()}
    books |= {name: _loads(tables, (tables.rows["site"] == name).to_numpy()) for name in known if name not in books}
    for one, other in combinations(books, 2):
        if {one, other} & groups.keys() <= sites or not _trade_together(books[one], books[other]):
            continue
        same = books[one].merge(books[other].drop_duplicates(["day", "net_kg"]), on=["day", "net_kg"])
        alike = len(same) > max(1, min(len(books[one]), len(books[other])) / 2)
        if (
            alike
            and ((same["number_x"] != "") | (same["number_y"] != "")).any()
            and (same["number_x"] == same["number_y"]).any()
        ):
            continue
        if source == "folder" or (not alike and _are_two_books(tables, groups, books, (one, other), source)):
            sites |= {one, other} & groups.keys()
            if alike and not any(part.own.site in (one, other) for part in tables.parts):
                tables = _ask_if_copy(
                    tables, groups, other if other in groups else one, one if other in groups else other
                )
    return tables, [name for name in groups if name in sites]


def _loads(tables: Tables, rows: Mask) -> pd.DataFrame:
    loads = tables.rows.loc[tables.live & rows, ["day", "net_kg", "number", "kind", "part"]]
    return loads.assign(number=ticket_keys(loads["number"]))


def _trade_together(one: pd.DataFrame, other: pd.DataFrame) -> bool:
    """Books that follow each other in time are one site's."""
    return bool(
        len(one) and len(other) and one["day"].min() <= other["day"].max() and other["day"].min() <= one["day"].max()
    )


def _are_two_books(
    tables: Tables, groups: Groups, books: dict[str, pd.DataFrame], names: tuple[str, str], source: str
) -> bool:
    """Of two files or sheets: the same form, filled in apart."""
    one, other = (books[name] for name in names)
    numbered = [book[book["number"] != ""].drop_duplicates(["number", "kind"]) for book in (one, other)]
    if len(numbered[0].merge(numbered[1], on=["number", "kind"])) > 1:
        return True
    layouts = [{tables.parts[index].reading.layout for index in book["part"].unique()} for book in (one, other)]
    if not (layouts[0] & layouts[1] and set(one["kind"]) & set(other["kind"]) & {"intake", "outbound"}):
        return False
    # Loads or balances that belong to neither would be left with no site, and their stock with them.
    grouped = {index for own in groups.values() for index in own}
    rest = tables.live & tables.in_parts(set(tables.with_role("tickets", "balances")) - grouped)
    return source == "file" and not (rest & (tables.rows["site"] == "").to_numpy()).any()


def _ask_if_copy(tables: Tables, groups: Groups, name: str, other: str) -> Tables:
    index = groups[name][0]
    part = tables.parts[index]
    folder = next((each for each in PurePosixPath(part.place.file).parent.parts if name in each), None)
    choices = [choice("site", "own_site", {"site": name}, name=name), choice("copy", "copy", {"site": ""})]
    scope = {"folder": folder} if folder else scope_of_one(part.place)
    return tables.asking(
        index, "site_or_copy", choices, "site", tables.of_part(index)["row"], scope, name=name, other=other
    )


def _known_as(name: str, known: Iterable[str]) -> str | None:
    """城关, 城关粮站 and 丰禾粮库城关粮站 are one site."""
    folded = name.casefold()
    same = [own for own in known if own.casefold() == folded] or [
        own for own in known if folded in own.casefold() or own.casefold() in folded
    ]
    return same[0] if len(same) == 1 else None


def _assign(tables: Tables, indexes: list[int], source: str, name: str, known: list[str]) -> tuple[Tables, list[str]]:
    earlier = [own for own in known if own not in _names_from(tables, source) or own == name]
    site = _known_as(name, earlier) or name
    for index in indexes:
        tables = _plan_site(tables, index, site, source, sure=tables.parts[index].traits.site_names[source][1])
    return tables, known if site in known else [*known, site]


def _plan_site(tables: Tables, index: int, site: str, source: str, *, sure: bool) -> Tables:
    why = Message("ledger.assumed.site", site=site, source=Message(f"ledger.source.{source}"))
    part = tables.parts[index].planned(why, site=site)
    return tables.with_part(index, part if sure else replace(part, assumptions=(*part.assumptions, why)))


def _names_from(tables: Tables, source: str) -> set[str]:
    """Two folders 东库 and 新东库 are two sites, however alike their names."""
    return {part.traits.site_names[source][0] for part in tables.parts if source in part.traits.site_names}


def _show_sites(tables: Tables) -> Tables:
    by_site: Groups = defaultdict(list)
    for index, part in enumerate(tables.parts):
        if part.reading.plan.site and not part.own.sets("site"):
            by_site[part.reading.plan.site].append(index)
    for site, indexes in by_site.items():
        tables = tables.labelled(tables.in_parts(indexes), "site", site)
    return tables
