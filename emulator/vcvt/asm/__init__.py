"""Assembly text and machine code, to and from statements."""

from vcvt.asm.constants import INLINE_TEXT, LITERAL, PLAIN, ConstantType, inline_bits
from vcvt.asm.decoder import check_code_size
from vcvt.asm.dpp import DPP_WORDS, parse_dpp
from vcvt.asm.encoder import SDWA_MARK, encode
from vcvt.asm.expressions import INTEGER, SYMBOL, evaluated, literal_value
from vcvt.asm.listing import check_listing_size, count_results, ends_program, listing_lines, parse_lines
from vcvt.asm.printer import describe_selection, selector_text, source_text, to_text
from vcvt.asm.program import Program, load_program, program_source
from vcvt.asm.scanner import Scanner, unset_symbol
from vcvt.asm.source import SAME_LINE, SourceLine, plain_text, source_lines, without_comments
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
    "INTEGER",
    "LITERAL",
    "PAD",
    "PLAIN",
    "PRESERVE",
    "SAME_LINE",
    "SDWA_MARK",
    "SDWA_SELECTORS",
    "SYMBOL",
    "WORD_0",
    "WORD_1",
    "ConstantType",
    "Program",
    "ScalarStatement",
    "Scanner",
    "Source",
    "SourceLine",
    "Statement",
    "VectorStatement",
    "check_code_size",
    "check_listing_size",
    "compose",
    "count_results",
    "describe_selection",
    "encode",
    "ends_program",
    "evaluated",
    "inline_bits",
    "listing_lines",
    "literal_value",
    "load_program",
    "parse_dpp",
    "parse_lines",
    "plain_text",
    "program_source",
    "result_parts",
    "scatter",
    "selector_text",
    "source_lines",
    "source_parts",
    "source_text",
    "to_text",
    "unset_symbol",
    "validate_vector",
    "without_comments",
]
