"""A document as GitHub-flavoured Markdown."""

import re
from collections.abc import Iterable, Iterator

from vcvt.document import (
    Block,
    Bullets,
    Cautions,
    Code,
    Command,
    Document,
    Facts,
    Heading,
    Inline,
    Paragraph,
    Strong,
    Table,
    Text,
    Verdict,
    inlines,
)
from vcvt.text import printable

_SPECIAL = re.compile(r"[\\`*\[\]<>&~#$!]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])")


def to_markdown(document: Document) -> str:
    blocks = [Heading(1, document.title), *document.blocks]
    parts = ["\n".join(_lines(block)) for block in blocks]
    return "\n\n".join([*parts, "---", _text(document.footer)]) + "\n"


def _lines(block: Block) -> Iterator[str]:
    match block:
        case Heading(level, text):
            yield f"{'#' * level} {_text(text)}"
        case Verdict(_, title, lines):
            yield f"> ## {_text(title)}"
            yield from (f">\n> {_text(line)}" for line in lines)
        case Paragraph(text):
            yield _text(text)
        case Bullets(items) | Cautions(items):
            yield from (f"- {_text(item)}" for item in items)
        case Facts(rows):
            yield from (f"- {_text(label)}: {_text(value)}" for label, value in rows)
        case Table(header, rows, numbers):
            yield _row(header)
            yield "|" + "".join("--:|" if index in numbers else "---|" for index in range(len(header)))
            yield from map(_row, rows)
        case Command(line):
            fence = _fence(line, 3)
            yield from (fence + "sh", printable(line), fence)


def _row(cells: Iterable[Text]) -> str:
    return "| " + " | ".join(_text(cell).replace("|", "\\|") for cell in cells) + " |"


def _text(text: Text) -> str:
    return "".join(map(_inline, inlines(text)))


def _inline(part: Inline) -> str:
    if isinstance(part, Code):
        fence, gap = _fence(part.text, 1), " " * ("`" in part.text)
        return fence + gap + part.text + gap + fence
    if isinstance(part, Strong):
        return f"**{_inline(part.text)}**"
    return _SPECIAL.sub(r"\\\g<0>", printable(part if isinstance(part, str) else part.text))


def _fence(text: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", text))])
