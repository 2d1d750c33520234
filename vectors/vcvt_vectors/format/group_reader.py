"""Reads one entry of `groups`, with its sweep's runs or digests."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from vcvt.asm import Program, load_program
from vcvt.errors import quoted, suggestion
from vcvt.isa import DEFAULT_MODE, EACH_BYTE, F32, MODELLED_BITS, RULES, TARGETS, WORD, Target, ones
from vcvt.machine import Input, make_wave, mode_warning, register_name, value_bits
from vcvt.ranges import Span
from vcvt_vectors.format.case_reader import RegisterReader, read_case, read_origin
from vcvt_vectors.format.model import MATCHES, RECIPE, Digests, Field, Group, Origin, Sweep
from vcvt_vectors.format.nodes import Fields, Node
from vcvt_vectors.format.ptx import find_ptx_form

DIGEST_KEYS = ("recipe", "block", "sums")


def read_digests(node: Node, sweep: Sweep) -> Digests:
    fields = node.fields("digests", DIGEST_KEYS, required=DIGEST_KEYS)
    if (recipe := fields["recipe"].text("recipe")).lower() != RECIPE:
        raise fields["recipe"].error(
            f"unknown recipe {quoted(recipe)}; this vcvt knows {RECIPE}, and a newer one may know more"
        )
    block = fields["block"].integer("block", 1, WORD + 1)
    nodes, wanted = fields["sums"].items("sums"), -(-sweep.size // block)
    if len(nodes) != wanted:
        raise fields["sums"].error(
            f"{sweep.size:,} inputs in blocks of {block:,} need {wanted:,} sums, but there are {len(nodes):,}"
        )
    return Digests(block, tuple(each.integer("a sum", 0, WORD) for each in nodes))


def read_unstable(node: Node, sweep: Sweep) -> tuple[Span, ...]:
    spans: list[Span] = []
    for row in node.items("unstable"):
        cells = row.items("an unstable range")
        if len(cells) != 2:
            raise row.error(f"an unstable range is [first, last], but this one has {len(cells)} entries")
        span = Span(*(cell.integer("an unstable input", sweep.first, sweep.last) for cell in cells))
        if span.first > span.last or (spans and span.first <= spans[-1].last):
            raise row.error("unstable ranges must be in increasing order, and must not overlap")
        spans.append(span)
    return tuple(spans)


FIELD_KEYS = ("register", "bits", "shift")
SWEEP_KEYS = (*FIELD_KEYS, "outer", "first", "last", "note")


def read_sweep(keys: Fields, group: Group, registers: RegisterReader) -> Sweep:
    """`keys` are the group's."""
    node = keys["sweep"]
    fields = node.fields("sweep", SWEEP_KEYS, required=("register", "bits"))
    inner = _read_field(fields, 32, registers)
    sweep = Sweep(*inner, 0, ones(inner.bits), note=fields.text("note"))
    if "outer" in fields:
        outer_fields = fields["outer"].fields("outer", (*FIELD_KEYS, "copies"), required=("register", "bits"))
        outer = _read_field(outer_fields, 32 - inner.bits, registers)
        if outer.register == inner.register:
            raise fields["outer"].error("the outer field must be in another register")
        most = (32 - outer.shift) // outer.bits
        copies = outer_fields["copies"].integer("copies", 1, most) if "copies" in outer_fields else 1
        sweep = replace(sweep, outer=outer, outer_copies=copies, last=ones(inner.bits + outer.bits))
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


def _read_field(fields: Fields, widest: int, registers: RegisterReader) -> Field:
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
    if flow.has_dpp:
        raise node.error("a sweep takes no DPP; use cases, with a list of lanes")
    if group.match not in (None, "bits"):
        raise node.error(f"a sweep compares bits; match: {group.match} is for cases")
    with node.blame():
        flow.require({*group.inputs, *swept})
    if not all(_is_one_scale(scale, sweep, group) for scale in flow.lane_scales):
        raise node.error(
            "scale_sel reads other lanes, so a sweep must give every lane the same scale in all four bytes: "
            "as an input, or as an outer field of 8 bits with copies: 4, over an inner one of 5 bits or more"
        )


def _is_one_scale(scale: Input, sweep: Sweep, group: Group) -> bool:
    """Whether every lane of a wave of consecutive inputs finds the same exponent there."""
    if sweep.outer and scale == sweep.outer.register and scale not in group.flow.written:
        return (sweep.outer.bits, sweep.outer_copies) == (8, 4) and sweep.bits >= 5
    if scale == sweep.register or scale in group.flow.written:
        return False
    word = scale if isinstance(scale, int) else group.sweep_inputs(sweep, 0)[scale]
    return word == (word & 0xFF) * EACH_BYTE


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


