"""For each rule, its probes: the few inputs that tell its choices apart."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from vcvt.asm import load_program
from vcvt.isa import DEFAULT_MODE, F32, FP16_OVFL, INSTRUCTIONS, Format, Mode, Target, float_bits, rules_for
from vcvt_vectors.format import Case, Group, Sweep
from vcvt_vectors.planning.inputs import DISTINCT_CODES, OLD_DESTINATIONS

ONE, TWO, INFINITY, NAN = 0x3F800000, 0x40000000, 0x7F800000, 0x7FC00000


class Probes:
    """Of one target and one of its 8-bit formats."""

    def __init__(self, target: Target, name: str) -> None:
        self.target, self.name = target, name
        self.format: Format = rules_for(target).format(name)
        self.pack = f"v_cvt_pk_{name}_f32 v0, v1, v2"
        self.stochastic = f"v_cvt_sr_{name}_f32 v0, v1, v2"
        # LLVM reaches byte 0 through SDWA on gfx942, where it distrusts the plain form.
        self.has_sdwa = INSTRUCTIONS[f"v_cvt_f32_{name}"].encodings[target.family].sdwa
        self.widen = f"v_cvt_f32_{name}" + ("_sdwa v0, v1 src0_sel:BYTE_0" if self.has_sdwa else " v0, v1")

    def has(self, instruction: str) -> bool:
        return INSTRUCTIONS[instruction].exists_on(self.target)

    def group(self, asm: str, *sources: tuple[int | tuple[int, ...], ...], mode: int = DEFAULT_MODE) -> Group:
        """With a case for each tuple, which gives the program's sources in order."""
        program = load_program(asm, self.target)
        group = Group(program.text, program, program.code, mode)
        old = dict.fromkeys(group.flow.written, OLD_DESTINATIONS[0])
        cases = tuple(Case(dict(zip(group.flow.sources, values, strict=True))) for values in sources)
        return replace(group, inputs=old, cases=cases)


Prober = Callable[[Probes], Iterator[Group]]

_FLUSHING = (DEFAULT_MODE, Mode(denorm_f32=0).bits, Mode(denorm_f16=0).bits)


def _f16_other_half(probes: Probes) -> Iterator[Group]:
    for suffix in ("_e32", "_e64"):
        yield probes.group(f"v_cvt_f16_f32{suffix} v0, v1", (ONE,))


def _pk_f16_rounding(probes: Probes) -> Iterator[Group]:
    for direction in (1, 2, 3):
        yield probes.group(
            "v_cvt_pk_f16_f32 v0, v1, v2", (0x3F800001, 0x3F803FFF), mode=Mode(round_f16=direction).bits
        )


def _bf16_widen(probes: Probes) -> Iterator[Group]:
    for mode in _FLUSHING[:2]:
        yield probes.group("v_cvt_f32_bf16 v0, v1", (0x7F81,), (0x0001,), mode=mode)


def _scaled_widen_nan(probes: Probes) -> Iterator[Group]:
    for result in ("f32", "pk_f16", "pk_bf16"):
        yield probes.group(
            f"v_cvt_scalef32_{result}_{probes.name} v0, v1, v2", (0x807F, ONE), (0x3838, INFINITY)
        )


def _scaled_widen_overflow(probes: Probes) -> Iterator[Group]:
    """The second case stays within f32, so it saturates under both choices."""
    cases = [(0x7B7B, float_bits(2.0**exponent)) for exponent in (127, 20)]
    yield probes.group(
        f"v_cvt_scalef32_pk_f16_{probes.name} v0, v1, v2", *cases, mode=DEFAULT_MODE | FP16_OVFL
    )


def _denormals(fmt: str, subnormal: int, value: float, probes: Probes) -> Iterator[Group]:
    """In both directions, with a scale that pairs that subnormal with 1.0."""
    one, scale = probes.format.bias << probes.format.mantissa_bits, float_bits(value)
    for mode in _FLUSHING:
        yield probes.group(f"v_cvt_scalef32_pk_{probes.name}_{fmt} v0, v1, v2", (subnormal, scale), mode=mode)
        yield probes.group(f"v_cvt_scalef32_pk_{fmt}_{probes.name} v0, v1, v2", (one, scale), mode=mode)


