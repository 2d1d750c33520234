"""Reads one entry of `cases`, and the keys that a group shares with it: `origin`, `in`, `out` and `mask`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from vcvt.errors import VcvtError
from vcvt.isa import F32, FLAVOURS, WORD, Format, Specials, Target, ones
from vcvt.machine import (
    Dataflow,
    input_bits,
    is_decimal,
    is_vgpr,
    looks_like_value,
    missing_prefix_warning,
    register_name,
    require_clear_scale,
    value_bits,
    word_bits,
)
from vcvt_vectors.format.model import GRADES, KINDS, MATCHES, Case, Group, Origin, Registers
from vcvt_vectors.format.nodes import Node

_TEXT_KEYS = ("source", "device", "simulator", "model", "version", "note")
ORIGIN_KEYS = ("kind", "grade", *_TEXT_KEYS, "rules", "provenance")

_REQUIRED = {
    "silicon": ("provenance",),
    "published": ("source", "device", "grade"),
    "simulator": ("simulator",),
    "model": (),
}
# A section may hold more keys than these.
PROVENANCE_KEYS = {
    "device": ("name", "arch"),
    "software": ("runner", "runtime", "compiler"),
    "run": ("date",),
}


def read_origin(node: Node, enclosing: Origin | None = None) -> Origin:
    """An origin of the enclosing one's kind need give only what differs."""
    fields = node.fields("origin", ORIGIN_KEYS, required=() if enclosing else ("kind",))
    kind = fields["kind"].choice("kind", KINDS) if "kind" in fields or enclosing is None else enclosing.kind
    origin = enclosing if enclosing and enclosing.kind == kind else Origin(kind)
    for name in _TEXT_KEYS:
        if text := fields.text(name):
            origin = replace(origin, **{name: text})  # type: ignore[arg-type]
    if "grade" in fields:
        origin = replace(origin, grade=fields["grade"].choice("grade", GRADES))
        if kind != "published" and (kind, origin.grade) != ("model", "claim"):
            raise fields["grade"].error(f"results of kind {kind} cannot have the grade {origin.grade}")
    if "rules" in fields:
        origin = replace(origin, rules=_texts(fields["rules"], "rules"))
    if "provenance" in fields:
        origin = replace(origin, provenance=_read_provenance(fields["provenance"]))
    if kind in ("silicon", "published") and (origin.simulator or origin.model or origin.rules):
        raise node.error(
            f"results of kind {kind} are about hardware, so they cannot name a simulator or a model"
        )
    if missing := [name for name in _REQUIRED[kind] if getattr(origin, name) is None]:
        hint = "; only vcvt's runner, on a physical GPU, writes silicon files" if kind == "silicon" else ""
        raise node.error(f"an origin of kind {kind} needs {' and '.join(missing)}{hint}")
    return origin


def _texts(node: Node, what: str) -> dict[str, str]:
    return {key.text("a key"): value.text(key.text("a key")) for key, value in node.pairs(what)}


def _read_provenance(node: Node) -> dict[str, dict[str, str]]:
    provenance = {}
    for name, section in node.fields("provenance", PROVENANCE_KEYS, required=PROVENANCE_KEYS).items():
        provenance[name] = _texts(section, f"the provenance's {name}")
        if missing := [key for key in PROVENANCE_KEYS[name] if key not in provenance[name]]:
            raise section.error(f"the provenance's {name} lacks {' and '.join(missing)}")
    return provenance


@dataclass(frozen=True)
class RegisterReader:
    """For one group: its program gives the registers their types."""

    target: Target
    flow: Dataflow
    own_chip: bool  # the file is about the target's own chip, and has our code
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
        if name in self.flow.byte_scales:
            text = node.text(name)
            with node.blame(f"{name}: "):
                require_clear_scale(name, text, self.flow)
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
            if ":" in (text := key.text("a register")) and value.content is None:
                raise key.error(f"put a space after the colon in {key.content!r}")
            with key.blame(f"in {what!r}, "):
                name = register_name(text, self.target, seen)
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


CASE_KEYS = ("id", "in", "out", "unstable", "mask", "lane", "match", "origin", "note")
MAX_FREE_SEEDS = 4  # the search over seeds grows exponentially with their number


