"""What is new in gfx1250. The expected results are worked out from AMD's guide and tests, and none is a capture."""

from dataclasses import replace
from itertools import product

import ml_dtypes
import numpy as np
import pytest

import vcvt
from vcvt.asm import Program, compose
from vcvt.isa import CONVERSIONS, find_target, is_settled, rules_for
from vcvt.machine import dataflow, effect_of, has_result, make_wave
from vcvt.reference import WholeWave

ARCH, A0 = "gfx1250", "gfx1250-a0"
ONE, INF, NAN, OVFL = 0x3F800000, 0x7F800000, 0x7FC00000, 0x8000F0
SCALES = np.repeat(np.uint32([0x83828180, 0x87868584]), 16)  # 2, 4, 8, 16; and 32 to 256 in lanes 16 to 31


def eight(value, first=8):
    return {f"v{first + index}": value for index in range(8)}


def on_both_models(asm, registers, arch=ARCH, **options):
    result = vcvt.execute(asm, arch, registers, **options)
    arrays = {name: [bits] * 32 for name, bits in (registers | {"v0": registers.get("v0", 0)}).items()}
    assert {name: lanes[0] for name, lanes in vcvt.execute(asm, arch, arrays, **options).items()} == result
    return result["v0"]


def test_it_has_69_conversions_and_no_settled_rule():
    for target in map(find_target, (ARCH, A0)):
        assert sum(each.exists_on(target) for each in CONVERSIONS) == 69
        assert not any(is_settled(rule, target) for rule in rules_for(target).applicable)


@pytest.mark.parametrize(
    ("name", "target"),
    [
        *((name, ARCH) for name in ("MI455X", "cdna5", "gfx1250-B0", "gfx1251", "gfx12-5-generic")),
        *((name, A0) for name in ("gfx1250 A0", "gfx1250-strict")),
        ("gfx12-generic", "gfx1201"),
        *((name, "gfx1170") for name in ("gfx1171", "gfx1172", "gfx11-7-generic")),
    ],
)
def test_names(name, target):
    assert find_target(name).name == target


