"""Finds the instructions in a listing as a compiler or a disassembler prints it."""

import re
from collections import Counter
from collections.abc import Iterator

from vcvt.asm.parser import Warn, parse_scalar, parse_vector
from vcvt.asm.scanner import Scanner
from vcvt.asm.statements import ScalarStatement, Statement
from vcvt.errors import VcvtError, quoted, suggestion
from vcvt.isa import INSTRUCTIONS, SCALAR_INSTRUCTIONS, TARGETS, Effect, Form, Target

MAX_CHARACTERS = 32 << 20
MAX_LINES = 1_000_000
MAX_INSTRUCTIONS = 200_000
MAX_INSTRUCTION_LENGTH = 4096

_COMMENT = re.compile(r'"[^"\n]*"|/\*.*?(?:\*/|\Z)|(?:;|//)[^\n]*|^[ \t]*#[^\n]*', re.DOTALL | re.MULTILINE)
_METADATA = re.compile(r"^[ \t]*\.amdgpu_metadata\b.*?(?:\.end_amdgpu_metadata|\Z)", re.S | re.M | re.I)
_LABEL = re.compile(r"(?:[0-9a-f]+ )?<[^>]*>:|[\w.$@]+:", re.IGNORECASE)
_OBJDUMP_HEADER = re.compile(r"Disassembly of section |.*:\s+file format ", re.IGNORECASE)
_SECTION = re.compile(r"\.(?:text|section|data|rodata|bss)\b")
_CHANGES_TEXT = re.compile(r"\.(?:if\w*|macro|rept?|irpc?|include)\b")
# Alignment pads with s_nop, which has no effect.
_LEAVES_CODE = re.compile(
    r"\.(?:amd\w*|end_amd\w*|cfi_\w+|addrsig\w*|globa?l|hidden|protected|internal|weak|local|comm|type|size|set"
    r"|file|loc|ident|p2alignl?|b?align)\b"
)
_MNEMONIC = re.compile(r"(\w+?)(_e32|_e64|_sdwa|(?:_e64)?_dpp)?", re.ASCII)
_LOST_INSTRUCTION = re.compile(r";\s*[vs]_\w+\s+[\w\[]", re.IGNORECASE)
_INSTRUCTION = re.compile(r"^[ \t]*(?:[\w.$@]+:[ \t]*)?[vs]_\w+(?![\w:.])", re.IGNORECASE | re.MULTILINE)
# The fields of a kernel descriptor that vcvt models, where they differ from its default MODE.
_SETS_MODE = re.compile(r"\.amdhsa_(fp16_overflow 1|float_round_mode_\w+ [1-3]|float_denorm_mode_\w+ [0-2])")
_SHORTEN = "give only the instructions that you want to run"


def parse_listing(text: str, target: Target, warn: Warn) -> list[Statement]:
    statements: list[Statement] = []
    several = "\n" in text.strip()
    lines = list(_within_limit(_code_lines(text, warn)))  # so that a refusal comes before the slow part
    for number, line, in_code in lines:
        where = f"line {number}: " if several else ""

        def warn_here(message: str, where: str = where) -> None:
            warn(where + message)

        try:
            if line.startswith("."):
                can_run = in_code and not (statements and ends_program(statements[-1]))
                _check_directive(line.lower(), can_run, target, warn_here)
            else:
                statements.append(_parse_line(line, target, warn_here))
        except VcvtError as error:
            raise VcvtError(f"{where}{quoted(line)}: {error}") from None
    return statements


def count_results(text: str) -> int:
    """A program's `result_count` from its mnemonics alone, which is far quicker than parsing it."""
    words = (
        line.partition(" ")[0].lower() for _, line, _ in _within_limit(_code_lines(text, lambda _: None))
    )
    names = Counter(found[1] for word in words if (found := _MNEMONIC.fullmatch(word)))
    return sum(
        INSTRUCTIONS[name].result.elements * count for name, count in names.items() if name in INSTRUCTIONS
    )


