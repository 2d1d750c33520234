"""The operands that a user gives values to: registers, their halves, tuples and placeholders."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import numpy as np

from vcvt.asm import evaluated
from vcvt.errors import VcvtError, quoted
from vcvt.isa import WORD, ones
from vcvt.listings.excerpt import Excerpt
from vcvt.loader import as_printed
from vcvt.wave import is_vector, parse_operand

_Bits = TypeVar("_Bits", bound=Any)


class Place(NamedTuple):
    registers: tuple[str, ...]  # `v1@7` is what line 7 loads into v1
    half: int | None = None


def given_places(registers: Mapping[str, object], excerpt: Excerpt) -> dict[Place, object]:
    """Tuples come first and halves last, so that a value for a part replaces that part of the whole."""
    places: dict[Place, object] = {}
    for key, value in registers.items():
        if (place := _place(key, excerpt)) in places:
            raise VcvtError(f"register {key.strip().lower()} is repeated")
        places[place] = value
    return dict(sorted(places.items(), key=lambda each: (-len(each[0].registers), each[0].half is not None)))


def given_bits(places: Mapping[Place, object], read: Callable[[object, str], _Bits]) -> dict[str, _Bits]:
    """`read` takes the value and the name of one register."""
    given: dict[str, Any] = {}
    for place, value in places.items():
        for name, part in zip(place.registers, _parts(value, place.registers), strict=True):
            bits = read(part, name)
            if place.half is not None:
                # A narrow value fills its register, and a negative integer has its sign there.
                high, low = bits >> 16, bits & ones(16)
                if not np.all((high == 0) | (high == low) | ((high == ones(16)) & (low >> 15 == 1))):
                    raise VcvtError(f"{name}.{'lh'[place.half]} has 16 bits; write them like 0x3c00")
                bits = given.get(name, 0) & (WORD ^ ones(16) << 16 * place.half) | low << 16 * place.half
            given[name] = bits
    return given


def _parts(value: object, names: tuple[str, ...]) -> Iterator[object]:
    """One for each register. An integer is the whole tuple's if that is scalar, or if it is too wide."""
    if len(names) == 1:
        return iter([value])
    if isinstance(value, str) and "," in value:
        if len(items := value.split(",")) != len(names):
            raise VcvtError(f"{names[0]} to {names[-1]} take one value or {len(names)}, not {len(items)}")
        return iter(items)
    is_scalar = not is_vector(names[0].partition("@")[0])
    if isinstance(value, str) and re.fullmatch(r"0x[0-9a-f_]*[0-9a-f]", digits := value.strip().lower()):
        is_wide, value = len(digits.replace("_", "")) > len("0x") + 8, int(digits.replace("_", ""), 16)
    elif (
        isinstance(value, str) and names[0].startswith(("vcc", "exec")) and re.fullmatch(r"-?\d{1,20}", value)
    ):
        is_wide, value = True, int(value)
    else:
        is_wide = type(value) is int and value > WORD
    if type(value) is not int or not (is_wide or is_scalar):
        return iter([value] * len(names))
    if value.bit_length() > 32 * len(names):
        raise VcvtError(f"{names[0]} to {names[-1]} hold {32 * len(names)} bits, and their value has more")
    return (value >> 32 * index & WORD for index in range(len(names)))


def _place(key: object, excerpt: Excerpt) -> Place:
    text, at, line = key.strip().partition("@") if isinstance(key, str) else ("", "", "")
    half = "lh".index(text[-1].lower()) if text.lower().endswith((".l", ".h")) else None
    names = _registers(text if half is None else text[:-2], excerpt)
    if not names or (at and not re.fullmatch(r"[1-9]\d{0,8}", line)) or (half is not None and names[1:]):
        placeholders = ", ".join(excerpt.placeholders.registers)
        raise VcvtError(
            f"{quoted(key)} is no operand of this template, which has {placeholders}"
            if placeholders
            else f"{quoted(key)} is no register of {excerpt.target.name}, such as v4, s8, v[4:7] or v4.h"
        )
    return Place(tuple(f"{name}{at}{line}" for name in names), half)


def _registers(text: str, excerpt: Excerpt) -> tuple[str, ...]:
    placeholders, family = excerpt.placeholders, excerpt.target.family
    by_name = {name: (register,) for register, name in placeholders.names().items()} | dict(
        placeholders.registers
    )
    if found := by_name.get(text) or by_name.get(f"%[{text}]"):
        return found
    name, specials = text.lower(), set(family.special_sources.values()) - {"null", "src_vccz", "src_execz"}
    if name in ("scc", "src_scc"):
        return ("scc",)
    if name in family.register_codes or not specials.isdisjoint((name, f"src_{name}")):
        return (f"src_{name}" if f"src_{name}" in specials else name,)
    with suppress(VcvtError):
        operand = parse_operand(as_printed(f"_ {evaluated(text, excerpt.symbols)}")[2:])
        exist = all(name in family.register_codes or name[0] in "ae" for name in operand.registers)
        if exist and not (operand.absolute or operand.negate or operand.sign_extend):
            return operand.registers
    return ()
