"""What the probes are made with."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from vcvt._asm.program import load_program
from vcvt._tables.formats import Format
from vcvt._tables.instructions import INSTRUCTIONS
from vcvt._tables.mode import DEFAULT_MODE
from vcvt._tables.rules import rules_for
from vcvt._tables.targets import Target
from vcvt_vectors._model import Case, Group
from vcvt_vectors._plan.inputs import OLD_DESTINATIONS

ONE, TWO, INFINITY, NAN = 0x3F800000, 0x40000000, 0x7F800000, 0x7FC00000


class Probes:
    """Of one target and one of its 8-bit formats."""

    def __init__(self, target: Target, name: str) -> None:
        self.target, self.name = target, name
        self.format: Format = rules_for(target).format(name)
        self.pack = f"v_cvt_pk_{name}_f32 v0, v1, v2"
        self.stochastic = f"v_cvt_sr_{name}_f32 v0, v1, v2"
        # LLVM reaches byte 0 through SDWA on gfx942, where it distrusts the plain form.
        self.has_sdwa = INSTRUCTIONS[f"v_cvt_f32_{name}"].encodings[target.family].sdwa
        self.widen = f"v_cvt_f32_{name}" + ("_sdwa v0, v1 src0_sel:BYTE_0" if self.has_sdwa else " v0, v1")

    def has(self, instruction: str) -> bool:
        return INSTRUCTIONS[instruction].exists_on(self.target)

    def group(self, asm: str, *sources: tuple[int | tuple[int, ...], ...], mode: int = DEFAULT_MODE) -> Group:
        """With a case for each tuple, which gives the program's sources in order."""
        program = load_program(asm, self.target)
        group = Group(program.text, program, program.code, mode)
        old = dict.fromkeys(group.flow.written, OLD_DESTINATIONS[0])
        cases = tuple(Case(dict(zip(group.flow.sources, values, strict=True))) for values in sources)
        return replace(group, inputs=old, cases=cases)


Prober = Callable[[Probes], Iterator[Group]]