def ends_program(statement: Statement) -> bool:
    return isinstance(statement, ScalarStatement) and statement.instruction.effect is Effect.END


def _within_limit(lines: Iterator[tuple[int, str, bool]]) -> Iterator[tuple[int, str, bool]]:
    instructions = 0
    for line in lines:
        instructions += not line[1].startswith(".")
        if instructions > MAX_INSTRUCTIONS:
            raise VcvtError(f"the listing is over the limit of {MAX_INSTRUCTIONS:,} instructions; {_SHORTEN}")
        yield line


def _code_lines(text: str, warn: Warn) -> Iterator[tuple[int, str, bool]]:
    """Each line without its comments and label, and whether it is in a code section."""

    def blank(found: re.Match[str]) -> str:
        return " " + "\n" * found[0].count("\n")

    def without_metadata(found: re.Match[str]) -> str:
        if not found[0].lower().endswith(".end_amdgpu_metadata") and _INSTRUCTION.search(found[0]):
            warn(".amdgpu_metadata has no .end_amdgpu_metadata, so the instructions after it are not read")
        return blank(found)

    def without_comment(found: re.Match[str]) -> str:
        if found[0].startswith("/*") and not found[0][2:].endswith("*/"):
            raise VcvtError("a comment opens with /* and never closes")
        if (
            _LOST_INSTRUCTION.match(found[0])
            and text[text.rfind("\n", 0, found.start()) + 1 : found.start()].strip()
        ):
            warn(f"{quoted(found[0])} is a comment: ';' does not separate instructions, a new line does")
        return found[0] if found[0].startswith('"') else blank(found)

    if len(text) > MAX_CHARACTERS or max(map(text.count, "\r\n")) > MAX_LINES:
        limits = f"{MAX_LINES:,} lines and {MAX_CHARACTERS:,} characters"
        raise VcvtError(f"the listing is over the limit of {limits}; {_SHORTEN}")
    text = _METADATA.sub(without_metadata, re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))
    in_code, lines = True, _COMMENT.sub(without_comment, text).split("\n")
    for number, raw in enumerate(lines, 1):
        line = " ".join(raw.split())
        if _OBJDUMP_HEADER.match(line):
            continue
        if label := _LABEL.match(line):
            line = line[label.end() :].strip()
        if line.lower() == ".end":
            if any(map(_INSTRUCTION.match, lines[number:])):
                warn(f"line {number}: the listing ends at .end; the instructions after it are not read")
            return
        if _SECTION.match(line.lower()):
            in_code = ".text" in line.lower()
        elif line:
            yield number, line, in_code


def _check_directive(line: str, can_run: bool, target: Target, warn: Warn) -> None:
    """One that may change the code is refused rather than dropped."""
    if _CHANGES_TEXT.match(line) or (can_run and not _LEAVES_CODE.match(line)):
        raise VcvtError(
            "this directive is not supported, since it may change the code; give the instructions themselves"
        )
    if _SETS_MODE.fullmatch(line):
        warn(
            f"the kernel descriptor sets MODE with {quoted(line)}, but vcvt takes MODE from its caller: "
            "give the mode together with the program"
        )
    compiled = re.match(r"\.amdgcn_target .*-(gfx[0-9a-f]+)[\":]", line)
    if compiled and compiled[1] != target.name:
        warn(f"the listing was compiled for {compiled[1]}, but is read as {target.name}")


def _mistyped_names(name: str) -> list[str]:
    """Those with its letters, and at most one more. Other near names are often other real instructions."""
    known = (each for each in (*INSTRUCTIONS, *SCALAR_INSTRUCTIONS) if len(each) - len(name) in (0, 1))
    return [each for each in known if Counter(name) <= Counter(each)]


def _parse_line(line: str, target: Target, warn: Warn) -> Statement:
    if len(line) > MAX_INSTRUCTION_LENGTH:
        raise VcvtError(
            f"this is over the limit of {MAX_INSTRUCTION_LENGTH:,} characters for an instruction; "
            "put each on a line of its own"
        )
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
