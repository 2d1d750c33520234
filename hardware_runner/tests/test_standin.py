"""The stand-in is strict, so that passing through it means something."""

import ctypes

import numpy as np
import pytest

from captures import PACK, standin, vector_files
from standin.chip import Chip
from standin.dpp import NO_LANE, route
from standin.hazards import check_hazards
from standin.interpreter import Grid
from standin.memory import Memory
from standin.module import Instruction, Module
from vcvt.isa import Dpp, find_control, find_target
from vcvt.machine import make_wave
from vcvt_runner.devices import find_chip
from vcvt_runner.kernels import Kernel
from vcvt_runner.recording import self_test_group


@pytest.fixture(scope="module")
def kernel(code_object):
    data = ctypes.create_string_buffer(code_object.read_bytes())
    return Module(ctypes.addressof(data)).kernel(Kernel.of(self_test_group(find_chip("gfx942", None))).name)


def launch(kernel, rows=8, dropped="nothing"):
    memory = Memory()
    table, arguments = memory.allocate(rows * 256 * 4), memory.allocate(28)
    memory.span(table, 2048)[:] = 0x3F800000
    memory.span(arguments, 28)[:] = [table & 0xFFFFFFFF, table >> 32, 256, 1, 0xF0, 0, 0]
    kept = [
        each._replace(text="s_clause 0") if each.text.startswith(dropped) else each
        for each in kernel.instructions
    ]
    kept = [each for each in kept if dropped != "s_nop" or each.text != "s_clause 0"]
    Grid(Chip("gfx942", {}, None, 0), memory, kernel._replace(instructions=tuple(kept)), 1, arguments).run()
    return memory.span(table, rows * 256 * 4).reshape(rows, 256)


def test_it_runs_a_sound_kernel(kernel):
    assert any(each.text.startswith(PACK) for each in kernel.instructions)
    assert np.unique(launch(kernel)[-1]).tolist() == [0xBAD04040]


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"rows": 7}, "in no allocation"),
        ({"dropped": "s_nop"}, "too soon after s_setreg"),
        ({"dropped": "s_waitcnt vmcnt"}, "before the wait for its load"),
        ({"dropped": "s_waitcnt lgkmcnt"}, "before the wait for its load"),
        ({"dropped": "s_load_dwordx4"}, "read before it is written"),
    ],
)
def test_it_refuses_a_broken_one(kernel, changes, complaint):
    with pytest.raises(AssertionError, match=complaint):
        launch(kernel, **changes)


def listing(text):
    return tuple(Instruction(line, 4 * at, b"") for at, line in enumerate(text.split("; ")))


@pytest.mark.parametrize(
    ("arch", "first", "too_little", "enough", "second"),
    [
        ("gfx942", "s_setreg_b32 hwreg(HW_REG_MODE), s0", "s_nop 0", "s_nop 1", "s_getreg_b32 s1, hwreg(HW_REG_MODE)"),
        ("gfx942", "v_mov_b32_e32 v1, 0", "s_nop 0", "s_nop 1", "v_cvt_f32_fp8_dpp v0, v1 row_shl:1"),
        ("gfx950", "v_readfirstlane_b32 s8, v3", "s_nop 0", "s_nop 1", f"{PACK} v0, s8, v2"),
        ("gfx950", "v_readfirstlane_b32 s8, v3", "s_nop 3", "s_nop 4", "global_load_dword v0, v1, s[8:9]"),
        ("gfx942", f"{PACK} v0, v1, v2", "v_mov_b32_e32 v3, v0", "s_nop 0", f"{PACK} v0, v1, v2 op_sel:[0,0,1]"),
        ("gfx1201", "global_load_b32 v1, v[2:3], off", "s_wait_loadcnt 0x1", "s_wait_loadcnt 0x0", "v_mov_b32_e32 v0, v1"),
        ("gfx1201", "v_readfirstlane_b32 s8, v3", "s_nop 3", "s_wait_alu depctr_va_sdst(0)", f"{PACK} v0, s8, v2"),
    ],
)  # fmt: skip
def test_it_asks_for_the_guides_waits(arch, first, too_little, enough, second):
    check_hazards(listing(f"{first}; {enough}; {second}"), arch)
    with pytest.raises(AssertionError, match=r"too soon|wait"):
        check_hazards(listing(f"{first}; {too_little}; {second}"), arch)


