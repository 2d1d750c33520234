"""Gathers what a capture shows of its plain fp8 and bf8 conversions, from cases and sweeps alike."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from vcvt._tables.formats import F32, Format, ones
from vcvt._tables.mode import DEFAULT_MODE, FP16_OVFL
from vcvt_conformance._diff.casts.recorded import Swept, swept_element
from vcvt_conformance._diff.diagnosis import usual_behaviour
from vcvt_conformance._diff.diagnosis.fit import sample
from vcvt_conformance._diff.numbers import Flags, Integers
from vcvt_vectors._model import Group, Span, Sweep, VectorFile

NEAREST, STOCHASTIC, WIDENING = "Narrowing", "Stochastic narrowing", "Widening"

_ODD_FORMS = ("sdwa-mismatch", "clamp-omod", "plain-widen")  # their probes may convert something else


class Samples(NamedTuple):
    source: Format
    result: Format
    instructions: list[str]
    rows: Integers  # columns of input, result, seed and FP16_OVFL

    @property
    def bits(self) -> Integers:
        return np.asarray(self.rows[:, 0])

    @property
    def results(self) -> Integers:
        return np.asarray(self.rows[:, 1])

    @property
    def seeds(self) -> Integers:
        return np.asarray(self.rows[:, 2])

    @property
    def clamped(self) -> Flags:
        return self.rows[:, 3].astype(bool)

    def where(self, wanted: Flags) -> "Samples":
        return self._replace(rows=self.rows[wanted])


def gather(files: Iterable[VectorFile]) -> dict[str, dict[str, Samples]]:
    """By the kind of conversion, and then by `fp8` or `bf8`."""
    pools: dict[tuple[str, str], list[tuple[Swept, Integers]]] = defaultdict(list)
    for group in (group for file in files for group in file.groups if _is_plain(group)):
        for part, sweep in _as_sweeps(group):
            swept = swept_element(part, sweep)
            if swept and not (swept.inputs.absolute or swept.inputs.negate or "scale" in swept.options):
                source = swept.inputs.source
                narrow = min(source, swept.result, key=lambda fmt: fmt.width)
                kind = WIDENING if source is narrow else NEAREST if swept.seed is None else STOCHASTIC
                pools[kind, narrow.name[:3]].append((swept, _rows(part, sweep, swept)))
    found: dict[str, dict[str, Samples]] = {kind: {} for kind in (NEAREST, STOCHASTIC, WIDENING)}
    for kind, name in sorted(pools, key=lambda key: key[1], reverse=True):
        swepts, rows = zip(*pools[kind, name], strict=True)
        instructions = sorted({each.name for each in swepts})
        distinct = np.unique(np.concatenate(rows), axis=0)
        found[kind][name] = Samples(swepts[0].inputs.source, swepts[0].result, instructions, distinct)
    return found


def _is_plain(group: Group) -> bool:
    flow = group.flow
    widths = {fmt.width for fmt in (*flow.input_formats.values(), *flow.output_formats.values())}
    return (
        8 in widths
        and group.mode in (DEFAULT_MODE, DEFAULT_MODE | FP16_OVFL)
        and group.probe not in _ODD_FORMS
        and not group.partial_wave
    )


def _as_sweeps(group: Group) -> Iterator[tuple[Group, Sweep]]:
    """A case becomes a sweep of one input, for each element that it may convert."""
    if group.sweep:
        yield group, group.sweep
    for case in group.cases:
        if case.unstable or group.lanes(case) > 1 or group.match_of(case) != "bits":
            continue
        given, results = group.inputs_of(case), [case.outputs.get(name) for name in group.flow.result]
        words = [each for each in results if isinstance(each, int)]
        single = replace(group, inputs=given, masks={**group.masks, **case.masks})
        for name, fmt in group.flow.input_formats.items() if words == results else ():
            if fmt is F32 and isinstance(bits := given.get(name), int):
                yield single, Sweep(name, 32, 0, bits, bits, ((bits, *words),))


def _rows(group: Group, sweep: Sweep, swept: Swept) -> Integers:
    """Both ends of each run, and the inputs at which another behaviour would end one."""
    table, span = swept.runs(sweep), Span(sweep.first, sweep.last)
    if sweep.size <= ones(8) + 1:
        bits: Integers = np.arange(span.first, span.last + 1)
    else:
        telling = sample(swept.inputs, span, [usual_behaviour(swept.cast(swept.runs(sweep)))])
        bits = np.concatenate([table.starts, sweep.run_ends, telling])
    for low, high in sweep.unstable:
        bits = bits[(bits < low) | (bits > high)]
    columns = np.broadcast_arrays(bits, table.at(bits), swept.seed or 0, group.mode != DEFAULT_MODE)
    return np.stack(columns, axis=1).astype(np.int64)