def read_case(node: Node, group: Group, origin: Origin, registers: RegisterReader) -> Case:
    fields = node.fields("a case", CASE_KEYS)
    if "out" not in fields or not fields["out"].content:
        raise node.error("this case checks nothing: it needs `out`, with at least one register")
    case = Case(
        inputs=registers.inputs(fields.get("in")),
        outputs=registers.outputs(fields["out"]),
        masks=registers.masks(fields.get("mask")),
        match=fields.choice("match", MATCHES),
        origin=read_origin(fields["origin"], origin) if "origin" in fields else None,
        id=fields.text("id"),
        note=fields.text("note"),
        line=node.line,
        unstable=registers.outputs(fields["unstable"]) if "unstable" in fields else {},
    )
    if "lane" in fields:
        case = replace(case, lane=fields["lane"].integer("lane", 0, group.lanes(case) - 1))
    if stray := [name for name in case.masks if name not in case.outputs]:
        raise fields["mask"].error(f"mask names {stray[0]}, which is not in out")
    if not any(group.mask_of(name, case) for name in case.outputs):
        raise node.error("this case checks nothing: its mask is zero")
    match, flow = group.match_of(case), registers.flow
    with node.blame():
        flow.require({*group.inputs_of(case), *(flow.free_seeds if match == "some-seed" else ())})
    _check_lanes(node, group, case)
    if match == "some-seed" and not 0 < len(flow.free_seeds) <= MAX_FREE_SEEDS:
        raise node.error(
            f"match: some-seed needs 1 to {MAX_FREE_SEEDS} registers that the program reads only as seeds"
        )
    if match == "some-seed" and flow.steps_seeds:
        raise node.error("match: some-seed cannot search a seed that is stepped from one element to the next")
    if flow.crosses_lanes and (match == "some-seed" or group.lanes(case) != group.whole_wave.size):
        raise node.error(
            f"{flow.lane_reader} needs all {group.whole_wave.size} lanes of the wave, and no match: some-seed"
        )
    if match == "nan":
        _check_nan_masks(node, group, case)
        _check_nan_results(fields["out"], group, case, registers.own_chip)
    if match == "some-seed":
        for name in flow.free_seeds:
            if name in case.inputs or (name in group.inputs and group.match == match):
                registers.warn(node, f"{name} is given, but match: some-seed tries other seeds in its place")
    return case


def _check_lanes(node: Node, group: Group, case: Case) -> None:
    lanes = group.lanes(case)
    for name, value in [*group.inputs_of(case).items(), *case.outputs.items()]:
        if isinstance(value, tuple) and len(value) != lanes:
            raise node.error(
                f"{name} lists {len(value)} lanes, but another register of this case lists {lanes}"
            )
    if group.wave and lanes > group.wave:
        raise node.error(f"this case lists {lanes} lanes, but the wave has {group.wave}")


def _check_nan_masks(node: Node, group: Group, case: Case) -> None:
    for name in case.outputs:
        fmt = group.flow.output_formats.get(name)
        if fmt is not None and fmt.specials is Specials.NONE:
            raise node.error(f"match: nan cannot hold, since {fmt.name} has no NaN")
        if fmt is None:
            raise node.error(f"match: nan needs the result of a conversion, and {name} is none")
        mask = group.mask_of(name, case)
        parts = {(mask >> offset) & ones(fmt.width) for offset in range(0, 32, fmt.width)}
        if parts - {0, ones(fmt.width)}:
            raise node.error(f"match: nan needs a mask of whole {fmt.name} values, not {mask:#010x}")


def _check_nan_results(node: Node, group: Group, case: Case, own_chip: bool) -> None:
    """`out` is not compared, so a number there would pass on a NaN. 0 stands for any NaN."""
    for name, lanes in case.outputs.items():
        fmt, mask = group.flow.output_formats[name], group.mask_of(name, case)
        offsets = [offset for offset in range(0, 32, fmt.width) if (mask >> offset) & 1]
        for bits in (lanes,) if isinstance(lanes, int) else lanes:
            codes = [(bits >> offset) & ones(fmt.width) for offset in offsets]
            if any(codes) and not any(all(map(each.is_nan, codes)) for each in _meanings(fmt, own_chip)):
                raise node.error(
                    f"this case contradicts itself: match: nan expects {fmt.name} NaNs under the mask, but "
                    f"out gives {name} {bits:#010x}. For any NaN, write 0; for those bits, write match: bits"
                )


def _meanings(fmt: Format, own_chip: bool) -> list[Format]:
    """A chip that is compared with another's model may have the other flavour of fp8."""
    names = [name for flavour in FLAVOURS.values() for name, each in flavour.items() if each is fmt]
    return [fmt, *(flavour[name] for flavour in FLAVOURS.values() for name in names if not own_chip)]
