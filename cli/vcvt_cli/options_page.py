"""The manual's page of every command's options, from the texts of `--help`. `make options` runs this."""

import inspect
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer.main

from vcvt.document import Article, Block, Code, Heading, Paragraph, Row, Table, to_markdown
from vcvt_cli.commands import app

_INTRODUCTION = (
    "This page lists the arguments and options of every command, as `vcvt COMMAND --help` shows them. "
    "[Commands](commands.md) has the exit statuses and the JSON keys, and [the glossary](glossary.md) "
    "defines the terms. `make options` writes this page, so do not edit it."
)


def options_page() -> str:
    sections = _sections("vcvt", typer.main.get_command(app))
    return to_markdown([Article("Options of every command", [_INTRODUCTION]), *sections])


def _sections(name: str, command: Any) -> Iterator[Block]:
    """`command` is Click's, whose class depends on Typer's version."""
    yield Heading(2, Code(name))
    for paragraph in inspect.cleandoc(command.help or "").split("\n\n"):
        text, label, example = " ".join(paragraph.split()).partition("Example: ")
        yield Paragraph((text, label, Code(example)) if example else text)
    if rows := [_row(each) for each in command.params if not each.hidden]:
        yield Table(["Argument or option", "Meaning"], rows)
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from _sections(f"{name} {word}", subcommand)


def _row(parameter: Any) -> Row:
    meaning = " ".join((parameter.help or "").split())
    if parameter.param_type_name == "argument":
        spelling = parameter.metavar
    else:
        spelling = ", ".join(parameter.opts) + ("" if parameter.is_flag else " " + parameter.metavar)
    if parameter.required:
        meaning += " Required."
    elif parameter.show_default and parameter.default is not None and parameter.default is not False:
        meaning += f" By default, {parameter.default}."
    return Code(spelling), meaning.strip()


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(options_page())
