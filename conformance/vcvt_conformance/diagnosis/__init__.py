"""Names the fault behind a difference."""

from vcvt_conformance.diagnosis.behaviour import ROUNDINGS, Behaviour
from vcvt_conformance.diagnosis.fitting import fit, sample, with_trait
from vcvt_conformance.diagnosis.of_casts import NO_CELLS, Diagnosis, diagnose, usual_behaviour
from vcvt_conformance.diagnosis.of_checks import MismatchClass, can_replay, classify
from vcvt_conformance.diagnosis.traits import (
    BLOCKS,
    CHOICES,
    KEPT_BITS,
    OTHER_BITS,
    trait_text,
)
from vcvt_conformance.diagnosis.widening import read_widening

__all__ = [
    "BLOCKS",
    "CHOICES",
    "KEPT_BITS",
    "NO_CELLS",
    "OTHER_BITS",
    "ROUNDINGS",
    "Behaviour",
    "Diagnosis",
    "MismatchClass",
    "can_replay",
    "classify",
    "diagnose",
    "fit",
    "read_widening",
    "sample",
    "trait_text",
    "usual_behaviour",
    "with_trait",
]
