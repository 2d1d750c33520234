"""The rules that hold a reading of AMD's ISA guides, with literal results for each choice."""

import re

import numpy as np
import pytest

import vcvt
from vcvt.errors import UndefinedResultError
from vcvt.isa import RULES

OLD, ONE, INFINITY = 0xDEADBEEF, 0x3F800000, 0x7F800000
OVFL, FLUSH_F32, FLUSH_F16 = 0x8000F0, 0xC0, 0x30


def lanes(asm, arch, **options):
    size = 32 if arch.startswith("gfx12") else 64
    return vcvt.execute(asm, arch, {"v0": 99, "v1": np.arange(size) + 100}, **options)["v0"].tolist()


@pytest.mark.parametrize("arch", ["gfx942", "gfx950"])
@pytest.mark.parametrize(("bound", "outside"), [("", 99), ("bound_ctrl:1", 0)])
@pytest.mark.parametrize(
    ("last", "broadcast"), [(15, [115] * 16 + [131] * 16 + [147] * 16), (31, [131] * 32)]
)
def test_row_bcast_leaves_the_first_rows_their_own_lanes(arch, bound, outside, last, broadcast):
    asm = f"v_mov_b32 v0, v1 row_bcast:{last} {bound}"
    assert lanes(asm, arch) == [*range(100, 101 + last), *broadcast]
    assert lanes(asm, arch, rules={"row-bcast": "out-of-bounds"}) == [outside] * (last + 1) + broadcast


def test_strict_questions_row_bcast_only_where_it_writes_those_lanes():
    with pytest.raises(vcvt.UnsettledRuleError, match="row-bcast"):
        lanes("v_mov_b32 v0, v1 row_bcast:15", "gfx942", strict=True)
    assert lanes("v_mov_b32 v0, v1 row_bcast:15 row_mask:0xa", "gfx942", strict=True)[15:17] == [99, 115]
    own = lanes("v_mov_b32 v0, v1 quad_perm:[0,1,2,3]", "gfx942", rules={"row-bcast": "out-of-bounds"})
    assert own == list(range(100, 164))


@pytest.mark.parametrize(("choice", "first"), [("unwritten", 99), ("zero", 0)])
def test_fi_with_a_source_out_of_bounds(choice, first):
    rules = {"fi-out-of-bounds": choice}
    assert lanes("v_mov_b32 v0, v1 row_shr:1 fi:1", "gfx1200", rules=rules)[:2] == [first, 100]
    assert lanes("v_mov_b32 v0, v1 row_shr:1", "gfx1200", rules=rules)[:2] == [99, 100]


def test_the_published_hashes_settle_fi_on_their_own_chip_alone():
    assert lanes("v_mov_b32 v0, v1 row_shr:1 fi:1", "gfx1201", strict=True)[:2] == [99, 100]
    with pytest.raises(vcvt.UnsettledRuleError, match="fi-out-of-bounds"):
        lanes("v_mov_b32 v0, v1 row_shr:1 fi:1", "gfx1200", strict=True)


def both_models(asm, arch, sources, mode, rules):
    registers = {"v0": OLD} | {f"v{number}": bits for number, bits in enumerate(sources, 1)}
    single = vcvt.execute(asm, arch, registers, mode=mode, rules=rules)["v0"]
    arrays = {name: np.full(2, bits, np.uint32) for name, bits in registers.items()}
    assert vcvt.execute(asm, arch, arrays, mode=mode, rules=rules)["v0"].tolist() == [single] * 2
    return single


