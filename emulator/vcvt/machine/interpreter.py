"""Runs actions in order on a datapath."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from vcvt.errors import UndefinedResultError, VcvtError
from vcvt.isa import Dpp, Operation, ScalePlace
from vcvt.machine.actions import Action, Bitwise, Convert, GetMode, Input, SetMode, is_vgpr
from vcvt.machine.banks import UNKNOWN_BANKS


def bitwise(operation: Operation, sources: Sequence[int]) -> int:
    match operation:
        case Operation.REVERSE:
            return int(f"{sources[0]:032b}"[::-1], 2)
        case Operation.AND:
            return sources[0] & sources[1]
        case Operation.OR:
            return sources[0] | sources[1]
        case Operation.XOR:
            return sources[0] ^ sources[1]
        case Operation.PRNG:
            return ((sources[0] << 1) & 0xFFFFFFFF) ^ 0xC5 * (sources[0] >> 31)
        case _:
            return sources[0]


Value = TypeVar("Value")


class Datapath(Protocol[Value]):
    """A model's arithmetic. A register holds an int, or a value of the model's own."""

    def convert(
        self, action: Convert, sources: Sequence[Sequence[Value | int]], old: Sequence[Value | int], mode: int
    ) -> Sequence[Value | int]: ...

    def bitwise(self, operation: Operation, sources: Sequence[Value | int]) -> Value | int: ...

    def routed(self, value: Value | int, dpp: Dpp) -> Value | int:
        """What each lane reads through DPP."""

    def routed_scale(self, value: Value | int, place: ScalePlace) -> Value | int:
        """For each lane, a word that has that lane's scale where lanes 0 to 15 have theirs."""

    def where_written(self, new: Value | int, old: Value | int, dpp: Dpp | None) -> Value | int:
        """`new` in the lanes that EXEC and DPP let it write, `old` in the others."""


def interpret(
    actions: Sequence[Action], datapath: Datapath[Value], given: Mapping[str, Value | int], mode: int
) -> dict[str, Value | int]:
    """The registers written. `given` must hold every source."""
    registers, written = dict(given), {}

    def read(source: Input) -> Value | int:
        return source if isinstance(source, int) else registers[source]

    def write(name: str, value: Value | int, dpp: Dpp | None = None) -> None:
        if is_vgpr(name):
            value = datapath.where_written(value, registers.get(name, 0), dpp)
        registers[name] = written[name] = value

    for action in actions:
        if isinstance(action, Convert | Bitwise) and mode & action.banks.mask != action.banks.bits:
            raise UndefinedResultError(UNKNOWN_BANKS)
        match action:
            case Convert():
                if action.refusal:
                    raise UndefinedResultError(action.refusal)
                sources = [[read(register) for register in operand] for operand in action.sources]
                if action.dpp:
                    sources[0] = [datapath.routed(sources[0][0], action.dpp)]
                if action.scale is not None and action.scale_place.differs_by_lane:
                    sources[action.scale] = [
                        datapath.routed_scale(sources[action.scale][0], action.scale_place)
                    ]
                old = [registers.get(name, 0) for name in action.destination]
                for name, value in zip(
                    action.destination, datapath.convert(action, sources, old, mode), strict=True
                ):
                    write(name, value, action.dpp)
            case Bitwise():
                first, *others = map(read, action.sources)
                first = datapath.routed(first, action.dpp) if action.dpp else first
                write(action.destination, datapath.bitwise(action.operation, [first, *others]), action.dpp)
            case SetMode():
                bits = read(action.source)
                if not isinstance(bits, int):
                    raise VcvtError(
                        f"MODE is one register for the whole wave, so {action.source} must be one value"
                    )
                mode = (mode & ~action.mask) | ((bits << action.offset) & action.mask)
            case GetMode():
                write(action.destination, (mode & action.mask) >> action.offset)
    return written
