"""How the pages write numbers, lists and links to each other."""

import math
import shlex
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

from vcvt.document import CodeBlock, Note, Table
from vcvt.isa import DEFAULT_MODE, F32, FP16_OVFL, Format, Instruction, Target
from vcvt.machine import span_text, value_text
from vcvt.text import hex_text

MODEL_OUTPUT = Note(
    "Every result on this page is **model output**, not hardware output. "
    "The [evidence map](/evidence.md) shows what captures show, and what tests expect."
)

FP16_OVFL_LINK = "[FP16_OVFL](/saturation.md#the-overflow-bit)"

_COMMAND_WIDTH = 84
_Thing = TypeVar("_Thing")
_Fact = TypeVar("_Fact", bound=Hashable)


def value(code: int, fmt: Format) -> str:
    text = value_text(code, fmt)
    return {"nan": "NaN", "inf": "Inf", "-inf": "-Inf"}.get(text, text.removesuffix(".0"))


def short_value(code: int, fmt: Format) -> str:
    """A very large or very small value is given as a power of two, or else to four digits."""
    fraction, exponent = math.frexp(fmt.value(code))
    if len(text := value(code, fmt)) <= 10 and "e" not in text:
        return text
    sign = "-" if fraction < 0 else ""
    return f"{sign}2^{exponent - 1}" if abs(fraction) == 0.5 else f"≈{fmt.value(code):.4g}"


def bits_text(code: int, fmt: Format) -> str:
    return f"`{hex_text(code, fmt.width)}`"


def coded(code: int, fmt: Format) -> str:
    text = short_value(code, fmt).replace("-Inf", "\N{MINUS SIGN}Inf")  # a line would break at the hyphen
    return f"{bits_text(code, fmt)} ({text})"


def coded_span(first: int, last: int, fmt: Format = F32) -> str:
    return span_text(first, last, fmt, "`", value)


def bit_range(low: int, width: int) -> str:
    return str(low) if width == 1 else f"{low + width - 1}:{low}"


def those_that_apply(*phrases: tuple[str, bool]) -> list[str]:
    return [phrase for phrase, applies in phrases if applies]


def alike(things: Iterable[_Thing], fact: Callable[[_Thing], _Fact]) -> dict[_Fact, list[_Thing]]:
    """The things that share each fact."""
    groups: dict[_Fact, list[_Thing]] = {}
    for thing in things:
        groups.setdefault(fact(thing), []).append(thing)
    return groups


def target_names(targets: Iterable[Target]) -> str:
    return ", ".join(target.name for target in targets)


def by_target(corner: str, titles: Sequence[str], columns: Mapping[Target, tuple[str, ...]]) -> Table:
    """Targets with equal cells share a column."""
    shared = alike(columns, columns.__getitem__)
    return Table([corner, *map(target_names, shared.values())], list(zip(titles, *shared, strict=True)))


def instruction_path(instruction: Instruction) -> str:
    return f"instructions/{instruction.name}.md"


def format_path(fmt: Format) -> str:
    return f"formats/{fmt.name.lower().replace(' ', '-')}.md"


def target_path(target: Target) -> str:
    return f"gpus/{target.name}.md"


def instruction_link(instruction: Instruction, anchor: str = "") -> str:
    return f"[`{instruction.name}`](/{instruction_path(instruction)}{anchor})"


def format_link(fmt: Format) -> str:
    return f"[{fmt.name}](/{format_path(fmt)})"


def target_link(target: Target) -> str:
    return f"[{target.title}](/{target_path(target)})"


def rule_link(name: str) -> str:
    return f"[`{name}`](/questions.md#{name})"


def run_command(program: str, registers: Mapping[str, str], target: Target, mode: int) -> CodeBlock:
    words = [*(f"{name}={text}" for name, text in registers.items()), f"--arch {target.name}"]
    if mode != DEFAULT_MODE:
        words.append("--fp16-ovfl" if mode == DEFAULT_MODE | FP16_OVFL else f"--mode {mode:#04x}")
    lines = ["vcvt run " + shlex.quote(program.replace("\n", "\\n"))]
    for word in words:
        if len(lines[-1]) + len(word) > _COMMAND_WIDTH:
            lines.append(" ")
        lines[-1] += f" {word}"
    return CodeBlock("sh", " \\\n".join(lines))
