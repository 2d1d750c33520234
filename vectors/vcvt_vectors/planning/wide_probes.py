"""How a probe is built, and the probes of the rules that came with the 8-element forms and UE5M3."""

from collections.abc import Iterator
from dataclasses import replace

from vcvt.asm import compose, load_program
from vcvt.isa import (
    DEFAULT_MODE,
    EACH_BYTE,
    F32,
    FP16_OVFL,
    INSTRUCTIONS,
    Format,
    Target,
    float_bits,
    rules_for,
)
from vcvt_vectors.format import Case, Group
from vcvt_vectors.planning.inputs import OLD_DESTINATIONS, make_group, operand_registers

ONE, TWO, INFINITY, NAN = 0x3F800000, 0x40000000, 0x7F800000, 0x7FC00000
HUGE = 0x7F000000  # it saturates under every choice, which shows that FP16_OVFL took effect

_SATURATING = DEFAULT_MODE | FP16_OVFL
_SCALES = (0x83828180,) * 16 + (0x87868584,) * 16  # by lane: 2, 4, 8 and 16, and then 32 to 256


class WideProbes:
    """Of one target and one of its 8-bit formats."""

    def __init__(self, target: Target, name: str) -> None:
        self.target, self.name = target, name
        self.format: Format = rules_for(target).format(name)

    def has(self, instruction: str) -> bool:
        return INSTRUCTIONS[instruction].exists_on(self.target)

    def group(self, asm: str, *sources: tuple[int | tuple[int, ...], ...], mode: int = DEFAULT_MODE) -> Group:
        """With a case for each tuple, which gives the program's sources in order."""
        program = load_program(asm, self.target)
        group = Group(program.text, program, program.code, mode)
        old = dict.fromkeys(group.flow.written, OLD_DESTINATIONS[0])
        cases = tuple(Case(dict(zip(group.flow.sources, values, strict=True))) for values in sources)
        return replace(group, inputs=old, cases=cases)

    def modified_pairs(self, rule: str) -> list[str]:
        """The forms from two f32 values to a 16-bit pair whose clamp and omod follow this rule."""
        names = filter(self.has, ("v_cvt_pk_f16_f32", "v_cvt_pk_bf16_f32"))
        return [
            name for name in names if INSTRUCTIONS[name].encodings[self.target.family].output_rule == rule
        ]

    def narrowing(self, source: str, *cases: tuple[int, ...], mode: int = DEFAULT_MODE) -> Group:
        """Of eight equal elements. A case is that element, its seed if it has one, and its scale."""
        prefix = "sr_pk8" if len(cases[0]) == 3 else "pk8"
        statement = compose(INSTRUCTIONS[f"v_cvt_scalef32_{prefix}_{self.name}_{source}"], self.target)
        inputs = [
            {
                name: bits
                for index, each in enumerate(case)
                for name, bits in operand_registers(statement, index, [each]).items()
            }
            for case in cases
        ]
        return make_group(statement, None, {}, mode=mode, cases=map(Case, inputs))

    def widening(self, result: str, *cases: tuple[int, int], mode: int = DEFAULT_MODE) -> Group:
        """Of eight equal codes. A case is that code, and the exponent in each byte of its scale."""
        asm = f"v_cvt_scale_pk8_{result}_{self.name} v[0:{7 if result == 'f32' else 3}], v[8:9], v10"
        return self.group(
            asm, *((code * EACH_BYTE,) * 2 + (scale * EACH_BYTE,) for code, scale in cases), mode=mode
        )

    def _selecting(self, selector: int, name: str | None = None) -> Group:
        """Every element is 1.0, so a lane's results are its scale."""
        name = name or self.name
        fmt = rules_for(self.target).format(name)
        word = sum(fmt.bias << fmt.mantissa_bits << offset for offset in range(0, 32, fmt.width))
        source, words = ("v[4:5]", (word, word)) if fmt.width == 8 else ("v4", (word,))
        return self.group(
            f"v_cvt_scale_pk8_f16_{name} v[0:3], {source}, v6 scale_sel:{selector}", (*words, _SCALES)
        )

    def clamp_format(self) -> Iterator[Group]:
        yield self.group("v_cvt_pk_fp8_f32 v0, v1, v2 clamp", (ONE, TWO))
        yield self.group("v_cvt_sr_fp8_f32 v0, v1, v2 clamp", (ONE, 0))
        yield self.group("v_cvt_f32_fp8_e64 v0, v1 clamp", (0x78,))

    def ue5m3_negative(self) -> Iterator[Group]:
        yield self.group("v_cvt_pk_fp8_f32 v0, v1, v2 clamp", (ONE | F32.sign_bit, ONE))
        yield self.group("v_cvt_sr_fp8_f32 v0, v1, v2 clamp", (ONE | F32.sign_bit, 0))

    def ue5m3_overflow(self) -> Iterator[Group]:
        for mode in (DEFAULT_MODE, _SATURATING):
            yield self.group("v_cvt_pk_fp8_f32 v0, v1, v2 clamp", (float_bits(1e6), INFINITY), mode=mode)
            yield self.group(
                "v_cvt_sr_fp8_f32 v0, v1, v2 clamp", (float_bits(1e6), 0), (INFINITY, 0), mode=mode
            )

    def f16_clamp_format(self) -> Iterator[Group]:
        yield self.group("v_cvt_pk_fp8_f16 v0, v1 clamp", (0x3C003C00,))

    def scale_sel_layout(self) -> Iterator[Group]:
        """Neither selector is for blocks of 16 in the tables, so both steppings have them."""
        yield self._selecting(1, "fp4")
        yield self._selecting(2)

    def block_16_scales(self) -> Iterator[Group]:
        yield self._selecting(4, "fp4")
        yield self._selecting(8)

    def scale_sel_9_10(self) -> Iterator[Group]:
        return map(self._selecting, (9, 10))

    def inactive_scale_lane(self) -> Iterator[Group]:
        """Only lane 0 is active, and it reads the scale of lane 16."""
        yield replace(self._selecting(1), exec_mask=1)

    def scale_mantissa(self) -> Iterator[Group]:
        yield self.narrowing("f32", (float_bits(3.0), float_bits(1.5)))

    def scaled_sr_seeds(self) -> Iterator[Group]:
        halfway = ONE + (1 << (22 - self.format.mantissa_bits))
        yield self.narrowing("f32", (halfway, 0x80008000, ONE))

    def scaled_infinity(self) -> Iterator[Group]:
        inputs = (INFINITY, INFINITY | F32.sign_bit, HUGE)
        yield self.narrowing("f32", *((bits, ONE) for bits in inputs), mode=_SATURATING)
        yield self.narrowing("f32", *((bits, 0, ONE) for bits in inputs), mode=_SATURATING)

    def sr_pk_f16_seed(self) -> Iterator[Group]:
        yield self.group("v_cvt_sr_pk_f16_f32 v0, v1, v2, v3", (0x3F801000, 0x3F801000, 0x10008000))

    def sr_pk16_nan(self) -> Iterator[Group]:
        for half in ("f16", "bf16"):
            yield self.group(f"v_cvt_sr_pk_{half}_f32 v0, v1, v2, v3", (INFINITY + 1, NAN | F32.sign_bit, 0))

    def pk16_clamp_omod(self) -> Iterator[Group]:
        for modifier in ("clamp", "mul:2"):
            for name in self.modified_pairs("pk16-clamp-omod"):
                yield self.group(f"{name} v0, v1, v2 {modifier}", (TWO, ONE))
                yield self.group(f"{name.replace('pk', 'sr_pk')} v0, v1, v2, v3 {modifier}", (TWO, ONE, 0))

    def bf16_constant(self) -> Iterator[Group]:
        for selector in ("", " op_sel:[1,0]"):
            yield self.group(f"v_cvt_f32_bf16_e64 v0, 1.0{selector}", ())
