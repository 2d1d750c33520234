"""Where two runs of one card disagreed."""

from collections.abc import Iterator

from vcvt_conformance._describe import span_text
from vcvt_reports._conformance.analysis.captures import Capture
from vcvt_reports._conformance.document import Block, Code, Heading, Paragraph, Row, bounded_table
from vcvt_vectors._model import Group, Registers

_MOST_ROWS, _MOST_LANES = 12, 2


def instability(capture: Capture, level: int) -> Iterator[Block]:
    if rows := [row for file in capture.files for group in file.groups for row in _rows(group)]:
        yield Heading(level, "Unstable inputs")
        yield Paragraph(
            "The same instruction and inputs gave different results, in two runs or in two lanes. "
            "For a sweep the capture keeps only the range in which they did."
        )
        yield from bounded_table(["Assembly", "MODE", "Inputs", "Results"], rows, _MOST_ROWS)


def _rows(group: Group) -> Iterator[Row]:
    head = [Code(group.listing.text.replace("\n", " / ")), Code(f"{group.modes[0]:#010x}")]
    if sweep := group.sweep:
        for span in sweep.unstable:
            yield [*head, Code(span_text(group, sweep, span, group.flow.input_formats)), ""]
    for case in group.cases:
        if case.unstable:
            results = Code(_text(case.outputs)), " and ", Code(_text(case.unstable))
            yield [*head, Code(_text(group.inputs_of(case))), results]


def _text(registers: Registers) -> str:
    def words(bits: int | tuple[int, ...]) -> str:
        if isinstance(bits, int):
            return f"{bits:#010x}"
        return ",".join(map(words, bits[:_MOST_LANES])) + ",…" * (len(bits) > _MOST_LANES)

    return " ".join(f"{name}={words(bits)}" for name, bits in registers.items())