GROUP_KEYS = (
    *("asm", "code", "origin", "note", "probe", "mode", "mode_seen", "wave", "exec"),
    *("in", "mask", "match", "cases", "sweep", "unstable", "runs", "digests"),
)
_PTX_KEYS = ("asm", "origin", "note", "in", "mask", "cases", "sweep", "unstable", "runs", "digests")


def read_group(
    node: Node, model: Target | None, origin: Origin, own_chip: bool, warn: Callable[[Node, str], None]
) -> Group:
    """With no model, it is PTX."""
    fields = node.fields("a group", GROUP_KEYS if model else _PTX_KEYS, required=("asm",))
    asm, target = fields["asm"].text("asm"), model or TARGETS[0]  # for PTX, it lends its register names
    with fields["asm"].blame():
        group = Group(asm, load_program(asm, model) if model else find_ptx_form(asm))
    registers = RegisterReader(target, group.flow, own_chip, warn)
    for message in registers.flow.warnings:
        warn(fields["asm"], message)
    group = replace(
        group,
        code=_read_code(fields["code"], group.program if own_chip else None) if "code" in fields else None,
        mode=_read_mode(fields["mode"], warn) if "mode" in fields else DEFAULT_MODE,
        mode_seen=fields.integer("mode_seen", 0, WORD),
        wave=fields.integer("wave", 32, 64),
        exec_mask=fields.integer("exec", 0, ones(64)),
        inputs=registers.inputs(fields.get("in")),
        masks=registers.masks(fields.get("mask")),
        match=fields.choice("match", MATCHES),
        origin=read_origin(fields["origin"], origin) if "origin" in fields else None,
        note=fields.text("note"),
        line=node.line,
        probe=fields.text("probe"),
    )
    with (fields.get("wave") or fields.get("exec") or node).blame():
        make_wave(target, group.wave, group.exec_mask)
    if group.mode_seen is not None:
        contradiction = "mode_seen contradicts mode"
        if group.mode is None:
            raise fields["mode_seen"].error(f"{contradiction}: unknown; give that value as the mode")
        if (group.mode ^ group.mode_seen) & MODELLED_BITS:
            raise fields["mode_seen"].error(f"{contradiction}, so the results were not made in that mode")
    group = _read_results(node, fields, group, group.origin or origin, registers)
    for key, message in _idle_keys(group):
        warn(fields[key], message)
    return group


def _idle_keys(group: Group) -> Iterator[tuple[str, str]]:
    """Each key that changes nothing, with a warning."""
    if group.probe and group.probe not in RULES:
        yield "probe", f"probe names {quoted(group.probe)}, which is no rule{suggestion(group.probe, RULES)}"
    for name in group.masks if group.cases else ():
        if not any(name in case.outputs for case in group.cases):
            yield "mask", f"mask names {name}, which is in the out of no case"
    if (sweep := group.sweep) and sweep.bits == 32 and sweep.register in group.inputs:
        yield "in", f"{sweep.register} is given, but the sweep replaces all of its bits"


def _read_results(
    node: Node, fields: Fields, group: Group, origin: Origin, registers: RegisterReader
) -> Group:
    present = [name for name in ("cases", "sweep", "runs", "digests") if name in fields]
    if present in (["sweep", "runs"], ["sweep", "digests"]):
        return replace(group, sweep=read_sweep(fields, group, registers))
    if "runs" in present and "digests" in present:
        raise node.error("this group has both `runs` and `digests`; a sweep takes one of them")
    if "unstable" in fields and "sweep" not in fields:
        raise fields["unstable"].error("a group's `unstable` is for a sweep; each case has its own")
    if present == ["cases"] and fields["cases"].content:
        cases = tuple(read_case(case, group, origin, registers) for case in fields["cases"].items("cases"))
        return replace(group, cases=cases)
    problem = "has cases as well as a sweep" if "cases" in present and len(present) > 1 else "checks nothing"
    raise node.error(f"this group {problem}: it needs either `cases`, or `sweep` and `runs`")


def _read_mode(node: Node, warn: Callable[[Node, str], None]) -> int | None:
    if warning := mode_warning(node.text("mode")):
        warn(node, warning)
    return None if node.text("mode").lower() == "unknown" else node.integer("mode", 0, WORD)


def _read_code(node: Node, program: Program | None) -> bytes:
    try:
        code = bytes.fromhex(node.text("code"))
    except ValueError:
        raise node.error("code must be bytes in hex, in memory order, such as 04 a9 04 7e") from None
    if program and code != program.code:
        raise node.error(f"code is {code.hex(' ')}, but asm assembles to {program.code.hex(' ')}")
    return code
