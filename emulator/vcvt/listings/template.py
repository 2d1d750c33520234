"""The template of an `asm` statement, whose operands are placeholders such as %0."""

import re
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple, TypeVar

from vcvt.asm import SAME_LINE, SourceLine
from vcvt.errors import VcvtError
from vcvt.isa import INSTRUCTIONS
from vcvt.text import listed, option
from vcvt.wave import AsmLine, signature_of, transfer_of

_STATEMENT = re.compile(
    r"^(?![ \t]*+(?:;|//|# |[vs]_\w+ ))[^\n]*?"
    r'\b(?:_{0,2}asm_{0,2}|inline_asm_elementwise)\b[\s\w]{0,40}[(= ][\s\\]*+(?=R?")'
    r'|\A\s*+(?=")',
    re.MULTILINE,
)
_STRING = re.compile(r'(?:[\s\\]|//[^\n]*|/\*.*?\*/)*+(?:R"\((.*?)\)"|"((?:[^"\\]|\\.)*+)")', re.DOTALL)
_ESCAPES = {"\\\n": "\n", "\\n": SAME_LINE, "\\t": " ", "%=": "", "%%": "%"}
_CONSTRAINT = re.compile(r'(?:\[(\w+)\]\s*)?"([^"]*)"\s*\(\s*(-?\w+(?=\s*\)))?')
_PLACEHOLDER = re.compile(r"(?<![\w)\]])(?:[%$]\d+\b|\$\{\d+\}|%\[\w+\])")
_REGISTERS = re.compile(r"(?<![\w/.])([vs])(?:(\d{1,4})\b|\[(\d{1,4}):(\d{1,4})\])")

_Value = TypeVar("_Value")


class Constraint(NamedTuple):
    placeholder: str  # an input that is tied to an output has that one's
    is_scalar: bool = False
    constant: str | None = None


@dataclass(frozen=True)
class Placeholders:
    """Each runs in registers that the template does not name."""

    registers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def names(self) -> dict[str, str]:
        """By register: %0, or %0[1] for the second of several."""
        return {
            register: f"{placeholder}[{index}]" if len(own) > 1 else placeholder
            for placeholder, own in self.registers.items()
            for index, register in enumerate(own)
        }

    def renamed(self, values: Mapping[str, _Value]) -> dict[str, _Value]:
        names = self.names()
        return {names.get(register, register): value for register, value in values.items()}

    @contextmanager
    def in_errors(self) -> Iterator[None]:
        try:
            yield
        except VcvtError as error:
            error.args = (self.restored(str(error)),)
            raise

    def restored(self, text: str) -> str:
        """Text that names registers, with the placeholders that they stand for."""
        if not self.registers:
            return text
        names = self.names() | {_operand(own): placeholder for placeholder, own in self.registers.items()}
        return _REGISTERS.sub(lambda found: names.get(found[0], found[0]), text)


def statement_template(text: str, within: Container[int]) -> tuple[str, dict[str, Constraint]] | None:
    """The assembly of an `asm` statement in C or Python, on the same lines, and its constraints."""
    if '"' not in text:  # a bare template may still have its escapes
        is_escaped = "\\n" in text and not re.search(r"\.(?:macro|irp)", text)
        return (_unescaped(text), {}) if is_escaped else None
    statements, number, at = {}, 1, 0
    for start in _STATEMENT.finditer(text):
        number, at = number + text.count("\n", at, start.end()), start.end()
        statements[number] = at
    if not statements:
        return None
    if len(chosen := [number for number in statements if number in within]) != 1:
        raise VcvtError(
            f"it has asm statements in lines {listed(map(str, list(statements)[:10]))}; "
            f"choose one with {option('lines')}"
        )
    at, pieces = statements[chosen[0]], ["\n" * (chosen[0] - 1)]
    while found := _STRING.match(text, at):
        pieces.append("\n" * text.count("\n", at, found.start(found.lastindex or 0)))
        pieces.append(_unescaped(found[1] or found[2] or ""))
        at = found.end()
    return "".join(pieces), dict(_constraints(text[at:].partition(";")[0]))


