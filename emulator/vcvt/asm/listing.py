"""The lines of a listing become statements."""

import re
from collections import Counter
from collections.abc import Iterable

from vcvt.asm.parser import Warn, parse_scalar, parse_vector
from vcvt.asm.scanner import Scanner
from vcvt.asm.source import SourceLine, source_lines
from vcvt.asm.statements import ScalarStatement, Statement
from vcvt.errors import VcvtError, quoted, suggestion
from vcvt.isa import INSTRUCTIONS, SCALAR_INSTRUCTIONS, TARGETS, Effect, Form, Target

MAX_CHARACTERS = 32 << 20
MAX_LINES = 1_000_000
MAX_INSTRUCTIONS = 200_000

# Alignment pads with s_nop, which has no effect.
_LEAVES_CODE = re.compile(
    r"\.(?:amd\w*|end_amd\w*|cfi_\w+|addrsig\w*|globa?l|hidden|protected|internal|weak|local|comm|type|size"
    r"|file|loc|ident|p2alignl?|b?align|text|section)\b"
)
_MNEMONIC = re.compile(r"(\w+?)(_e32|_e64|_sdwa|(?:_e64)?_dpp)?", re.ASCII)
# The fields of a kernel descriptor that vcvt models, where they differ from its default MODE.
_SETS_MODE = re.compile(r"\.amdhsa_(fp16_overflow 1|float_round_mode_\w+ [1-3]|float_denorm_mode_\w+ [0-2])")
_SHORTEN = "give only the instructions that you want to run"


def parse_listing(text: str, target: Target, warn: Warn) -> list[Statement]:
    check_listing_size(text)
    return parse_lines(listing_lines(text, warn, {}), target, warn, "\n" in text.strip())


def parse_lines(lines: Iterable[SourceLine], target: Target, warn: Warn, numbered: bool) -> list[Statement]:
    """A statement for each instruction. Messages name their line if it is `numbered`."""
    statements: list[Statement] = []
    for number, line, in_code, is_label in lines:
        where = f"line {number}: " if numbered else ""

        def warn_here(message: str, where: str = where) -> None:
            warn(where + message)

        if is_label:
            continue
        try:
            if line.startswith("."):
                can_run = in_code and not (statements and ends_program(statements[-1]))
                _check_directive(line.lower(), can_run, target, warn_here)
            else:
                statements.append(_parse_line(line, target, warn_here))
        except VcvtError as error:
            raise VcvtError(f"{where}{quoted(line)}: {error}") from None
    return statements


def count_results(lines: Iterable[SourceLine]) -> int:
    """A program's `result_count` from its mnemonics alone, which is far quicker than parsing it."""
    words = (line.text.partition(" ")[0].lower() for line in lines if line.is_instruction)
    names = Counter(found[1] for word in words if (found := _MNEMONIC.fullmatch(word)))
    return sum(
        INSTRUCTIONS[name].result.elements * count for name, count in names.items() if name in INSTRUCTIONS
    )


def ends_program(statement: Statement) -> bool:
    return isinstance(statement, ScalarStatement) and statement.instruction.effect is Effect.END


def check_listing_size(text: str) -> None:
    if len(text) > MAX_CHARACTERS or max(map(text.count, "\r\n")) > MAX_LINES:
        limits = f"{MAX_LINES:,} lines and {MAX_CHARACTERS:,} characters"
        raise VcvtError(f"the listing is over the limit of {limits}; {_SHORTEN}")


def listing_lines(text: str, warn: Warn, symbols: dict[str, int]) -> list[SourceLine]:
    """All at once, so that a refusal of their number comes before any is parsed."""
    lines, instructions = [], 0
    for line in source_lines(text, warn, symbols):
        instructions += line.is_instruction
        if instructions > MAX_INSTRUCTIONS:
            raise VcvtError(f"the listing is over the limit of {MAX_INSTRUCTIONS:,} instructions; {_SHORTEN}")
        lines.append(line)
    return lines


def _check_directive(line: str, can_run: bool, target: Target, warn: Warn) -> None:
    """One that may change the code is refused rather than dropped."""
    if can_run and not _LEAVES_CODE.match(line):
        raise VcvtError(
            "this directive is not supported, since it may change the code; give the instructions themselves"
        )
    if _SETS_MODE.fullmatch(line):
        warn(
            f"the kernel descriptor sets MODE with {quoted(line)}, but vcvt takes MODE from its caller: "
            "give the mode together with the program"
        )
    compiled = re.match(r"\.amdgcn_target .*-(gfx[0-9a-f]+)[\":]", line)
    if compiled and compiled[1] != target.processor:
        warn(f"the listing was compiled for {compiled[1]}, but is read as {target.name}")


def _mistyped_names(name: str) -> list[str]:
    """Those with its letters, and at most one more. Other near names are often other real instructions."""
    known = (each for each in (*INSTRUCTIONS, *SCALAR_INSTRUCTIONS) if len(each) - len(name) in (0, 1))
    return [each for each in known if Counter(name) <= Counter(each)]


def _parse_line(line: str, target: Target, warn: Warn) -> Statement:
    scanner = Scanner(line, target)
    word = scanner.need(r"([a-z]\w*)", "an instruction")[1]
    found = _MNEMONIC.fullmatch(word)
    name, suffix = (found[1], found[2]) if found else (word, None)
    record = INSTRUCTIONS.get(name) or SCALAR_INSTRUCTIONS.get(word)
    if record is None:
        hint = suggestion(name, _mistyped_names(name), cutoff=0.9)
        raise VcvtError(
            f"vcvt does not model {quoted(word)}{hint}; it runs the conversions of fp8 and its relatives, "
            "and the moves, waits and MODE writes around them"
        )
    if not record.exists_on(target):
        others = ", ".join(other.name for other in TARGETS if record.exists_on(other))
        raise VcvtError(f"{target.name} has no {record.name}; it exists on {others}")
    if word in SCALAR_INSTRUCTIONS:
        return parse_scalar(scanner, SCALAR_INSTRUCTIONS[word])
    form = (suffix or "").removesuffix("_dpp")
    statement = parse_vector(scanner, INSTRUCTIONS[name], Form(form) if form else None, warn)
    if suffix and suffix.endswith("_dpp") and not statement.dpp:
        raise VcvtError("a _dpp form needs a DPP control, such as quad_perm:[1,0,3,2] or row_shl:1")
    return statement
