"""Which bits each selector reads, writes and keeps."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vcvt.asm import VectorStatement, selector_text, to_text
from vcvt.document import Block, Figure, Heading, Picture, Table
from vcvt.isa import FIRST_VGPR, Instruction, Operand, Target
from vcvt_reports.manual.instruction.variants import action_of, selections
from vcvt_reports.manual.pictures.diagrams import Cell, Register, flow_picture, grid_picture, shared_picture
from vcvt_reports.manual.wording import bit_range, target_names

COLOURS = ("blue", "orange")


class Bits(NamedTuple):
    first: int  # counted from bit 0 of v0
    width: int

    def within(self, register: int) -> tuple[int, int]:
        """Its lowest bit there, and its width, which is not positive where it lies elsewhere."""
        low = max(self.first - 32 * register, 0)
        return low, min(self.first + self.width - 32 * register, 32) - low

    @property
    def registers(self) -> range:
        return range(self.first // 32, (self.first + self.width + 31) // 32)

    @property
    def text(self) -> str:
        parts = ((register, *self.within(register)) for register in self.registers)
        return " + ".join(
            f"v{at}[{bit_range(low, width)}]" if width < 32 else f"v{at}" for at, low, width in parts
        )


class RegisterLayout(NamedTuple):
    instruction: Instruction
    reads: tuple[Bits, ...]  # by element
    writes: tuple[Bits, ...]
    keeps_rest: bool

    @property
    def rest(self) -> str:
        """What happens to the destination's other bits."""
        low, high = self.writes[0].first, sum(self.writes[-1])
        spans = [span.text for span in (Bits(high, 32 - high), Bits(0, low)) if span.width > 0]
        return f"{'keeps' if self.keeps_rest else 'zeroes'} {', '.join(spans)}" if spans else "none"

    @property
    def title(self) -> str:
        source, result = self.instruction.sources[0], self.instruction.result
        phrases = [f"reads {_part(source, self.reads[0])}"] if source.parts > 1 else []
        phrases += [f"writes {_part(result, self.writes[0])}"] if result.parts > 1 else []
        return (", ".join(phrases) or "reads and writes whole registers").capitalize()


def layout_of(statement: VectorStatement) -> RegisterLayout:
    instruction = statement.instruction
    starts = [32 * (source.code - FIRST_VGPR) for source in statement.sources]
    if not instruction.converts:
        return RegisterLayout(instruction, (Bits(starts[0], 32),), (Bits(0, 32),), False)
    action = action_of(statement)
    return RegisterLayout(
        instruction,
        tuple(
            Bits(starts[at.source] + at.source_offset, action.source_format.width) for at in action.elements
        ),
        tuple(Bits(at.result_offset, action.result_format.width) for at in action.elements),
        bool(action.kept_mask),
    )


def selector_section(instruction: Instruction, targets: list[Target]) -> Iterator[Block]:
    layouts: dict[RegisterLayout, dict[str, list[Target]]] = {}
    for target in targets:
        for statement in selections(instruction, target):
            layouts.setdefault(layout_of(statement), {}).setdefault(_spelling(statement), []).append(target)
    yield Heading(2, "What it reads, writes and keeps")
    if instruction.result.elements > 2:
        yield "It reads its whole source, and writes its whole destination. Equal numbers mark one element."
        yield _grids(*layouts)
        return
    pictures, rows = list[Picture](), []
    for layout in sorted(layouts, key=lambda layout: (layout.writes, layout.reads)):
        captions = [(target_names(on), spelling) for spelling, on in layouts[layout].items()]
        reads, writes = (", ".join(bits.text for bits in side) for side in (layout.reads, layout.writes))
        rows += [[on, f"`{spelling}`", reads, writes, layout.rest] for on, spelling in captions]
        alt = f"{layout.title}: {reads} to {writes}" + ("" if layout.rest == "none" else f"; {layout.rest}")
        content = flow_picture(layout.title, captions, *registers_of(layout))
        pictures.append(shared_picture("selector", alt.replace("[", " bits ").replace("]", ""), content))
    yield Figure(pictures, Table(["Targets", "Selector", "Reads", "Writes", "The rest"], rows))


def registers_of(layout: RegisterLayout) -> tuple[list[Register], list[Register]]:
    """The sources and the destination."""
    source, result = layout.instruction.sources[0], layout.instruction.result
    fate = ("kept", "grey") if layout.keeps_rest else ("zeroed", "paper")
    return _registers(layout.reads, source, ("not read", "paper")), _registers(layout.writes, result, fate)


def _spelling(statement: VectorStatement) -> str:
    """Without the SDWA selectors that are the assembler's defaults."""
    halves = [word.rstrip(",") for word in to_text(statement).split() if ".h" in word]
    words = [word for word in selector_text(statement).split() if not word.endswith(("DWORD", "PRESERVE"))]
    return " ".join(halves + words) or "no selector"


def _part(operand: Operand, bits: Bits) -> str:
    part = bits.first % 32 // operand.width
    return f"byte {part}" if operand.width == 8 else ("the low half", "the high half")[part]


def _registers(elements: Sequence[Bits], operand: Operand, rest: tuple[str, str]) -> list[Register]:
    registers = []
    for number in sorted({number for bits in elements for number in bits.registers}):
        cells = [
            Cell(*bits.within(number), _element_name(index, operand, elements), COLOURS[index % 2], index)
            for index, bits in enumerate(elements)
            if number in bits.registers
        ]
        taken = {cell.low // operand.width for cell in cells}
        free = [part for part in range(operand.parts) if part not in taken and operand.parts > 1]
        registers.append(
            Register(f"v{number}", cells + [Cell(at * operand.width, operand.width, *rest) for at in free])
        )
    return registers


def _element_name(index: int, operand: Operand, elements: Sequence[Bits]) -> str:
    if len(elements) > 2:
        return str(index)
    if len(elements) == 1:
        return operand.format or "32 bits"
    return f"{'ab'[index]}: {operand.format}" if operand.element_width > 4 else "ab"[index]


def _grids(layout: RegisterLayout) -> Figure:
    instruction, (sources, results) = layout.instruction, registers_of(layout)
    size = instruction.sources[0].registers
    parts = [
        ("Reads", instruction.sources[0], sources[at : at + size]) for at in range(0, len(sources), size)
    ]
    pictures: list[Picture] = []
    for verb, operand, registers in [*parts, ("Writes", instruction.result, results)]:
        span = " to ".join(dict.fromkeys((registers[0].name, registers[-1].name)))
        title = f"{verb} {operand.elements} {operand.format} in {span}"
        pictures.append(
            shared_picture("elements", f"{title}, from the lowest bit up", grid_picture(title, registers))
        )
    rows = [[str(at), layout.reads[at].text, written.text] for at, written in enumerate(layout.writes)]
    return Figure(pictures, Table(["Element", "Reads", "Writes"], rows))
