"""`execute`."""

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import NDArray

from vcvt.api.deciding import require_settled
from vcvt.api.tensors import common_shape, flattened, read_tensor, refusing_without_memory
from vcvt.arguments import as_switch, check_threads
from vcvt.asm import Program, load_program, program_source
from vcvt.errors import VcvtError, quoted, warn_caller
from vcvt.isa import F32, Mode, Rules, find_target, idle_rule_warnings, mode_image, rules_for
from vcvt.machine import Dataflow, Wave, dataflow, effect_of, is_vgpr, make_wave, word_bits
from vcvt.reference import ConvertTrace, Lane

if TYPE_CHECKING:
    from vcvt.kernels import Listing
    from vcvt.listings import Excerpt

DEFAULT_MODE = Mode()
MAX_RESULTS = 400_000  # in one lane

_Register = int | NDArray[np.uint32]


@overload
def execute(
    program: str | bytes,
    arch: str,
    registers: Mapping[str, float] | None = None,
    *,
    mode: Mode | int = ...,
    exec_mask: None = None,
    wave: int | None = None,
    rules: Mapping[str, str] | None = None,
    strict: bool = False,
    threads: int | None = None,
) -> dict[str, int]: ...


@overload
def execute(
    program: str | bytes,
    arch: str,
    registers: Mapping[str, object] | None = None,
    *,
    mode: Mode | int = ...,
    exec_mask: int | None = None,
    wave: int | None = None,
    rules: Mapping[str, str] | None = None,
    strict: bool = False,
    threads: int | None = None,
) -> dict[str, Any]: ...


@refusing_without_memory()
def execute(
    program: str | bytes,
    arch: str,
    registers: Mapping[str, object] | None = None,
    *,
    mode: Mode | int = DEFAULT_MODE,
    exec_mask: int | None = None,
    wave: int | None = None,
    rules: Mapping[str, str] | None = None,
    strict: bool = False,
    threads: int | None = None,
) -> dict[str, Any]:
    """Runs LLVM assembly or machine code, and gives the bits of every register that it writes.

    In `registers` an int is a bit pattern, a float is an f32 value, and an array has one element per lane.
    Arrays, an `exec_mask` or DPP give uint32 arrays. A destination not given starts as 0.
    Where `scale_sel` reads another lane, single values stand for every lane, and give the results of lane 0.
    `strict` raises UnsettledRuleError where a rule that no hardware result settles decides the result.
    """
    target = find_target(arch, partial=True)
    chosen, image, lanes = rules_for(target, rules), mode_image(mode), make_wave(target, wave, exec_mask)
    loaded, excerpt = _read_program(program, registers, chosen, lanes.size, image)
    if isinstance(loaded, Program) and loaded.result_count > MAX_RESULTS:
        raise VcvtError(
            f"the program gives {loaded.result_count:,} values in each lane, which is over the limit of "
            f"{MAX_RESULTS:,}; run it in parts, or give arrays in place of repeated instructions"
        )
    flow = dataflow(loaded, chosen) if isinstance(loaded, Program) else loaded.flow
    if excerpt is None:
        given = {name: read_register(value, name) for name, value in (registers or {}).items()}
        flow.require(given)
        warnings = [*flow.warnings, *float_warnings(registers or {}, flow)]
    else:
        given, warnings = _read_operands(registers, excerpt, flow)
    warn_caller([*warnings, *idle_rule_warnings(rules, [target])])
    if wave is not None or exec_mask is not None or flow.crosses_lanes or not isinstance(loaded, Program):
        _require_uniform_scalars(given)
    check_threads(threads)
    has_lanes = any(not isinstance(each, int) for each in given.values())
    partial_wave = (
        lanes if exec_mask is not None or (flow.crosses_lanes if has_lanes else flow.has_dpp) else None
    )
    if not isinstance(loaded, Program):
        result = _run_listing(loaded, given, partial_wave, threads, as_switch(strict, "strict"))
    else:
        run = partial(_run, loaded, given, image, partial_wave, threads)
        result = run(chosen)
        if flow.lane_scales and partial_wave is None:
            (lane := Lane()).run(loaded, chosen, {name: int(each) for name, each in given.items()}, image)
            warn_caller(lane_scale_warnings(lane.trace))
        if as_switch(strict, "strict"):
            require_settled(run, lambda each: effect_of(loaded, each, (image,)), chosen, result)
    return result if excerpt is None else excerpt.placeholders.renamed(result)


def _read_program(
    source: object, registers: object, rules: Rules, wave_size: int, mode: int
) -> "tuple[Program | Listing, Excerpt | None]":
    """Conversions and moves run on the models directly. A listing with more runs as a small kernel."""
    target = rules.target
    names = target.family.register_codes.keys()
    if names >= require_mapping(registers).keys():
        with suppress(VcvtError):  # the usual call, which need not wait for the imports below
            program = load_program(source, target)
            if names >= set(dataflow(program, rules).sources):
                return program, None

    from vcvt.kernels import Listing
    from vcvt.listings import read_excerpt

    excerpt = read_excerpt(program_source(source), target)
    with excerpt.placeholders.in_errors():
        return Listing(excerpt, rules, wave_size, mode) if excerpt.needs_wave else excerpt.program, excerpt