def _sr_source_half(probes: Probes) -> Iterator[Group]:
    yield probes.group(
        f"v_cvt_scalef32_sr_{probes.name}_f16 v0, v1, v2, v3 op_sel:[1,0,0,0]", (0x40003C00, 0, ONE)
    )


def _pair_modifiers(probes: Probes) -> Iterator[Group]:
    for source, bits in (("-v1", 0x40003C00), ("|v1|", 0xC000BC00)):
        yield probes.group(f"v_cvt_scalef32_pk_{probes.name}_f16 v0, {source}, v2", (bits, ONE))


def _scaled_f32_denormals(probes: Probes) -> Iterator[Group]:
    """1.0 under the scale 2^-127."""
    one = probes.format.bias << probes.format.mantissa_bits
    for mode in _FLUSHING[:2]:
        yield probes.group(f"v_cvt_scalef32_f32_{probes.name} v0, v1, v2", (one, 0), mode=mode)


def _scaled_other_half(probes: Probes) -> Iterator[Group]:
    for half in (0, 1):
        yield probes.group(f"v_cvt_scalef32_f16_{probes.name} v0, v1, v2 op_sel:[0,0,{half}]", (0x38, ONE))


def _sr16_infinity(probes: Probes) -> Iterator[Group]:
    """The second case overflows, so it saturates under both choices."""
    cases = ((INFINITY, 0), (INFINITY - 1, 0xFFFFFFFF))
    for half in ("f16", "bf16"):
        yield probes.group(f"v_cvt_sr_{half}_f32 v0, v1, v2", *cases, mode=DEFAULT_MODE | FP16_OVFL)


def _f16_flushing(probes: Probes) -> Iterator[Group]:
    """Only rounding up shows whether an f32 subnormal was flushed."""
    yield probes.group("v_cvt_pk_f16_f32 v0, v1, v2", (1, ONE), mode=Mode(round_f16=1, denorm_f32=0).bits)
    yield probes.group("v_cvt_sr_f16_f32 v0, v1, v2", (float_bits(2.0**-24), 0), mode=Mode(denorm_f16=0).bits)


WIDE_PROBES: dict[str, Prober] = {
    "f16-other-half": _f16_other_half,
    "pk-f16-rounding": _pk_f16_rounding,
    "bf16-widen": _bf16_widen,
    "scaled-widen-nan": _scaled_widen_nan,
    "scaled-widen-overflow": _scaled_widen_overflow,
    "scaled-f16-denormals": partial(_denormals, "f16", 0x0001, 2.0**-24),
    "scaled-bf16-denormals": partial(_denormals, "bf16", 0x0040, 2.0**-127),
    "sr-source-half": _sr_source_half,
    "pair-modifiers": _pair_modifiers,
    "scaled-f32-denormals": _scaled_f32_denormals,
    "scaled-other-half": _scaled_other_half,
    "sr16-infinity": _sr16_infinity,
    "f16-flushing": _f16_flushing,
}

_HUGE = 0x7F000000  # it saturates under every choice, which shows that FP16_OVFL took effect
_SIGNS = (0, F32.sign_bit)
_IEEE_BIT = "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 9, 1)"


def _fp8_format(probes: Probes) -> Iterator[Group]:
    yield probes.group(probes.pack, (ONE, TWO))


def _sr_rounding(probes: Probes) -> Iterator[Group]:
    yield probes.group(probes.stochastic, (0x3FFFFFFF, 0x00001000), (ONE, 0xFFFFFFFF))


def _sr_subnormal(probes: Probes) -> Iterator[Group]:
    smallest = probes.format.value(1)
    yield probes.group(
        probes.stochastic, (float_bits(smallest) + 1, 0xFFFFFFFF), (float_bits(smallest / 4), 0xC0000000)
    )