@pytest.mark.parametrize(
    ("rule", "asm", "sources", "mode", "default", "rival"),
    [
        ("scaled-f32-denormals=kept", "v_cvt_scalef32_f32_fp8 v0, v1, v2", (0x38, 0), FLUSH_F32, 0, 0x400000),
        (
            "scaled-other-half=zero",
            "v_cvt_scalef32_f16_fp8 v0, v1, v2",
            (0x38, ONE),
            0xF0,
            0xDEAD3C00,
            0x3C00,
        ),
        ("sr16-infinity=keep", "v_cvt_sr_f16_f32 v0, v1, v2", (INFINITY, 0), OVFL, 0xDEAD7BFF, 0xDEAD7C00),
        ("sr16-infinity=keep", "v_cvt_sr_bf16_f32 v0, v1, v2", (INFINITY, 0), OVFL, 0xDEAD7F7F, 0xDEAD7F80),
        ("f16-flushing=full", "v_cvt_pk_f16_f32 v0, v1, v2", (1, ONE), FLUSH_F32 | 4, 0x3C000001, 0x3C000000),
        (
            "f16-flushing=full",
            "v_cvt_sr_f16_f32 v0, v1, v2",
            (0x33800000, 0),
            FLUSH_F16,
            0xDEAD0001,
            0xDEAD0000,
        ),
        (
            "narrow-modifiers=ignored",
            "v_cvt_pk_fp8_f32 v0, -v1, -v2",
            (ONE, ONE),
            0xF0,
            0xDEADB8B8,
            0xDEAD3838,
        ),
    ],
)
def test_a_rival_reading_gives_its_own_result(rule, asm, sources, mode, default, rival):
    name, choice = rule.split("=")
    arch = RULES[name].targets[0]
    assert both_models(asm, arch, sources, mode, {}) == default
    assert both_models(asm, arch, sources, mode, {name: choice}) == rival


@pytest.mark.parametrize(
    ("choice", "asm", "source", "mode", "result"),
    [
        ("applied", "v_cvt_f32_f16_e64 v0, v1 mul:2", 0x8000, 0xF0, 0),
        ("applied", "v_cvt_f32_f16_e64 v0, v1 mul:2", 0xBC00, 0xF0, 0xC0000000),
        ("applied", "v_cvt_f16_f32_e64 v0, v1 div:2", 0x38800000, 0xF0, 0),
        ("ordinary", "v_cvt_f16_f32_e64 v0, v1 mul:2", ONE, FLUSH_F16, 0x4000),
        ("ordinary", "v_cvt_f16_f32_e64 v0, v1 mul:2", ONE, FLUSH_F32, 0x3C00),
    ],
)
def test_omod_gives_no_subnormal_or_negative_zero_and_follows_its_results_field(
    choice, asm, source, mode, result
):
    assert both_models(asm, "gfx942", (source,), mode, {"clamp-omod": choice}) == result


@pytest.mark.parametrize(
    ("asm", "restricted_on"),
    [
        ("v_cvt_pk_fp8_f32 v0, 1.0, v1", {"gfx942", "gfx950"}),
        ("v_cvt_sr_bf8_f32 v0, v1, s0", {"gfx942", "gfx950"}),
        ("v_cvt_pk_f32_fp8 v[2:3], s0", {"gfx950"}),
        ("v_cvt_f32_fp8 v0, s0", set()),
        ("v_cvt_f16_f32 v0, s0", set()),
    ],
)
def test_scalar_source_on_each_target(asm, restricted_on):
    arches = RULES["scalar-source"].targets
    assert {arch for arch in arches if is_restricted(asm, arch)} == restricted_on


@pytest.mark.parametrize(
    ("asm", "restricted"),
    [
        ("v_cvt_pk_bf16_f32 v0, s0, v1", True),
        ("v_cvt_sr_f16_f32 v0, v1, 0", True),
        ("v_cvt_scalef32_pk_fp4_f32 v0, v1, v1, s0", True),
        ("v_cvt_scalef32_f32_fp8 v0, v1, s0", True),
        ("v_cvt_scalef32_pk_fp8_f32 v0, v1, v1, 1.0", False),
        ("v_cvt_scalef32_pk_fp8_f32 v0, s0, v1, v1", False),
    ],
)
def test_scalar_source_on_the_forms_of_gfx950(asm, restricted):
    assert is_restricted(asm, "gfx950") == restricted


def is_restricted(asm, arch):
    try:
        vcvt.execute(asm, arch, {"v1": ONE, "s0": ONE}, rules={"scalar-source": "undefined"})
    except UndefinedResultError:
        return True
    return False


@pytest.mark.parametrize("rule", RULES.values(), ids=lambda rule: rule.name)
def test_a_rule_cites_a_section_or_says_that_the_guides_are_silent(rule):
    sources = " ".join(choice.source for choice in rule.choices)
    assert re.search(r"[CR]DNA[345] \d+\.\d|guides? do(es)? not say", sources)
