"""`vcvt describe`."""

import re
import shutil
import textwrap
from typing import Annotated

import typer

from vcvt.errors import VcvtError
from vcvt.isa import Target
from vcvt_cli.console import ArchOption, complain, read_chosen_targets, say, say_table
from vcvt_reports.manual import (
    PAGE_LINK,
    Block,
    Bullets,
    Code,
    Heading,
    Note,
    Page,
    Table,
    standalone_markdown,
    without_pictures,
)

_WEB_LINK = re.compile(r"\[([^\[\]]*)\]\((https?://[^)]*)\)")
_WIDEST_TEXT = 110


def describe(
    name: Annotated[
        str,
        typer.Argument(
            metavar="NAME",
            help="An instruction, a format or a GPU, such as v_cvt_pk_fp8_f32, e4m3 or mi300x.",
        ),
    ],
    arch: ArchOption = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
) -> None:
    """Show the reference page of an instruction, a format or a GPU."""
    for index, page in enumerate(_pages(name, read_chosen_targets(arch))):
        if index:
            say()
        if markdown:
            for line in standalone_markdown(page).splitlines():
                say(line)
            continue
        sources: list[str] = []
        say(page.title, "bold")
        for block in without_pictures(page):
            say()
            _show(block, sources)
        if sources:
            say()
            _show(Heading("Sources"), sources)
        for number, address in enumerate(sources, 1):
            say(f"[{number}] {address}")


def _pages(name: str, targets: list[Target]) -> list[Page]:
    """For each target in turn. One that has no such page is an error only if none has."""
    from vcvt_reports.manual import pages_named

    pages, refusals = list[Page](), dict[str, None]()
    for target in targets or (None,):
        try:
            pages += [page for page in pages_named(name, target) if page not in pages]
        except VcvtError as error:
            refusals[str(error)] = None
    if not pages:
        raise VcvtError("; ".join(refusals))
    for refusal in refusals:
        complain("warning", refusal)
    return pages


def _show(block: Block, sources: list[str]) -> None:
    match block:
        case Heading(text, level):
            say(text, "bold")
            if level == 2:
                say("-" * len(text), "dim")
        case Bullets(items):
            for item in items:
                _paragraph(_plain(item, sources), "- ")
        case Code(_, text):
            for line in text.splitlines():
                say(f"  {line}", "cyan")
        case Table(header, rows):
            titles, *cells = ([_plain(cell, sources) for cell in row] for row in (header, *rows))
            say_table([], [titles, ["-" * len(title) for title in titles], *cells])  # a list's cells wrap
        case Note(text) | str(text):
            _paragraph(_plain(text, sources))


def _paragraph(text: str, mark: str = "") -> None:
    width = max(min(shutil.get_terminal_size().columns, _WIDEST_TEXT), 20)
    indent = " " * len(mark)
    for line in textwrap.wrap(mark + text, width, subsequent_indent=indent, break_on_hyphens=False):
        say(line)


def _plain(text: str, sources: list[str]) -> str:
    """An address becomes its number among the sources."""

    def cited(link: re.Match[str]) -> str:
        if link[2] not in sources:
            sources.append(link[2])
        return f"{link[1]} [{sources.index(link[2]) + 1}]"

    text = _WEB_LINK.sub(cited, PAGE_LINK.sub(r"\1", text))
    return re.sub(r"\*\*|`", "", text).replace("&nbsp;", " ")
