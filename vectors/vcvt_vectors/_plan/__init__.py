"""What to evaluate on a target: groups with inputs and no results, made from the instruction table."""

from vcvt._tables.instructions import CONVERSIONS
from vcvt._tables.targets import Target
from vcvt_vectors._model import Group
from vcvt_vectors._plan.cases import case_groups
from vcvt_vectors._plan.probes import probe_groups
from vcvt_vectors._plan.sweeps import sweep_groups
from vcvt_vectors._plan.waves import masked_groups, wave_groups

PROBES = "probes"


def plan(target: Target) -> dict[str, list[Group]]:
    """The groups of each file, by its name: the probes, then each instruction."""
    return {PROBES: probe_groups(target)} | {
        instruction.name: [
            *case_groups(instruction, target),
            *wave_groups(instruction, target),
            *sweep_groups(instruction, target),
        ]
        for instruction in CONVERSIONS
        if instruction.exists_on(target)
    }


def model_plan(target: Target) -> dict[str, list[Group]]:
    """With what the runner cannot record, since it does not set EXEC."""
    return plan(target) | {"exec": list(masked_groups(target))}
