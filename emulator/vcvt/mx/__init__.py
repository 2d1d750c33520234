"""MX formats: blocks of 32 codes that share a scale. The codes come from `quantize`."""

from vcvt.mx.converting import MxTensor, dequantize_mx, quantize_mx
from vcvt.mx.identifying import MxMatch, identify_mx

__all__ = ["MxMatch", "MxTensor", "dequantize_mx", "identify_mx", "quantize_mx"]