def _read_operands(
    registers: Mapping[str, object] | None, excerpt: "Excerpt", flow: Dataflow
) -> tuple[dict[str, _Register], list[str]]:
    """With the warnings."""
    from vcvt.listings import given_bits, given_places

    with excerpt.placeholders.in_errors():
        places = given_places(registers or {}, excerpt)
        given = given_bits(places, read_register)
        if odd := [name for name in given if name.startswith("exec") or "@" in name]:
            raise VcvtError(f"execute takes no value for {odd[0]}; it has no loads, and EXEC is `exec_mask`")
        flow.require(given)
    values = {place.registers[0]: value for place, value in places.items()}
    warnings = [*excerpt.warnings, *flow.warnings, *float_warnings(values, flow)]
    return given, list(map(excerpt.placeholders.restored, warnings))


def _run_listing(
    listing: "Listing", given: dict[str, _Register], wave: Wave | None, threads: int | None, strict: bool
) -> dict[str, Any]:
    shapes = {name: each.shape for name, each in given.items() if not isinstance(each, int)}
    shape = common_shape(shapes) or ((wave.size,) if wave else ())
    flat = {name: each if isinstance(each, int) else flattened(each, shape) for name, each in given.items()}
    count = lanes = math.prod(shape)
    if listing.flow.lane_scales and count % listing.wave_size:  # the lanes past the last may hold scales
        if wave:
            _require_whole_waves(listing.flow, wave, count, shapes)
        lanes += -count % listing.wave_size
        flat = {
            name: each if isinstance(each, int) else np.resize(each, lanes) for name, each in flat.items()
        }
    results = listing.run(flat, lanes, wave.exec_mask if wave else None, threads, strict)
    if shapes or wave:
        return {name: words[:count].reshape(shape) for name, words in results.items()}
    if any(words[0] != words[-1] for words in results.values()):
        warn_caller(["these are the results of lane 0; with this scale_sel, lanes 16 to 31 give others"])
    return {name: int(words[0]) for name, words in results.items()}


def _require_whole_waves(flow: Dataflow, wave: Wave, count: int, arrays: Iterable[str]) -> None:
    if count % wave.size and (flow.has_dpp or flow.lane_scales & {*arrays, *flow.written}):
        raise VcvtError(
            f"{flow.lane_reader} needs whole waves of {wave.size} lanes, but the registers have {count}"
        )


def _run(
    program: Program,
    given: dict[str, _Register],
    mode: int,
    wave: Wave | None,
    threads: int | None,
    rules: Rules,
) -> dict[str, Any]:
    single = {name: value for name, value in given.items() if isinstance(value, int)}
    arrays = {name: value for name, value in given.items() if not isinstance(value, int)}
    if not arrays and wave is None:
        return Lane().run(program, rules, single, mode)

    from vcvt import fast

    shapes = {name: array.shape for name, array in arrays.items()}
    shape = common_shape(shapes) or ((wave.size,) if wave else ())
    if wave:
        _require_whole_waves(dataflow(program, rules), wave, math.prod(shape), arrays)
    flat = {name: flattened(array, shape) for name, array in arrays.items()}
    results = fast.execute(program, rules, single | flat, mode, math.prod(shape), wave, threads)
    return {name: words.reshape(shape) for name, words in results.items()}


def lane_scale_warnings(traces: Iterable[ConvertTrace]) -> Iterator[str]:
    """Of a run on single values, which gives the results of lane 0."""
    for each in traces:
        if each.upper_scale != each.scale:
            low, high = (offset // 8 for offset in each.action.scale_place.offsets)
            yield (
                f"this is what {each.action.instruction.name} gives in lanes 0 to 15, whose scale is "
                f"byte {low}, {each.scale:#04x}; lanes 16 to 31 take byte {high}, {each.upper_scale:#04x}"
            )


def float_warnings(registers: Mapping[str, object], flow: Dataflow) -> Iterator[str]:
    for name, value in registers.items():
        takes_bits = name in flow.free_seeds or flow.input_formats.get(name, F32) is not F32
        is_scale = name in flow.byte_scales
        if (takes_bits or is_scale) and not isinstance(value, int) and read_tensor(value, name).is_float:
            role = "four E8M0 bytes, like 0x7f7f7f7f for 1.0" if is_scale else "a seed or as codes"
            yield f"{name} is read as {role}, but was given floats; their f32 bits are used"


def _require_uniform_scalars(given: dict[str, _Register]) -> None:
    for name, value in given.items():
        if not (is_vgpr(name) or name.startswith("a")) and not isinstance(value, int):
            raise VcvtError(f"{name} has one value for the whole wave, so here it cannot be an array")


def require_mapping(registers: object) -> Mapping[str, object]:
    if not isinstance(registers, Mapping | None):
        raise VcvtError(f"registers must map names such as 'v1' to values, not {quoted(registers)}")
    return registers or {}


def read_register(value: object, name: str) -> _Register:
    if isinstance(value, int) and not isinstance(value, bool):
        try:
            return word_bits(value)
        except VcvtError as error:
            raise VcvtError(f"{name}: {error}") from None
    tensor = read_tensor(value, name)
    if isinstance(value, list | tuple) and tensor.is_float:
        # NumPy has made floats of any ints in the list, but they are bit patterns.
        return np.array([read_register(item, name) for item in value], np.uint32)
    if tensor.is_float and tensor.array.itemsize == 1:
        raise VcvtError(
            f"{name} is {tensor.dtype}, which could be codes or values; view it as uint8, or cast it"
        )
    if not tensor.is_float and not tensor.is_integer:
        raise VcvtError(f"{name} must be an int, a float or an array of either, not {tensor.dtype}")
    words = tensor.float_words() if tensor.is_float else tensor.integer_words()
    return int(words) if isinstance(value, float | np.generic) else words
