"""The operands of a vector instruction, in LLVM's syntax."""

from dataclasses import dataclass, replace

from vcvt._asm.constants import LITERAL, Constant, ConstantType
from vcvt._asm.scanner import Scanner
from vcvt._asm.statements import Source, VectorStatement, constant_type, has_half_result, has_half_source
from vcvt._errors import VcvtError
from vcvt._tables.records import Form, Instruction
from vcvt._tables.targets import FIRST_VGPR


@dataclass(frozen=True)
class WrittenSource:
    """A source as it is written. How a constant is encoded depends on the form."""

    value: int | Constant  # a register's code, or a number
    absolute: bool = False
    negate: bool = False

    def folded(self, kind: ConstantType) -> "WrittenSource":
        if not isinstance(self.value, Constant):
            return self
        return WrittenSource(self.value.modified(self.absolute, self.negate, kind))

    def encoded(self, kind: ConstantType) -> tuple[Source, int | None]:
        """With its literal, if it needs one."""
        if not isinstance(self.value, Constant):
            return Source(self.value, self.absolute, self.negate), None
        code = self.value.code(kind)
        return Source(code, self.absolute, self.negate), self.value.bits(kind) if code == LITERAL else None


@dataclass(frozen=True)
class Operands:
    destination: int
    sources: tuple[WrittenSource, ...]
    halves: dict[int, int]  # the OP_SEL bits that `.l` and `.h` ask for

    def in_form(self, statement: VectorStatement, form: Form) -> VectorStatement:
        """An _e32 form has no bits for abs and neg, so there LLVM applies them to a constant itself."""
        sources, literals = [], set()
        for index, written in enumerate(self.sources):
            kind = constant_type(statement.instruction, statement.target, index)
            folds = form is Form.SHORT and statement.instruction.sources[index].modifiers
            source, literal = (written.folded(kind) if folds else written).encoded(kind)
            sources.append(source)
            if literal is not None:
                literals.add(literal)
        if len(literals) > 1:
            raise VcvtError("an instruction can hold only one distinct literal")
        return replace(statement, form=form, sources=tuple(sources), literal=min(literals, default=None))


def parse_operands(scanner: Scanner, instruction: Instruction) -> Operands:
    target = scanner.target
    encoding, halves, sources = instruction.encodings[target.family], {}, []
    destination = scanner.register(instruction.result.registers)
    if (high := _parse_half(scanner, has_half_result(instruction, target))) is not None:
        halves[encoding.result_bits[0]] = high
    for index, operand in enumerate(instruction.sources):
        scanner.take(",")
        if not scanner.rest:
            raise VcvtError(
                f"{instruction.name} takes {len(instruction.sources) + 1} operands, not {index + 1}"
            )
        is_half = index == 0 and has_half_source(instruction, target)
        source, high = _parse_modified_source(scanner, operand.registers, is_half)
        sources.append(source)
        if high is not None:
            halves[encoding.source_bits[0]] = high
    return Operands(destination, tuple(sources), halves)


def parse_source(scanner: Scanner, registers: int = 1) -> int | Constant:
    """A register or a constant, without modifiers."""
    is_literal = bool(scanner.take(r"lit\s*\("))
    number = scanner.number()
    if number is None:
        if is_literal:
            raise scanner.expected("a number")
        return scanner.register(registers)
    if is_literal:
        scanner.need(r"\)", "')'")
    return Constant(number, is_literal)


def _parse_modified_source(
    scanner: Scanner, registers: int, is_half: bool
) -> tuple[WrittenSource, int | None]:
    """With the half that it names, if any."""
    if scanner.take(r"sext\s*\("):
        raise VcvtError("vcvt does not model sext")
    # A minus before a number is that number's sign, not a modifier.
    negate = scanner.take(r"(neg\s*\()|-(?=\s*[a-z|\[])")
    absolute = scanner.take(r"(abs\s*\()|\|")
    value = parse_source(scanner, registers)
    is_half = is_half and isinstance(value, int) and value >= FIRST_VGPR
    high = _parse_half(scanner, is_half)
    if absolute and absolute[1]:
        scanner.need(r"\)", "')'")
    elif absolute:
        scanner.need(r"\|", "'|'")
        if isinstance(value, Constant):  # between bars, LLVM 22 drops a lit()
            value = Constant(value.number)
    if negate and negate[1]:
        scanner.need(r"\)", "')'")
    if high is None:  # LLVM has no |v1|.h, but it can mean only one thing
        high = _parse_half(scanner, is_half)
    return WrittenSource(value, bool(absolute), bool(negate)), high


def _parse_half(scanner: Scanner, allowed: bool) -> int | None:
    """0 for `.l` and 1 for `.h`."""
    found = scanner.take(r"\.([lh])\b")
    if found and not allowed:
        raise VcvtError(f"this operand takes no .{found[1]} on {scanner.target.name}")
    return "lh".index(found[1]) if found else None
