"""The instructions that kernels use, each written once on bit vectors, for any back end."""

from vcvt.wave.bits import (
    FALSE,
    TRUE,
    Bits,
    Symbol,
    ballot,
    constant,
    join,
    per_lane,
    permute,
    select,
    spread,
)
from vcvt.wave.control import mode_field
from vcvt.wave.hazards import Hazard, MissingWait, missing_wait
from vcvt.wave.memory import Transfer, transfer_of
from vcvt.wave.state import B32, Access, Kind, Problem, Setting, Usage, WaveState
from vcvt.wave.stepping import is_matrix, is_modelled, signature_of, start, step
from vcvt.wave.syntax import AsmLine, AsmOperand, is_vector, parse_operand

__all__ = [
    "B32",
    "FALSE",
    "TRUE",
    "Access",
    "AsmLine",
    "AsmOperand",
    "Bits",
    "Hazard",
    "Kind",
    "MissingWait",
    "Problem",
    "Setting",
    "Symbol",
    "Transfer",
    "Usage",
    "WaveState",
    "ballot",
    "constant",
    "is_matrix",
    "is_modelled",
    "is_vector",
    "join",
    "missing_wait",
    "mode_field",
    "parse_operand",
    "per_lane",
    "permute",
    "select",
    "signature_of",
    "spread",
    "start",
    "step",
    "transfer_of",
]
