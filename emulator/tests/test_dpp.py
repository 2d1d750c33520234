"""DPP, on whole waves."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vcvt
from strategies import f32_bits, targets, vector_statements
from vcvt.asm import Program
from vcvt.isa import rules_for
from vcvt.machine import dataflow, make_wave
from vcvt.reference import WholeWave

KEPT = 99


def moved(control, arch="gfx942", lanes=64, **options):
    registers = {"v0": KEPT, "v1": np.arange(1, lanes + 1)}
    return [
        int(value) - 1
        for value in vcvt.execute(f"v_mov_b32 v0, v1 {control}", arch, registers, **options)["v0"]
    ]


@pytest.mark.parametrize(
    ("control", "reads"),
    [
        ("quad_perm:[1,0,3,3]", {0: 1, 5: 4, 62: 63}),
        ("row_shl:2", {0: 2, 13: 15, 14: KEPT - 1, 16: 18}),
        ("row_shr:2 bound_ctrl:1", {1: -1, 2: 0, 17: -1, 31: 29}),
        ("row_ror:1", {0: 15, 1: 0, 16: 31}),
        ("wave_shl:1", {15: 16, 63: KEPT - 1}),
        ("wave_rol:1", {15: 16, 63: 0}),
        ("wave_shr:1", {0: KEPT - 1, 16: 15}),
        ("wave_ror:1", {0: 63, 16: 15}),
        ("row_mirror", {0: 15, 17: 30}),
        ("row_half_mirror", {0: 7, 9: 14}),
        ("row_bcast:15", {0: 0, 15: 15, 16: 15, 47: 31}),
        ("row_bcast:31", {16: 16, 31: 31, 32: 31, 63: 31}),
        ("row_bcast:31 bound_ctrl:1", {7: 7, 32: 31}),
        ("row_newbcast:3 row_mask:0x2 bank_mask:0x4", {8: KEPT - 1, 23: KEPT - 1, 24: 19, 28: KEPT - 1}),
    ],
)
def test_the_lane_that_each_control_reads(control, reads):
    result = moved(control)
    assert {lane: result[lane] for lane in reads} == reads


def test_inactive_lanes_and_several_waves():
    options = {"arch": "gfx1201", "exec_mask": 0b01}
    assert moved("dpp8:[1,0,2,3,4,5,6,7]", **options)[::32] == [-1, -1]
    assert moved("dpp8:[1,0,2,3,4,5,6,7] fi:1", **options)[::32] == [1, 33]
    assert moved("row_xmask:1", **options)[:2] == [KEPT - 1] * 2
    assert moved("row_share:5 fi:1", wave=64, **options)[::32] == [5, KEPT - 1]
    with pytest.raises(vcvt.VcvtError, match="whole waves of 64 lanes, but the registers have 32"):
        moved("row_mirror", lanes=32)


@given(st.data(), targets)
def test_the_models_agree_on_waves(data, target):
    statements = data.draw(st.lists(vector_statements(target, vgprs=4, dpp=True), min_size=1, max_size=2))
    program, rules = Program(target, tuple(statements)), rules_for(target, {"clamp-omod": "applied"})
    size = data.draw(st.sampled_from(target.waves))
    wave = make_wave(target, size, data.draw(st.integers(0, (1 << size) - 1)) ^ (1 << size) - 1)
    flow, start = dataflow(program, rules), data.draw(f32_bits())
    registers = {
        name: tuple((start + 0x111111 * (lane + place)) % 2**32 for lane in range(size))
        if name[1].isdigit() and name[0] == "v"
        else start
        for place, name in enumerate(flow.sources + flow.written)
    }
    fast = vcvt.execute(
        program.code, target.name, registers, exec_mask=wave.exec_mask, wave=size, rules=rules.choices
    )
    assert {name: tuple(lanes.tolist()) for name, lanes in fast.items()} == WholeWave(wave).run(
        program, rules, registers, 0xF0
    )
