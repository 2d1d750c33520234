"""What is diagnosed: the results of two sides for one lane of a program."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from vcvt.isa import WORD, Format, Rules, join_words
from vcvt.machine import dataflow, register_text
from vcvt.ranges import Range, Span
from vcvt.text import counted, on_one_line
from vcvt_conformance.diagnosis.traits import BLOCKS
from vcvt_conformance.findings import Cause, Example, Finding
from vcvt_conformance.results import replay_line, swept_text
from vcvt_conformance.selecting import Trial, instruction_of
from vcvt_vectors.format import Group, PtxForm

_MOST_REGISTERS = 4  # in an example's text


class Stretch(NamedTuple):
    """Inputs of a sweep on which neither result changes, and what that sweep's diagnosis says of them."""

    cause: Cause
    end: "ResultPair"
    codes: tuple[int, int] | None  # of the converted element, if that is what differs


@dataclass(eq=False, slots=True)
class ResultPair:
    """Side a is what the trial expects. A pair that counts for no input is there to test a cause against."""

    trial: Trial
    rules: Rules | None  # of the model that the sides are held against, if there is one
    inputs: Mapping[str, int]
    b: Mapping[str, int]
    file: str = ""
    count: int = 0
    number: int | None = None  # of a sweep's input
    stretch: Stretch | None = None  # that begins here

    def joined(self, registers: Mapping[str, int]) -> int:
        """The outputs as one number, without the bits that are not known."""
        group, case = self.trial.group, self.trial.case
        return join_words(registers[name] & group.mask_of(name, case) for name in case.outputs)

    def example(self) -> Example:
        trial, group, a = self.trial, self.trial.group, self.trial.expected
        flow = dataflow(group.program, self.rules) if self.rules else group.flow
        given = {name: self.inputs.get(name, 0) for name in (*flow.sources, *flow.kept)}
        input_text = _registers_text(given, flow.input_formats, dict.fromkeys(given, WORD)) or "it"
        if group.exec_mask is not None or group.lanes(trial.case) > 1:
            input_text += f" in lane {trial.lane}"
        flipped = {name: (a[name] ^ self.b[name]) & group.mask_of(name, trial.case) for name in a}
        shown = {name: bits for name, bits in flipped.items() if bits or len(a) <= _MOST_REGISTERS}
        a_text, b_text = (_registers_text(each, flow.output_formats, shown) for each in (a, self.b))
        a_text = {"nan": "any NaN", "some-seed": f"{a_text} for some seed"}.get(
            group.match_of(trial.case), a_text
        )
        codes = self.stretch.codes if self.stretch else None
        return Example(
            next(iter(given.values()), 0) if self.number is None else self.number,
            *(codes or (self.joined(a), self.joined(self.b))),
            input_text,
            a_text,
            b_text,
            on_one_line(group.listing.text),
            group.mode,
            self.file,
            trial.case.line,
            replay_line(group, self.rules, trial.mode, self.inputs, trial.lane)
            if self.rules and (group.sweep or not flow.crosses_lanes)
            else "",
        )


def blocks_finding(group: Group, block: Range[int], count: int, file: str = "") -> Finding:
    """Of a sweep that is known by digests, from the first block that differs and its two sums."""
    assert group.sweep is not None
    first, last, a, b = block
    inputs = swept_text(group, group.sweep, Span(first, last), group.flow.input_formats)
    texts = f"the block of {inputs}", f"the sum {a:#010x}", f"the sum {b:#010x}"
    example = Example(first, a, b, *texts, on_one_line(group.listing.text), group.mode, file, group.line)
    return Finding(BLOCKS, count, example, {conversion_name(group): count})


def conversion_name(group: Group) -> str:
    return group.listing.name if isinstance(group.listing, PtxForm) else instruction_of(group)


def _registers_text(
    registers: Mapping[str, int], formats: Mapping[str, Format], shown: Mapping[str, int]
) -> str:
    texts = [register_text(name, registers[name], formats.get(name), bits) for name, bits in shown.items()]
    if len(texts) > _MOST_REGISTERS + 1:
        texts[_MOST_REGISTERS:] = [f"and {counted(len(texts) - _MOST_REGISTERS, 'more register')}"]
    return ", ".join(texts)
