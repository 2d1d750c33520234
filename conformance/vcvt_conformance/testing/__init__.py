"""For your own tests: a comparison of bits, and Hypothesis strategies that aim at a format's hard cases."""

from vcvt_conformance.testing.compare import assert_bits_equal
from vcvt_conformance.testing.strategies import codes, f32_arrays, f32_values, seeds

__all__ = ["assert_bits_equal", "codes", "f32_arrays", "f32_values", "seeds"]
