"""The lines that a program reads and writes. docs/simulators.md is their specification."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from vcvt.errors import quoted
from vcvt_conformance.selecting import SingleCase, seed_choices
from vcvt_vectors.format import Registers

VERSION = "vcvt/1"

_WORD = re.compile(r"(0x)?[0-9a-f]{1,8}")
_LONGEST_REASON = 100


class DutError(Exception):
    """The program broke the protocol. The message continues "The program ..."."""


class Request(NamedTuple):
    """A case needs several where its mode or its seeds are unknown."""

    mode: int
    seeds: Mapping[str, int]


class Unsupported(NamedTuple):
    reason: str


def requests(single: SingleCase) -> Iterator[Request]:
    for mode in single.group.modes:
        for seeds in seed_choices(single.group, single.case, single.rules):
            yield Request(mode, seeds)


def request_line(number: int, single: SingleCase, request: Request) -> str:
    program, wave = single.group.program, single.group.whole_wave
    head = f"{VERSION} {number} {program.target.name} {program.code.hex()} {request.mode:08x}"
    head += f" {wave.size} {single.lanes} {single.exec_mask:x}"
    given = " ".join(f"{name}={_hex(bits)}" for name, bits in {**single.registers, **request.seeds}.items())
    return " ; ".join([head, given, " ".join(single.case.outputs), *program.text.splitlines()])


def _hex(bits: int | tuple[int, ...]) -> str:
    return f"{bits:08x}" if isinstance(bits, int) else ",".join(map(_hex, bits))


def answer_bytes(single: SingleCase) -> int:
    """The most that the values in an answer take."""
    return len("0x12345678,") * single.lanes * len(single.case.outputs)


def read_answer(line: str, number: int, single: SingleCase) -> Registers | Unsupported:
    def nonsense(cause: str) -> DutError:
        return DutError(f"answered {quoted(line)}: {cause}")

    words = line.split()
    if words[:1] != [str(number)]:
        raise nonsense(
            f"the answer must start with the request's number, {number}. "
            "Write one line for each request, and anything else to standard error"
        )
    if len(words) > 1 and words[1].lower() == "unsupported":
        return Unsupported(" ".join(words[2:])[:_LONGEST_REASON])
    registers: dict[str, int | tuple[int, ...]] = {}
    for word in words[1:]:
        name, _, text = word.lower().partition("=")
        values = text.split(",")
        if not all(map(_WORD.fullmatch, values)):
            raise nonsense(f"{quoted(word)} is neither 'unsupported' nor NAME=HEX, with 1 to 8 digits")
        if len(values) not in (1, single.lanes):
            raise nonsense(f"{quoted(name)} has {len(values)} lanes, but the request has {single.lanes}")
        if name in registers:
            raise nonsense(f"it gives {quoted(name)} twice")
        lanes = tuple(int(value, 16) for value in values)
        registers[name] = lanes if len(lanes) > 1 else lanes[0]
    if missing := [name for name in single.case.outputs if name not in registers]:
        raise nonsense(f"it lacks {', '.join(missing)}")
    return registers