_TO_FP8, _TO_BF8 = (f"v_cvt_scalef32_pk8_{name}_f32 v[0:1], v[8:15], v2" for name in ("fp8", "bf8"))
_SR_F16, _SR_BF16 = (f"v_cvt_sr_pk_{name}_f32 v0, v1, v1, v2" for name in ("f16", "bf16"))
_UE5M3 = "v_cvt_pk_fp8_f32 v0, v1, 0 clamp"
# The rule, a program, its registers, MODE, and v0 under each choice. The first is the default.
QUESTIONS = [
    (
        "scaled-sr-seeds",
        "v_cvt_scalef32_sr_pk8_fp8_f32 v[0:1], v[8:15], v2, 1.0",
        eight(0x3F880000) | {"v2": 0x80008000},
        0xF0,
        {"halves": 0x38383939, "whole": 0x38383839, "low-bits": 0x38383838},
    ),
    (
        "sr-pk-f16-seed",
        _SR_F16,
        {"v1": 0x3F801000, "v2": 0x10008000},
        0xF0,
        {"top-bits": 0x3C003C01, "low-bits": 0x3C013C00, "added": 0x3C013C04},
    ),
    ("pk-infinity", "v_cvt_pk_fp8_f32 v0, v1, 0", {"v1": INF}, OVFL, {"saturate": 0x7E, "keep": 0x7F}),
    ("pk-infinity", "v_cvt_pk_bf8_f16 v0, v1", {"v1": 0x7C00}, OVFL, {"saturate": 0x7B, "keep": 0x7C}),
    ("sr-infinity", "v_cvt_sr_bf8_f32 v0, v1, 0", {"v1": INF}, OVFL, {"saturate": 0x7B, "keep": 0x7C}),
    ("scaled-infinity", _TO_FP8, eight(0) | {"v8": INF, "v2": ONE}, OVFL, {"nan": 0x7F, "keep": 0x7F, "saturate": 0x7E}),
    ("scaled-infinity", _TO_BF8, eight(0) | {"v8": INF, "v2": ONE}, OVFL, {"nan": 0xFE, "keep": 0x7C, "saturate": 0x7B}),
    ("scaled-infinity", _TO_BF8, eight(0) | {"v8": INF, "v2": ONE}, 0xF0, {"nan": 0x7C, "saturate": 0x7C}),
    ("sr16-infinity", _SR_F16, {"v1": INF, "v2": 0}, OVFL, {"keep": 0x7C007C00, "saturate": 0x7BFF7BFF}),
    ("narrow-nan", "v_cvt_pk_bf8_f32 v0, v1, 0", {"v1": NAN}, 0xF0, {"fixed": 0xFE, "keep-sign": 0x7F}),
    ("widen-nan", "v_cvt_f16_fp8 v0, v1", {"v1": 0x7F}, 0xF0, {"negative": 0xFE00, "positive": 0x7E00}),
    ("widen-nan", "v_cvt_f32_fp8_e64 v0, v1 clamp", {"v1": 0xFF}, 0xF0, {"negative": 0xFFC00000, "positive": NAN}),
    (
        "sr-pk16-nan",
        _SR_BF16,
        {"v1": INF + 1, "v2": 0},
        0xF0,
        {"quiet": 0x7FC07FC0, "ones": 0x7FFF7FFF, "truncated": 0x7F807F80},
    ),
    ("ue5m3-negative", _UE5M3, {"v1": 0xBF800000}, 0xF0, {"magnitude": 0x78, "zero": 0x00, "nan": 0xFF}),
    ("ue5m3-overflow", _UE5M3, {"v1": 0x49742400}, 0xF0, {"by-mode": 0xFF, "saturate": 0xFE, "finite": 0xFE}),
    ("ue5m3-overflow", _UE5M3, {"v1": INF}, OVFL, {"by-mode": 0xFE, "saturate": 0xFE, "finite": 0xFF}),
    ("clamp-format", _UE5M3, {"v1": ONE}, 0xF0, {"ue5m3": 0x78, "ignored": 0x38}),
    ("scale-mantissa", _TO_FP8, eight(0) | {"v8": 0x40400000, "v2": 0x3FC00000}, 0xF0, {"ignored": 0x44, "divides": 0x40}),
    ("narrow-modifiers", "v_cvt_pk_fp8_f32 v0, -v1, 0", {"v1": ONE}, 0xF0, {"applied": 0xB8, "ignored": 0x38}),
    ("narrow-modifiers", "v_cvt_pk_fp8_f16 v0, -v1", {"v1": 0x3C003C00}, 0xF0, {"applied": 0xB8B8, "ignored": 0x3838}),
    ("pk-f16-rounding", "v_cvt_pk_f16_f32 v0, v1, 0", {"v1": 0x3F801FFF}, 0xFC, {"mode": 0x3C00, "nearest": 0x3C01}),
    ("pk16-clamp-omod", "v_cvt_pk_f16_f32 v0, 2.0, 0 clamp", {}, 0xF0, {"ignored": 0x4000, "applied": 0x3C00}),
    ("pk16-clamp-omod", "v_cvt_pk_f16_f32 v0, 2.0, 0 mul:2", {}, 0xF0, {"ignored": 0x4000, "applied": 0x4400}),
    ("f16-clamp-format", "v_cvt_pk_fp8_f16 v0, v1 clamp", {"v1": 0x3C003C00}, 0xF0, {"ignored": 0x3838, "ue5m3": 0x7878}),
    ("bf16-constant", "v_cvt_f32_bf16_e64 v0, 1.0", {}, 0xF0, {"f32": 0, "bf16": ONE}),
    ("bf16-constant", "v_cvt_f32_bf16_e64 v0, 1.0 op_sel:[1,0]", {}, 0xF0, {"f32": ONE, "bf16": 0}),
    # The largest f16 below 2, and the least seed that counts: the carry goes into the exponent, or is lost.
    ("sr-rounding", "v_cvt_sr_fp8_f16 v0, v1, v2", {"v1": 0x3FFF, "v2": 1 << 25}, 0xF0, {"carry-truncate": 0x40, "wrap-nearest": 0x38}),
    # Just above the least subnormal of fp8. That last bit is lost by the shift, or is kept.
    ("sr-subnormal", "v_cvt_sr_fp8_f16 v0, v1, -1", {"v1": 0x1801}, 0xF0, {"shift-first": 0x01, "wide-seed": 0x02}),
]  # fmt: skip


