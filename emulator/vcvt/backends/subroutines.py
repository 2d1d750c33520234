"""The functions that a compiled kernel calls for each slice of a wave: float instructions and conversions."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from llvmlite import ir

from vcvt.backends.function_writer import FunctionWriter
from vcvt.machine import Convert
from vcvt.simd import conversion_function
from vcvt.wave import Bits, Symbol, constant, permute

_MOST_COPIED = 2000  # operations, over all the calls of one subroutine. LLVM's time grows with them

Function = Callable[..., list[Bits]]


@dataclass
class _Subroutine:
    name: str
    writer: FunctionWriter
    parameters: list[str]
    widths: list[int]  # of its results
    calls: int = 0


class Subroutines:
    """A float instruction becomes two: one for the usual values, which calls one for all where it must."""

    def __init__(self, out: FunctionWriter, avx2: bool) -> None:
        self._out, self._avx2, self._module = out, avx2, ir.Module()
        self._subroutines: dict[Hashable, _Subroutine] = {}
        self._conversions: dict[tuple[Convert, int], tuple[str, int]] = {}  # the name and slice size of each
        self.rare_cases: list[Bits] | None = None  # their conditions, while one for usual values is written

    def call(self, name: str, mode: int, function: Function, values: Sequence[Bits]) -> list[Bits]:
        """The operands that are known, and the same in every lane, become part of the subroutine."""
        if not any(isinstance(each.value, Symbol) for each in values) or not any(
            each.has_lanes for each in values
        ):
            return function(*values)
        key = name, mode, *(each.value if isinstance(each.value, int) else None for each in values)
        if key not in self._subroutines:
            self._subroutines[key] = self._written(f"@{name}.{len(self._subroutines)}", function, values)
        subroutine = self._subroutines[key]
        subroutine.calls += 1
        arguments = (self._out.typed(each, True) for each in values if not isinstance(each.value, int))
        return self._out.call(subroutine.name, arguments, subroutine.widths)

    def _written(self, name: str, function: Function, values: Sequence[Bits]) -> _Subroutine:
        conditions = list[Bits]()
        out, parameters, results = self._applied(function, values, conditions)
        widths = [each.width for each in results]
        if conditions:
            general, _, general_results = self._applied(function, values, None)
            general.give_back(general_results)
            out.helpers[f"{name}.all"] = general.definition(
                f"{name}.all", parameters, widths, is_inlined=False
            )
            with out.unless(out.text(out.in_every_lane(~reduce(or_, conditions)))):
                out.give_back(out.call(f"{name}.all", parameters, widths))
        out.give_back(results)
        return _Subroutine(name, out, parameters, widths)

    def _applied(
        self, function: Function, values: Sequence[Bits], rare_cases: list[Bits] | None
    ) -> tuple[FunctionWriter, list[str], list[Bits]]:
        """A new function's writer, its parameters and its results."""
        caller, out = self._out, self._out.for_one_slice()
        given = [
            each if isinstance(each.value, int) else out.bits(each.width, f"%a{index}", True)
            for index, each in enumerate(values)
        ]
        self._out, self.rare_cases = out, rare_cases
        try:
            return out, [out.typed(each) for each in given if each.has_lanes], function(*given)
        finally:
            self._out, self.rare_cases = caller, None

    def convert(self, action: Convert, registers: Sequence[Bits], mode: int) -> list[Bits]:
        out = self._out
        if (action, mode) not in self._conversions:
            name = f"convert.{len(self._conversions)}"
            size = conversion_function(self._module, name, action, mode, self._avx2, out.slice_size)
            self._conversions[action, mode] = f"@{name}", size
        name, size = self._conversions[action, mode]
        results = out.call(
            name, (out.typed(each, True) for each in registers), [32] * len(action.destination), size
        )
        is_uniform = not any(each.has_lanes for each in registers)
        return [permute(each, constant(32, 0)) for each in results] if is_uniform else results

    def definitions(self) -> Iterator[str]:
        yield from map(str, self._module.functions)
        for each in self._subroutines.values():
            is_inlined = (each.calls - 1) * len(each.writer.schedule.values) <= _MOST_COPIED
            yield each.writer.definition(each.name, each.parameters, each.widths, is_inlined)
