"""Reads the committed reference, as a person would."""

import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

import vcvt
from vcvt.asm import compose, to_text
from vcvt.isa import CONVERSIONS, TARGETS, Role, find_target, ones
from vcvt_vectors.planning import operand_registers

REFERENCE = Path(__file__).parents[1] / "reference"
STALE = "reports/reference is stale; run make reference"
OLD = 0xDEADBEEF

every_instruction = pytest.mark.parametrize("instruction", CONVERSIONS, ids=lambda each: each.name)


def read(path):
    return (REFERENCE / path).read_text(encoding="utf-8")


def section(text, heading):
    return re.search(rf"^## {re.escape(heading)}\n(.*?)(?=^## |\Z)", text, re.DOTALL | re.MULTILINE)[1]


def part(instruction, heading):
    return section(read(f"instructions/{instruction.name}.md"), heading)


def tables(text):
    """Each as its rows, the header first."""
    found = re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE)
    return [[row[2:-2].split(" | ") for row in each.splitlines() if "---" not in row] for each in found]


def by_arch(header, cells):
    """Targets with equal cells share a column."""
    return [(arch, cell) for on, cell in zip(header, cells, strict=True) for arch in arches(on)]


def hexes(text):
    return [int(each, 16) for each in re.findall(r"`(0x[0-9a-f]+)`", text)]


def arches(text):
    return re.findall(r"gfx\d+(?:-\w+)?", text)


def arches_of(instruction):
    return [target.name for target in TARGETS if instruction.exists_on(target)]


def shapes(path):
    """A diagram's boxes, as left, right, top and bottom; and its labels, as text, x and y."""
    root = ElementTree.fromstring(read(path.removeprefix("../")))
    rects = [
        [float(each.get(key)) for key in ("x", "y", "width", "height")] for each in root.findall("{*}rect")
    ]
    labels = [
        (each.text or "", float(each.get("x")), float(each.get("y"))) for each in root.findall("{*}text")
    ]
    return [(x, x + width, y, y + height) for x, y, width, height in rects[1:]], labels


def inside(box, labels):
    return [text for text, x, y in labels if box[0] < x < box[1] and box[2] < y < box[3]]


def pictures(text):
    return re.findall(r"!\[.+?\]\((.+?)\)", text)


def first_element(instruction, arch, bits, setting, clamp=False):
    statement = replace(compose(instruction, find_target(arch)), clamp=clamp)
    scale = re.search(r"scale (?:2\^(-?\d+)|NaN)", setting) or (None, 0)
    seed, mode = (
        re.search(rf"{name} `(\w+)`", setting) or (None, usual)
        for name, usual in (("seed", "0"), ("MODE", "f0"))
    )
    operands = {
        Role.DATA: bits,
        Role.SEED: int(seed[1], 16),
        Role.SCALE: (255 if scale[1] is None else 127 + int(scale[1]))
        * (0x01010101 if statement.encoding.scale_bits else 1 << 23),
    }
    given = {
        name: word
        for at, each in enumerate(instruction.sources)
        for name, word in operand_registers(statement, at, [operands[each.role]]).items()
    }
    written = vcvt.execute(
        to_text(statement), arch, given, mode=int(mode[1], 16) | ("FP16_OVFL" in setting) << 23
    )
    return written["v0"] & ones(instruction.result.element_width)


def declared_builtins(instruction):
    """Each as its name, its result's type, and its parameters' types and names."""
    text = part(instruction, "Builtin")
    half = re.search(r"`half` is `(\w+)`", text) or (None, "")
    scalars = {"uint": "unsigned int", "bfloat": "__bf16", "half": half[1]}

    def spelt(kind):
        name, size = re.fullmatch(r"([a-z]+)(\d*)", kind).groups()
        name = scalars.get(name, name)
        return f"__attribute__((__vector_size__({size} * sizeof({name})))) {name}" if size else name

    for result, name, parameters in re.findall(r"^(\w+) (__builtin_\w+)\((.*)\);", text, re.MULTILINE):
        yield (
            name,
            spelt(result),
            [(spelt(kind), each) for kind, each in map(str.split, parameters.split(", "))],
        )
