"""Blocks as the Markdown that both a git host and Sphinx read."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator

from vcvt.document.blocks import (
    Article,
    Block,
    Bullets,
    Cautions,
    Code,
    CodeBlock,
    Command,
    Details,
    Facts,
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
    plain_text,
)
from vcvt.text import printable

_SPECIAL = re.compile(r"[\\`*\[\]<>&~#$!]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])")
_PAGE_LINK = re.compile(r"\[([^\[\]]*)\]\(/([^)#]*)(#[^)]*)?\)")


def to_markdown(blocks: Iterable[Block], path: str | None = None) -> str:
    """`path` is the file's place among other pages. Without it, the text refers to no other file."""
    return _Writer(path, _escaped).join(blocks) + "\n"


class _Writer:
    def __init__(self, path: str | None, write_string: Callable[[str], str]) -> None:
        self._path, self._write_string = path, write_string

    def join(self, blocks: Iterable[Block]) -> str:
        return "\n\n".join(filter(None, ("\n".join(self._lines(block)) for block in blocks)))

    def _lines(self, block: Block) -> Iterator[str]:
        match block:
            case Article(title, blocks):
                yield _Writer(self._path, self._linked).join([Heading(1, title), *blocks])
            case Heading(level, text):
                yield f"{'#' * level} {self._text(text)}"
            case Verdict(_, title, lines):
                yield f"> ## {self._text(title)}"
                yield from (f">\n> {self._text(line)}" for line in lines)
            case Paragraph(text) | str(text):
                yield self._text(text)
            case Note(text):
                yield f"> {self._text(text)}"
            case Footer(text):
                yield f"---\n\n{self._text(text)}"
            case Bullets(items) | Cautions(items):
                yield from (f"- {self._text(item)}" for item in items)
            case Facts(rows):
                yield from (f"- {self._text(label)}: {self._text(value)}" for label, value in rows)
            case Table(header, rows, numbers) if header or rows:
                header = header or [""] * len(rows[0])
                yield self._row(header)
                yield "|" + "".join("--:|" if index in numbers else "---|" for index in range(len(header)))
                yield from map(self._row, rows)
            case Command(line):
                yield _fenced("sh", [line])
            case CodeBlock(language, text):
                yield _fenced(language, text.splitlines())
            case Lines(lines) if lines:
                yield _fenced("text", map(plain_text, lines))
            case Details(title, blocks):
                yield f"<details><summary>{self._text(title)}</summary>\n\n{self.join(blocks)}\n\n</details>"
            case Figure(pictures) if self._path:
                yield from (f"![{self._text(each.alt)}]({self._relative(each.path)})" for each in pictures)
            case Figure(_, Table() as facts):
                yield from self._lines(facts)

    def _row(self, cells: Row) -> str:
        return "| " + " | ".join(self._text(cell).replace("|", "\\|") for cell in cells) + " |"

    def _text(self, text: Text) -> str:
        return "".join(map(self._inline, inlines(text)))

    def _inline(self, part: Inline) -> str:
        if isinstance(part, Code):
            fence, gap = _fence(part.text, 1), " " if "`" in part.text else ""
            return fence + gap + part.text + gap + fence
        if isinstance(part, Strong):
            return f"**{self._write_string(part.text)}**"
        return self._write_string(part if isinstance(part, str) else part.text)

    def _linked(self, markdown: str) -> str:
        if self._path is None:
            return _PAGE_LINK.sub(r"\1", markdown)
        return _PAGE_LINK.sub(lambda link: f"[{link[1]}]({self._relative(link[2])}{link[3] or ''})", markdown)

    def _relative(self, path: str) -> str:
        return posixpath.relpath(path, posixpath.dirname(self._path or "") or ".")


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", printable(text))


def _fenced(language: str, lines: Iterable[str]) -> str:
    text = "\n".join(map(printable, lines))
    fence = _fence(text, 3)
    return f"{fence}{language}\n{text}\n{fence}"


def _fence(text: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", text))])
