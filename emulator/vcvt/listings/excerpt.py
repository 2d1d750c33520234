"""The part of a file or a paste that is to run."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from vcvt.asm import (
    SYMBOL,
    Program,
    SourceLine,
    check_listing_size,
    listing_lines,
    parse_lines,
    plain_text,
    without_comments,
)
from vcvt.errors import VcvtError, quoted, suggestion
from vcvt.isa import INSTRUCTIONS, SCALAR_INSTRUCTIONS, Effect, Target
from vcvt.listings.filecheck import checked_code, require_no_pattern
from vcvt.listings.template import Constraint, Placeholders, filled, statement_template
from vcvt.listings.words import HEX_TEXT, code_lines, decoded, hex_lines, is_data, with_branch_labels
from vcvt.loader import as_printed, is_branch
from vcvt.text import option
from vcvt.wave import AsmLine, is_matrix, is_modelled

_EVERY_LINE = range(1, 1 << 32)
_MARKUP = re.compile(r"^[ \t]*```.*|\x1b\[[\d;]*m", re.MULTILINE)  # Markdown's fences, a terminal's colours
_DEBUGGER = re.compile(r"^(?:=>)?[ \t]*0x[0-9a-f]+ <[^\n]*\+\d+>:", re.MULTILINE)
_IR = re.compile(r"^[ \t]*define [^\n]*@", re.MULTILINE)
_RELOCATION = re.compile(r"(?<![\w.$])[\w.$]+@\w+(?:32@(?:lo|hi))?(?:[-+]\d+)?")
_STATE_OF_WAVE = re.compile(r"\b(?:exec(?:_lo|_hi)?|(?:src_)?(?:scc|vccz|execz))\b", re.I)
_BEYOND_MOVES = re.compile(r"\b(?:null|src_\w+|sext|dst_sel|src[01]_sel)\b", re.I)
_PADDING = re.compile(r"s_(?:nop|wait|delay)", re.I)


@dataclass(frozen=True, eq=False)
class Excerpt:
    target: Target
    lines: tuple[SourceLine, ...]  # labels and instructions
    warnings: tuple[str, ...] = ()
    symbols: Mapping[str, int] = field(default_factory=dict)
    placeholders: Placeholders = field(default_factory=Placeholders)
    is_numbered: bool = False  # its source has several lines

    @cached_property
    def instructions(self) -> list[SourceLine]:
        return [line for line in self.lines if line.is_instruction]

    @cached_property
    def needs_wave(self) -> bool:
        """Whether it has more than the conversions and moves that run on the models directly."""
        return any(_needs_wave(text, self.target) for text in {line.text for line in self.instructions})

    @cached_property
    def program(self) -> Program:
        warnings: list[str] = []
        statements = parse_lines(self.lines, self.target, warnings.append, self.is_numbered)
        return Program(self.target, tuple(statements), tuple(warnings))


def _needs_wave(text: str, target: Target) -> bool:
    name = AsmLine(as_printed(text)).mnemonic
    record = INSTRUCTIONS.get(name) or SCALAR_INSTRUCTIONS.get(name)
    # Every GPU has v_nop, but it has a record only where compilers put it among conversions.
    if record is None or (name == "v_nop" and not record.exists_on(target)):
        return is_modelled(name) or is_matrix(name)
    converts = name in INSTRUCTIONS and INSTRUCTIONS[name].converts
    return bool(_STATE_OF_WAVE.search(text) or (not converts and _BEYOND_MOVES.search(text)))


def is_end(text: str) -> bool:
    """A return, or the end of a kernel."""
    record = SCALAR_INSTRUCTIONS.get(text.partition(" ")[0].lower())
    return record is not None and record.effect is Effect.END


@lru_cache(maxsize=64)
def read_excerpt(
    source: str | bytes, target: Target, function: str | None = None, numbers: range | None = None
) -> Excerpt:
    """From that function or those lines, up to a return. Symbols and macros come from the whole source."""
    within = numbers or _EVERY_LINE
    warnings: list[str] = []
    symbols: dict[str, int] = {}
    if isinstance(source, bytes):
        lines, constraints, gaps = code_lines([(1, source)], target), dict[str, Constraint](), list[int]()
    else:
        lines, constraints, gaps = _source_lines(source, target, within, warnings, symbols)
    is_numbered = isinstance(source, str) and "\n" in source.strip()
    chosen = lines if constraints else [line for line in lines if line.number in within]
    chosen = [line for line in _from_function(chosen, function) if line.in_code]
    kept = _to_return(list(decoded(_to_return(chosen, function, warnings), target)), function, warnings)
    for line in kept:
        require_no_pattern(line.number, line.text)
    runs = set(kept)
    directives = [line._replace(in_code=line in runs) for line in lines if line.text.startswith(".")]
    parse_lines(directives, target, warnings.append, is_numbered)
    kept = [
        line._replace(text=_RELOCATION.sub("0", line.text)) if "@" in line.text else line
        for line in kept
        if line.is_label or line.is_instruction
    ]
    if not any(line.is_instruction for line in kept):
        raise VcvtError(f"{'those lines hold' if numbers else 'the program holds'} no instruction")
    if gaps := sorted({line.number for line in kept}.intersection(gaps)):
        warnings.append(f"line {gaps[0]} is no -NEXT check, so the test may leave out instructions before it")
    kept, placeholders = filled(_with_exits(kept, warnings), constraints)
    return Excerpt(target, tuple(kept), tuple(dict.fromkeys(warnings)), symbols, placeholders, is_numbered)


def _source_lines(
    text: str, target: Target, within: range, warnings: list[str], symbols: dict[str, int]
) -> tuple[list[SourceLine], dict[str, Constraint], list[int]]:
    """With the constraints of an asm statement, and the FileCheck lines that may follow a gap."""
    check_listing_size(text)
    text = _DEBUGGER.sub("", _MARKUP.sub("", plain_text(text)))
    constraints: dict[str, Constraint] = {}
    gaps: list[int] = []
    if checked := checked_code(text, target, within):
        text, gaps = checked
    elif _IR.search(text):
        raise VcvtError(
            f"this is LLVM IR; compile it with llc -mtriple=amdgcn -mcpu={target.processor}, and give that"
        )
    elif statement := statement_template(text, within):
        text, constraints = statement
    elif HEX_TEXT.fullmatch(bare := without_comments(text)):
        chosen = (line if number in within else "" for number, line in enumerate(bare.split("\n"), 1))
        return hex_lines("\n".join(chosen), target), {}, []
    return listing_lines(with_branch_labels(text), warnings.append, symbols), constraints, gaps


def _functions(lines: list[SourceLine]) -> list[str]:
    return [line.text for line in lines if line.is_label and line.in_code and not line.text.startswith(".")]


def _from_function(lines: list[SourceLine], function: str | None) -> list[SourceLine]:
    if function is None:
        return lines
    known = _functions(lines)
    # A C++ name is mangled as _Z, its length, and then itself.
    names = [each for each in known if each == function] or [
        each for each in known if each.startswith("_Z") and f"{len(function)}{function}" in each
    ]
    if len(set(names)) != 1:
        shown = ", ".join((names or known)[:10]) + (" and more" if (names or known)[10:] else "")
        hint = f"{suggestion(function, known)}; it has {shown or 'no label'}"
        raise VcvtError(
            f"the listing has {'several functions' if names else 'no function'} {quoted(function)}{hint}"
        )
    return lines[next(at for at, line in enumerate(lines) if line.is_label and line.text == names[0]) :]


def _to_return(lines: list[SourceLine], function: str | None, warnings: list[str]) -> list[SourceLine]:
    """Up to the first return that no branch jumps over, or to the end of the first function."""
    places = {line.text: at for at, line in reversed(list(enumerate(lines))) if line.is_label}
    reach, has_code = 0, False
    for at, line in enumerate(lines):
        if line.is_instruction and is_branch(line.text):
            reach = max(reach, places.get(line.text.split()[-1], 0))
        has_code |= line.is_instruction or is_data(line)
        ends = line.text.startswith(".Lfunc_end") if line.is_label else is_end(line.text)
        if ends and has_code and at >= reach:
            break
    else:
        return lines
    left = [each.text for each in lines[at + 1 :] if each.is_instruction]
    if function is None and not all(_PADDING.match(each) or is_end(each) for each in left):
        place = "with its first function" if line.is_label else f"at its first {line.text.split()[0].lower()}"
        others = _functions(lines[at + 1 :])
        hint = f". To run another function, name it, as in {option('function', others[0])}" if others else ""
        warnings.append(f"the program ends {place}; the instructions after it do not run{hint}")
    return lines[: at + 1]


def _with_exits(lines: list[SourceLine], warnings: list[str]) -> list[SourceLine]:
    """A branch out of the excerpt ends it."""
    labels, exits = {line.text for line in lines if line.is_label}, []
    for line in lines:
        label = line.text.partition(" ")[2]
        is_named = line.is_instruction and is_branch(line.text) and re.fullmatch(SYMBOL, label)
        if is_named and label not in labels:
            labels.add(label)
            exits.append(SourceLine(lines[-1].number, label, is_label=True))
            warnings.append(
                f"line {line.number}: {quoted(label)} is not in the listing, so a branch to it ends the run"
            )
    return lines + exits
