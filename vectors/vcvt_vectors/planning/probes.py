"""For each rule, its probes: the few inputs that tell its choices apart."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from vcvt.isa import DEFAULT_MODE, F32, FP16_OVFL, INSTRUCTIONS, Mode, Target, float_bits, rules_for
from vcvt_vectors.format import Group, Sweep
from vcvt_vectors.planning.inputs import DISTINCT_CODES
from vcvt_vectors.planning.wide_probes import HUGE, INFINITY, NAN, ONE, TWO, WideProbes

_FLUSHING = (DEFAULT_MODE, Mode(denorm_f32=0).bits, Mode(denorm_f16=0).bits)
_SIGNS = (0, F32.sign_bit)
_IEEE_BIT = "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 9, 1)"


class Probes(WideProbes):
    """Each rule has a method of its own name."""

    def __init__(self, target: Target, name: str) -> None:
        super().__init__(target, name)
        self.has_pairs = self.has("v_cvt_scalef32_pk_fp8_f32")  # or else its scaled forms take 8 elements
        self.pack = f"v_cvt_pk_{name}_f32 v0, v1, v2"
        self.stochastic = f"v_cvt_sr_{name}_f32 v0, v1, v2"
        # LLVM reaches byte 0 through SDWA on gfx942, where it distrusts the plain form.
        self.has_sdwa = INSTRUCTIONS[f"v_cvt_f32_{name}"].encodings[target.family].sdwa
        self.widen = f"v_cvt_f32_{name}" + ("_sdwa v0, v1 src0_sel:BYTE_0" if self.has_sdwa else " v0, v1")

    def fp8_format(self) -> Iterator[Group]:
        yield self.group(self.pack, (ONE, TWO))

    def sr_rounding(self) -> Iterator[Group]:
        yield self.group(self.stochastic, (0x3FFFFFFF, 0x00001000), (ONE, 0xFFFFFFFF))

    def sr_subnormal(self) -> Iterator[Group]:
        smallest = self.format.value(1)
        yield self.group(
            self.stochastic, (float_bits(smallest) + 1, 0xFFFFFFFF), (float_bits(smallest / 4), 0xC0000000)
        )

    def pk_infinity(self) -> Iterator[Group]:
        inputs = [(bits, bits | F32.sign_bit) for bits in (INFINITY, HUGE)]
        yield self.group(self.pack, *inputs, mode=DEFAULT_MODE | FP16_OVFL)

    def sr_infinity(self) -> Iterator[Group]:
        inputs = [(bits | sign, 0) for bits in (INFINITY, HUGE) for sign in _SIGNS]
        yield self.group(self.stochastic, *inputs, mode=DEFAULT_MODE | FP16_OVFL)

    def narrow_nan(self) -> Iterator[Group]:
        for asm in (self.pack, self.stochastic):
            yield self.group(asm, *((NAN | sign, 0) for sign in _SIGNS))

    def widen_nan(self) -> Iterator[Group]:
        """With the NaN codes of both flavours, in case the chip has the other."""
        for asm in (self.widen, f"v_cvt_pk_f32_{self.name} v[0:1], v2"):
            yield self.group(asm, (0x80,), (0x7F,), (0xFF,))

    def sdwa_mismatch(self) -> Iterator[Group]:
        yield self.group(f"v_cvt_f32_{self.name}_sdwa v0, v1 src0_sel:WORD_1", (0x50484038,))
        yield self.group(f"v_cvt_pk_f32_{self.name}_sdwa v[0:1], v2 src0_sel:BYTE_1", (0x50484038,))

    def clamp_omod(self) -> Iterator[Group]:
        for modifier in ("clamp", "mul:2"):
            yield replace(self.group(f"v_cvt_f16_f32_e64 v0, v1 {modifier}", (TWO,)), inputs={"v0": 0})
            yield self.group(f"v_cvt_f32_f16_e64 v0, v1 {modifier}", (0x4000,))
            for name in self.modified_pairs("clamp-omod"):
                yield self.group(f"{name} v0, v1, v2 {modifier}", (TWO, ONE))
        if not self.has_sdwa:
            return
        two = ((self.format.bias + 1) << self.format.mantissa_bits,)
        plain = f"v_cvt_f32_{self.name}_e64 v0, v1"
        for modifier in ("clamp", "mul:2"):
            yield self.group(f"{plain} {modifier}", two)
            yield self.group(f"v_cvt_f32_{self.name}_sdwa v0, v1 {modifier} src0_sel:BYTE_0", two)
        # Other instructions apply omod only with IEEE clear and results flushed.
        for ieee, denormals in ((0, 0), (1, 0), (0, 3)):
            asm = f"{_IEEE_BIT}, {ieee}\ns_nop 3\n{plain} mul:2\ns_nop 3\n{_IEEE_BIT}, 1"
            yield self.group(asm, two, mode=Mode(denorm_f32=denormals).bits)

    def scalar_source(self) -> Iterator[Group]:
        yield self.group(f"v_cvt_pk_{self.name}_f32 v0, 1.0, 2.0", ())
        yield self.group(f"v_cvt_pk_{self.name}_f32 v0, s8, v2", (ONE, TWO))
        yield self.group(f"v_cvt_sr_{self.name}_f32 v0, s8, v2", (TWO, 0))
        if self.has("v_cvt_scalef32_pk_fp8_f32"):
            yield self.group(f"v_cvt_pk_f32_{self.name} v[0:1], s8", (DISTINCT_CODES,))
            for half in ("f16", "bf16"):
                yield self.group(f"v_cvt_pk_{half}_f32 v0, s8, v2", (ONE, TWO))
                yield self.group(f"v_cvt_sr_{half}_f32 v0, s8, v2", (TWO, 0))
            yield self.group(f"v_cvt_scalef32_pk_{self.name}_f32 v0, v1, v2, s8", (ONE, TWO, TWO))
            yield self.group(f"v_cvt_scalef32_f32_{self.name} v0, v1, s8", (DISTINCT_CODES, TWO))

    def plain_widen(self) -> Iterator[Group]:
        """Alone, and straight after each SDWA selector; then every code, alone and after the last."""
        sdwa = [f"v_cvt_f32_{self.name}_sdwa v2, v1 src0_sel:BYTE_{byte}\n" for byte in (1, 2, 3)]
        for suffix in ("_e32", "_e64"):
            plain = f"v_cvt_f32_{self.name}{suffix} v0, v1"
            groups = [self.group(before + plain, (DISTINCT_CODES,)) for before in ("", *sdwa)]
            yield from groups
            for group in (groups[0], groups[-1]):
                inputs = {**group.inputs, "v1": DISTINCT_CODES & ~0xFF}
                yield replace(group, inputs=inputs, cases=(), sweep=Sweep("v1", 8, 0, 0, 0xFF))

    def constant_high_half(self) -> Iterator[Group]:
        for constant in ("56", "1.0", "0x4038"):
            if not self.has_sdwa:
                yield self.group(f"v_cvt_pk_f32_{self.name}_e64 v[0:1], {constant} op_sel:[1,0]", ())
        if self.has_sdwa:
            yield self.group("v_cvt_f32_f16_sdwa v0, 1.0 src0_sel:WORD_1", ())
        if self.has("v_cvt_scalef32_pk_fp8_f16"):
            yield self.group(f"v_cvt_scalef32_pk_{self.name}_f16 v0, 1.0, v1", (ONE,))

    def narrow_modifiers(self) -> Iterator[Group]:
        yield self.group(f"v_cvt_pk_{self.name}_f32 v0, -v1, |v2|", (ONE, TWO | F32.sign_bit))
        yield self.group(f"v_cvt_sr_{self.name}_f32 v0, -v1, v2", (ONE, 0))

    def _routed(self, routing: str) -> Group:
        """Each lane holds its own f16. Lane 0, which reports show, must tell the choices apart."""
        lanes = tuple(0x3C00 + lane for lane in range(self.target.waves[0]))
        return self.group(f"v_cvt_f32_f16_dpp v0, v1 {routing}", (lanes,))

    def row_bcast(self) -> Iterator[Group]:
        for last, bound in product((15, 31), ("", " bound_ctrl:1")):
            yield self._routed(f"row_bcast:{last}{bound}")

    def fi_out_of_bounds(self) -> Iterator[Group]:
        for bound in ("", " bound_ctrl:1"):
            yield self._routed(f"row_shr:1{bound} fi:1")

    def f16_other_half(self) -> Iterator[Group]:
        for suffix in ("_e32", "_e64"):
            yield self.group(f"v_cvt_f16_f32{suffix} v0, v1", (ONE,))

    def pk_f16_rounding(self) -> Iterator[Group]:
        for direction in (1, 2, 3):
            yield self.group(
                "v_cvt_pk_f16_f32 v0, v1, v2", (0x3F800001, 0x3F803FFF), mode=Mode(round_f16=direction).bits
            )

    def bf16_widen(self) -> Iterator[Group]:
        for mode in _FLUSHING[:2]:
            yield self.group("v_cvt_f32_bf16 v0, v1", (0x7F81,), (0x0001,), mode=mode)

    def scaled_widen_nan(self) -> Iterator[Group]:
        for result in ("f32", "pk_f16", "pk_bf16"):
            if not self.has_pairs:
                yield self.widening(result.removeprefix("pk_"), (0x7F, 127), (0x38, 255))
                continue
            yield self.group(
                f"v_cvt_scalef32_{result}_{self.name} v0, v1, v2", (0x807F, ONE), (0x3838, INFINITY)
            )

    def scaled_widen_overflow(self) -> Iterator[Group]:
        """The second case stays within f32, so it saturates under both choices."""
        if not self.has_pairs:
            yield self.widening("f16", (0x7B, 254), (0x7B, 147), mode=DEFAULT_MODE | FP16_OVFL)
            return
        cases = [(0x7B7B, float_bits(2.0**exponent)) for exponent in (127, 20)]
        yield self.group(
            f"v_cvt_scalef32_pk_f16_{self.name} v0, v1, v2", *cases, mode=DEFAULT_MODE | FP16_OVFL
        )

    def _denormals(self, fmt: str, subnormal: int, value: float) -> Iterator[Group]:
        """In both directions, with a scale that pairs that subnormal with 1.0."""
        one, scale = self.format.bias << self.format.mantissa_bits, float_bits(value)
        for mode in _FLUSHING:
            if not self.has_pairs:
                yield self.narrowing(fmt, (subnormal, scale & INFINITY), mode=mode)
                yield self.widening(fmt, (one, scale >> 23), mode=mode)
                continue
            yield self.group(f"v_cvt_scalef32_pk_{self.name}_{fmt} v0, v1, v2", (subnormal, scale), mode=mode)
            yield self.group(f"v_cvt_scalef32_pk_{fmt}_{self.name} v0, v1, v2", (one, scale), mode=mode)

    def scaled_f16_denormals(self) -> Iterator[Group]:
        return self._denormals("f16", 0x0001, 2.0**-24)

    def scaled_bf16_denormals(self) -> Iterator[Group]:
        return self._denormals("bf16", 0x0040, 2.0**-127)

    def sr_source_half(self) -> Iterator[Group]:
        yield self.group(
            f"v_cvt_scalef32_sr_{self.name}_f16 v0, v1, v2, v3 op_sel:[1,0,0,0]", (0x40003C00, 0, ONE)
        )

    def pair_modifiers(self) -> Iterator[Group]:
        for source, bits in (("-v1", 0x40003C00), ("|v1|", 0xC000BC00)):
            yield self.group(f"v_cvt_scalef32_pk_{self.name}_f16 v0, {source}, v2", (bits, ONE))

    def scaled_f32_denormals(self) -> Iterator[Group]:
        """1.0 under the scale 2^-127."""
        one = self.format.bias << self.format.mantissa_bits
        for mode in _FLUSHING[:2]:
            asm = f"v_cvt_scalef32_f32_{self.name} v0, v1, v2"
            yield (
                self.group(asm, (one, 0), mode=mode)
                if self.has_pairs
                else self.widening("f32", (one, 0), mode=mode)
            )

    def scaled_other_half(self) -> Iterator[Group]:
        for half in (0, 1):
            yield self.group(f"v_cvt_scalef32_f16_{self.name} v0, v1, v2 op_sel:[0,0,{half}]", (0x38, ONE))

    def sr16_infinity(self) -> Iterator[Group]:
        """The second case overflows, so it saturates under both choices."""
        cases = ((INFINITY, 0), (INFINITY - 1, 0xFFFFFFFF))
        for half in ("f16", "bf16"):
            yield self._to_half_by_seed(half, *cases, mode=DEFAULT_MODE | FP16_OVFL)

    def _to_half_by_seed(self, half: str, *cases: tuple[int, int], mode: int) -> Group:
        if self.has(f"v_cvt_sr_{half}_f32"):
            return self.group(f"v_cvt_sr_{half}_f32 v0, v1, v2", *cases, mode=mode)
        if half == "f16":  # which of its seed's bits count is another rule's question, and it needs none here
            cases = tuple((bits, 0) for bits, _ in cases)
        return self.group(f"v_cvt_sr_pk_{half}_f32 v0, v1, v1, v2", *cases, mode=mode)

    def f16_flushing(self) -> Iterator[Group]:
        """Only rounding up shows whether an f32 subnormal was flushed."""
        yield self.group("v_cvt_pk_f16_f32 v0, v1, v2", (1, ONE), mode=Mode(round_f16=1, denorm_f32=0).bits)
        yield self._to_half_by_seed("f16", (float_bits(2.0**-24), 0), mode=Mode(denorm_f16=0).bits)


def probe_groups(target: Target) -> list[Group]:
    """A probe that names neither 8-bit format comes once."""
    groups = {
        (group.asm, group.mode, group.sweep, rule.name): replace(group, probe=rule.name)
        for rule, name in product(rules_for(target).applicable, ("fp8", "bf8"))
        for group in getattr(Probes(target, name), rule.name.replace("-", "_"))()
    }
    return list(groups.values())
