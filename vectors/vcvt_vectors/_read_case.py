"""Reads one entry of `cases`."""

from vcvt._machine.dataflow import Dataflow
from vcvt._tables.formats import FLAVOURS, Format, Specials, ones
from vcvt_vectors._model import MATCHES, Case, Group, Origin
from vcvt_vectors._nodes import Node, optional_text
from vcvt_vectors._read_origin import read_origin
from vcvt_vectors._read_registers import RegisterReader

CASE_KEYS = ("id", "in", "out", "unstable", "mask", "match", "origin", "note")
MAX_FREE_SEEDS = 4  # the search over seeds grows exponentially with their number


def read_case(node: Node, group: Group, origin: Origin, registers: RegisterReader, own_chip: bool) -> Case:
    fields = node.fields("a case", CASE_KEYS)
    if "out" not in fields or not fields["out"].content:
        raise node.error("this case checks nothing: it needs `out`, with at least one register")
    case = Case(
        inputs=registers.inputs(fields.get("in")),
        outputs=registers.outputs(fields["out"]),
        masks=registers.masks(fields.get("mask")),
        match=fields["match"].choice("match", MATCHES) if "match" in fields else None,
        origin=read_origin(fields["origin"], origin) if "origin" in fields else None,
        id=optional_text(fields, "id"),
        note=optional_text(fields, "note"),
        line=node.line,
        unstable=registers.outputs(fields["unstable"]) if "unstable" in fields else {},
    )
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
        raise node.error(f"DPP needs all {group.whole_wave.size} lanes of the wave, and no match: some-seed")
    if match == "nan":
        _check_nan_masks(node, group, case, flow)
        _check_nan_results(fields["out"], group, case, flow, own_chip)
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


def _check_nan_masks(node: Node, group: Group, case: Case, flow: Dataflow) -> None:
    for name in case.outputs:
        fmt = flow.output_formats.get(name)
        if fmt is not None and fmt.specials is Specials.NONE:
            raise node.error(f"match: nan cannot hold, since {fmt.name} has no NaN")
        if fmt is None:
            raise node.error(f"match: nan needs the result of a conversion, and {name} is none")
        mask = group.mask_of(name, case)
        if any(
            mask >> offset & ones(fmt.width) not in (0, ones(fmt.width)) for offset in range(0, 32, fmt.width)
        ):
            raise node.error(f"match: nan needs a mask of whole {fmt.name} values, not {mask:#010x}")


def _check_nan_results(node: Node, group: Group, case: Case, flow: Dataflow, own_chip: bool) -> None:
    """`out` is not compared, so a number there would pass on a NaN. 0 stands for any NaN."""
    for name, lanes in case.outputs.items():
        fmt, mask = flow.output_formats[name], group.mask_of(name, case)
        offsets = [offset for offset in range(0, 32, fmt.width) if mask >> offset & 1]
        for bits in (lanes,) if isinstance(lanes, int) else lanes:
            codes = [bits >> offset & ones(fmt.width) for offset in offsets]
            if any(codes) and not any(all(map(each.is_nan, codes)) for each in _meanings(fmt, own_chip)):
                raise node.error(
                    f"this case contradicts itself: match: nan expects {fmt.name} NaNs under the mask, but "
                    f"out gives {name} {bits:#010x}. For any NaN, write 0; for those bits, write match: bits"
                )


def _meanings(fmt: Format, own_chip: bool) -> list[Format]:
    """A chip that is compared with another's model may have the other flavour of fp8."""
    names = [name for flavour in FLAVOURS.values() for name, each in flavour.items() if each is fmt]
    return [fmt, *(flavour[name] for flavour in FLAVOURS.values() for name in names if not own_chip)]
