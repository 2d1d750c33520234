"""The cases that need a whole wave: DPP, scale_sel and inactive lanes. And those of VGPRs above v255."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

from vcvt.asm import (
    VectorStatement,
    compose,
    load_program,
)
from vcvt.isa import (
    BANK,
    CONTROLS,
    CONVERSIONS,
    INSTRUCTIONS,
    WORD,
    Dpp,
    Instruction,
    Target,
    ones,
    rules_for,
)
from vcvt.machine import dataflow
from vcvt_vectors.format import Case, Group
from vcvt_vectors.planning.inputs import (
    ORDINARY_VALUES,
    background,
    is_defined,
    is_valid,
    make_group,
    source_name,
)

_REVERSED = sum((7 - lane) << (3 * lane) for lane in range(8))
_SGPR = 8
_LEAST_SCALE = 112  # from which 23 exponents give 23 results, even in f16
_EXEC = 0x6A09E667_D1B54A32  # irregular, and unlike in its halves
_IN_BANKS = (
    (0b00_11_10_01, "v_cvt_sr_pk_f16_f32 v0, v1, v2, v3"),
    (0b11_01_00_10, "v_cvt_sr_pk_f16_f32 v0, v1, v2, v3"),
    (0b10_00_11_01, "v_cvt_pk_fp8_f32 v0, v1, v2"),
    (0b01_00_01_01, "v_cvt_pk_fp8_f32 v0, s8, 2.0"),
    (0b10_00_00_01, "v_cvt_scalef32_pk8_fp8_f32 v[0:1], v[252:259], v2"),
    (0b00_00_00_00, "v_cvt_scalef32_pk16_fp6_f32 v[254:256], v[2:17], v1"),
)


def wave_groups(instruction: Instruction, target: Target) -> Iterator[Group]:
    yield from _groups(instruction, target, _routings(target), target.waves[0])
    if bits := instruction.encodings[target.family].scale_bits:
        selected = (compose(instruction, target, scale_selector=each) for each in range(1 << len(bits)))
        defined = list(filter(is_defined, selected))
        yield from map(_scale_group, defined)
        yield _scale_group(defined[-1].with_source(1, code=_SGPR))


def _scale_group(statement: VectorStatement) -> Group:
    """No two bytes of one register are equal, nor those of two lanes."""
    inputs, scale = background(statement), source_name(statement, 1)
    lanes = tuple(
        sum((_LEAST_SCALE + (lane + 5 * byte) % 23) << (8 * byte) for byte in range(4))
        for lane in range(statement.target.waves[0])
    )
    del inputs[scale]
    case = Case({scale: lanes if statement.sources[1].is_vgpr else lanes[0]})
    return make_group(statement, "scale_sel", inputs, cases=[case])


def masked_groups(target: Target) -> Iterator[Group]:
    """With some lanes inactive, in each size of wave."""
    reads = (Dpp(0x101), Dpp(0x101, bound_ctrl=True), Dpp(_REVERSED, is_dpp8=True))
    routings = (None, *reads, *(replace(dpp, fetch_inactive=True) for dpp in reads))
    for name, size in product(("v_cvt_pk_fp8_f32", "v_cvt_f32_fp8"), target.waves):
        for group in _groups(INSTRUCTIONS[name], target, routings, size):
            yield replace(group, note="EXEC", wave=size, exec_mask=_EXEC & ones(size))
    for instruction in CONVERSIONS:
        if instruction.exists_on(target) and instruction.encodings[target.family].scale_bits:
            group = _scale_group(compose(instruction, target, scale_selector=1))
            yield replace(group, note="EXEC", wave=target.waves[0], exec_mask=_EXEC & ones(target.waves[0]))
            return


def bank_groups(target: Target) -> Iterator[Group]:
    """Each operand in a bank of its own, a partly written destination, and tuples that run into the next."""
    for banks, asm in _IN_BANKS if target.family.vgprs > BANK else ():
        program = load_program(f"s_set_vgpr_msb {banks:#x}\n{asm}", target)
        flow = dataflow(program, rules_for(target))
        names = [*flow.sources, *flow.kept]
        inputs = {name: ORDINARY_VALUES[1] + 0x00531000 * place for place, name in enumerate(names)}
        inputs |= dict.fromkeys(flow.seeds, WORD)  # it rounds up what another bank's zero would round down
        yield Group(program.text, program, program.code, cases=(Case(inputs),), note="VGPRs above v255")


def _groups(
    instruction: Instruction, target: Target, routings: Iterable[Dpp | None], size: int
) -> Iterator[Group]:
    plain = compose(instruction, target).without_selectors()
    for dpp in routings:
        if is_valid(statement := replace(plain, dpp=dpp)):
            inputs, source = background(statement), source_name(statement, 0)
            # Steps in every byte, so that each lane gives its own result in any format.
            first, step = (
                (0x3C100000, 0x00200000) if instruction.sources[0].width == 32 else (0x28282828, 0x01010101)
            )
            lanes = tuple(first + step * lane & WORD for lane in range(size))
            del inputs[source]
            yield make_group(statement, "DPP", inputs, cases=[Case({source: lanes})])


def _routings(target: Target) -> Iterator[Dpp]:
    for control in CONTROLS:
        if target.family in control.families:
            count = len(control.arguments)
            yield from (
                Dpp(control.first_code + at) for at in (range(count) if count < 3 else [count * 2 // 5])
            )
    yield Dpp(0x113, bound_ctrl=True)
    yield Dpp(0x123, row_mask=0b1010, bank_mask=0b0101)
    yield Dpp(_REVERSED, is_dpp8=True)
