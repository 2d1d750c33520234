"""Blocks as a terminal shows them. Text from users and files stays text: no markup, no control characters."""

import io
import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from vcvt.document.blocks import (
    Article,
    Block,
    Bullets,
    Cautions,
    CodeBlock,
    Command,
    Details,
    Facts,
    Faint,
    Figure,
    Footer,
    Heading,
    Inline,
    Lines,
    Note,
    Paragraph,
    Row,
    Strong,
    Table,
    Text,
    Verdict,
    inlines,
    joined,
    plain_text,
)

if TYPE_CHECKING:  # libraries are imported when needed, since `import vcvt` should be quick
    import rich.console
    import rich.table
    import rich.text

_UNWRAPPED_WIDTH = 10_000
_TONES = {"good": "green", "limited": "yellow", "warning": "yellow", "bad": "red", None: ""}
_PROSE_WIDTHS = 20, 110  # the least and the most


def to_terminal(blocks: Iterable[Block], *, is_terminal: bool = False) -> str:
    """A blank line parts the blocks. Only a terminal gets colours, and lists of facts that wrap."""
    from rich.console import Console

    output = io.StringIO()
    console = Console(file=output, force_terminal=is_terminal, force_jupyter=False)
    width, is_first = console.width, True
    for block in _unfolded(blocks):
        if parts := list(_parts(block)):
            is_list = isinstance(block, Facts) or (isinstance(block, Table) and not block.header)
            console.width = width if is_terminal and is_list else _UNWRAPPED_WIDTH
            for part in parts if is_first else ["", *parts]:
                if isinstance(part, str):
                    output.write(f"{part}\n")
                else:
                    console.print(part)
            is_first = False
    return "\n".join(line.rstrip() for line in output.getvalue().splitlines())


def _unfolded(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        match block:
            case Article():
                yield from _as_plain_blocks(block)
            case Details(title, inner):
                yield from _unfolded([Heading(3, title), *inner])
            case Figure(_, facts):
                yield from [facts] if facts else []
            case _:
                yield block


def _as_plain_blocks(article: Article) -> Iterator[Block]:
    """Its prose is wrapped, and each address becomes a number in a list of sources."""
    from markdown_it import MarkdownIt

    parser, sources = MarkdownIt(options_update={"html": False}), dict[str, int]()
    width = max(min(shutil.get_terminal_size().columns, _PROSE_WIDTHS[1]), _PROSE_WIDTHS[0])

    def words(markdown: str) -> Iterator[str]:
        address = ""
        for token in parser.parseInline(markdown)[0].children or ():
            if token.type == "link_open":
                address = "" if token.markup == "autolink" else str(token.attrs["href"])
            elif token.type == "link_close" and address.startswith(("https://", "http://")):
                yield f" [{sources.setdefault(address, len(sources) + 1)}]"
            yield " " if token.type == "softbreak" else token.content.replace("\N{NO-BREAK SPACE}", " ")

    def plain(text: Text) -> str:
        return "".join("".join(words(part)) if isinstance(part, str) else part.text for part in inlines(text))

    def wrapped(text: Text, mark: str = "") -> list[str]:
        indent = " " * len(mark)
        return textwrap.wrap(mark + plain(text), width, subsequent_indent=indent, break_on_hyphens=False)

    def underlined(title: str) -> Lines:
        return Lines([Strong(title), Faint("-" * len(title))])

    for block in _unfolded([Heading(1, article.title), *article.blocks]):
        match block:
            case Heading(level, text):
                yield underlined(plain(text)) if level == 2 else Heading(level, plain(text))
            case Paragraph(text) | Note(text) | str(text):
                yield Lines(wrapped(text))
            case Bullets(items):
                yield Lines([line for item in items for line in wrapped(item, "- ")])
            case Table(header, rows):
                titles, *cells = (list(map(plain, row)) for row in (header, *rows))
                yield Table((), [titles, ["-" * len(title) for title in titles], *cells])
            case _:
                yield block
    if sources:
        yield underlined("Sources")
        yield Lines([f"[{number}] {address}" for address, number in sources.items()])


def _parts(block: Block) -> Iterator["rich.console.RenderableType"]:
    match block:
        case Heading(_, text):
            yield _text(text, "bold")
        case Verdict(tone, title, lines):
            yield from map(_text, [Strong(title, tone), *lines])
        case Paragraph(text) | Note(text) | Footer(text) | Command(text) | str(text):
            yield _text(text)
        case CodeBlock(_, code):
            yield from (_text(f"  {line}", "cyan") for line in code.splitlines())
        case Lines(lines):
            yield from map(_text, lines)
        case Bullets(items) | Cautions(items):
            yield from (_text(("- ", *inlines(item))) for item in items)
        case Facts(rows) if rows:
            yield _table(rows, ())
        case Table(header, rows, numbers) if rows:
            yield from _aligned(header, rows, numbers) if header else [_table(rows, numbers)]


def _aligned(
    header: Sequence[str], rows: Sequence[Row], numbers: Sequence[int]
) -> Iterator["rich.text.Text | str"]:
    """A checkpoint's audit can have tens of thousands of rows, too many for Rich to lay out."""
    from rich.cells import cell_len

    table: list[Row] = [list(map(Strong, header)), *rows]
    lengths = [[cell_len(plain_text(cell)) for cell in row] for row in table]
    widths = list(map(max, zip_longest(*lengths, fillvalue=0)))
    for row, own in zip(table, lengths, strict=True):
        cells = []
        for index, cell in enumerate(row):
            space = " " * (widths[index] - own[index])
            cells.append((space, *inlines(cell)) if index in numbers else (*inlines(cell), space))
        line = joined(cells, "  ")
        yield plain_text(line) if all(isinstance(part, str) for part in line) else _text(line)


def _table(rows: Sequence[Row], numbers: Sequence[int]) -> "rich.table.Table":
    from rich.table import Table

    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    for index in range(len(rows[0])):
        table.add_column(justify="right" if index in numbers else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(_text, row))
    return table


def _text(text: Text, style: str = "") -> "rich.text.Text":
    from rich.text import Text

    return Text.assemble(*map(_styled, inlines(text)), style=style)


def _styled(part: Inline) -> tuple[str, str]:
    if isinstance(part, Strong):
        return plain_text(part), f"bold {_TONES[part.tone]}"
    return plain_text(part), "dim" if isinstance(part, Faint) else ""
