"""Mismatches as text and as JSON. Each has the command that replays it."""

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from vcvt.document import Lines, Strong
from vcvt.isa import DEFAULT_MODE, FP16_OVFL, WORD, Format, Rules, ones
from vcvt.machine import Bitwise, Convert, bind, dataflow, register_text, values_text
from vcvt.text import counted, ends_text, hex_text
from vcvt_conformance.results.model import GroupResult, Label, Mismatch, PublishedFigure, WrongBlock
from vcvt_vectors.format import Field, Group, Span, Sweep
from vcvt_vectors.store import Manifest, capture_id


def titled(lines: list[str]) -> Lines:
    return Lines([Strong(lines[0]), *lines[1:]])


def _replay_command(mismatch: Mismatch) -> str:
    return replay_line(mismatch.group, mismatch.rules, mismatch.mode, mismatch.inputs, mismatch.lane or 0)


def replay_line(group: Group, rules: Rules, mode: int, inputs: Mapping[str, int], lane: int) -> str:
    """It is made from the parsed program and numbers, so no text of the file reaches the shell."""
    flow = dataflow(group.program, rules)
    if flow.crosses_lanes and not group.sweep:
        return f"# {flow.lane_reader} needs the whole wave, so give the case's registers to vcvt.execute"
    words = ["vcvt", "run", group.program.text.replace("\n", "\\n")]
    words += [f"{name}={bits:#010x}" for name, bits in sorted(inputs.items()) if flow.uses(name)]
    words += ["--arch", rules.target.name]
    if mode == DEFAULT_MODE | FP16_OVFL:
        words.append("--fp16-ovfl")
    elif mode != DEFAULT_MODE:
        words += ["--mode", f"{mode:#x}"]
    if group.partial_wave and not group.partial_wave.is_active(lane):
        words.append("--inactive")
    for name, choice in rules.changed.items():
        words += ["--rule", f"{name}={choice}"]
    return shlex.join(words)


def _input_text(mismatch: Mismatch) -> str:
    group = mismatch.group
    formats = dataflow(group.program, mismatch.rules).input_formats
    if group.sweep is None:
        return ", ".join(
            register_text(name, bits, formats.get(name)) for name, bits in mismatch.inputs.items()
        )
    return swept_text(group, group.sweep, Span(mismatch.first, mismatch.last), formats)


def field_text(field: Field | Sweep) -> str:
    return f"{field.register}[{field.shift + field.bits - 1}:{field.shift}]"


def swept_text(group: Group, sweep: Sweep, span: Span, formats: Mapping[str, Format]) -> str:
    ends = sorted(set(span))
    text = sweep.register if sweep.bits == 32 else field_text(sweep)
    text += " = " + ends_text(*span, lambda end: hex_text(end & ones(sweep.bits), sweep.bits))
    if fmt := formats.get(sweep.register):
        field = ones(sweep.bits) << sweep.shift
        registers = [group.sweep_inputs(sweep, end)[sweep.register] for end in ends]
        text += f" ({' to '.join(values_text(bits, fmt, field) for bits in registers)})"
    if outer := sweep.outer:
        values = ends_text(*span, lambda end: str(end >> sweep.bits))
        text += f", as {field_text(outer)} is {values}"
    return f"{text}, {counted(span.size, 'input')}"


def _results_text(mismatch: Mismatch, registers: Mapping[str, int]) -> str:
    group, case, texts = mismatch.group, mismatch.case, []
    formats = dataflow(group.program, mismatch.rules).output_formats
    for name, bits in registers.items():
        mask = group.mask_of(name, case)
        differing = mask & (mismatch.expected[name] ^ mismatch.got[name] if mismatch.got else WORD)
        texts.append(
            register_text(name, bits, formats.get(name), differing)
            + (f" under mask {mask:#010x}" if mask != WORD else "")
        )
    return ", ".join(texts)


def mismatch_lines(suite: str, mismatch: Mismatch, checked: str = "model") -> list[str]:
    group, case = mismatch.group, mismatch.case
    match = group.match_of(case) if case else "bits"
    details = [Label.of("", mismatch.origin).text, *((case.id, case.note) if case else ())]
    details.append(None if mismatch.lane is None else f"lane {mismatch.lane}")
    expected = _results_text(mismatch, mismatch.expected)
    if match == "nan":
        expected = ", ".join(
            f"a NaN in {name} under mask {group.mask_of(name, case):#010x}" for name in mismatch.expected
        )
    got = "no result under these rules" if mismatch.got is None else _results_text(mismatch, mismatch.got)
    if group.flow.has_dpp:
        got += _routing_text(mismatch)
    elif group.flow.lane_scales and not group.sweep:
        got += _scale_text(mismatch)
    if match == "some-seed":
        got += "; no other seed matches either"
    if match == "bits" and not group.sweep and _has_another_nan(mismatch):
        got += "; to accept any NaN, use match: nan"
    if group.mode is None:
        got += "; FP16_OVFL is unknown, and neither setting matches"
    if mismatch.only_model:
        got += f"; only the {mismatch.only_model} differs, which is a fault in vcvt"
    return [
        f"{suite}:{mismatch.line} ({'; '.join(filter(None, details))})",
        f"  input     {_input_text(mismatch)}",
        f"  expected  {expected}",
        f"  {checked:<10}{got}",
        f"  replay    {_replay_command(mismatch)}",
    ]


