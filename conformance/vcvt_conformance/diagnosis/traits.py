"""The choices for each trait of a Behaviour, and how to say that two of them differ."""

from collections.abc import Hashable

from vcvt.isa import Format, Specials
from vcvt_conformance.diagnosis.behaviour import ROUNDINGS, Behaviour
from vcvt_conformance.findings import UNEXPLAINED, Cause

NAN = Cause("nan", "a NaN gives different bits")
INFINITY = Cause("infinity", "Inf gives different results")

_ROUNDING: dict[Hashable, Cause] = {name: Cause(each.kind, each.words) for name, each in ROUNDINGS.items()}
_ZERO: dict[Hashable, Cause] = dict.fromkeys((False, True), Cause("negative-zero", ""))

# The usual choice comes first. Of two, the later one names the finding.
CHOICES: dict[str, dict[Hashable, Cause]] = {
    "overflow": {
        "beyond": Cause("overflow-code", ""),
        "largest": Cause("saturation", "saturates on overflow"),
    },
    "overflow_test": {
        "after": Cause("", "tests for overflow after rounding"),
        "before": Cause("overflow-before-rounding", "tests for overflow before rounding"),
        "top-binade": Cause("early-overflow", "takes the whole top exponent for overflow"),
        "late": Cause(
            "late-saturation", "saturates too late, so a value that rounds past the largest overflows"
        ),
    },
    "rounding": _ROUNDING,
    "subnormal_rounding": {None: Cause("", ""), **_ROUNDING},
    "carry": {
        "kept": Cause("", "carries into the exponent"),
        "lost": Cause("lost-carry", "loses the carry out of the mantissa"),
        "lost-if-normal": Cause("lost-carry", "loses the carry out of a normal mantissa"),
    },
    "underflow": {
        "gradual": Cause("", "keeps subnormals"),
        "flush-results": Cause("flushed-subnormals", "flushes subnormal results to zero"),
        "flush-first": Cause("flushed-subnormals", "flushes subnormals to zero before rounding"),
        "tested-first": Cause(
            "flushed-subnormals", "flushes what is below the smallest subnormal, even if it would round up"
        ),
        "flush-inputs": Cause("flushed-subnormals", "flushes subnormal inputs to zero"),
    },
    "flips_underflow": _ZERO,
    "flips_zero": _ZERO,
    "negative": {
        "magnitude": Cause("", "drops the sign of a negative input"),
        "zero": Cause("negative-input", "gives zero for a negative input"),
        "nan": Cause("negative-input", "gives NaN for a negative input and for -0"),
        "nan-below-zero": Cause("negative-input", "gives NaN for an input below zero"),
    },
}


def trait_text(behaviour: Behaviour, trait: str) -> str:
    """What a cast does, as a predicate."""
    choice, fmt = getattr(behaviour, trait), behaviour.format
    if trait == "shift":
        return _shift_text(choice)
    if trait == "overflow" and choice != "largest":
        positive, negative = behaviour.overflow_codes(choice)
        if isinstance(choice, int):
            return f"saturates early, at {fmt.value(choice):g}"
        if positive == negative and choice != "beyond":
            return f"overflows to {positive:#04x} whatever the sign"
        if choice == "beyond":
            if fmt.specials is Specials.NONE:
                return f"saturates at {fmt.value(positive):g}"
            return f"overflows to {'Inf' if fmt.is_inf(positive) else 'NaN'}"
        return f"overflows to {positive:#04x}, or {negative:#04x} if negative"
    if trait in ("flips_underflow", "flips_zero"):
        subject = "-0" if trait == "flips_zero" else "a negative value that underflows"
        if choice == (fmt.specials is Specials.ZERO_NAN):
            return f"gives {'0x80, which is NaN,' if choice else 'negative zero'} for {subject}"
        return f"gives +0 for {subject}"
    if trait in ("rounding", "subnormal_rounding"):
        return ROUNDINGS[choice or behaviour.rounding].words
    return CHOICES[trait][choice].wording


def trait_cause(trait: str, a: Behaviour, b: Behaviour) -> Cause:
    if trait == "format":
        return format_cause(a.format, b.format)
    if trait == "shift":
        name, odd_shift = ("{a}", a.shift - b.shift) if a.shift else ("{b}", b.shift - a.shift)
        return Cause("scale", f"{name} {_shift_text(odd_shift)}, as a scale or a bias would make it")
    choices = CHOICES[trait]

    def oddness(side: tuple[str, Behaviour]) -> int:
        choice = getattr(side[1], trait)
        return list(choices).index(choice) if choice in choices else len(choices)

    (usual_name, usual), (odd_name, odd) = sorted((("{a}", a), ("{b}", b)), key=oddness)
    choice = getattr(odd, trait)
    kind = choices.get(
        choice, choices.get("largest" if isinstance(choice, int) else "beyond", UNEXPLAINED)
    ).kind
    words = trait_text(odd, trait), trait_text(usual, trait)
    if words[0] == words[1]:
        words = _seeded_text(odd, trait), _seeded_text(usual, trait)
    text = f"{odd_name} {words[0]}, where {usual_name} {words[1]}"
    return Cause(kind, f"among subnormal results, {text}" if trait == "subnormal_rounding" else text)


def _shift_text(shift: int) -> str:
    return f"{'multiplies' if shift > 0 else 'divides'} its input by {1 << abs(shift)}"


def _seeded_text(behaviour: Behaviour, trait: str) -> str:
    seed = f"{behaviour.seed:#010x}" if isinstance(behaviour.seed, int) else "it"
    return f"{trait_text(behaviour, trait)} ({behaviour.seed_bits} bits of {seed})"


def are_flavours(a: Format, b: Format) -> bool:
    """Whether their fields are the same, as those of FNUZ and OCP are."""
    return (a.exponent_bits, a.mantissa_bits) == (b.exponent_bits, b.mantissa_bits)


def format_cause(a: Format, b: Format) -> Cause:
    text = f"{{a}} uses {a.name} and {{b}} uses {b.name}"
    if are_flavours(a, b):
        return Cause("fnuz-ocp", f"{text}; a code is worth twice as much in OCP, and the NaNs differ")
    return Cause("format", text)


OTHER_BITS = Cause("other-bits", "the converted element agrees, but other bits of the destination differ")
KEPT_BITS = Cause(
    "other-bits", "bits that the instruction should keep differ, as a wrong selector makes them"
)
BLOCKS = Cause("digests", "blocks whose digests differ; each counts as one input, and may hold many")
