"""report.md. A person may edit its summary, and the archive reads that back from between the two marks."""

import re
from collections.abc import Iterable, Iterator

from grainweek.report.document import Cell, Document, DocumentPart, Table, cell_text, plain
from grainweek.report.headlines import headline_table

_ACTIVE = re.compile(
    r"""
      [\\`*\[\]<>|~@]
    | &(?=\#?\w+;)                                            # entity
    | (?<![^\W_])_ | _(?![^\W_])                              # inside a word it is harmless
    | \$(?=.*\$)                                              # mathematics
    | :(?=//|[a-z_]+:) | (?<=/)/                              # link, emoji
    | (?<=\w)\.(?!(?:xls[xm]?|ods|[ct]sv|ya?ml|json)\b)(?=[a-z]{2}) | (?<=www)\.  # bare domain
    | ^[\#+=:-] | \#$                                         # heading, list or rule
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)")


def render(document: Document) -> bytes:
    return ("\n\n".join(_blocks(document)) + "\n").encode()


def _blocks(document: Document) -> Iterator[str]:
    say = document.words.say
    yield f"# {_inline(document.title)}"
    yield _inline(document.period)
    yield from (f"> {_inline(notice.text)}" for notice in document.notices)
    if summary := document.summary:
        yield f"## {_inline(summary.title)}"
        yield "<!-- summary -->"
        yield "\n".join(map(_escape, plain(summary.runs).strip().split("\n")))
        yield "<!-- /summary -->"
        yield f"*{_inline(summary.byline)}*"
    if document.urgent:
        yield f"## {say('report.part.urgent')}"
        yield "\n".join(f"- **{_inline(item.heading)}** {_inline(plain(item.seen))}" for item in document.urgent)
        yield from filter(None, [document.urgent_note])
    if document.headlines:
        yield f"## {say('report.part.headlines')}"
        yield from _table(headline_table(document), document)
    for section in document.sections:
        yield f"## {_inline(section.title)}"
        for listed, lines in section.blocks:
            texts = [_inline(plain(line)) for line in lines]
            yield "\n".join(f"- {text}" for text in texts) if listed else "\n\n".join(texts)
        yield f"*{_inline(section.byline)}*"
    for part in document.parts:
        yield from _part(part, document)
    yield "---"
    yield _inline(document.colophon)


def _part(part: DocumentPart, document: Document) -> Iterator[str]:
    yield f"## {part.title}"
    yield from map(_inline, part.lead)
    for item in part.items:
        yield f"### {item.number}. {_inline(item.heading)}"
        yield _inline(plain(item.seen))
        details = (document.words.say("report.labelled", label=label, text=plain(line)) for label, line in item.details)
        yield "\n".join(f"- {_inline(detail)}" for detail in details)
    for table in part.tables:
        yield from _table(table, document)


def _table(table: Table, document: Document) -> Iterator[str]:
    if table.title:
        yield f"### {_inline(table.title)}"
    lines = [
        _row(_inline(document.heading(column)) for column in table.columns),
        _row("--:" if column.numeric else "---" for column in table.columns),
        *(_row(_cell(cell) for cell in row) for row in table.rows),
    ]
    if table.total:
        lines.append(_row(_cell(cell) and f"**{_cell(cell)}**" for cell in table.total))
    yield "\n".join(lines)
    yield from map(_inline, table.notes)


def _cell(cell: Cell) -> str:
    return _inline(cell) if isinstance(cell, str) else cell_text(cell)


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _inline(text: str) -> str:
    """GitHub links a mail address even when it is escaped, but not across a word joiner."""
    return _escape(" ".join(text.split())).replace("@", "@\u2060")


def _escape(line: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _ACTIVE.sub(r"\\\g<0>", line.strip()))
