"""Reads a group's `sweep` and `runs`."""

from dataclasses import replace

from vcvt._machine.values import register_name, value_bits
from vcvt._tables.formats import F32, ones
from vcvt_vectors._model import Field, Group, Sweep
from vcvt_vectors._nodes import Node, optional_text
from vcvt_vectors._read_digests import read_digests, read_unstable
from vcvt_vectors._read_registers import RegisterReader

FIELD_KEYS = ("register", "bits", "shift")
SWEEP_KEYS = (*FIELD_KEYS, "outer", "first", "last", "note")


def read_sweep(keys: dict[str, Node], group: Group, registers: RegisterReader) -> Sweep:
    """`keys` are the group's."""
    node = keys["sweep"]
    fields = node.fields("sweep", SWEEP_KEYS, required=("register", "bits"))
    inner = _read_field(fields, 32, registers)
    sweep = Sweep(*inner, 0, ones(inner.bits), note=optional_text(fields, "note"))
    if "outer" in fields:
        outer_fields = fields["outer"].fields("outer", FIELD_KEYS, required=("register", "bits"))
        outer = _read_field(outer_fields, 32 - inner.bits, registers)
        if outer.register == inner.register:
            raise fields["outer"].error("the outer field must be in another register")
        sweep = replace(sweep, outer=outer, last=ones(inner.bits + outer.bits))
    _check_group(node, sweep, group, registers)
    first, last = (
        _read_input(fields[name], name, sweep, registers) if name in fields else default
        for name, default in (("first", sweep.first), ("last", sweep.last))
    )
    if first > last:
        raise node.error(f"this sweep checks nothing: first, {first:#x}, is past last, {last:#x}")
    sweep = replace(sweep, first=first, last=last)
    if "unstable" in keys:
        sweep = replace(sweep, unstable=read_unstable(keys["unstable"], sweep))
    if "digests" in keys:
        return replace(sweep, digests=read_digests(keys["digests"], sweep))
    return _read_runs(keys["runs"], sweep, registers)


def _read_field(fields: dict[str, Node], widest: int, registers: RegisterReader) -> Field:
    with fields["register"].blame():
        register = register_name(fields["register"].text("register"), registers.target)
    if not widest:
        raise fields["bits"].error("a sweep of 32 bits leaves none for an outer field")
    bits = fields["bits"].integer("bits", 1, widest)
    shift = fields["shift"].integer(f"the shift of {bits} bits", 0, 32 - bits) if "shift" in fields else 0
    return Field(register, bits, shift)


def _check_group(node: Node, sweep: Sweep, group: Group, registers: RegisterReader) -> None:
    flow, swept = registers.flow, [sweep.register, *(sweep.outer[:1] if sweep.outer else ())]
    for name in swept:
        if name not in flow.sources + flow.kept or not flow.result:
            raise node.error(f"this sweep checks nothing: no vector instruction of the program reads {name}")
        if name in flow.mode_sources:
            raise node.error(f"{name} is written to MODE, so it cannot be swept; use a group for each mode")
    if not any(group.mask_of(name) for name in flow.result):
        raise node.error("this sweep checks nothing: its mask is zero")
    if stray := [name for name in group.masks if name not in flow.result]:
        raise node.error(f"mask names {stray[0]}, but the runs hold only {', '.join(flow.result)}")
    if group.exec_mask is not None or any(isinstance(value, tuple) for value in group.inputs.values()):
        raise node.error("a sweep takes no exec, and no list of lanes")
    if flow.crosses_lanes:
        raise node.error("a sweep takes no DPP; use cases, with a list of lanes")
    if group.match not in (None, "bits"):
        raise node.error(f"a sweep compares bits; match: {group.match} is for cases")
    with node.blame():
        flow.require({*group.inputs, *swept})


def _read_input(node: Node, what: str, sweep: Sweep, registers: RegisterReader) -> int:
    if (word := node.hex_word()) is not None and word <= ones(sweep.width):
        return word
    is_f32 = sweep.bits == 32 and registers.flow.input_formats.get(sweep.register) is F32
    number = registers.number(what, node, is_f32)
    if isinstance(number, float) and is_f32:
        with node.blame(f"{what}: "):
            return value_bits(number, F32)
    return node.integer(f"{what} of a {sweep.width}-bit sweep", 0, ones(sweep.width))


def _read_runs(node: Node, sweep: Sweep, registers: RegisterReader) -> Sweep:
    results, runs = registers.flow.result, list[tuple[int, ...]]()
    if not node.content:
        raise node.error("this sweep checks nothing: it has no runs")
    for row in node.items("runs"):
        cells = row.items("a run")
        if len(cells) != 1 + len(results):
            raise row.error(
                f"a run is [first input, {', '.join(results)}], but this one has {len(cells)} entries"
            )
        start = _read_input(cells[0], "the first input", sweep, registers)
        if not runs and start != sweep.first:
            raise row.error(
                f"runs must be sorted and start at the sweep's first input, {sweep.first:#x}, not {start:#x}"
            )
        if runs and start <= runs[-1][0]:
            raise row.error(
                f"unsorted runs: {start:#x} must come after {runs[-1][0]:#x}, in increasing order"
            )
        if start > sweep.last:
            raise row.error(f"this run starts at {start:#x}, past the sweep's last input, {sweep.last:#x}")
        runs.append((start, *map(registers.output, results, cells[1:])))
    return replace(sweep, runs=tuple(runs), run_lines=tuple(row.line for row in node.items("runs")))
