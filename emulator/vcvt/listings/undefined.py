"""Where a GPU's result is undefined, though the model gives one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vcvt.isa import WORD, Target
from vcvt.listings.tracing import Step, Trace
from vcvt.wave import AsmLine, missing_wait


class _Origin(NamedTuple):
    register: str
    kept_by: int  # the line that left bits of it as they were
    used_by: int | None = None


def missing_waits(steps: Sequence[Step], target: Target) -> Iterator[str]:
    lines = [AsmLine(each.text) for each in steps]
    for at, line in enumerate(lines):
        if found := missing_wait(line, lines[at + 1 : at + 3], target):
            first, second = steps[at], steps[at + 1 + found.consumer]
            pair = (
                f"line {second.number} uses {found.register} too soon after line {first.number}"
                if first.number != second.number
                else f"{second.text!r} uses {found.register} too soon after {first.text!r}"
            )
            yield (
                f"{pair}, so a GPU's result is undefined: {found.hazard.value}. "
                f"On {target.name}, put s_nop {found.missing - 1} between them"
            )


def undefined_bits(zeros: Trace, ones: Trace) -> dict[str, int]:
    """From two runs, in which the registers that were not given start with those bits."""
    others = ones.results
    return {
        name: mask
        for name, bits in zeros.results.items()
        if (mask := (bits ^ others.get(name, ~bits)) & WORD)
    }


def undefined_uses(zeros: Trace, ones: Trace) -> Iterator[str]:
    """A partial write alone is no fault. It is one where the other bits are used, and reach a result."""
    origins: dict[str, _Origin] = {}
    for own, other in zip(zeros.steps, ones.steps, strict=False):
        if own.text != other.text:
            break
        used = next((origins[name] for name in own.reads if name in origins), None)
        for name, bits in own.results.items():
            if bits == other.results.get(name):
                origins.pop(name, None)
            elif used:
                origins[name] = used._replace(used_by=used.used_by or own.number)
            elif name not in origins or origins[name].used_by is None:
                origins[name] = origins.get(name, _Origin(name, own.number))
    parted = [each.text for each in zeros.steps] != [each.text for each in ones.steps]
    masks, reported = undefined_bits(zeros, ones), set()
    for name, origin in origins.items():
        if origin.used_by is not None and (name in masks or parted) and origin not in reported:
            reported.add(origin)
            result = name.partition("@")[0] + (" as it is stored" if "@" in name else "")
            effect = "the path that it takes" if parted else f"the bits {masks[name]:#010x} of {result}"
            yield (
                f"line {origin.used_by} uses bits of {origin.register} that were neither given nor written, "
                f"which line {origin.kept_by} keeps. A GPU leaves {effect} undefined; the model starts "
                f"{origin.register} as 0"
            )