def _unescaped(text: str) -> str:
    return re.sub(r"\\[nt\n]|%[=%]", lambda found: _ESCAPES[found[0]], text)


def _constraints(text: str) -> Iterator[tuple[str, Constraint]]:
    found: list[Constraint] = []
    for index, (name, letters, value) in enumerate(_CONSTRAINT.findall(text)):
        own = Constraint(f"%[{name}]" if name else f"%{index}", "s" in letters)
        if letters.isdigit() and int(letters) < index:
            own = found[int(letters)]
        elif letters in ("n", "i") and re.match(r"-?\d", value):
            own = own._replace(constant=value)
        found.append(own)
        yield from ((spelling, own) for spelling in (f"%{index}", f"%[{name}]"))


def filled(
    lines: list[SourceLine], constraints: Mapping[str, Constraint]
) -> tuple[list[SourceLine], Placeholders]:
    """With registers in place of the placeholders."""

    def constraint(spelling: str) -> Constraint:
        return constraints.get(spelling, Constraint(spelling))

    open_lines = [line for line in lines if line.is_instruction and _PLACEHOLDER.search(line.text)]
    if not open_lines:
        return lines, Placeholders()
    shapes: dict[str, tuple[bool, int]] = {}
    for line in (AsmLine(each.text) for each in open_lines):
        for index, operand in enumerate(line.text.partition(" ")[2].split(",")):
            for own in map(constraint, _PLACEHOLDER.findall(operand)):
                if own.constant is None:
                    is_scalar, width = _shape(line, index)
                    known = shapes.get(own.placeholder, (own.is_scalar, 1))
                    shapes[own.placeholder] = known[0] or is_scalar, max(known[1], width)
    taken = {
        f"{bank}{number}"
        for line in lines
        for bank, single, first, last in _REGISTERS.findall(line.text.lower())
        for number in range(int(single or first), min(int(single or last), 1023) + 1)
    }
    registers = {}
    for placeholder, (is_scalar, width) in shapes.items():
        starts = count(0, 4 if width > 1 else 1)
        runs = (tuple(f"{'s' if is_scalar else 'v'}{at + step}" for step in range(width)) for at in starts)
        registers[placeholder] = next(filter(taken.isdisjoint, runs))
        taken.update(registers[placeholder])

    def fill(found: re.Match[str]) -> str:
        own = constraint(found[0])
        return own.constant or _operand(registers[own.placeholder])

    return [
        line._replace(text=_PLACEHOLDER.sub(fill, line.text)) if line.is_instruction else line
        for line in lines
    ], Placeholders(registers)


def _shape(line: AsmLine, index: int) -> tuple[bool, int]:
    """Whether that operand must be scalar, and how many registers it takes."""
    name = line.mnemonic
    if record := INSTRUCTIONS.get(name):
        return False, (record.result, *record.sources)[min(index, len(record.sources))].registers
    if signature := signature_of(name):
        kinds = [each for each in (*signature[0], *signature[1]) if each not in ("scc", "vcc", "old")]
        kind = kinds[min(index, len(kinds) - 1)]
        is_pair = kind == "mask" or kind.endswith("32" if name.startswith("v_pk_") else "64")
        return kind == "mask" or name.startswith("s_"), 1 + is_pair
    is_data = index == (1 if re.match(r"(?!buffer)\w+_(store|write)", name) else 0)
    if (transfer := transfer_of(name)) and is_data:
        return name.startswith("s_"), -(-transfer.size // 4)
    is_scalar = name.startswith("s_") or (name.startswith("v_read") and index == 0)
    return is_scalar, 2 if name.endswith("64") or name == "v_pk_mov_b32" else 1


def _operand(registers: tuple[str, ...]) -> str:
    first, last = registers[0], registers[-1]
    return first if first == last else f"{first[0]}[{first[1:]}:{last[1:]}]"
