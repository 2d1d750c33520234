"""A report as one JSON object."""

from dataclasses import asdict
from typing import Any

from vcvt_conformance._describe import input_text, replay_command
from vcvt_conformance._results import Mismatch, Report, Verdict
from vcvt_vectors._model import KINDS


def report_json(report: Report) -> dict[str, Any]:
    total, verdicts = report.total(), report.verdicts
    listed = sum(
        len(each.wrong_figures) + sum(mismatch.count for mismatch in each.mismatches) for each in verdicts
    )
    return {
        "inputs": total.inputs,
        "mismatches": total.mismatches,
        "quick": report.quick,
        "rules": dict(report.rules),
        "like": dict(report.compared_with),
        "kinds": {kind: asdict(report.total(kind)) for kind in KINDS},
        "origins": [label._asdict() | asdict(tally) for label, tally in report.tallies.items()],
        "ranges": [_range(verdict, mismatch) for verdict in verdicts for mismatch in verdict.mismatches],
        "figures": [
            {"digest": verdict.name, "source": verdict.source} | figure._asdict()
            for verdict in verdicts
            for figure in verdict.figures
        ],
        "unlisted": total.mismatches - listed,
        "skipped": [skipped._asdict() for skipped in report.skipped],
    }


def _range(verdict: Verdict, mismatch: Mismatch) -> dict[str, Any]:
    group, case = mismatch.group, mismatch.case
    return {
        "file": verdict.suite,
        "line": mismatch.line,
        "id": case.id if case else None,
        "kind": mismatch.origin.kind,
        "arch": mismatch.rules.target.name,
        "asm": group.program.text,
        "mode": mismatch.mode,
        "lane": mismatch.lane,
        "register": group.sweep.register if group.sweep else None,
        "first": mismatch.first if group.sweep else None,
        "last": mismatch.last if group.sweep else None,
        "count": mismatch.count,
        "in": dict(mismatch.inputs),
        "text": input_text(mismatch),
        "expected": dict(mismatch.expected),
        "mask": {name: group.mask_of(name, case) for name in mismatch.expected},
        "got": None if mismatch.got is None else dict(mismatch.got),
        "replay": replay_command(mismatch),
    }
