"""What to evaluate on a target: groups with inputs and no results, made from the instruction table."""

from vcvt_vectors.planning.inputs import (
    MODES,
    OLD_DESTINATIONS,
    background,
    edge_inputs,
    is_valid,
    make_group,
    operand_registers,
    result_format,
    source_name,
)
from vcvt_vectors.planning.plans import PROBES, model_plan, plan, ptx_plan, shortened
from vcvt_vectors.planning.probes import probe_groups

__all__ = [
    "MODES",
    "OLD_DESTINATIONS",
    "PROBES",
    "background",
    "edge_inputs",
    "is_valid",
    "make_group",
    "model_plan",
    "operand_registers",
    "plan",
    "probe_groups",
    "ptx_plan",
    "result_format",
    "shortened",
    "source_name",
]
