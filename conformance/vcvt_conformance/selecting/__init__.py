"""What a check or an export covers, and whether one lane gives what its case expects."""

from vcvt_conformance.selecting.cases import CaseSet, SingleCase, instruction_of
from vcvt_conformance.selecting.matching import (
    Failure,
    JudgedLane,
    Model,
    Trial,
    attempt,
    fitting_modes,
    has_one_scale,
    known_bits,
    reference_model,
    run_ends,
    seed_choices,
    trials,
)
from vcvt_conformance.selecting.samples import DEFAULT_SAMPLES, MOST_SAMPLES, QUICK_SAMPLE, quick_inputs
from vcvt_conformance.selecting.selection import (
    Selection,
    apply_refinements,
    chosen_targets,
    named_paths,
    select,
)

__all__ = [
    "DEFAULT_SAMPLES",
    "MOST_SAMPLES",
    "QUICK_SAMPLE",
    "CaseSet",
    "Failure",
    "JudgedLane",
    "Model",
    "Selection",
    "SingleCase",
    "Trial",
    "apply_refinements",
    "attempt",
    "chosen_targets",
    "fitting_modes",
    "has_one_scale",
    "instruction_of",
    "known_bits",
    "named_paths",
    "quick_inputs",
    "reference_model",
    "run_ends",
    "seed_choices",
    "select",
    "trials",
]