@pytest.mark.parametrize(("rule", "asm", "registers", "mode", "results"), QUESTIONS)
def test_each_choice_of_an_open_question(rule, asm, registers, mode, results):
    assert on_both_models(asm, registers, mode=mode) == next(iter(results.values()))
    for choice, result in results.items():
        assert on_both_models(asm, registers, mode=mode, rules={rule: choice}) == result, choice


def awkward_words(random, fmt):
    """For a wave: random bits, in many lanes with an exponent near 1.0 or at either end."""
    words = random.integers(0, 1 << 32, 32, np.uint32)
    if fmt is None or fmt.width < 16:
        return words
    top, codes = (1 << fmt.exponent_bits) - 1, words.view(f"u{fmt.width // 8}")
    fields = random.choice(
        [0, 0, top, top - 1, *range(max(fmt.bias - 18, 0), min(fmt.bias + 18, top))], codes.size
    )
    mantissas = (
        codes
        & random.choice([0, 1, -1, -1, -1 << fmt.mantissa_bits - 4], codes.size)
        & (1 << fmt.mantissa_bits) - 1
    )
    return (
        (codes & fmt.sign_bit | fields << fmt.mantissa_bits | mantissas).astype(codes.dtype).view(np.uint32)
    )


@pytest.mark.parametrize(
    "instruction",
    [each for each in CONVERSIONS if each.exists_on(find_target(ARCH))],
    ids=lambda each: each.name,
)
def test_the_models_agree_under_every_choice(instruction):
    target, random = find_target(ARCH), np.random.default_rng(list(instruction.name.encode()))
    usual, encoding = rules_for(target), instruction.encodings[target.family]
    all_rules = [usual, *(other for rule in usual.applicable for other in usual.alternatives(rule))]
    has_clamp = encoding.format_clamp or encoding.output_modifiers
    for clamp, mode in product({False, has_clamp}, (0xF0, OVFL, 0x800004)):
        selected = compose(instruction, target, *random.integers(0, 12, 3).tolist())
        program = Program(target, (replace(selected, clamp=clamp),))
        flow, wave = (
            dataflow(program, usual),
            make_wave(target, 32, int(random.integers(1 << 32)) | 0xFFF00FF0),
        )
        for rules in {
            effect_of(program, each, (mode,)): each for each in all_rules if has_result(program, each)
        }.values():
            given = {
                name: awkward_words(random, flow.input_formats.get(name)) for name in (*flow.sources, "v0")
            }
            lanes = {name: tuple(words.tolist()) for name, words in given.items()}
            got = vcvt.execute(
                program.code, ARCH, given, mode=mode, exec_mask=wave.exec_mask, rules=rules.changed
            )
            wanted = WholeWave(wave).run(program, rules, lanes, mode)
            assert {name: tuple(words.tolist()) for name, words in got.items()} == wanted, rules.changed


def scales_read(name, selector, arch=ARCH, scale="v10", **options):
    """Each lane's result for the code of 1.0."""
    source, ones = {"fp8": ("v[8:9]", 0x38383838), "fp4": ("v8", 0x22222222)}[name]
    asm = f"v_cvt_scale_pk8_f32_{name} v[0:7], {source}, {scale} scale_sel:{selector}"
    given = {"v8": [ones] * 32, "v9": ones, "v10": options.pop("scales", SCALES), "s0": 0x83828180}
    return vcvt.execute(asm, arch, given, **options)["v7"].view(np.float32)


