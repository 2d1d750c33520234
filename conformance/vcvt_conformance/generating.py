"""Fills the plan with the reference model's results. The fast path has no part in this."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from vcvt.arguments import PathName, as_path
from vcvt.errors import UndefinedResultError, VcvtError
from vcvt.files import read_text
from vcvt.isa import WORD, Rules, Target, find_targets, rules_for
from vcvt.reference import Lane, WholeWave, run_on_arrays
from vcvt.version import __version__
from vcvt_conformance.execution import Progress, counter, keep_freed_memory
from vcvt_vectors.format import (
    Case,
    Digests,
    Group,
    Origin,
    Registers,
    Span,
    Sweep,
    VectorFile,
    digest,
    pieces,
    read_file,
    render,
)
from vcvt_vectors.planning import model_plan
from vcvt_vectors.store import require_writable, write_atomically

__all__ = ["generate_vectors", "is_generated", "reference_runs"]


HEADER = "# Written by `vcvt vectors generate`. This is model output, not hardware output.\n"

# Between two of these f32 inputs the default rules are monotonic: finite values, Inf, NaNs, for each sign.
_MONOTONIC_PIECES = (0x00000000, 0x7F800000, 0x7F800001, 0x80000000, 0xFF800000, 0xFF800001, 1 << 32)

_MOST_RUNS, _DIGESTS = 256, 16
_INPUTS_AT_A_TIME = 1 << 14  # so that they stay in the cache

_Result = tuple[int, ...]


def generate_vectors(
    output: PathName = "model", *, arch: str | Iterable[str] | None = None, progress: Progress | None = None
) -> list[Path]:
    """Writes the model vectors as `output/<arch>/<name>.yaml`, and gives their paths.

    The bytes are the same every time. It replaces only files that it wrote, and that no one has edited since.
    """
    folder = as_path(output, "output")
    jobs = {
        folder / target.name / f"{name}.yaml": (target, groups)
        for target in find_targets(arch)
        for name, groups in model_plan(target).items()
    }
    advance = counter(len(jobs), progress)
    for path in jobs:
        _require_replaceable(path)
    for path, job in jobs.items():
        write_atomically(path, model_text(*job))
        advance(1)
    return list(jobs)


def model_text(target: Target, groups: list[Group]) -> str:
    rules = rules_for(target)
    chosen = {rule.name: rules[rule.name] for rule in rules.applicable}
    origin = Origin("model", model="vcvt reference model", version=__version__, rules=chosen)
    filled = []
    for group in groups:
        with suppress(UndefinedResultError):  # a probe of a form that only hardware can answer for
            filled.append(_fill(group, rules))
    return HEADER + render(VectorFile(Path(), target.name, target, origin, tuple(filled)))


def is_generated(path: Path) -> bool:
    """Whether this command wrote the file, and no one has edited it since."""
    try:
        read_file(path)
        text = read_text(path)
    except VcvtError:
        return False
    return text.startswith(HEADER.strip()) and "\nchecksum: " in text


def _require_replaceable(path: Path) -> None:
    require_writable(path)
    if path.exists() and not is_generated(path):
        raise VcvtError(
            f"{path} was edited, or not written by this command; remove it, or choose another folder"
        )


def _fill(group: Group, rules: Rules) -> Group:
    if (sweep := group.sweep) is None:
        cases = (replace(case, outputs=_outputs(group, case, rules)) for case in group.cases)
        return replace(group, cases=tuple(cases))
    if _MOST_RUNS < sweep.size < 1 << 32:
        return replace(group, sweep=replace(sweep, digests=_digests(group, sweep)))
    return replace(group, sweep=replace(sweep, runs=tuple(reference_runs(group, sweep, rules))))


def _outputs(group: Group, case: Case, rules: Rules) -> Registers:
    (mode,), given = group.modes, group.inputs_of(case)
    if group.partial_wave:
        results = WholeWave(group.whole_wave).run(group.program, rules, given, mode)
        is_uniform = group.flow.lane_scales and all(len(set(lanes)) == 1 for lanes in results.values())
        return {name: lanes[0] for name, lanes in results.items()} if is_uniform else results
    single = {name: bits for name, bits in given.items() if isinstance(bits, int)}
    return Lane().run(group.program, rules, single, mode)


def _digests(group: Group, sweep: Sweep) -> Digests:
    (mode,), block, sums = group.modes, sweep.size // _DIGESTS, []
    keep_freed_memory()
    for first in range(sweep.first, sweep.last + 1, block):
        total = 0
        for span in pieces(sweep, Span(first, first + block - 1), _INPUTS_AT_A_TIME):
            numbers = np.arange(span.first, span.last + 1)
            registers: dict[str, Any] = group.sweep_inputs(sweep, span.first)
            registers[sweep.register] += (numbers - span.first) << sweep.shift
            results = run_on_arrays(group.program, registers, mode)
            total += digest(numbers, [results[name] for name in group.flow.result])
        sums.append(total & WORD)
    return Digests(block, tuple(sums))


def reference_runs(group: Group, sweep: Sweep, rules: Rules) -> Iterator[tuple[int, ...]]:
    (mode,), registers = group.modes, group.flow.result

    def evaluate(value: int) -> _Result:
        written = Lane().run(group.program, rules, group.sweep_inputs(sweep, value), mode)
        return tuple(written[name] for name in registers)

    # A narrower field holds codes, which have no useful order, and are few enough to try one by one.
    bounds = _MONOTONIC_PIECES if sweep.bits == 32 else range(sweep.first, sweep.last + 2)
    previous = None
    for first, stop in pairwise(bounds):
        low = evaluate(first)
        high = low if stop - 1 == first else evaluate(stop - 1)
        for start, result in [(first, low), *_changes(evaluate, first, low, stop - 1, high)]:
            if result != previous:
                yield (start, *result)
            previous = result


def _changes(
    evaluate: Callable[[int], _Result], low: int, at_low: _Result, high: int, at_high: _Result
) -> Iterator[tuple[int, _Result]]:
    """By bisection: where a monotonic function is equal at both ends, it is constant between them."""
    if at_low == at_high:
        return
    if high == low + 1:
        yield high, at_high
        return
    middle = (low + high) // 2
    at_middle = evaluate(middle)
    yield from _changes(evaluate, low, at_low, middle, at_middle)
    yield from _changes(evaluate, middle, at_middle, high, at_high)
