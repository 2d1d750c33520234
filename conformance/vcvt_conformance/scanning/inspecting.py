"""Scans the routines of one code object or assembly file."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from vcvt.errors import VcvtError, quoted, suggestion
from vcvt.isa import INSTRUCTIONS, Target
from vcvt.loader import CodeLine, Routine
from vcvt.wave import AsmLine, Hazard, MissingWait, is_matrix, is_modelled, missing_wait
from vcvt_conformance.scanning.bounds import Bounds
from vcvt_conformance.scanning.findings import Finding, Level, ScannedKernel, Trap, finding, folded
from vcvt_conformance.scanning.flow import Flow
from vcvt_conformance.scanning.meanings import byte_formats_of, port_findings, rule_findings
from vcvt_conformance.scanning.modes import Modes
from vcvt_conformance.scanning.ranges import Ranges
from vcvt_conformance.scanning.undefined import UndefinedBits
from vcvt_conformance.scanning.walk import Walk, walk_routine

_NARROW_FLOAT = r"(?:fp[468]|bf[68]|b?f16)"
_CONVERSION = re.compile(rf"[vs]_cvt_(?!.*[iu](?:8|16|32))(?:\w+_)?{_NARROW_FLOAT}(?:_|$)")
# LLVM's conversions of integers that the kernel machine does not run.
_OTHER_CONVERSION = re.compile(
    r"v_cvt_(?:norm_[iu]16_f16|pk_?norm_[iu]16_f(?:16|32)|pk(?:accum)?_u8_f32|off_f32_i4)"
)
_MAY_WRITE_A_PART = re.compile(r"op_sel|dst_sel|_cvt_")


@dataclass
class Inspection:
    kernels: list[ScannedKernel] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)  # why some of the code was not scanned


def inspect(routines: list[Routine], file: str, member: str, to: Target | None) -> Inspection:
    """A function is scanned as a part of each kernel that calls it, and else on its own."""
    inspection, called = Inspection(), set[int]()
    functions = {each.entry for each in routines if each.is_function}
    for routine in routines:
        if routine.is_function and routine.entry in called:
            continue
        try:
            walk = walk_routine(routine, functions)
        except VcvtError as error:
            inspection.gaps.append(f"{quoted(routine.name)} was not scanned, since {error}")
            continue
        called |= set() if routine.is_function else walk.called
        mnemonics = _mnemonics(walk)
        unknown = set(filter(_is_unknown_conversion, mnemonics))
        walk.gaps += _unknown_lines(walk, unknown) if unknown else []
        conversions = {
            name: count
            for name, count in mnemonics.items()
            if _CONVERSION.match(name) and name not in unknown
        }
        matrices = {name: count for name, count in mnemonics.items() if is_matrix(name)}
        findings = folded(_findings(walk, not conversions.keys().isdisjoint(INSTRUCTIONS), to))
        if walk.lines and (conversions or matrices or findings or not routine.is_function):
            kernel = ScannedKernel(
                file, member, routine.name, routine.target.name, conversions, matrices, tuple(findings)
            )
            inspection.kernels.append(kernel)
        for line, reason in walk.gaps[:1]:
            place = f"{line.place}, {quoted(line.text)}" if line.text else line.place
            inspection.gaps.append(f"{quoted(routine.name)} was scanned only in part: at {place}, {reason}")
    return inspection


def _mnemonics(walk: Walk) -> dict[str, int]:
    """Of the conversions, and of the matrix instructions that read 8-bit floats. An address counts once."""
    texts = {
        line.address: line.text
        for line in walk.lines
        if line.text.startswith(("v_cvt", "s_cvt")) or is_matrix(line.text)
    }
    counts = Counter[str]()
    for text, count in Counter(texts.values()).items():
        if not is_matrix(text) or byte_formats_of(text):
            counts[_mnemonic(text.partition(" ")[0])] += count
    return dict(sorted(counts.items()))


@lru_cache(maxsize=1024)
def _mnemonic(word: str) -> str:
    return AsmLine(word).mnemonic


def _is_unknown_conversion(name: str) -> bool:
    return not (
        is_matrix(name) or name in INSTRUCTIONS or is_modelled(name) or _OTHER_CONVERSION.fullmatch(name)
    )


def _unknown_lines(walk: Walk, unknown: set[str]) -> Iterator[tuple[CodeLine, str]]:
    for line in walk.lines:
        if (name := _mnemonic(line.text.partition(" ")[0])) in unknown:
            yield line, f"vcvt knows no conversion of that name{suggestion(name, INSTRUCTIONS)}"


def _findings(walk: Walk, has_conversions: bool, to: Target | None) -> Iterator[Finding]:
    yield from _missing_waits(walk)
    ranges = None
    if has_conversions:
        flow = Flow(walk)
        problems = [(step, each) for step, each in enumerate(flow.effects) if each.problem]
        walk.gaps += [(walk.lines[step], str(each.problem)) for step, each in problems]
        # An instruction whose destination is unknown would make every later finding doubtful.
        if all(each.results for _, each in problems):
            bounds = Bounds(flow)
            ranges = Ranges(bounds, Modes(bounds))
            yield from _overlaps(flow)
            yield from UndefinedBits(bounds).findings()
            yield from ranges.findings()
            yield from rule_findings(ranges, to)
    if to:
        yield from port_findings(walk.lines, ranges, walk.routine.target, to)


def _missing_waits(walk: Walk) -> Iterator[Finding]:
    """A jump is itself a wait state, so only the next line can come too soon."""
    target = walk.routine.target
    for line in walk.lines if target.family.wait_states else ():
        if line.text.startswith("v_") and _MAY_WRITE_A_PART.search(line.text):
            following = walk.routine.line_at(line.next)
            if wait := _missing_wait(line.text, following.text, target):
                message = (
                    f"It uses {wait.register} right after {line.place} wrote a part of it, and such a pair "
                    "needs a wait state. It may get the old bits: in a register that was 0, a byte just set "
                    "to 0x42 may still read as 0. Put `s_nop 0` or an unrelated instruction between them."
                )
                yield finding(Trap.MISSING_WAIT, Level.ERROR, following, message)


@lru_cache(maxsize=1 << 14)
def _missing_wait(text: str, following: str, target: Target) -> MissingWait | None:
    try:
        return missing_wait(AsmLine(text), [AsmLine(following)], target, [Hazard.PARTIAL_WRITE])
    except VcvtError:  # text that is no instruction, which the flow reports
        return None


def _overlaps(flow: Flow) -> Iterator[Finding]:
    for line, effect in zip(flow.walk.lines, flow.effects, strict=True):
        if effect.convert and effect.convert.statement.instruction.multi_pass:
            read = {name for each in effect.sources for name in each.registers}
            if shared := [name for name in effect.writes if name in read]:
                message = (
                    f"This form writes its destination in several passes, and {shared[0]} is also a source. "
                    f"A later pass may read the codes that an earlier one wrote, so 1.0 in {shared[0]} may "
                    'not be converted as 1.0. Give it its own destination: in inline assembly, "=&v".'
                )
                yield finding(Trap.OVERLAP, Level.ERROR, line, message)
