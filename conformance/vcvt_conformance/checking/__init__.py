"""The main job: the emulator against vectors."""

from vcvt_conformance.checking.vectors import check_vectors
from vcvt_conformance.checking.wide import check_wide, measure_rate

__all__ = [
    "check_vectors",
    "check_wide",
    "measure_rate",
]
