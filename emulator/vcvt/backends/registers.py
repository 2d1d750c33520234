"""A wave's registers in compiled code.

Within a block they are only values. Memory carries one to another block, and only if that block may read it.
"""

from collections import defaultdict
from dataclasses import dataclass

from vcvt.backends.function_writer import FunctionWriter
from vcvt.backends.schedule import Action, Step, Value
from vcvt.errors import VcvtError
from vcvt.wave import Bits, constant, is_vector

_FIRST_BLOCK = ""


@dataclass(frozen=True, eq=False)
class Exit:
    """One way out of a block. Its steps are filled in once every block is known."""

    block: str
    written: dict[str, Bits]
    before_branch: Step | None
    scalars: Step
    vector_stores: Step
    scalar_stores: Step
    carried: set[str]


class Registers:
    def __init__(self, out: FunctionWriter) -> None:
        self._out, self._block = out, _FIRST_BLOCK
        self._written: dict[str, Bits] = {}
        self._read: dict[str, Bits] = {}
        self._origins: dict[Value, tuple[str, str]] = {}  # the block and the register of each load
        self._entries = defaultdict[str, list[Exit]](list)

    def begin(self, block: str) -> None:
        self._block, self._written, self._read = block, {}, {}

    def __getitem__(self, register: str) -> Bits:
        if register in self._written:
            return self._written[register]
        if self._block == _FIRST_BLOCK:
            return constant(_width(register), 0)
        if register not in self._read:
            value = self._read[register] = self._out.loaded(
                _width(register), f"%{register}", is_vector(register), is_cheap=is_vector(register)
            )
            self._origins[self._out.schedule.values[self._out.text(value)]] = self._block, register
        return self._read[register]

    def __setitem__(self, register: str, value: Bits) -> None:
        if value.has_lanes and not is_vector(register):
            raise VcvtError(f"{register} cannot hold a value for each lane")
        self._written[register] = value

    def leave(self, before_branch: Step | None = None) -> Exit:
        """The stores go here. If the block also goes on, what both ways need is computed `before_branch`."""
        out = self._out
        steps = out.step(Action.COMPUTE), out.step(Action.WRITE, out.slice_size), out.step(Action.WRITE)
        return Exit(self._block, dict(self._written), before_branch, *steps, set())

    def connect(self, way_out: Exit, block: str) -> None:
        self._entries[block].append(way_out)

    def finish(self) -> list[str]:
        """Follows each load that is used back to the stores that it needs. Gives the registers' memory."""
        waiting, live = self._loads_among(self._out.schedule.use_statements()), set[tuple[str, str]]()
        while waiting:
            if (entry := waiting.pop()) not in live:
                live.add(entry)
                block, register = entry
                for way_out in self._entries[block]:
                    if register in way_out.written or way_out.block == _FIRST_BLOCK:
                        waiting += self._carry(way_out, register)
                    else:
                        waiting.append((way_out.block, register))
        return [
            f"%{name} = alloca [{self._out.lanes} x i32], align 64"
            if is_vector(name)
            else f"%{name} = alloca i{_width(name)}"
            for name in sorted({register for _, register in live})
        ]

    def _carry(self, way_out: Exit, register: str) -> list[tuple[str, str]]:
        if register in way_out.carried:
            return []
        way_out.carried.add(register)
        out, value = self._out, way_out.written.get(register, constant(_width(register), 0))
        if way_out.before_branch:
            way_out.before_branch.texts.append(out.text(value))
        if is_vector(register):
            way_out.vector_stores.texts.append(store := out.slice_store(value, f"%{register}"))
        else:
            way_out.scalars.texts.append(out.text(value))
            way_out.scalar_stores.texts.append(store := f"store {out.typed(value)}, ptr %{register}")
        return self._loads_among(list(out.schedule.use([store])))

    def _loads_among(self, values: list[Value]) -> list[tuple[str, str]]:
        return [self._origins[each] for each in values if each in self._origins]


def _width(register: str) -> int:
    return 1 if register == "scc" else 32
