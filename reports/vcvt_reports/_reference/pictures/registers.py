"""Registers, divided into the parts that an instruction reads, writes and keeps."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vcvt_reports._reference.pictures.svg import INNER, MARGIN, WIDTH, box, label, ribbon, svg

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
        yield label(left, names_y, "31", "start small faint")
        yield label(left + width / 2, names_y, register.name, "mono")
        yield label(left + width, names_y, "0", "end small faint")


def grid_picture(title: str, registers: Sequence[Register]) -> str:
    """An operand of 32 elements, each shown by its number."""
    shapes = [label(MARGIN, 22, title, "start bold")]
    columns = 1 if len(registers) <= 8 else len(registers) // 4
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
    return svg(shapes, 222)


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