def after(kernel, text):
    grid = Grid(
        Chip("gfx942", {}, None, 0),
        Memory(),
        kernel._replace(instructions=listing(text + "; s_endpgm")),
        1,
        0,
    )
    grid.run()
    return grid


@pytest.mark.parametrize(
    ("text", "result", "value"),
    [
        ("s_lshr_b32 s4, 0x80, 33", "s4", 0x40),
        ("v_lshl_or_b32 v1, 1, 36, 1", "v1", 0x11),
        ("v_lshl_add_u64 v[2:3], 0, 0, -1", "v[2:3]", (1 << 64) - 1),
        ("v_mad_u64_u32 v[2:3], null, 2, 3, -7", "v[2:3]", (1 << 64) - 1),
        ("s_bfe_u32 s4, 0xff0, 0x840004", "s4", 0xF),
    ],
)
def test_its_integer_instructions_follow_the_guides_at_their_edges(kernel, text, result, value):
    assert after(kernel, text).read(result).tolist() == [value]


def test_no_stale_scc_and_no_odd_pair_is_read(kernel):
    with pytest.raises(AssertionError, match="SCC is undefined"):
        after(kernel, "s_cmp_eq_u32 0, 1; s_or_b32 s4, 1, 1; s_cbranch_scc1 0")
    with pytest.raises(AssertionError, match="an odd pair"):
        after(kernel, "v_lshlrev_b64 v[2:3], 1, v[1:2]")


def test_row_bcast_leaves_the_first_lanes_their_own_values():
    for control, wanted in (
        (0x142, [*range(16), *[15] * 16, *[31] * 16, *[47] * 16]),
        (0x143, [*range(32), *[31] * 32]),
    ):
        sources, written = route(0xFF000000 | control << 8, False, 64, {})
        assert (sources.tolist(), written.all()) == (wanted, True)


@pytest.mark.parametrize("arch", ["gfx942", "gfx1201"])
def test_its_dpp_equals_the_models_for_every_control(arch):
    wave = make_wave(find_target(arch))
    for control in range(0x200):
        if find_control(control, wave.family) is None:
            with pytest.raises(AssertionError, match="no DPP control"):
                route(control << 8, False, wave.size, {})
            continue
        for rows, banks, bound in ((0xF, 0xF, False), (0xF, 0xF, True), (0b0110, 0b1011, False)):
            sources, written = route(
                rows << 28 | banks << 24 | bound << 19 | control << 8, False, wave.size, {}
            )
            model = wave.route(Dpp(control, row_mask=rows, bank_mask=banks, bound_ctrl=bound))
            ours = tuple(None if lane == NO_LANE else lane for lane in sources.tolist())
            assert (ours, tuple(written.tolist())) == model, hex(control)


@pytest.mark.usefixtures("published_evidence")
@pytest.mark.parametrize(
    ("arch", "planted"),
    [("gfx942", {}), ("gfx942", {"row-bcast": "out-of-bounds"}), ("gfx1201", {"fi-out-of-bounds": "zero"})],
)
@pytest.mark.tools
def test_a_capture_with_dpp_passes_and_a_planted_reading_is_named(folder, check, arch, planted):
    setup = f"--gpu {arch}" + "".join(f" --rule {name}={choice}" for name, choice in planted.items())
    assert standin(setup, "capture", "-o", folder, "--quick", "--only", "v_cvt_f32_fp8").status == 0
    texts = [group.asm for group in vector_files(folder)["v_cvt_f32_fp8.yaml"].groups]
    assert any(("row_bcast:31" if arch == "gfx942" else "dpp8") in text for text in texts)
    status, report = check()
    assert (status, report["remedy"]) == ((1, {"rules": planted, "left": 0}) if planted else (0, None))
    assert {
        each["rule"]: each["supported"]
        for each in report["questions"]
        if each["supported"] != [each["default"]] and each["rule"] != "clamp-omod"
    } == {name: [choice] for name, choice in planted.items()}
