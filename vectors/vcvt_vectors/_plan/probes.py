"""For each rule, the few inputs that tell its choices apart."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from vcvt._asm.program import load_program
from vcvt._tables.formats import F32, Format, float_bits
from vcvt._tables.instructions import INSTRUCTIONS
from vcvt._tables.mode import DEFAULT_MODE, FP16_OVFL, Mode
from vcvt._tables.rules import rules_for
from vcvt._tables.targets import Target
from vcvt_vectors._model import Case, Group, Sweep
from vcvt_vectors._plan.inputs import DISTINCT_CODES, OLD_DESTINATIONS

_ONE, _TWO, _INFINITY, _NAN = 0x3F800000, 0x40000000, 0x7F800000, 0x7FC00000
_HUGE = 0x7F000000  # it saturates under every choice, which shows that FP16_OVFL took effect
_SIGNS = (0, F32.sign_bit)
_IEEE_BIT = "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 9, 1)"


class _Probes:
    """Of one target and one of its 8-bit formats."""

    def __init__(self, target: Target, name: str) -> None:
        self.target, self.name = target, name
        self.format: Format = rules_for(target).format(name)
        self.pack = f"v_cvt_pk_{name}_f32 v0, v1, v2"
        self.stochastic = f"v_cvt_sr_{name}_f32 v0, v1, v2"
        # LLVM reaches byte 0 through SDWA on gfx942, where it distrusts the plain form.
        has_sdwa = INSTRUCTIONS[f"v_cvt_f32_{name}"].encodings[target.family].sdwa
        self.widen = f"v_cvt_f32_{name}" + ("_sdwa v0, v1 src0_sel:BYTE_0" if has_sdwa else " v0, v1")

    def group(self, asm: str, *sources: tuple[int, ...], mode: int = DEFAULT_MODE) -> Group:
        """With a case for each tuple, which gives the program's sources in order."""
        program = load_program(asm, self.target)
        group = Group(program.text, program, program.code, mode)
        old = dict.fromkeys(group.flow.written, OLD_DESTINATIONS[0])
        cases = tuple(Case(dict(zip(group.flow.sources, values, strict=True))) for values in sources)
        return replace(group, inputs=old, cases=cases)


def _fp8_format(probes: _Probes) -> Iterator[Group]:
    yield probes.group(probes.pack, (_ONE, _TWO))


def _sr_rounding(probes: _Probes) -> Iterator[Group]:
    yield probes.group(probes.stochastic, (0x3FFFFFFF, 0x00001000), (_ONE, 0xFFFFFFFF))


def _sr_subnormal(probes: _Probes) -> Iterator[Group]:
    smallest = probes.format.value(1)
    yield probes.group(
        probes.stochastic, (float_bits(smallest) + 1, 0xFFFFFFFF), (float_bits(smallest / 4), 0xC0000000)
    )


def _pk_infinity(probes: _Probes) -> Iterator[Group]:
    inputs = [(bits, bits | F32.sign_bit) for bits in (_INFINITY, _HUGE)]
    yield probes.group(probes.pack, *inputs, mode=DEFAULT_MODE | FP16_OVFL)


def _sr_infinity(probes: _Probes) -> Iterator[Group]:
    inputs = [(bits | sign, 0) for bits in (_INFINITY, _HUGE) for sign in _SIGNS]
    yield probes.group(probes.stochastic, *inputs, mode=DEFAULT_MODE | FP16_OVFL)


def _narrow_nan(probes: _Probes) -> Iterator[Group]:
    for asm in (probes.pack, probes.stochastic):
        yield probes.group(asm, *((_NAN | sign, 0) for sign in _SIGNS))


def _widen_nan(probes: _Probes) -> Iterator[Group]:
    """With the NaN codes of both flavours, in case the chip has the other."""
    for asm in (probes.widen, f"v_cvt_pk_f32_{probes.name} v[0:1], v2"):
        yield probes.group(asm, (0x80,), (0x7F,), (0xFF,))


def _sdwa_mismatch(probes: _Probes) -> Iterator[Group]:
    yield probes.group(f"v_cvt_f32_{probes.name}_sdwa v0, v1 src0_sel:WORD_1", (0x50484038,))
    yield probes.group(f"v_cvt_pk_f32_{probes.name}_sdwa v[0:1], v2 src0_sel:BYTE_1", (0x50484038,))


def _clamp_omod(probes: _Probes) -> Iterator[Group]:
    two = (probes.format.bias + 1 << probes.format.mantissa_bits,)
    plain = f"v_cvt_f32_{probes.name}_e64 v0, v1"
    for modifier in ("clamp", "mul:2"):
        yield probes.group(f"{plain} {modifier}", two)
        yield probes.group(f"v_cvt_f32_{probes.name}_sdwa v0, v1 {modifier} src0_sel:BYTE_0", two)
    # Other instructions apply omod only with IEEE clear and results flushed.
    for ieee, denormals in ((0, 0), (1, 0), (0, 3)):
        asm = f"{_IEEE_BIT}, {ieee}\ns_nop 3\n{plain} mul:2\ns_nop 3\n{_IEEE_BIT}, 1"
        yield probes.group(asm, two, mode=Mode(denorm_f32=denormals).bits)


def _scalar_source(probes: _Probes) -> Iterator[Group]:
    yield probes.group(f"v_cvt_pk_{probes.name}_f32 v0, 1.0, 2.0", ())
    yield probes.group(f"v_cvt_pk_{probes.name}_f32 v0, s8, v2", (_ONE, _TWO))
    yield probes.group(f"v_cvt_sr_{probes.name}_f32 v0, s8, v2", (_TWO, 0))


def _plain_widen(probes: _Probes) -> Iterator[Group]:
    """Alone, and straight after each SDWA selector; then every code, alone and after the last."""
    sdwa = [f"v_cvt_f32_{probes.name}_sdwa v2, v1 src0_sel:BYTE_{byte}\n" for byte in (1, 2, 3)]
    for suffix in ("_e32", "_e64"):
        plain = f"v_cvt_f32_{probes.name}{suffix} v0, v1"
        groups = [probes.group(before + plain, (DISTINCT_CODES,)) for before in ("", *sdwa)]
        yield from groups
        for group in (groups[0], groups[-1]):
            inputs = {**group.inputs, "v1": DISTINCT_CODES & ~0xFF}
            yield replace(group, inputs=inputs, cases=(), sweep=Sweep("v1", 8, 0, 0, 0xFF))


def _constant_high_half(probes: _Probes) -> Iterator[Group]:
    for constant in ("56", "1.0", "0x4038"):
        yield probes.group(f"v_cvt_pk_f32_{probes.name}_e64 v[0:1], {constant} op_sel:[1,0]", ())


_PROBES: dict[str, Callable[[_Probes], Iterator[Group]]] = {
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
}


def probe_groups(target: Target) -> list[Group]:
    return [
        replace(group, probe=rule.name)
        for rule, name in product(rules_for(target).applicable, ("fp8", "bf8"))
        for group in _PROBES[rule.name](_Probes(target, name))
    ]
