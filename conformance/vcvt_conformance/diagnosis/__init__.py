"""Names the fault behind a difference."""

from vcvt_conformance.diagnosis.attribution import attribute
from vcvt_conformance.diagnosis.behaviour import ROUNDINGS, Behaviour
from vcvt_conformance.diagnosis.fitting import fit, sample, with_trait
from vcvt_conformance.diagnosis.of_casts import Diagnosis, diagnose, usual_behaviour
from vcvt_conformance.diagnosis.of_checks import diagnose_answers, diagnose_check, models_finding
from vcvt_conformance.diagnosis.of_sweeps import SweepPair, SweepSide
from vcvt_conformance.diagnosis.pairs import ResultPair, blocks_finding, conversion_name
from vcvt_conformance.diagnosis.traits import (
    BLOCKS,
    CHOICES,
    trait_text,
)
from vcvt_conformance.diagnosis.widening import read_widening

__all__ = [
    "BLOCKS",
    "CHOICES",
    "ROUNDINGS",
    "Behaviour",
    "Diagnosis",
    "ResultPair",
    "SweepPair",
    "SweepSide",
    "attribute",
    "blocks_finding",
    "conversion_name",
    "diagnose",
    "diagnose_answers",
    "diagnose_check",
    "fit",
    "models_finding",
    "read_widening",
    "sample",
    "trait_text",
    "usual_behaviour",
    "with_trait",
]
