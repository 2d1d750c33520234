"""A diff as one JSON object."""

from typing import Any

from vcvt_conformance.casts import Cast
from vcvt_conformance.comparing.captures import CaptureComparison
from vcvt_conformance.comparing.groups import GroupDiff
from vcvt_conformance.comparing.results import Comparison
from vcvt_conformance.findings import findings_json


def casts_json(a: Cast, b: Cast, comparison: Comparison) -> dict[str, Any]:
    sides = zip("ab", (a, b), *comparison.formats, strict=True)
    return {
        **_totals(comparison),
        "ranges": [each._asdict() for each in comparison.ranges],
        "unlisted": comparison.different - sum(each.last - each.first + 1 for each in comparison.ranges),
        "range_count": comparison.differences.range_count,
        **{
            key: {
                "name": cast.spelling,
                "origin": cast.origin,
                "title": cast.title,
                "from": source.name,
                "to": result.name,
            }
            for key, cast, source, result in sides
        },
    }


def captures_json(comparison: CaptureComparison) -> dict[str, Any]:
    groups = comparison.groups
    ranges = [each._asdict() | _place(group) for group in groups for each in group.ranges]
    blocks = [each._asdict() | _place(group) for group in groups for each in group.blocks]
    cases = [
        {"lane": lane, "in": inputs, "a": a, "b": b, "asm": each.group.listing.text, "mode": each.group.mode}
        for each in groups
        for lane, inputs, a, b in each.cases
    ]
    listed = sum(each["last"] - each["first"] + 1 for each in ranges) + len(blocks) + len(cases)
    sides = zip("ab", (comparison.a, comparison.b), comparison.unmatched, strict=True)
    return {
        **_totals(comparison),
        "ranges": ranges,
        "unlisted": comparison.different - listed,
        "blocks": blocks,
        "cases": cases,
        "incomplete": [gap.to_json() for gap in (*comparison.a.gaps, *comparison.b.gaps)],
        **{
            key: {"name": str(side.path), "origin": side.origin, "title": side.title, "unmatched": unmatched}
            for key, side, unmatched in sides
        },
    }


def _totals(comparison: Comparison | CaptureComparison) -> dict[str, Any]:
    return {
        "inputs": comparison.inputs,
        "different": comparison.different,
        "diagnosis": findings_json(comparison.findings),
    }


def _place(found: GroupDiff) -> dict[str, Any]:
    group, sweep = found.group, found.group.sweep
    assert sweep is not None
    return {
        "asm": group.listing.text,
        "mode": group.mode,
        "register": sweep.register,
        "in": group.sweep_inputs(sweep, 0),
    }
