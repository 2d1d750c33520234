"""Assembly text and machine code, to and from statements."""

from vcvt.asm.constants import INLINE_TEXT, LITERAL, PLAIN, ConstantType, inline_bits
from vcvt.asm.decoder import check_code_size
from vcvt.asm.dpp import DPP_WORDS, parse_dpp
from vcvt.asm.encoder import SDWA_MARK, encode
from vcvt.asm.listing import count_results, ends_program
from vcvt.asm.printer import describe_selection, selector_text, source_text, to_text
from vcvt.asm.program import Program, load_program
from vcvt.asm.scanner import Scanner
from vcvt.asm.statements import (
    DWORD,
    PAD,
    PRESERVE,
    SDWA_SELECTORS,
    WORD_0,
    WORD_1,
    ScalarStatement,
    Source,
    Statement,
    VectorStatement,
    compose,
    result_parts,
    scatter,
    source_parts,
)
from vcvt.asm.validate import validate_vector

__all__ = [
    "DPP_WORDS",
    "DWORD",
    "INLINE_TEXT",
    "LITERAL",
    "PAD",
    "PLAIN",
    "PRESERVE",
    "SDWA_MARK",
    "SDWA_SELECTORS",
    "WORD_0",
    "WORD_1",
    "ConstantType",
    "Program",
    "ScalarStatement",
    "Scanner",
    "Source",
    "Statement",
    "VectorStatement",
    "check_code_size",
    "compose",
    "count_results",
    "describe_selection",
    "encode",
    "ends_program",
    "inline_bits",
    "load_program",
    "parse_dpp",
    "result_parts",
    "scatter",
    "selector_text",
    "source_parts",
    "source_text",
    "to_text",
    "validate_vector",
]
