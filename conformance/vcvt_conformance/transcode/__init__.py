"""Converts fp8 checkpoints between FNUZ (MI300) and OCP, and says what became of every value."""

from vcvt_conformance.transcode.codes import TensorAudit
from vcvt_conformance.transcode.converting import Audit, transcode

__all__ = ["Audit", "TensorAudit", "transcode"]
