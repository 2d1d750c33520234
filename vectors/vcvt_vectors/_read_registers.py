"""Reads `in`, `out` and `mask`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from vcvt._errors import VcvtError
from vcvt._machine.actions import is_vgpr
from vcvt._machine.dataflow import Dataflow
from vcvt._machine.values import (
    input_bits,
    is_decimal,
    looks_like_value,
    missing_prefix_warning,
    register_name,
    value_bits,
    word_bits,
)
from vcvt._tables.formats import F32, WORD
from vcvt._tables.targets import Target
from vcvt_vectors._model import Registers
from vcvt_vectors._nodes import Node


@dataclass(frozen=True)
class RegisterReader:
    """For one group: its program gives the registers their types."""

    target: Target
    flow: Dataflow
    warn: Callable[[Node, str], None]

    def inputs(self, node: Node | None) -> Registers:
        if node is None or node.content is None:
            return {}
        entries = dict(self._entries(node, "in"))
        for name, value in entries.items():
            if not self.flow.uses(name):
                self.warn(value, f"the program does not use {name}")
        return {name: self._lanes(name, value, self._input) for name, value in entries.items()}

    def outputs(self, node: Node) -> Registers:
        return {name: self._lanes(name, value, self.output) for name, value in self._written(node, "out")}

    def masks(self, node: Node | None) -> dict[str, int]:
        entries = () if node is None else self._written(node, "mask")
        return {name: value.integer(f"the mask of {name}", 0, WORD) for name, value in entries}

    def output(self, name: str, node: Node) -> int:
        def from_value(value: float) -> int:
            if self.flow.output_formats.get(name, F32) is not F32:
                raise VcvtError("this result holds packed codes, not one value; write its bits in hex")
            return value_bits(value, F32)

        return self._word(name, node, from_value, self.flow.output_formats.get(name) is F32)

    def number(self, name: str, node: Node, is_f32: bool) -> int | float:
        """Warns of a decimal integer that was probably meant as hex, or as a value."""
        text, number = node.text(name), node.number(name)
        if warning := missing_prefix_warning(name, text):
            self.warn(node, warning)
        elif is_f32 and isinstance(number, int) and looks_like_value(number) and is_decimal(text):
            self.warn(
                node,
                f"{name}: {number} is an integer, so it is read as f32 bits; write {number}.0 for the value",
            )
        return number

    def _input(self, name: str, node: Node) -> int:
        is_f32 = self.flow.input_formats.get(name) is F32
        return self._word(name, node, lambda value: input_bits(name, value, self.flow), is_f32)

    def _word(self, name: str, node: Node, from_value: Callable[[float], int], is_f32: bool) -> int:
        if (word := node.hex_word()) is not None:
            return word
        number = self.number(name, node, is_f32)
        with node.blame(f"{name}: "):
            return word_bits(number) if isinstance(number, int) else from_value(number)

    def _lanes(self, name: str, node: Node, read: Callable[[str, Node], int]) -> int | tuple[int, ...]:
        if not node.is_list:
            return read(name, node)
        if not is_vgpr(name):
            raise node.error(f"{name} has one value for the whole wave, so it cannot hold a list")
        if not node.items(name):
            raise node.error(f"{name} is an empty list, which checks nothing")
        return tuple(read(name, lane) for lane in node.items(name))

    def _entries(self, node: Node, what: str) -> Iterator[tuple[str, Node]]:
        seen = set[str]()
        for key, value in node.pairs(what):
            if ":" in key.text("a register") and value.content is None:
                raise key.error(f"put a space after the colon in {key.content!r}")
            with key.blame(f"in {what!r}, "):
                name = register_name(key.text("a register"), self.target, seen)
            seen.add(name)
            yield name, value

    def _written(self, node: Node, what: str) -> Iterator[tuple[str, Node]]:
        for name, value in self._entries(node, what):
            if name not in self.flow.written:
                written = ", ".join(self.flow.written) or "no register"
                raise value.error(
                    f"{what} names {name}, which the program does not write; it writes {written}"
                )
            yield name, value
