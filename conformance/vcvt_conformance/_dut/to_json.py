"""The check of a program as one JSON object: the keys of any check, and its own."""

from typing import Any

from vcvt_conformance._dut.results import DutReport, Outcome
from vcvt_conformance._to_json import range_json, report_json


def dut_json(dut: DutReport) -> dict[str, Any]:
    document, outcomes = report_json(dut.report), dut.outcomes
    for origin, counts in zip(document["origins"], outcomes.values(), strict=True):
        origin.update(counts)
    for kind, tally in document["kinds"].items():
        of_kind = [counts for label, counts in outcomes.items() if label.kind == kind]
        tally.update({outcome: sum(counts[outcome] for counts in of_kind) for outcome in Outcome})
    ranges = [
        range_json(group, mismatch)
        | {"case": single.id, "request": request, "unsettled": unsettled, "fits_no_choice": fits_no_choice}
        for group in dut.groups
        for single, mismatch, request, unsettled, fits_no_choice in group.findings
    ]
    return {
        "status": dut.status,
        **{outcome: dut.total(outcome) for outcome in Outcome},
        **document,
        "ranges": ranges,
        "unlisted": document["mismatches"] - len(ranges),
        "command": dut.command,
        "strict": dut.strict,
        "samples": dut.samples,
        "unsettled_rules": [rule._asdict() | vars(count) for rule, count in dut.open_rules.items()],
        "fitting_no_choice": dut.fitting_no_choice,
        "unsupported_forms": [form._asdict() | {"inputs": count} for form, count in dut.unsupported.items()],
        "now_passing": dut.now_passing,
        "unused_entries": dut.unused,
        "fault": dut.fault._asdict() if dut.fault else None,
    }