BYTES = {
    "fp8": ["00", "00", "22", "22", "11", "11", "33", "33", "01", "01", "23", "23"],
    "fp4": ["01", "01", "23", "23", "02", "02", "13", "13"] * 2,
}


@pytest.mark.parametrize("name", BYTES)
def test_scale_sel_chooses_the_lane_and_the_byte(name):
    exponents = np.arange(60, 60 + 128, dtype=np.uint8).reshape(32, 4)
    for selector, places in enumerate(BYTES[name]):
        wanted = [exponents[lane % 16 + 16 * (selector % 2), int(places[lane // 16])] for lane in range(32)]
        got = scales_read(name, selector, scales=exponents.view(np.uint32).ravel())
        assert got.tolist() == [2.0 ** (int(each) - 127) for each in wanted], selector


@pytest.mark.parametrize(
    ("name", "selector", "options", "results"),
    [
        ("fp8", 9, {"rules": {"scale-sel-9-10": "table"}}, [2, 4]),
        ("fp8", 10, {"rules": {"scale-sel-9-10": "table"}}, [128, 256]),
        ("fp4", 1, {"rules": {"scale-sel-layout": "mlir"}}, [2, 8]),
        ("fp4", 1, {"rules": {"scale-sel-layout": "own-lane"}}, [4, 64]),
        ("fp8", 1, {"exec_mask": 1}, [32, 0]),
        ("fp8", 1, {"exec_mask": 1, "rules": {"inactive-scale-lane": "zero"}}, [2.0**-127, 0]),
        ("fp8", 8, {"arch": A0, "rules": {"block-16-scales": "ignored"}}, [2, 2]),
        ("fp8", 8, {"arch": A0, "rules": {"block-16-scales": "supported"}}, [2, 4]),
        ("fp4", 3, {"scale": "s0"}, [8, 16]),
        ("fp4", 1, {"scale": "s0", "exec_mask": 1, "rules": {"inactive-scale-lane": "zero"}}, [2, 0]),
    ],
)
def test_the_other_readings_of_scale_sel(name, selector, options, results):
    assert scales_read(name, selector, **options)[::16].tolist() == results


@pytest.mark.parametrize(
    ("arch", "name", "selector", "cause"),
    [(ARCH, "fp8", 12, "reserved"), (A0, "fp8", 8, "stepping A0 lacks"), (A0, "fp4", 4, "stepping A0 lacks")],
)
def test_a_selector_that_is_not_known_is_refused(arch, name, selector, cause):
    with pytest.raises(vcvt.VcvtError, match=cause):
        scales_read(name, selector, arch)


def test_single_values_give_lane_0_and_warn_where_other_lanes_differ():
    assert vcvt.cvt_scale_pk8_f32_fp8([0x38383838] * 2, 0x7F7F7F7F, 0, ARCH) == (1.0,) * 8
    assert vcvt.cvt_scale_pk8_f32_fp8([0x38383838] * 2, 127, 0, ARCH) == (1.0,) * 8
    with pytest.warns(vcvt.VcvtWarning, match="lanes 16 to 31 take byte 1, 0x00"):
        assert vcvt.cvt_scale_pk8_f32_fp4(0x22222222, 127, 0, ARCH) == (1.0,) * 8
    with pytest.raises(vcvt.VcvtError, match="scale_sel needs whole waves of 32 lanes"):
        vcvt.cvt_scale_pk8_f32_fp4(0x22222222, [127] * 5, 0, ARCH)
    with pytest.raises(vcvt.VcvtError, match="four E8M0 bytes"):
        vcvt.cvt_scale_pk8_f32_fp4(0x22222222, 1.0, 0, ARCH)


def test_each_element_has_its_half_of_a_stepped_seed():
    """An input that is k/2^16 of a step up rounds up with a half of 2^16 - k, and not with less."""
    seed, halves = 0x9E3779B9, []
    for _ in range(4):
        halves += [seed & 0xFFFF, seed >> 16]
        seed = (seed << 1) & 0xFFFFFFFF ^ 0xC5 * (seed >> 31)
    for short, code in ((0, 0x39393939), (1, 0x38383838)):
        values = [ONE + ((0x10000 - half) << 4) - short for half in halves]
        assert vcvt.cvt_scalef32_sr_pk8_fp8_f32(values, 0x9E3779B9, 1.0, ARCH) == (code, code)


def test_quantize_gives_each_value_the_top_half_of_its_seed():
    values = np.full(64, ONE + 15, np.uint32).view(np.float32)
    for arch, code in ((ARCH, 0x38), ("gfx950", 0x39)):
        assert set(vcvt.quantize(values, "fp8", arch, scale=1.0, random_bits=np.uint32(0xFFFFFFFF))) == {code}


def test_ue5m3_equals_that_of_ml_dtypes():
    dtype, codes = ml_dtypes.float8_e5m3fnu, np.arange(256, dtype=np.uint8)
    values = codes.view(dtype).astype(np.float32)
    np.testing.assert_array_equal(vcvt.dequantize(codes, "ue5m3", ARCH), values)
    np.testing.assert_array_equal(vcvt.cvt_f32_fp8_e5m3(codes.astype(np.uint32) << 16, 2, ARCH), values)
    ties = ((values[:-2] + values[1:-1]) / 2).view(np.uint32)
    inputs = np.concatenate([ties - 1, ties, ties + 1, np.uint32([0x47E80000, 0x47E80001, INF, NAN])])
    wanted = inputs.view(np.float32).astype(dtype).view(np.uint8)
    assert wanted[-4:].tolist() == [0xFE, 0xFF, 0xFF, 0xFF]
    for bits in (inputs, inputs | 0x80000000):
        assert vcvt.quantize(bits.view(np.float32), "ue5m3", ARCH).tolist() == wanted.tolist()
        assert (
            vcvt.cvt_pk_fp8_f32_e5m3(bits.view(np.float32), 0.0, 0, False, ARCH).tolist() == wanted.tolist()
        )
    assert [vcvt.execute(_UE5M3, ARCH, {"v1": int(bits)})["v0"] for bits in inputs] == wanted.tolist()


@pytest.mark.parametrize("dtype", [np.float32, np.float16, ml_dtypes.bfloat16])
def test_quantize_follows_the_rule_on_negative_ue5m3(dtype):
    for choice, code in {"magnitude": 0x78, "zero": 0x00, "nan": 0xFF}.items():
        codes = vcvt.quantize(np.array([-1, 1], dtype), "ue5m3", ARCH, rules={"ue5m3-negative": choice})
        assert codes.tolist() == [code, 0x78]


def test_stepping_a0_has_no_ue5m3():
    assert on_both_models(_UE5M3, {"v1": ONE}, A0) == 0x38
    for call in (lambda: vcvt.quantize([1.0], "ue5m3", A0), lambda: vcvt.cvt_f32_fp8_e5m3(0x78, 0, A0)):
        with pytest.raises(vcvt.VcvtError, match=r"gfx1250-a0 does not convert ue5m3.* of gfx1250$"):
            call()
    with pytest.raises(vcvt.VcvtError, match="no instruction converts ue5m3 with a scale"):
        vcvt.quantize([1.0], "ue5m3", ARCH, scale=2.0)


def test_the_builtins_take_the_compilers_arguments():
    assert vcvt.cvt_f16_fp8(0x00400000, 2, ARCH) == 0x4000
    assert vcvt.cvt_pk_f16_bf8(0x403C, ARCH) == 0x40003C00
    assert vcvt.cvt_pk_fp8_f16([1.0, 2.0], ARCH) == 0x4038
    assert vcvt.cvt_sr_fp8_f16(1.0625, 0x80000000, 0xAABBCCDD, 1, ARCH) == 0xAABB39DD
    assert vcvt.cvt_sr_fp8_f32_e5m3(1.0, 0, 0xAABBCCDD, 3, ARCH) == 0x78BBCCDD
    assert vcvt.cvt_sr_pk_bf16_f32(0x3F808000, 0x3F808000, 0x00008000, ARCH) == 0x3F803F81
    assert vcvt.cvt_scalef32_pk8_fp4_f16([1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, -1.0], 2.0, ARCH) == 0x97654321


def test_a_destination_that_overlaps_a_source_is_refused():
    with pytest.raises(vcvt.VcvtError, match="must not overlap"):
        vcvt.execute("v_cvt_scalef32_pk8_fp8_f32 v[8:9], v[8:15], 1.0", ARCH, eight(0))
    assert vcvt.execute(
        "s_set_vgpr_msb 0x40\nv_cvt_scalef32_pk8_fp8_f32 v[8:9], v[8:15], 1.0", ARCH, eight(ONE)
    ) == {"v264": 0x38383838, "v265": 0x38383838}


def test_each_operand_has_its_own_bank():
    for d, s0, s1, s2 in product(range(4), repeat=4):
        asm = f"s_set_vgpr_msb {d << 6 | s2 << 4 | s1 << 2 | s0}\nv_cvt_sr_pk_bf16_f32 v0, v1, v2, v3"
        given = {f"v{256 * s0 + 1}": 0x3F808000, f"v{256 * s1 + 2}": 0x40008000, f"v{256 * s2 + 3}": 0x8000}
        assert vcvt.execute(asm, ARCH, given) == {f"v{256 * d}": 0x40003F81}


def test_banks_in_tuples_in_partial_writes_and_in_mode():
    across = "v_cvt_scalef32_pk8_fp8_f32 v[0:1], v[252:259], 1.0"
    assert vcvt.execute(across, ARCH, eight(ONE, 252) | {"v259": 2.0})["v1"] == 0x40383838
    partial = "s_set_vgpr_msb 0x81\nv_cvt_pk_fp8_f32 v0, s0, 1.0\ns_getreg_b32 s1, hwreg(HW_REG_MODE, 0, 8)"
    assert vcvt.execute(partial, ARCH, {"v512": 0xAABBCCDD, "s0": 2.0}) == {"v512": 0xAABB3840, "s1": 0xF0}
    assert vcvt.execute("s_set_vgpr_msb 0x81\ns_getreg_b32 s1, hwreg(1, 12, 8)", ARCH) == {"s1": 0b0110}
    by_setreg = "s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0x10f0\nv_mov_b32 v0, 5"
    assert vcvt.execute(by_setreg, ARCH) == {"v256": 5}


@pytest.mark.parametrize(
    ("asm", "mode", "cause"),
    [
        ("v_mov_b32 v256, 0", 0xF0, "names only v0 to v255"),
        ("s_set_vgpr_msb 0xc0\nv_cvt_scale_pk8_f32_fp4 v[252:259], v0, 0", 0xF0, "run past v1023"),
        ("v_mov_b32 v1, 0", 0x10F0, "cannot tell which VGPRs"),
        ("s_set_vgpr_msb 0x40\ns_setreg_imm32_b32 hwreg(1, 23, 1), 1\nv_mov_b32 v1, 0", 0xF0, "cannot tell"),
        ("s_mov_b32 s0, 0x10f0\ns_setreg_b32 hwreg(1), s0\nv_mov_b32 v1, 0", 0xF0, "cannot tell"),
    ],
)
def test_registers_that_are_not_known_are_refused(asm, mode, cause):
    with pytest.raises(vcvt.VcvtError, match=cause):
        vcvt.execute(asm, ARCH, {"v0": 0}, mode=mode)
