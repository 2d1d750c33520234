"""The blocks that a summary, a report or a page is made of.

Every writer escapes a string, unless it is in an `Article`. Whatever came from a file goes into `Code`, the
only place where no Markdown host links or expands it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from vcvt.text import counted, printable

Tone = Literal["good", "limited", "warning", "bad"]

LONGEST_COMMAND = 4000  # a longer one is left out, since a cut one would not run
_LONGEST_TEXT = 400
_MOST_NAMES = 8


class Code:
    def __init__(self, text: object) -> None:
        # Markdown parsers disagree on whether a pipe after a backslash ends a table's cell.
        shown = printable(str(text)).replace("\\|", "\\\\x7c").strip() or "(empty)"
        half = _LONGEST_TEXT // 2
        self.text = shown if len(shown) <= _LONGEST_TEXT else f"{shown[:half]}…{shown[-half:]}"


@dataclass(frozen=True)
class Strong:
    text: str
    tone: Tone | None = None


@dataclass(frozen=True)
class Faint:
    text: str


Inline = str | Code | Strong | Faint
Text = Inline | tuple[Inline, ...]
Row = Sequence[Text]


@dataclass(frozen=True)
class Heading:
    level: int
    text: Text


@dataclass(frozen=True)
class Verdict:
    tone: Tone
    title: str
    lines: Sequence[Text]


@dataclass(frozen=True)
class Cautions:
    items: Sequence[Text]


@dataclass(frozen=True)
class Paragraph:
    text: Text


@dataclass(frozen=True)
class Lines:
    """Lines that stay as they are, with their indentation."""

    lines: Sequence[Text]


@dataclass(frozen=True)
class Bullets:
    items: Sequence[Text]


@dataclass(frozen=True)
class Facts:
    rows: Sequence[tuple[Text, Text]]


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Row]
    numbers: Sequence[int] = ()  # the columns that are aligned right


@dataclass(frozen=True)
class Command:
    line: str


@dataclass(frozen=True)
class CodeBlock:
    language: str
    text: str


@dataclass(frozen=True)
class Note:
    text: Text


@dataclass(frozen=True)
class Footer:
    text: Text


@dataclass(frozen=True)
class Details:
    """Blocks that a reader unfolds."""

    title: str
    blocks: Sequence["Block"]


@dataclass(frozen=True)
class Picture:
    name: str
    alt: str
    content: object  # what its file is made from, which no writer reads

    @property
    def path(self) -> str:
        return f"pictures/{self.name}.svg"


@dataclass(frozen=True)
class Figure:
    """Pictures that stand side by side where there is room, and their facts for where none is shown."""

    pictures: Sequence[Picture]
    facts: Table | None = None


@dataclass(frozen=True)
class Article:
    """A page that vcvt itself writes. Here alone a string is Markdown, so a user's text must be `Code`.

    A link to another page starts with a slash.
    """

    title: str
    blocks: Sequence["Block"]


Block = (
    str  # a paragraph
    | Heading
    | Verdict
    | Cautions
    | Paragraph
    | Lines
    | Bullets
    | Facts
    | Table
    | Command
    | CodeBlock
    | Note
    | Footer
    | Details
    | Figure
    | Article
)


def inlines(text: Text) -> tuple[Inline, ...]:
    return text if isinstance(text, tuple) else (text,)


def plain_text(text: Text) -> str:
    return printable("".join(part if isinstance(part, str) else part.text for part in inlines(text)))


def joined(texts: Iterable[Text], separator: str) -> tuple[Inline, ...]:
    return tuple(part for text in texts for part in (separator, *inlines(text)))[1:]


def names(things: Iterable[object], most: int = _MOST_NAMES) -> tuple[Inline, ...]:
    distinct = list(dict.fromkeys(map(str, things)))
    rest = f" and {len(distinct) - most:,} more" if len(distinct) > most else ""
    return *joined(map(Code, distinct[:most]), ", "), rest


def bounded_table(
    header: Sequence[str], rows: Sequence[Row], most: int, numbers: Sequence[int] = ()
) -> Iterator[Block]:
    if rows:
        yield Table(header, rows[:most], numbers)
    if len(rows) > most:
        yield Paragraph(f"The table leaves out {counted(len(rows) - most, 'more row')}.")
