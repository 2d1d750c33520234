"""The other conversions that LLVM 22 assembles for some AMD GPU. They are no misspellings of vcvt's."""

from itertools import product

_HALVES, _WIDE = ("f16", "bf16"), ("f32", "f16", "bf16")
_BYTES, _SIXES = ("fp8", "bf8"), ("fp6", "bf6")
_SHORTS, _WORDS = ("i16", "u16"), ("i32", "u32")

# The choices for each word of a mnemonic.
_FORMS: tuple[tuple[tuple[str, ...], ...], ...] = (
    (("f32", "f64"), _WORDS),
    (_WORDS, ("f32", "f64")),
    (("f16",), (*_SHORTS, *_BYTES)),
    ((*_SHORTS, "norm_i16", "norm_u16"), ("f16",)),
    (("f32_f64", "f64_f32", "i32_i16", "u32_u16", "off_f32_i4", "pk_i16_i32", "pk_u16_u32"),),
    (("f32",), ("ubyte0", "ubyte1", "ubyte2", "ubyte3")),
    (("floor", "flr", "nearest", "rpi"), ("i32_f32",)),
    (("pk_i16", "pk_u16", "pk_u8", "pkaccum_u8", "pkrtz_f16", "pk_rtz_f16"), ("f32",)),
    (("pknorm", "pk_norm"), _SHORTS, ("f16", "f32")),
    (("pk_f16",), _BYTES),
    (("pk", "sr"), _BYTES, ("f16",)),
    (("sr_pk",), _HALVES, ("f32",)),
    (("scale_pk8",), _WIDE, (*_BYTES, "fp4")),
    (("scale_pk16",), _WIDE, _SIXES),
    (("scalef32_pk8", "scalef32_sr_pk8"), (*_BYTES, "fp4"), _WIDE),
    (("scalef32_pk16", "scalef32_sr_pk16"), _SIXES, _WIDE),
)

_SCALAR = ("f32_i32", "f32_u32", "i32_f32", "u32_f32", "f16_f32", "f32_f16", "hi_f32_f16", "pk_rtz_f16_f32")

UNMODELLED_CONVERSIONS = frozenset(
    [f"v_cvt_{'_'.join(words)}" for form in _FORMS for words in product(*form)]
    + [f"s_cvt_{types}" for types in _SCALAR]
)
