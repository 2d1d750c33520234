"""Words of bits, divided into named fields."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vcvt_reports._reference.pictures.svg import INNER, MARGIN, box, label, svg

_BITS_HEIGHT, _LETTER = 20, 6.3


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
        yield label(left + width - (place + 0.5) * step, y + 15, str(bits >> field.low + place & 1), "mono")
    if width > 16:  # a narrower field has no room for its bits' numbers
        yield label(left + 1, y - 4, str(field.low + field.width - 1), "small faint start")
    if width > 36 and field.width > 1:
        yield label(left + width - 2, y - 4, str(field.low), "small faint end")
    if not _fits(field, step):
        yield label(middle + 3.5, below + height / 2, field.name, "small", turned=True)
    elif field.name:
        yield label(middle, below + 12, field.name, "small")
        yield label(middle, below + 27, field.meaning, "mono bold")
