"""A sweep in a vector file as a cast: the results of the one element that it varies."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from vcvt.errors import VcvtError, quoted, suggestion
from vcvt.fast import Words
from vcvt.isa import DEFAULT_MODE, F32, FP16_OVFL, Format, join_words, ones, rules_for
from vcvt.machine import SCALE_BIAS, Convert, bind
from vcvt.ranges import Span
from vcvt.reference import element_seeds, random_bits
from vcvt.text import option
from vcvt_conformance.casts.cast import Cast, CastKind, CastSettings, CastSpec, Inputs, Job
from vcvt_conformance.casts.instruction import CLAMP, options_of
from vcvt_conformance.casts.runs import Runs, differing_ranges
from vcvt_conformance.code_arrays import Integers
from vcvt_conformance.results import Label
from vcvt_vectors.format import Group, PtxForm, Sweep, VectorFile, read_file
from vcvt_vectors.store import find_files, survey


class SweptElement(NamedTuple):
    """The element that a sweep varies."""

    name: str  # of the instruction
    inputs: Inputs
    result: Format
    offset: int  # of its result, in the destination's bits
    seed: int | None = None
    options: tuple[str, ...] = ()
    kept_mask: int = 0
    clamp: bool = False  # where it may choose another format

    def runs(self, sweep: Sweep) -> Runs:
        joined = (join_words(run[1:]) for run in sweep.runs)
        codes = [(registers >> self.offset) & ones(self.result.width) for registers in joined]
        return Runs(np.array([run[0] for run in sweep.runs], np.uint32), np.array(codes, np.uint32))

    def cast(self, convert: Callable[[Words], Integers]) -> Cast:
        source = self.inputs.source
        return Cast("", CastKind.RECORDED, "", source, self.result, convert, source.mantissa_bits, self.seed)


def swept_element(group: Group, sweep: Sweep) -> SweptElement | None:
    """None unless its runs give all the bits of one element of a lone conversion, for whole inputs."""
    found = _of_ptx(group.listing, sweep) if isinstance(group.listing, PtxForm) else _of_program(group, sweep)
    if found is None or not sweep.runs or sweep.outer or sweep.bits != found.inputs.source.width:
        return None
    known = join_words(group.mask_of(name) for name in group.flow.result)
    return None if (~known >> found.offset) & ones(found.result.width) else found


def _of_ptx(form: PtxForm, sweep: Sweep) -> SweptElement:
    place = int(sweep.register == "v1") if form.source is F32 else sweep.shift // form.source.width
    return SweptElement(form.name, Inputs(form.source), form.result, place * form.result.width)


def _of_program(group: Group, sweep: Sweep) -> SweptElement | None:
    action, *others = bind(group.program, rules_for(group.program.target))
    if others or not isinstance(action, Convert):
        return None
    given, instruction = group.sweep_inputs(sweep, sweep.first), action.statement.instruction

    def operand(index: int) -> int:
        source = action.sources[index][0]
        return source if isinstance(source, int) else given[source]

    seeds = element_seeds(action, 0 if action.seed is None else operand(action.seed))
    scale = SCALE_BIAS if action.scale is None else action.scale_place.exponent(operand(action.scale))
    for element, seed in zip(action.elements, seeds, strict=True):
        register, shift = divmod(element.source_offset, 32)
        if (action.sources[element.source][register], shift) == (sweep.register, sweep.shift):
            inputs = Inputs(action.source_format, scale, element.absolute, element.negate)
            return SweptElement(
                instruction.name,
                inputs,
                action.result_format,
                element.result_offset,
                None if action.seed is None else random_bits(seed, action.arithmetic(group.modes[0])),
                options_of(instruction, group.program.target),
                action.kept_mask,
                action.statement.clamp and action.statement.encoding.format_clamp,
            )
    return None


class _Record(NamedTuple):
    file: VectorFile
    group: Group
    sweep: Sweep
    swept: SweptElement


def recorded_spec(path: Path, name: str, settings: CastSettings) -> CastSpec:
    paths = find_files([path])
    if len(captures := [folder for folder, each in survey([path]).manifests.items() if not each.refines]) > 1:
        raise VcvtError(f"{path} holds {len(captures)} captures; name one, such as {captures[0]}")
    # A capture has a file for each instruction, and the others take seconds to read.
    records = list(_records([each for each in paths if each.stem == name] or paths))
    matching = [record for record in records if record.swept.name == name]
    if not matching:
        names = dict.fromkeys(record.swept.name for record in records)
        hint = suggestion(name, names) or (f"; it has {', '.join(names)}" if 0 < len(names) <= 8 else "")
        raise VcvtError(f"{path} has no repeatable recording of every input of {quoted(name)}{hint}")
    swept = max((each.swept for each in matching), key=lambda each: each.clamp == (CLAMP in settings.flags))
    narrow, wide = sorted((swept.inputs.source, swept.result), key=lambda fmt: fmt.width)
    return CastSpec(partial(_make, matching), narrow, (wide,), wide is swept.result, swept.options)


def _records(paths: list[Path]) -> Iterator[_Record]:
    for file in map(read_file, paths):
        for group in file.groups:
            sweep = group.sweep
            if sweep and sweep.size == 1 << sweep.bits and not sweep.unstable:
                swept = swept_element(group, sweep)
                if swept and not (swept.inputs.absolute or swept.inputs.negate):
                    yield _Record(file, group, sweep, swept)


def _make(records: list[_Record], job: Job) -> Cast:
    settings = job.settings
    wanted = settings.mode, settings.random_bits, settings.scale, CLAMP in settings.flags
    fitting = [
        each
        for each in records
        if (each.group.mode, each.swept.seed, each.swept.inputs.scale, each.swept.clamp) == wanted
    ]
    if not fitting:
        held = "; ".join(dict.fromkeys(map(_options_text, records)))
        raise VcvtError(
            f"{records[0].file.path} has no recording with those options; it has recordings with: {held}"
        )
    file, group, sweep, swept = fitting[0]
    origin, table = file.origin_of(group), swept.runs(sweep)
    for other in fitting[1:]:
        if differing := differing_ranges(table, other.swept.runs(other.sweep), [Span(0, sweep.last)]):
            raise VcvtError(
                f"the sweeps at {file.path}:{group.line} and {other.file.path}:{other.group.line} differ on "
                f"the input {differing[0].first:#x}, so they are not one cast; "
                "name a file or a folder that holds only one"
            )
    device = (origin.provenance or {}).get("device", {}).get("name") or origin.device
    title = f"{Label.of(file.arch, origin).text} results for {file.arch}" + (f" ({device})" if device else "")
    return replace(job.cast(CastKind.RECORDED, title, table.at), table=table, recorded_as=origin.kind)


def _options_text(record: _Record) -> str:
    swept, mode, words = record.swept, record.group.mode, []
    if mode != DEFAULT_MODE:
        words.append(option("fp16_ovfl", True) if mode == DEFAULT_MODE | FP16_OVFL else "another MODE")
    if swept.seed is not None:
        words.append(option("random_bits", hex(swept.seed)))
    if swept.inputs.scale != SCALE_BIAS:
        words.append(option("scale", 2.0 ** (swept.inputs.scale - SCALE_BIAS)))
    if swept.clamp:
        words.append(f"the cast's own option {CLAMP}")
    return " ".join(words) or "no option"
