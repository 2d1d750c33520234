"""What a device under test is asked, and what it answers. docs/simulators.md is the specification."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from vcvt.errors import quoted
from vcvt_conformance.selecting import SingleCase, seed_choices
from vcvt_vectors.format import Registers

VERSION = "vcvt/1"

_WORD = re.compile(r"(0x)?[0-9a-f]{1,8}")
_LONGEST_REASON = 100


class DutError(Exception):
    """The device broke down. The message continues "The program ..." or "The function ..."."""


@dataclass(frozen=True, eq=False)
class Request:
    """A case needs several where its mode or its seeds are unknown."""

    number: int
    single: SingleCase
    mode: int
    seeds: Mapping[str, int]

    @property
    def registers(self) -> Registers:
        return {**self.single.registers, **self.seeds}

    @cached_property
    def line(self) -> str:
        single, program = self.single, self.single.group.program
        head = f"{VERSION} {self.number} {program.target.name} {program.code.hex()} {self.mode:08x}"
        head += f" {single.group.whole_wave.size} {single.lanes} {single.exec_mask:x}"
        given = " ".join(f"{name}={_hex(bits)}" for name, bits in self.registers.items())
        return " ; ".join([head, given, " ".join(single.case.outputs), *program.text.splitlines()])


class Unsupported(NamedTuple):
    reason: str


def requests(single: SingleCase, numbers: Iterator[int]) -> Iterator[Request]:
    for mode in single.group.modes:
        for seeds in seed_choices(single.group, single.case, single.rules):
            yield Request(next(numbers), single, mode, seeds)


def _hex(bits: int | tuple[int, ...]) -> str:
    return f"{bits:08x}" if isinstance(bits, int) else ",".join(map(_hex, bits))


def unsupported(words: list[str]) -> Unsupported:
    return Unsupported(" ".join(words)[:_LONGEST_REASON])


def read_answer(line: str, request: Request) -> Registers | Unsupported:
    words = line.split()
    if words[:1] != [str(request.number)]:
        raise DutError(
            f"answered {quoted(line)}: the answer must start with the request's number, {request.number}. "
            "Write one line for each request, and anything else to standard error"
        )
    if len(words) > 1 and words[1].lower() == "unsupported":
        return unsupported(words[2:])
    registers = []
    for word in words[1:]:
        name, _, text = word.lower().partition("=")
        values = text.split(",")
        if not all(map(_WORD.fullmatch, values)):
            cause = f"{quoted(word)} is neither 'unsupported' nor NAME=HEX, with 1 to 8 digits"
            raise DutError(f"answered {quoted(line)}: {cause}")
        registers.append((name, tuple(int(value, 16) for value in values)))
    return checked_answer(registers, request, line)


def checked_answer(
    given: Iterable[tuple[str, tuple[int, ...]]], request: Request, answer: object
) -> Registers:
    """`given` holds the lanes of each register in the `answer`."""

    def nonsense(cause: str) -> DutError:
        return DutError(f"answered {quoted(answer)}: {cause}")

    single, registers = request.single, dict[str, int | tuple[int, ...]]()
    for name, lanes in given:
        if len(lanes) not in (1, single.lanes):
            raise nonsense(f"{quoted(name)} has {len(lanes)} lanes, but the request has {single.lanes}")
        if name in registers:
            raise nonsense(f"it gives {quoted(name)} twice")
        registers[name] = lanes if len(lanes) > 1 else lanes[0]
    if missing := [name for name in single.case.outputs if name not in registers]:
        raise nonsense(f"it lacks {', '.join(missing)}")
    return registers
