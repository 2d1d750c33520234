"""Which registers a program needs and writes, and what they hold."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import dropwhile

from vcvt.asm import Program, VectorStatement, ends_program
from vcvt.errors import VcvtError
from vcvt.isa import F32, MODELLED_BITS, Effect, Format, Operation, Rules
from vcvt.machine.actions import Bitwise, Convert, GetMode, Input, SetMode, is_vgpr
from vcvt.machine.banks import first_banks
from vcvt.machine.binding import bind


@dataclass
class Dataflow:
    sources: list[str] = field(default_factory=list)  # read before they are written
    kept: list[str] = field(default_factory=list)  # destinations whose old bits show in part
    written: list[str] = field(default_factory=list)
    result: tuple[str, ...] = ()  # the destination of the last vector instruction
    seeds: set[str] = field(default_factory=set)
    mode_sources: set[str] = field(default_factory=set)
    input_formats: dict[str, Format] = field(default_factory=dict)
    output_formats: dict[str, Format] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    has_dpp: bool = False
    lane_scales: set[Input] = field(default_factory=set)  # the scales that scale_sel reads
    byte_scales: set[str] = field(default_factory=set)  # the sources of those, which are four E8M0 bytes
    # The sources whose bits arithmetic brings to a float operand, with the name of its format.
    reached: dict[str, str] = field(default_factory=dict)
    steps_seeds: bool = False  # one seed decides several results

    @property
    def crosses_lanes(self) -> bool:
        return self.has_dpp or bool(self.lane_scales)

    @property
    def lane_reader(self) -> str:
        """The name of what reads other lanes, for messages."""
        return "DPP" if self.has_dpp else "scale_sel"

    @property
    def free_seeds(self) -> list[str]:
        """The sources that serve only as seeds."""
        return sorted(self.seeds - self.input_formats.keys() - self.mode_sources - self.byte_scales)

    def uses(self, name: str) -> bool:
        return name in self.sources or name in self.written

    def require(self, given: Collection[str]) -> None:
        if missing := [name for name in self.sources if name not in given]:
            raise VcvtError(
                f"missing source register {', '.join(missing)}: the program reads it, so give it a value"
            )


@lru_cache(maxsize=1024)
def dataflow(program: Program, rules: Rules) -> Dataflow:
    flow = Dataflow(warnings=list(program.warnings))
    # For each register written so far, the given registers whose bits it holds.
    origins: dict[str, set[str]] = {}

    def read(source: Input) -> set[str]:
        if isinstance(source, int):
            return set()
        if source not in origins and source not in flow.sources:
            flow.sources.append(source)
        return origins.get(source, {source})

    def write(name: str, held: set[str], fmt: Format | None) -> None:
        origins[name] = held
        flow.output_formats.pop(name, None)
        if fmt:
            flow.output_formats[name] = fmt

    for action in bind(program, rules):
        flow.has_dpp |= isinstance(action, Convert | Bitwise) and action.dpp is not None
        match action:
            case Convert():
                for index, operand in enumerate(action.sources):
                    given = set().union(*map(read, operand))
                    if index == action.seed:
                        flow.seeds |= given
                        flow.steps_seeds |= len(action.elements) > 1
                    elif index == action.scale and action.statement.encoding.scale_bits:
                        flow.lane_scales.update(operand)
                        flow.byte_scales |= given
                    else:
                        flow.input_formats = (
                            dict.fromkeys(given, F32 if index == action.scale else action.source_format)
                            | flow.input_formats
                        )
                for name in action.destination:
                    if (action.kept_mask or action.dpp) and name not in origins:
                        flow.kept.append(name)
                    write(name, set(), action.result_format)
                flow.result = action.destination
            case Bitwise():
                held = set().union(*map(read, action.sources))
                if action.dpp and action.destination not in origins:
                    flow.kept.append(action.destination)
                if action.operation is Operation.PRNG:
                    flow.seeds |= held
                    flow.steps_seeds = True
                write(action.destination, held, flow.output_formats.get(str(action.sources[-1])))
                if is_vgpr(action.destination):
                    flow.result = (action.destination,)
            case SetMode():
                flow.mode_sources |= read(action.source)
            case GetMode():
                write(action.destination, set(), None)
                if action.mask & ~(MODELLED_BITS | first_banks(program.target.family).mask):
                    flow.warnings.append(
                        "s_getreg_b32 reads MODE bits that vcvt does not model; they come back as given"
                    )
    flow.written = list(origins)
    unreached = list(dropwhile(lambda statement: not ends_program(statement), program.statements))
    idle = (Effect.NONE, Effect.END)  # compilers pad a kernel's end with these
    if any(isinstance(each, VectorStatement) or each.instruction.effect not in idle for each in unreached):
        last = unreached[0].instruction.name
        flow.warnings.append(f"the program ends at its first {last}; the instructions after it do not run")
    return flow
