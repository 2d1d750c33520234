"""A report as one JSON object."""

from dataclasses import asdict
from typing import Any

from vcvt_conformance.results.model import (
    Answer,
    CheckResult,
    GroupResult,
    Mismatch,
    ProbeAnswers,
    WrongBlock,
)
from vcvt_conformance.results.wording import input_text, replay_command
from vcvt_vectors.format import KINDS
from vcvt_vectors.store import capture_id

_MANIFEST_KEYS = ("id", "arch", "like", "kind", "device", "scope", "only", "absent")


def report_json(report: CheckResult) -> dict[str, Any]:
    total, verdicts = report.total(), report.verdicts
    listed = sum(
        len(each.wrong_figures) + len(each.blocks) + sum(mismatch.count for mismatch in each.mismatches)
        for each in verdicts
    )
    return {
        "inputs": total.inputs,
        "mismatches": total.mismatches,
        "quick": report.quick,
        "rules": dict(report.rules),
        "like": dict(report.compared_with),
        "kinds": {kind: asdict(report.total(kind)) for kind in KINDS},
        "origins": [label._asdict() | asdict(tally) for label, tally in report.tallies.items()],
        "ranges": [range_json(verdict, mismatch) for verdict in verdicts for mismatch in verdict.mismatches],
        "figures": [
            {"digest": verdict.name, "source": verdict.source} | figure._asdict()
            for verdict in verdicts
            for figure in verdict.figures
        ],
        "unlisted": total.mismatches - listed,
        "skipped": [skipped._asdict() for skipped in report.skipped],
        "blocks": [_block(block, report) for verdict in verdicts for block in verdict.blocks],
        "incomplete": [gap.to_json() for gap in report.gaps],
        "captures": [
            {"folder": str(folder)} | {key: getattr(manifest, key) for key in _MANIFEST_KEYS}
            for folder, manifest in report.captures.items()
        ],
        "questions": [_answer(each, answer) for each in report.questionnaires for answer in each.answers],
        "remedy": None if report.remedy is None else report.remedy._asdict(),
    }


def _block(block: WrongBlock, report: CheckResult) -> dict[str, Any]:
    group, sweep, own_id = block.group, block.sweep, capture_id(block.file)
    return {
        "capture": next((each.refines for each in report.captures.values() if each.id == own_id), None)
        or own_id,
        "file": str(block.file.path),
        "line": group.line,
        "kind": block.file.origin_of(group).kind,
        "chip": block.file.arch,
        "arch": block.rules.target.name,
        "asm": group.listing.text,
        "mode": block.mode,
        "in": group.sweep_inputs(sweep, 0),
        "register": sweep.register,
        "bits": sweep.bits,
        "shift": sweep.shift,
        "first": block.span.first,
        "last": block.span.last,
        "expected": block.expected,
        "got": block.got,
    }


def _answer(questionnaire: ProbeAnswers, answer: Answer) -> dict[str, Any]:
    return {
        "folder": questionnaire.folder,
        "chip": questionnaire.arch,
        "kind": questionnaire.kind,
        "rule": answer.rule.name,
        "default": answer.default,
        "settled": answer.settled,
        "supported": answer.supported,
        "unstable": answer.unstable,
        "missing": answer.missing,
        "probes": [probe._asdict() for probe in answer.probes],
    }


def range_json(verdict: GroupResult, mismatch: Mismatch) -> dict[str, Any]:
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