def _pk_infinity(probes: Probes) -> Iterator[Group]:
    inputs = [(bits, bits | F32.sign_bit) for bits in (INFINITY, _HUGE)]
    yield probes.group(probes.pack, *inputs, mode=DEFAULT_MODE | FP16_OVFL)


def _sr_infinity(probes: Probes) -> Iterator[Group]:
    inputs = [(bits | sign, 0) for bits in (INFINITY, _HUGE) for sign in _SIGNS]
    yield probes.group(probes.stochastic, *inputs, mode=DEFAULT_MODE | FP16_OVFL)


def _narrow_nan(probes: Probes) -> Iterator[Group]:
    for asm in (probes.pack, probes.stochastic):
        yield probes.group(asm, *((NAN | sign, 0) for sign in _SIGNS))


def _widen_nan(probes: Probes) -> Iterator[Group]:
    """With the NaN codes of both flavours, in case the chip has the other."""
    for asm in (probes.widen, f"v_cvt_pk_f32_{probes.name} v[0:1], v2"):
        yield probes.group(asm, (0x80,), (0x7F,), (0xFF,))


def _sdwa_mismatch(probes: Probes) -> Iterator[Group]:
    yield probes.group(f"v_cvt_f32_{probes.name}_sdwa v0, v1 src0_sel:WORD_1", (0x50484038,))
    yield probes.group(f"v_cvt_pk_f32_{probes.name}_sdwa v[0:1], v2 src0_sel:BYTE_1", (0x50484038,))


def _clamp_omod(probes: Probes) -> Iterator[Group]:
    for modifier in ("clamp", "mul:2"):
        yield replace(probes.group(f"v_cvt_f16_f32_e64 v0, v1 {modifier}", (TWO,)), inputs={"v0": 0})
        yield probes.group(f"v_cvt_f32_f16_e64 v0, v1 {modifier}", (0x4000,))
        for name in filter(probes.has, ("v_cvt_pk_f16_f32", "v_cvt_pk_bf16_f32")):
            yield probes.group(f"{name} v0, v1, v2 {modifier}", (TWO, ONE))
    if not probes.has_sdwa:
        return
    two = ((probes.format.bias + 1) << probes.format.mantissa_bits,)
    plain = f"v_cvt_f32_{probes.name}_e64 v0, v1"
    for modifier in ("clamp", "mul:2"):
        yield probes.group(f"{plain} {modifier}", two)
        yield probes.group(f"v_cvt_f32_{probes.name}_sdwa v0, v1 {modifier} src0_sel:BYTE_0", two)
    # Other instructions apply omod only with IEEE clear and results flushed.
    for ieee, denormals in ((0, 0), (1, 0), (0, 3)):
        asm = f"{_IEEE_BIT}, {ieee}\ns_nop 3\n{plain} mul:2\ns_nop 3\n{_IEEE_BIT}, 1"
        yield probes.group(asm, two, mode=Mode(denorm_f32=denormals).bits)


def _scalar_source(probes: Probes) -> Iterator[Group]:
    yield probes.group(f"v_cvt_pk_{probes.name}_f32 v0, 1.0, 2.0", ())
    yield probes.group(f"v_cvt_pk_{probes.name}_f32 v0, s8, v2", (ONE, TWO))
    yield probes.group(f"v_cvt_sr_{probes.name}_f32 v0, s8, v2", (TWO, 0))
    if probes.has("v_cvt_scalef32_pk_fp8_f32"):
        yield probes.group(f"v_cvt_pk_f32_{probes.name} v[0:1], s8", (DISTINCT_CODES,))
        for half in ("f16", "bf16"):
            yield probes.group(f"v_cvt_pk_{half}_f32 v0, s8, v2", (ONE, TWO))
            yield probes.group(f"v_cvt_sr_{half}_f32 v0, s8, v2", (TWO, 0))
        yield probes.group(f"v_cvt_scalef32_pk_{probes.name}_f32 v0, v1, v2, s8", (ONE, TWO, TWO))
        yield probes.group(f"v_cvt_scalef32_f32_{probes.name} v0, v1, s8", (DISTINCT_CODES, TWO))


