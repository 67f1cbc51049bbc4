"""Each table's doubts, put together: one question for all the tables that one answer would settle."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from grainweek.ledger.doubts import Doubt
from grainweek.ledger.parts import Part
from grainweek.ledger.plans_file import layout_key

# An answer about a word holds wherever that word stands in that column.
_OF_WORDS = ("word", "remark", "many_words", "goods", "struck_rows", "untared_rows", "hauls")


def gather_doubts(parts: Sequence[Part]) -> list[Doubt]:
    """Those that keep rows from being counted come first."""
    asking: dict[tuple[str, frozenset[str]], list[Part]] = defaultdict(list)
    for part in parts:
        for doubt in part.doubts:
            asking[doubt.id, layout_key(part.reading.layout)].append(part)
    groups: dict[str, list[Doubt]] = defaultdict(list)
    for part in parts:
        for doubt in part.doubts:
            scope = doubt.scope or _scope(doubt, part, parts, asking[doubt.id, layout_key(part.reading.layout)])
            named = json.dumps([doubt.id, {**scope, "headers": sorted(layout_key(scope.get("headers", ())))}])
            name = f"{doubt.id.partition(':')[0]}-{hashlib.sha256(named.encode()).hexdigest()[:6]}"
            groups[name].append(replace(doubt, id=name, scope=scope))
    doubts = [
        replace(
            own[0],
            errors=tuple(error for each in own for error in each.errors),
            files=tuple(dict.fromkeys(each.place.file for each in own)),
        )
        for own in groups.values()
    ]
    return sorted(doubts, key=lambda doubt: doubt.assumed is not None)


def _scope(doubt: Doubt, part: Part, parts: Sequence[Part], asking: Sequence[Part]) -> dict[str, Any]:
    """The layout. Where other tables of that layout are not in doubt, so much of its name as keeps them out."""
    scope: dict[str, Any] = {"headers": list(part.reading.layout)}
    layout, in_doubt = layout_key(part.reading.layout), {id(each) for each in asking}
    alike = [
        each
        for each in parts
        if each.rows is not None and id(each) not in in_doubt and layout_key(each.reading.layout) == layout
    ]
    if not alike or doubt.id.partition(":")[0] in _OF_WORDS:
        return scope
    own, theirs = _names(part), [_names(each) for each in alike]
    for key in ("folder", "sheet", "file"):
        if own[key] and all(own[key] != other[key] for other in theirs):
            return scope | {key: own[key]}
    return scope | {"file": part.place.file, **({"sheet": part.place.sheet} if part.place.sheet else {})}


def _names(part: Part) -> dict[str, str]:
    """With * for digits, which are what changes from one export to the next."""
    path = PurePosixPath(part.place.file)
    names = {"folder": path.parent.name, "sheet": part.place.sheet or "", "file": path.name}
    return {key: re.sub(r"\d[\d._-]*(?<![.])|[\[\]?]", "*", name) for key, name in names.items()}