def _has_another_nan(mismatch: Mismatch) -> bool:
    """Whether some value under the mask differs, and is a NaN on both sides."""
    formats = dataflow(mismatch.group.program, mismatch.rules).output_formats
    for name, got in (mismatch.got or {}).items():
        if fmt := formats.get(name):
            mask = mismatch.group.mask_of(name, mismatch.case)
            for offset in range(0, 32, fmt.width):
                a, b = (
                    ((each & mask) >> offset) & ones(fmt.width) for each in (mismatch.expected[name], got)
                )
                if a != b and fmt.is_nan(a) and fmt.is_nan(b):
                    return True
    return False


def _routing_text(mismatch: Mismatch) -> str:
    """The input shown is the lane's own, which is not what DPP reads."""
    group, lane = mismatch.group, mismatch.lane or 0
    actions = bind(group.program, mismatch.rules)
    dpps = (each.dpp for each in actions if isinstance(each, Convert | Bitwise) and each.dpp)
    route = group.whole_wave.route(next(dpps))
    if not route.written[lane]:
        return "; its first DPP instruction does not write this lane"
    source = route.sources[lane]
    return f"; its first DPP instruction reads {'zero' if source is None else f'lane {source}'}"


def _scale_text(mismatch: Mismatch) -> str:
    """Likewise for the scale that scale_sel reads."""
    group, lane = mismatch.group, mismatch.lane or 0
    actions = (each for each in bind(group.program, mismatch.rules) if isinstance(each, Convert))
    action = next(each for each in actions if each.statement.encoding.scale_bits)
    if action.refusal:
        return ""
    source, byte = (
        group.whole_wave.scale_lanes(action.scale_place)[lane],
        action.scale_place.offsets[lane // 16] // 8,
    )
    where = "zero, since its lane is inactive" if source is None else f"byte {byte} in lane {source}"
    return f"; by scale_sel, the model's scale is {where}"


def _block_lines(block: WrongBlock) -> list[str]:
    group = block.group
    formats = dataflow(group.program, block.rules).input_formats
    return [
        f"{block.file.path}:{group.line} ({Label.of('', block.file.origin_of(group)).text}; a checksum of "
        "many results)",
        f"  input     {swept_text(group, block.sweep, block.span, formats)}",
        f"  expected  the sum {block.expected:#010x}",
        "  model     "
        + ("no result under these rules" if block.got is None else f"the sum {block.got:#010x}"),
    ]


def _figure_lines(result: GroupResult, figure: PublishedFigure) -> list[str]:
    return [
        f"{result.name}: {figure.name}",
        f"  published {figure.published}",
        f"  model     {figure.computed}",
        f"  source    {result.source}",
    ]


def finding_lines(result: GroupResult, most: int) -> list[list[str]]:
    """The lines of each of its first findings."""
    figures = [_figure_lines(result, figure) for figure in result.wrong_figures[:most]]
    blocks = [_block_lines(block) for block in result.blocks[:most]]
    return figures + blocks + [mismatch_lines(result.suite, each) for each in result.mismatches[:most]]


def block_json(block: WrongBlock, captures: Mapping[Path, Manifest]) -> dict[str, Any]:
    group, sweep, own_id = block.group, block.sweep, capture_id(block.file)
    return {
        "capture": next((each.refines for each in captures.values() if each.id == own_id), None) or own_id,
        "file": str(block.file.path),
        "line": group.line,
        "kind": block.file.origin_of(group).kind,
        "chip": block.file.arch,
        "arch": block.rules.target.name,
        "asm": group.listing.text,
        "mode": block.mode,
        "in": group.sweep_inputs(sweep, 0),
        "register": sweep.register,
        "bits": sweep.bits,
        "shift": sweep.shift,
        "first": block.span.first,
        "last": block.span.last,
        "expected": block.expected,
        "got": block.got,
    }


def range_json(result: GroupResult, mismatch: Mismatch) -> dict[str, Any]:
    group, case = mismatch.group, mismatch.case
    return {
        "file": result.suite,
        "line": mismatch.line,
        "id": case.id if case else None,
        "kind": mismatch.origin.kind,
        "arch": mismatch.rules.target.name,
        "asm": group.program.text,
        "mode": mismatch.mode,
        "lane": mismatch.lane,
        "register": group.sweep.register if group.sweep else None,
        "first": mismatch.first if group.sweep else None,
        "last": mismatch.last if group.sweep else None,
        "count": mismatch.count,
        "in": dict(mismatch.inputs),
        "text": _input_text(mismatch),
        "expected": dict(mismatch.expected),
        "mask": {name: group.mask_of(name, case) for name in mismatch.expected},
        "got": None if mismatch.got is None else dict(mismatch.got),
        "replay": _replay_command(mismatch),
    }
