"""Cases on whole waves: every DPP control that an instruction takes, and inactive lanes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

from vcvt._asm.statements import VectorStatement, compose
from vcvt._tables.dpp import CONTROLS, Dpp
from vcvt._tables.formats import WORD, ones
from vcvt._tables.instructions import INSTRUCTIONS
from vcvt._tables.records import Instruction
from vcvt._tables.targets import Target
from vcvt_vectors._model import Case, Group
from vcvt_vectors._plan.inputs import background, is_valid, make_group, source_name

_REVERSED = sum(7 - lane << 3 * lane for lane in range(8))
_EXEC = 0x6A09E667_D1B54A32  # irregular, and unlike in its halves


def wave_groups(instruction: Instruction, target: Target) -> Iterator[Group]:
    return _groups(instruction, target, _routings(target), target.waves[0])


def masked_groups(target: Target) -> Iterator[Group]:
    """With some lanes inactive, in each size of wave."""
    reads = (Dpp(0x101), Dpp(0x101, bound_ctrl=True), Dpp(_REVERSED, is_dpp8=True))
    routings = (None, *reads, *(replace(dpp, fetch_inactive=True) for dpp in reads))
    for name, size in product(("v_cvt_pk_fp8_f32", "v_cvt_f32_fp8"), target.waves):
        for group in _groups(INSTRUCTIONS[name], target, routings, size):
            yield replace(group, note="EXEC", wave=size, exec_mask=_EXEC & ones(size))


def _groups(
    instruction: Instruction, target: Target, routings: Iterable[Dpp | None], size: int
) -> Iterator[Group]:
    composed = compose(instruction, target)
    plain = VectorStatement(
        instruction, target, composed.encoding.forms[0], composed.destination, composed.sources
    )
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
