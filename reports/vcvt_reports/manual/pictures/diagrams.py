"""Diagrams of words and registers, divided into their fields, and the colours of every picture."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import NamedTuple

from vcvt.document import Picture

WIDTH, MARGIN = 352, 12  # a phone shows this at about its own size
INNER = WIDTH - 2 * MARGIN

# Light, then dark. A picture has its own background, so it reads on a page of the other theme too.
COLOURS = {
    "paper": ("#fbfcfd", "#1b1e23"),
    "ink": ("#1f2328", "#e6e9ee"),
    "faint": ("#59626d", "#a3acb9"),
    "rule": ("#c9d0d8", "#464e59"),
    "grey": ("#e4e8ec", "#353b44"),
    "blue": ("#1a62c4", "#74b2fb"),
    "blue-fill": ("#cde2fb", "#1d416e"),
    "orange": ("#b4530a", "#f5a65b"),
    "orange-fill": ("#fde0bf", "#66390f"),
    "green": ("#1a7f52", "#5fd19c"),
    "green-fill": ("#cdeedd", "#194d37"),
}
_LIGHT, _DARK = (";".join(f"--{name}:{pair[at]}" for name, pair in COLOURS.items()) for at in (0, 1))
THEMES = f"svg{{{_LIGHT}}}@media(prefers-color-scheme:dark){{svg{{{_DARK}}}}}"
SANS = "system-ui,'Segoe UI',Helvetica,Arial,sans-serif"

_STYLE = (
    f"text{{font:12px {SANS};fill:var(--ink);text-anchor:middle}}"
    ".mono{font-family:ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace}"
    ".small{font-size:10px}.bold{font-weight:600}.faint{fill:var(--faint)}"
    ".start{text-anchor:start}.end{text-anchor:end}.grey{fill:var(--grey)}"
    "rect{fill:var(--paper);stroke:var(--rule)}polygon{opacity:.55}"
) + "".join(f".{name}{{fill:var(--{name}-fill)}}" for name in ("blue", "orange", "green"))


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" class="{colour}"/>'


def label(x: float, y: float, text: str, style: str = "", turned: bool = False) -> str:
    turn = f' transform="rotate(-90 {x:g} {y:g})"' if turned else ""
    return f'<text x="{x:g}" y="{y:g}" class="{style}"{turn}>{escape(text)}</text>'


def ribbon(
    top: tuple[float, float], bottom: tuple[float, float], y: float, height: float, colour: str
) -> str:
    """It joins two spans of x."""
    corners = ((top[0], y), (top[1], y), (bottom[1], y + height), (bottom[0], y + height))
    return f'<polygon points="{" ".join(f"{x:g},{y:g}" for x, y in corners)}" class="{colour}"/>'


def svg(shapes: Iterable[str], height: float, zoom: float = 1) -> str:
    size = f'width="{WIDTH * zoom:g}" height="{height * zoom:g}" viewBox="0 0 {WIDTH} {height:g}"'
    card = f'<rect x=".5" y=".5" width="{WIDTH - 1}" height="{height - 1:g}" rx="6"/>'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size}><style>{THEMES}{_STYLE}</style>'
    return "\n".join([head, card, *shapes, "</svg>\n"])


def shared_picture(kind: str, alt: str, content: str) -> Picture:
    """It is named by its content, so pages with the same picture share one file."""
    return Picture(f"{kind}-{hashlib.sha256(content.encode()).hexdigest()[:10]}", alt, content)


_BITS_HEIGHT, _LETTER = 20, 6.3
_INSET = 4  # it keeps the bit numbers of neighbours apart


class BitField(NamedTuple):
    name: str
    low: int  # counted through all the words
    width: int
    colour: str
    meaning: str = ""


def bit_field_picture(title: str, fields: Sequence[BitField], bits: int, word_width: int = 32) -> str:
    shapes, y = [label(MARGIN, 22, title, "start bold")], 46.0
    for word in range(max(field.low for field in fields) // word_width + 1):
        own = [field for field in fields if field.low // word_width == word]
        step = INNER / word_width
        turned = [len(field.name) * _LETTER + 14 for field in own if not _fits(field, step)]
        height = max([34, *turned])
        shapes += [shape for field in own for shape in _field(field, bits, word_width, y, height)]
        y += _BITS_HEIGHT + height + 22
    return svg(shapes, y - 10, zoom=1.5)


def _fits(field: BitField, step: float) -> bool:
    return len(field.name) * _LETTER <= field.width * step


def _field(field: BitField, bits: int, word_width: int, y: float, height: float) -> Iterator[str]:
    step, low = INNER / word_width, field.low % word_width
    left, width = MARGIN + (word_width - low - field.width) * step, field.width * step
    middle, below = left + width / 2, y + _BITS_HEIGHT
    yield box(left, y, width, _BITS_HEIGHT + height, field.colour)
    for place in range(field.width):
        yield label(
            left + width - (place + 0.5) * step, y + 15, str((bits >> (field.low + place)) & 1), "mono"
        )
    if width > 16:  # a narrower field has no room for its bits' numbers
        yield f'<path d="M{left:g} {y:g}v-12" stroke="var(--faint)"/>'
        yield label(left + _INSET, y - 4, str(field.low + field.width - 1), "small faint start")
    if width > 40 and field.width > 1:
        yield label(left + width - _INSET, y - 4, str(field.low), "small faint end")
    if not _fits(field, step):
        yield label(middle + 3.5, below + height / 2, field.name, "small", turned=True)
    elif field.name:
        yield label(middle, below + 12, field.name, "small")
        yield label(middle, below + 27, field.meaning, "mono bold")


_GAP, _HEIGHT, _RIBBON = 8, 30, 30


class Cell(NamedTuple):
    low: int
    width: int
    text: str
    colour: str
    element: int | None = None
    code: str = ""  # shown under the text


class Register(NamedTuple):
    name: str
    cells: Sequence[Cell]


def flow_picture(
    title: str, captions: Sequence[tuple[str, str]], sources: Sequence[Register], results: Sequence[Register]
) -> str:
    """One or two elements, with a ribbon from where each is read to where it is written."""
    shapes, y = [label(MARGIN, 22, title, "start bold")], 22
    for subject, text in captions:
        y += 16
        shapes.append(label(MARGIN, y, subject, "start small faint"))
        y += 14 * ((len(subject) + len(text)) * _LETTER > INNER)
        shapes.append(label(WIDTH - MARGIN, y, text, "end mono"))
    shapes += flow(sources, results, y + 26)
    return svg(shapes, y + 26 + 2 * _HEIGHT + _RIBBON + 26)


def flow(sources: Sequence[Register], results: Sequence[Register], y: float) -> Iterator[str]:
    ends = {cell.element: span for cell, span in _spans(results)}
    for cell, span in _spans(sources):
        if cell.element is not None:
            yield ribbon(span, ends[cell.element], y + _HEIGHT, _RIBBON, cell.colour)
    yield from row(sources, y, y - 5)
    yield from row(results, y + _HEIGHT + _RIBBON, y + 2 * _HEIGHT + _RIBBON + 14)


def row(registers: Sequence[Register], y: float, names_y: float) -> Iterator[str]:
    for cell, (left, right) in _spans(registers):
        yield from _cell(cell, left, right, y, _HEIGHT)
    for register, left, width in _places(registers):
        yield label(left + _INSET, names_y, "31", "start small faint")
        yield label(left + width / 2, names_y, register.name, "mono")
        yield label(left + width - _INSET, names_y, "0", "end small faint")


def grid_picture(title: str, registers: Sequence[Register]) -> str:
    """An operand of many elements, each shown by its number."""
    shapes = [label(MARGIN, 22, title, "start bold")]
    columns = 1 if len(registers) < 8 else len(registers) // 4
    width, pitch = (INNER + _GAP / 2) / columns, 30 if columns == 1 else 45
    for index, register in enumerate(registers):
        line, column = divmod(index, columns)
        left, right = MARGIN + (columns - 1 - column) * width, MARGIN + (columns - column) * width - _GAP / 2
        if columns == 1:
            y, left = 34 + line * pitch, left + 28
            shapes.append(label(MARGIN, y + 17, register.name, "start mono faint"))
        else:
            y = 47 + line * pitch
            shapes.append(label((left + right) / 2, y - 4, register.name, "mono small faint"))
        for cell in register.cells:
            shapes += _cell(cell, *_span(cell, left, right - left), y, 26)
    return svg(shapes, y + 38)


def _places(registers: Sequence[Register]) -> Iterator[tuple[Register, float, float]]:
    """The lowest bits are on the right."""
    width = (INNER + _GAP) / len(registers)
    return ((each, MARGIN + index * width, width - _GAP) for index, each in enumerate(reversed(registers)))


def _spans(registers: Sequence[Register]) -> list[tuple[Cell, tuple[float, float]]]:
    return [(cell, _span(cell, *place)) for register, *place in _places(registers) for cell in register.cells]


def _span(cell: Cell, left: float, width: float) -> tuple[float, float]:
    return left + (32 - cell.low - cell.width) * width / 32, left + (32 - cell.low) * width / 32


def _cell(cell: Cell, left: float, right: float, y: float, height: float) -> Iterator[str]:
    middle, baseline = (left + right) / 2, y + height / 2 + (-1 if cell.code else 4)
    yield box(left, y, right - left, height, cell.colour)
    yield label(middle, baseline, cell.text, "faint" if cell.element is None else "bold")
    if cell.code:
        yield label(middle, baseline + 12, cell.code, "mono small")
