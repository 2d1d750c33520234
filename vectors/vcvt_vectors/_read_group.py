"""Reads one entry of `groups`."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from vcvt._asm.program import Program, load_program
from vcvt._errors import quoted, suggestion
from vcvt._machine.values import mode_warning
from vcvt._machine.waves import make_wave
from vcvt._tables.formats import WORD, ones
from vcvt._tables.mode import DEFAULT_MODE, MODELLED_BITS
from vcvt._tables.rules import RULES
from vcvt._tables.targets import TARGETS, Target
from vcvt_vectors._model import MATCHES, Group, Origin
from vcvt_vectors._nodes import Node, optional_text
from vcvt_vectors._ptx import find_ptx_form
from vcvt_vectors._read_case import read_case
from vcvt_vectors._read_origin import read_origin
from vcvt_vectors._read_registers import RegisterReader
from vcvt_vectors._read_sweep import read_sweep

GROUP_KEYS = (
    *("asm", "code", "origin", "note", "probe", "mode", "mode_seen", "wave", "exec"),
    *("in", "mask", "match", "cases", "sweep", "unstable", "runs", "digests"),
)
_PTX_KEYS = ("asm", "origin", "note", "in", "mask", "cases", "sweep", "unstable", "runs", "digests")


def read_group(
    node: Node, model: Target | None, origin: Origin, own_chip: bool, warn: Callable[[Node, str], None]
) -> Group:
    """With no model, it is PTX. `own_chip` says that the file is about the model's chip, and has our code."""
    fields = node.fields("a group", GROUP_KEYS if model else _PTX_KEYS, required=("asm",))
    asm, target = fields["asm"].text("asm"), model or TARGETS[0]  # for PTX, it lends its register names
    with fields["asm"].blame():
        group = Group(asm, load_program(asm, model) if model else find_ptx_form(asm))
    registers = RegisterReader(target, group.flow, warn)
    for message in registers.flow.warnings:
        warn(fields["asm"], message)
    group = replace(
        group,
        code=_read_code(fields["code"], group.program if own_chip else None) if "code" in fields else None,
        mode=_read_mode(fields["mode"], warn) if "mode" in fields else DEFAULT_MODE,
        mode_seen=fields["mode_seen"].integer("mode_seen", 0, WORD) if "mode_seen" in fields else None,
        wave=fields["wave"].integer("wave", 32, 64) if "wave" in fields else None,
        exec_mask=fields["exec"].integer("exec", 0, ones(64)) if "exec" in fields else None,
        inputs=registers.inputs(fields.get("in")),
        masks=registers.masks(fields.get("mask")),
        match=fields["match"].choice("match", MATCHES) if "match" in fields else None,
        origin=read_origin(fields["origin"], origin) if "origin" in fields else None,
        note=optional_text(fields, "note"),
        line=node.line,
        probe=optional_text(fields, "probe"),
    )
    with (fields.get("wave") or fields.get("exec") or node).blame():
        make_wave(target, group.wave, group.exec_mask)
    if (
        group.mode_seen is not None
        and group.mode is not None
        and (group.mode ^ group.mode_seen) & MODELLED_BITS
    ):
        raise fields["mode_seen"].error(
            "mode_seen contradicts mode, so the results were not made in that mode"
        )
    if group.mode_seen is not None and group.mode is None:
        raise fields["mode_seen"].error("mode_seen contradicts mode: unknown; give that image as the mode")
    group = _read_results(node, fields, group, group.origin or origin, registers, own_chip)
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
    node: Node,
    fields: dict[str, Node],
    group: Group,
    origin: Origin,
    registers: RegisterReader,
    own_chip: bool,
) -> Group:
    present = [name for name in ("cases", "sweep", "runs", "digests") if name in fields]
    if present in (["sweep", "runs"], ["sweep", "digests"]):
        return replace(group, sweep=read_sweep(fields, group, registers))
    if "runs" in present and "digests" in present:
        raise node.error("this group has both `runs` and `digests`; a sweep takes one of them")
    if "unstable" in fields and "sweep" not in fields:
        raise fields["unstable"].error("a group's `unstable` is for a sweep; each case has its own")
    if present == ["cases"] and fields["cases"].content:
        cases = tuple(
            read_case(case, group, origin, registers, own_chip) for case in fields["cases"].items("cases")
        )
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