def _plain_widen(probes: Probes) -> Iterator[Group]:
    """Alone, and straight after each SDWA selector; then every code, alone and after the last."""
    sdwa = [f"v_cvt_f32_{probes.name}_sdwa v2, v1 src0_sel:BYTE_{byte}\n" for byte in (1, 2, 3)]
    for suffix in ("_e32", "_e64"):
        plain = f"v_cvt_f32_{probes.name}{suffix} v0, v1"
        groups = [probes.group(before + plain, (DISTINCT_CODES,)) for before in ("", *sdwa)]
        yield from groups
        for group in (groups[0], groups[-1]):
            inputs = {**group.inputs, "v1": DISTINCT_CODES & ~0xFF}
            yield replace(group, inputs=inputs, cases=(), sweep=Sweep("v1", 8, 0, 0, 0xFF))


def _constant_high_half(probes: Probes) -> Iterator[Group]:
    for constant in ("56", "1.0", "0x4038"):
        if not probes.has_sdwa:
            yield probes.group(f"v_cvt_pk_f32_{probes.name}_e64 v[0:1], {constant} op_sel:[1,0]", ())
    if probes.has_sdwa:
        yield probes.group("v_cvt_f32_f16_sdwa v0, 1.0 src0_sel:WORD_1", ())
    if probes.has("v_cvt_scalef32_pk_fp8_f16"):
        yield probes.group(f"v_cvt_scalef32_pk_{probes.name}_f16 v0, 1.0, v1", (ONE,))


def _narrow_modifiers(probes: Probes) -> Iterator[Group]:
    yield probes.group(f"v_cvt_pk_{probes.name}_f32 v0, -v1, |v2|", (ONE, TWO | F32.sign_bit))
    yield probes.group(f"v_cvt_sr_{probes.name}_f32 v0, -v1, v2", (ONE, 0))


def _routed(probes: Probes, routing: str) -> Group:
    """Each lane holds its own f16. Lane 0, which reports show, must tell the choices apart."""
    lanes = tuple(0x3C00 + lane for lane in range(probes.target.waves[0]))
    return probes.group(f"v_cvt_f32_f16_dpp v0, v1 {routing}", (lanes,))


def _row_bcast(probes: Probes) -> Iterator[Group]:
    for last, bound in product((15, 31), ("", " bound_ctrl:1")):
        yield _routed(probes, f"row_bcast:{last}{bound}")


def _fi_out_of_bounds(probes: Probes) -> Iterator[Group]:
    for bound in ("", " bound_ctrl:1"):
        yield _routed(probes, f"row_shr:1{bound} fi:1")


_PROBES: dict[str, Prober] = {
    "fp8-format": _fp8_format,
    "sr-rounding": _sr_rounding,
    "sr-subnormal": _sr_subnormal,
    "pk-infinity": _pk_infinity,
    "sr-infinity": _sr_infinity,
    "narrow-nan": _narrow_nan,
    "widen-nan": _widen_nan,
    "sdwa-mismatch": _sdwa_mismatch,
    "clamp-omod": _clamp_omod,
    "scalar-source": _scalar_source,
    "plain-widen": _plain_widen,
    "constant-high-half": _constant_high_half,
    "narrow-modifiers": _narrow_modifiers,
    "row-bcast": _row_bcast,
    "fi-out-of-bounds": _fi_out_of_bounds,
    **WIDE_PROBES,
}


def probe_groups(target: Target) -> list[Group]:
    """A probe that names neither 8-bit format comes once."""
    groups = {
        (group.asm, group.mode, group.sweep, rule.name): replace(group, probe=rule.name)
        for rule, name in product(rules_for(target).applicable, ("fp8", "bf8"))
        for group in _PROBES[rule.name](Probes(target, name))
    }
    return list(groups.values())
