"""Blocks as a terminal shows them. Text from users and files stays text: no markup, no control characters."""

import io
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from vcvt.document.blocks import (
    Block,
    Bullets,
    Cautions,
    Command,
    Facts,
    Faint,
    Heading,
    Inline,
    Lines,
    Paragraph,
    Row,
    Strong,
    Table,
    Text,
    Verdict,
    inlines,
)
from vcvt.text import printable

if TYPE_CHECKING:  # Rich is imported when it is needed, since `import vcvt` should be quick
    import rich.console
    import rich.table
    import rich.text

_UNWRAPPED_WIDTH = 10_000
_TONES = {"good": "green", "limited": "yellow", "warning": "yellow", "bad": "red", None: ""}
_NOTEBOOK = '<pre style="overflow-x: auto; white-space: pre">{code}</pre>'


def to_terminal(blocks: Iterable[Block], *, is_terminal: bool = False) -> str:
    """A blank line parts the blocks. Only a terminal gets colours, and `Facts` wrapped to its width."""
    output = io.StringIO()
    _render(blocks, output, is_terminal)
    return "\n".join(line.rstrip() for line in output.getvalue().splitlines())


def to_notebook_html(blocks: Iterable[Block]) -> str:
    return _render(blocks, io.StringIO(), False).export_html(inline_styles=True, code_format=_NOTEBOOK)


def _render(blocks: Iterable[Block], output: io.StringIO, is_terminal: bool) -> "rich.console.Console":
    from rich.console import Console

    console = Console(file=output, force_terminal=is_terminal, force_jupyter=False, record=True)
    width, is_first = console.width, True
    for block in blocks:
        if parts := list(_parts(block)):
            console.width = width if is_terminal and isinstance(block, Facts) else _UNWRAPPED_WIDTH
            for part in parts if is_first else ["", *parts]:
                console.print(part)
            is_first = False
    return console


def _parts(block: Block) -> Iterator["rich.console.RenderableType"]:
    match block:
        case Heading(_, text):
            yield _text(text, "bold")
        case Verdict(tone, title, lines):
            yield from map(_text, [Strong(title, tone), *lines])
        case Paragraph(text) | Command(text):
            yield _text(text)
        case Lines(lines):
            yield from map(_text, lines)
        case Bullets(items) | Cautions(items):
            yield from (_text(("- ", *inlines(item))) for item in items)
        case Facts(rows) if rows:
            yield _table((), rows, ())
        case Table(header, rows, numbers) if rows:
            yield _table(header, rows, numbers)


def _table(header: Sequence[str], rows: Sequence[Row], numbers: Sequence[int]) -> "rich.table.Table":
    from rich.table import Table

    table = Table(
        box=None, show_header=bool(header), pad_edge=not header, padding=(0, 0, 0, 2), header_style="bold"
    )
    for index in range(len(rows[0])):
        justify: rich.console.JustifyMethod = "right" if index in numbers else "left"
        table.add_column(_text(header[index] if header else ""), justify=justify, overflow="fold")
    for row in rows:
        table.add_row(*map(_text, row))
    return table


def _text(text: Text, style: str = "") -> "rich.text.Text":
    from rich.text import Text

    return Text.assemble(*map(_styled, inlines(text)), style=style)


def _styled(part: Inline) -> tuple[str, str]:
    if isinstance(part, Strong):
        return printable(part.text), f"bold {_TONES[part.tone]}"
    return printable(part if isinstance(part, str) else part.text), "dim" if isinstance(part, Faint) else ""
